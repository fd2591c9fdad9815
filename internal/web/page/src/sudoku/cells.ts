// A cell is its name, such as "r2c3". Those outside the grid are in row or column 0, or one past the last.

import type { Grid } from "../solver/protocol";

export const cellAt = (row: number, column: number) => `r${row}c${column}`;

export function placeOf(cell: string): [row: number, column: number] {
  const [row = 0, column = 0] = cell.slice(1).split("c").map(Number);
  return [row, column];
}

export function moved(cell: string, down: number, right: number): string {
  const [row, column] = placeOf(cell);
  return cellAt(row + down, column + right);
}

export const cellsIn = (text: string): string[] => text.match(/\br\d+c\d+\b/g) ?? [];

/** Reports whether a cell is in the ring round the grid. */
export function isOutside(grid: Grid, cell: string): boolean {
  const [row, column] = placeOf(cell);
  return Math.min(row, column) >= 0 && row <= grid.rows + 1 && column <= grid.columns + 1 && !grid.cells.includes(cell);
}

export const symbolOf = (grid: Grid, digit: number | undefined) => (digit === undefined ? undefined : grid.symbols[digit - grid.lowest]);
