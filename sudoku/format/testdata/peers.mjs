// Opens links with other programs' own code: node peers.mjs iss|sudokupad CHECKOUT.
// It reads a link a line, and answers each with a line of JSON.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";

const [program, checkout] = process.argv.slice(2);
const load = (file) => import(pathToFileURL(`${checkout}/${file}`));
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
globalThis.triangularNumber = (n) => (n * (n + 1)) / 2; // SudokuPad's page defines it, and its decoder uses it
globalThis.fetch = () => Promise.reject(new Error("a long link needs no server"));

const openers = {
  async iss(link) {
    const { SudokuParser } = await load("js/sudoku_parser.js");
    const { SudokuBuilder } = await load("js/solver/sudoku_builder.js");
    const constraints = SudokuParser.parseText(new URL(link).searchParams.get("q"));
    const count = () => SudokuBuilder.build(constraints).countSolutions();
    return { count: runInNewContext("count()", { count }, { timeout: 10_000 }) };
  },
  async sudokupad(link) {
    const { PuzzleLoader } = await load("src/sudokupad/puzzleloader.js");
    const puzzle = await PuzzleLoader.parsePuzzleData(new URL(link).pathname.slice(1));
    const shown = { ...puzzle.metadata };
    for (const { value } of puzzle.cages ?? []) {
      const [, name, text] = /^(\w+): (.*)$/s.exec(value) ?? [];
      if (name) shown[name] ??= text;
    }
    return { ...shown, givens: puzzle.cells.flat().map((cell) => cell.value ?? "").join(""), regions: puzzle.regions?.length };
  },
};

for await (const link of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await openers[program](link).catch((error) => ({ error: String(error) }))));
}
