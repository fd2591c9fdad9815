// A shape of a tiling, as the characters that its file draws it with.

import type { Json, Lattice, Tiling } from "../solver/protocol";

export type Place = [layer: number, row: number, column: number];

const isOdd = ([, row, column]: Place) => (row + column) % 2 !== 0;

export class Drawing {
  readonly lattice: Lattice;
  /** By place: "#", or a sign that gives the cell a color or lets it stay empty. */
  readonly #signs = new Map<string, string>();

  constructor(lattice: Lattice) {
    this.lattice = lattice;
  }

  static ofBoard({ grid, board, source }: Tiling): Drawing {
    const drawing = new Drawing(grid);
    const written = typeof source.board === "string" && !/^\d/.test(source.board) ? [...source.board.replace(/[\s.]/g, "")] : [];
    const legend = JSON.stringify([Object.keys(source.colors ?? {}), source.optional]);
    const isSpecial = (sign: string) => sign === "+" || legend.includes(`"${sign}"`);
    for (const [i, place] of board.entries()) drawing.#signs.set(String(place), written[i] && isSpecial(written[i]) ? written[i] : "#");
    return drawing;
  }

  /** Reports whether the lattice has a cell at a place. */
  admits(place: Place): boolean {
    return Math.min(...place) >= 0 && (this.lattice !== "hexagonal" || !isOdd(place));
  }

  signAt(place: Place): string | undefined {
    return this.#signs.get(String(place));
  }

  paint(place: Place, filled: boolean): void {
    if (filled) this.#signs.set(String(place), this.signAt(place) ?? "#");
    else this.#signs.delete(String(place));
  }

  /** The numbers of layers, rows and columns that it reaches over. */
  get size(): Place {
    const size: Place = [0, 0, 0];
    for (const key of this.#signs.keys()) {
      for (const [axis, at] of key.split(",").entries()) size[axis] = Math.max(size[axis] ?? 0, Number(at) + 1);
    }
    return size;
  }

  #character(place: Place): string {
    const sign = this.signAt(place);
    if (sign === "#" && this.lattice === "triangular") return isOdd(place) ? "v" : "^";
    return sign ?? (this.admits(place) ? "." : " ");
  }

  toString(): string {
    const [layers, rows, columns] = this.size;
    if (layers === 0) throw new Error("a shape needs at least one cell");
    const times = (length: number, make: (i: number) => string) => Array.from({ length }, (_, i) => make(i));
    const line = (layer: number, row: number) => times(columns, (column) => this.#character([layer, row, column])).join("");
    return `${times(layers, (layer) => times(rows, (row) => line(layer, row).trimEnd() || " .").join("\n")).join("\n\n")}\n`;
  }
}

/** Writes a tiling's file. Drawings become blocks, and all else is JSON, which YAML takes. */
export function toYaml(fields: Record<string, Json>, indent = ""): string {
  const field = ([key, value]: [string, Json]) => {
    if (typeof value === "string" && value.includes("\n")) {
      const rows = value.trimEnd().replace(/^ /, "."); // YAML would take that space for indentation.
      return `${key}: |\n${rows.replace(/^(?=.)/gm, `${indent}  `)}\n`;
    }
    if (key !== "pieces" || !Array.isArray(value)) return `${key}: ${scalar(value)}\n`;
    return `${key}:\n${value.map((piece) => `  - ${isRecord(piece) ? toYaml(piece, "    ") : `${scalar(piece)}\n`}`).join("")}`;
  };
  return Object.entries(fields).map(field).join(indent);
}

const scalar = (value: Json) => (typeof value === "string" && /^\w([\w +-]*[\w+])?$/.test(value) ? value : JSON.stringify(value));

export const isRecord = (value: Json | undefined): value is Record<string, Json> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
