// The ways to bring a problem in: a new puzzle, an example, a file, a paste, a drop.

import queens from "examples/minizinc/queens.fzn";
import party from "examples/party.wcnf";
import queens8 from "examples/queens8.dlx";
import roster from "examples/roster.dlx";
import arrow from "examples/sudoku/arrow.yaml";
import classic from "examples/sudoku/classic.yaml";
import jigsaw from "examples/sudoku/jigsaw.yaml";
import killer from "examples/sudoku/killer.yaml";
import kropki from "examples/sudoku/kropki.yaml";
import outside from "examples/sudoku/outside.yaml";
import sampler from "examples/sudoku/sampler.yaml";
import samurai from "examples/sudoku/samurai.yaml";
import patio from "examples/tiling/patio.yaml";
import pentominoes from "examples/tiling/pentominoes-8x8.yaml";
import soma from "examples/tiling/soma.yaml";
import understaffed from "examples/understaffed.dlx";
import { toBase64 } from "./address";
import { openDialog } from "./dialog";
import { button, html, isTyping, note } from "./dom";
import { ask } from "./solver/ask";
import { complain } from "./toast";
import { loadText } from "./work";

export const firstExample = sampler;

const newSudoku = (size: number): [string, string] => [`${size}×${size}`, `sudoku: 1\nsize: ${size}\n`];

const shelves: Record<string, [title: string, text: string][]> = {
  "New Sudoku": [4, 6, 8, 9, 12, 16].map(newSudoku),
  "New tiling": [
    ["Squares", "board: 6x10\npieces: pentominoes\n"],
    ["Hexagons", "grid: hexagonal\nboard: 4x7\npieces: tetrahexes\n"],
    ["Triangles", "grid: triangular\nboard: 6x6\npieces: hexiamonds\n"],
  ],
  "Sudoku examples": [
    ["Sampler", sampler],
    ["Classic", classic],
    ["Killer", killer],
    ["Arrow", arrow],
    ["Kropki", kropki],
    ["Jigsaw", jigsaw],
    ["Outside clues", outside],
    ["Samurai", samurai],
  ],
  "Tiling examples": [
    ["Pentominoes", pentominoes],
    ["A patio", patio],
    ["Soma cube", soma],
  ],
  "Other examples": [
    ["Eight queens", queens8],
    ["A roster with costs", roster],
    ["An impossible roster", understaffed],
    ["FlatZinc", queens],
    ["MaxSAT", party],
  ],
};

const maxFile = 16 << 20;

async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > maxFile) throw new Error("this file is larger than 16 MiB (MaxText): give it to the command");
  const { output = "" } = await ask("unpack", { file: toBase64(new Uint8Array(await file.arrayBuffer())) });
  loadText(output, file.name.replace(/\.gz$/i, ""));
}

export function openGallery(): void {
  const picker = html("input", { type: "file", hidden: true });
  picker.onchange = () => openFile(picker.files?.[0]).then(() => dialog.close(), complain);
  const pick = (text: string) => () => {
    loadText(text);
    dialog.close();
  };
  const dialog = openDialog(
    "Open",
    "",
    html(
      "div",
      { className: "drop" },
      html(
        "div",
        { className: "row" },
        button("Choose a file…", () => picker.click(), "primary"),
        button("Type or paste", pick("")),
        picker,
      ),
      note("Or paste or drop anywhere on the page: a grid, a puzzle's link, a tiling, an exact cover, FlatZinc or CNF."),
    ),
    ...Object.entries(shelves).flatMap(([heading, entries]) => [
      html("h3", {}, heading),
      html("div", { className: "row" }, ...entries.map(([title, text]) => button(title, pick(text)))),
    ]),
  );
}

export function acceptPasteAndDrop(): void {
  const take = (event: Event, data: DataTransfer | null) => {
    if (!data || (data.files.length === 0 && isTyping(event))) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    if (data.files.length > 0) openFile(data.files[0]).catch(complain);
    else if (data.getData("text").trim()) loadText(data.getData("text"));
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
