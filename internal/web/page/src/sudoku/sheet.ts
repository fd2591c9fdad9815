// A Sudoku is edited as the YAML that the solver writes for it. Whatever this
// file does not understand in that text, it passes on unchanged.

import type { Grid } from "../solver/protocol";
import { edit } from "../work";
import { cellAt, cellsIn, placeOf, symbolOf } from "./cells";

export class Sheet {
  readonly grid: Grid;
  /** The entries under "rules", in the order of the grid's clues. */
  rules: string[];
  /** By key, all that follows its colon. */
  readonly #fields = new Map<string, string>();

  constructor(grid: Grid) {
    this.grid = grid;
    for (const field of grid.yaml.split(/^(?=\S)/m)) {
      const colon = field.indexOf(":");
      this.#fields.set(field.slice(0, colon), field.slice(colon + 1).trimEnd());
    }
    this.rules = this.#list("rules");
  }

  #list(key: string): string[] {
    return (this.#fields.get(key) ?? "").split("\n  - ").slice(1);
  }

  #setList(key: string, entries: string[]): void {
    this.#set(key, entries.map((entry) => `\n  - ${entry}`).join(""));
  }

  #set(key: string, value: string): void {
    if (value) this.#fields.set(key, value);
    else this.#fields.delete(key);
  }

  #setPicture(key: string, symbolAt: (i: number) => string | undefined): void {
    const { rows, columns, cells } = this.grid;
    const index = new Map(cells.map((cell, i) => [cell, i]));
    const row = (r: number) => Array.from({ length: columns }, (_, c) => symbolAt(index.get(cellAt(r + 1, c + 1)) ?? -1) ?? ".").join(" ");
    this.#set(key, [" |", ...Array.from({ length: rows }, (_, r) => row(r))].join("\n  "));
  }

  setText(key: string, text: string): void {
    this.#set(key, text && ` ${JSON.stringify(text)}`);
  }

  /** Puts a digit in some cells, or with none clears them. */
  setGivens(cells: string[], digit?: number): void {
    const { grid } = this;
    this.#setPicture("grid", (i) => symbolOf(grid, cells.includes(grid.cells[i] ?? "") ? digit : grid.givens[i]));
    const isExtra = (cell: string) => placeOf(cell)[0] > grid.rows; // The picture has no place for those.
    this.setMarks(cells, (_, cell) => (digit !== undefined && isExtra(cell) ? [digit] : []));
  }

  /** Changes the digits that some cells are restricted to. An empty list is no restriction. */
  setMarks(cells: string[], change: (digits: number[], cell: string) => number[]): void {
    const entries = this.#list("candidates").filter((entry) => !cellsIn(entry).some((cell) => cells.includes(cell)));
    for (const cell of cells) {
      const digits = change(this.grid.allowed[this.grid.cells.indexOf(cell)] ?? [], cell);
      if (digits.length > 0) entries.push(`${cell} = ${digits.join(" ")}`);
    }
    this.#setList("candidates", entries);
  }

  setRegions(regions: number[]): void {
    this.#set("boxes", "");
    this.#setPicture("regions", (i) => "abcdefghijklmnopqrstuvwxyz0123456789"[regions[i] ?? -1]);
  }

  /** Replaces an entry under "rules", or without a new one removes it. */
  replace(old: string, entry?: string): void {
    const at = this.rules.indexOf(old);
    if (at >= 0) this.rules.splice(at, 1, ...(entry ? [entry] : []));
  }

  /** A solution that came with the puzzle is left out, since the edit may have changed it. */
  toString(): string {
    this.#setList("rules", this.rules);
    this.#set("solution", "");
    return [...this.#fields].map(([key, value]) => `${key}:${value}\n`).join("");
  }
}

export const editSheet = (change: (sheet: Sheet) => void) =>
  edit(({ sudoku }) => {
    if (!sudoku?.yaml) throw new Error("this puzzle can be edited only as text");
    const sheet = new Sheet(sudoku);
    change(sheet);
    return sheet.toString();
  });

export const nameOf = (entry: string) => entry.split(":", 1)[0] ?? "";

export interface PlacedRule {
  entry: string;
  label: string;
  sentence: string;
  cells: string[];
}

/** Pairs each entry under "rules" with what the solver says of it. */
export function rulesOf(grid: Grid): PlacedRule[] {
  const entries = new Sheet(grid).rules;
  return grid.clues
    .filter((clue) => !clue.cell)
    .map(({ label, sentence = "" }, i) => ({ entry: entries[i] ?? label, label, sentence, cells: cellsIn(entries[i] ?? label) }));
}
