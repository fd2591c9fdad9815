// What the page paints under and over the solver's picture of a Sudoku.

import { svg } from "../dom";
import type { Scene, Tint } from "../scene";
import type { CellDigit, Grid } from "../solver/protocol";
import { placeOf, symbolOf } from "./cells";
import { rulesOf } from "./sheet";

export function centerOf({ side }: Grid, cell: string): [x: number, y: number] {
  const [row, column] = placeOf(cell);
  return [(column - 0.5) * side, (row - 0.5) * side];
}

export function square(grid: Grid, cell: string, className: string, inset = 0): SVGElement {
  const [[x, y], width] = [centerOf(grid, cell), grid.side - 2 * inset];
  return svg("rect", { class: className, x: x - width / 2, y: y - width / 2, width, height: width, rx: inset * 2 });
}

export function paper(grid: Grid): SVGElement {
  const { side } = grid;
  const outlines = grid.cells.map((cell) => `M${centerOf(grid, cell)}m${-side / 2} ${-side / 2}h${side}v${side}h${-side}z`);
  return svg("path", { class: "paper", d: outlines.join("") });
}

const letter = (text: string | undefined, x: number, y: number, size: number, className: string) =>
  svg("text", { class: className, x, y: y + size * 0.35, "font-size": size }, text);

export function tints(grid: Grid, { tints, clues }: Scene): SVGElement[] {
  const all = new Map<string, Tint>();
  const places = clues?.size ? [...rulesOf(grid), ...grid.clues.map(({ label, cell }) => ({ label, cells: cell ? [cell] : [] }))] : [];
  for (const { label, cells } of places) {
    const tint = clues?.get(label);
    if (tint) for (const cell of cells) all.set(cell, tint);
  }
  return [...new Map([...all, ...(tints ?? [])])].map(([cell, tint]) => square(grid, cell, `tint ${tint}`));
}

/** Returns the digits and candidates of the cells without a given. Pencil marks that the setter gave are darker. */
export function digits(grid: Grid, scene: Scene): SVGElement[] {
  const keysOf = (list: CellDigit[] = []) => new Set(list.map(({ cell, digit }) => `${cell}=${digit}`));
  const [placed, struck] = [keysOf(scene.placed), keysOf(scene.struck)];
  return grid.cells.flatMap((cell, i) => {
    if (symbolOf(grid, grid.givens[i])) return [];
    const [[x, y], symbol, allowed] = [centerOf(grid, cell), symbolOf(grid, scene.digits?.[i]), grid.allowed[i]];
    if (symbol) return letter(symbol, x, y, grid.digitSize, "found");
    return (scene.candidates?.[i] ?? allowed ?? []).flatMap((digit) => {
      const { X = 0, Y = 0 } = grid.offsets[digit - grid.lowest] ?? {};
      const change = placed.has(`${cell}=${digit}`) ? "placed" : struck.has(`${cell}=${digit}`) && "struck";
      const mark = letter(symbolOf(grid, digit), x + X, y + Y, grid.markSize, change || (allowed ? "allowed" : "candidate"));
      return change ? [svg("circle", { class: change, cx: x + X, cy: y + Y, r: grid.markSize * 0.6 }), mark] : mark;
    });
  });
}

/** Returns a wash of color, and a number, for each cell's region. */
export function regions(grid: Grid, regions: number[]): SVGElement[] {
  const goldenAngle = 137.5; // Any few hues that follow each other then differ well.
  return grid.cells.flatMap((cell, i) => {
    const [region = -1, [x, y]] = [regions[i], centerOf(grid, cell)];
    if (region < 0) return [];
    const wash = square(grid, cell, "region");
    wash.style.setProperty("--hue", String(region * goldenAngle));
    return [wash, letter(grid.symbols[region], x + grid.side * 0.33, y + grid.side * 0.33, grid.side / 4, "allowed")];
  });
}

export const trail = (grid: Grid, cells: string[]) =>
  svg("polyline", { class: "trail", points: cells.map((cell) => centerOf(grid, cell)).join(" ") });
