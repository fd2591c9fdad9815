// The board: the solver's picture, the scene on it, and the selection of cells by pointer and keyboard.

import { arrowSteps, fill, html, pointIn, svg } from "../dom";
import { themedPicture } from "../picture";
import { currentScene, watchScene } from "../scene";
import type { Grid } from "../solver/protocol";
import { reading } from "../work";
import { cellAt, isOutside, moved, symbolOf } from "./cells";
import * as layers from "./layers";
import type { Offset } from "./placing";
import { applyTool, enter, typeKey } from "./setting";
import { currentGrid, draft, firstStroke, pointedAt, reachesOutside, selection, shapeOfTool, tool } from "./state";

/** A drag enters a cell only this near to its middle, in sides, so that it can pass a corner to go diagonally. */
const reach = 0.44;

export class SudokuBoard extends HTMLElement {
  readonly #under = svg("g");
  readonly #picture = svg("g");
  readonly #over = svg("g");
  readonly #chosen = svg("g");
  readonly #board = svg("svg", { tabindex: 0, role: "application", "aria-label": "The grid. Arrow keys move, and digits set givens." });
  readonly #spoken = html("p", { className: "unseen", ariaLive: "polite" });
  #drawn = new DOMRect();
  #frame = 0;
  #cursor = "r1c1";
  #drag: { offset: Offset; last: DOMPoint; gathers: boolean } | undefined;
  /** The selection was put together with Shift or the space bar. */
  #gathered = false;

  connectedCallback(): void {
    const board = this.#board;
    fill(board, this.#under, this.#picture, this.#over, this.#chosen);
    fill(this, board, this.#spoken);
    board.onpointerdown = (event) => this.#press(event);
    board.onpointermove = (event) => this.#dragTo(pointIn(board, event));
    board.onpointerup = () => this.#release();
    board.addEventListener("touchend", (event) => event.preventDefault()); // Its click would fall on a form that has just opened.
    board.onpointercancel = () => {
      this.#drag = undefined;
    };
    board.onkeydown = (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#key(event)) event.preventDefault();
    };
    board.addEventListener("focus", () => {
      if (selection.get().length === 0 && board.matches(":focus-visible")) this.#moveCursor(0, 0, false);
    });
    reading.watch(({ view }) => {
      if (!view?.sudoku || !view.picture) return;
      const picture = themedPicture(view.picture);
      this.#drawn = DOMRect.fromRect(picture.viewBox.baseVal);
      fill(this.#picture, ...picture.children);
      draft.set(undefined); // That also paints the rest.
    });
    watchScene(() => this.#paintSoon());
    for (const value of [tool, draft]) value.watch(() => this.#paintSoon());
    for (const value of [selection, firstStroke, pointedAt]) value.watch(() => this.#paintSelection());
  }

  /** One edit changes several things, and one frame shows them all. */
  #paintSoon(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    const grid = currentGrid();
    if (!grid) return;
    const outer = shapeOfTool() === "outside" || shapeOfTool() === "diagonal";
    const ring = outer ? ringOf(grid) : [];
    const margin = outer ? grid.side + 2 : 4;
    const trim = 12; // of the picture's own margin
    const [left, top] = [Math.min(this.#drawn.left + trim, -margin), Math.min(this.#drawn.top + trim, -margin)];
    const right = Math.max(this.#drawn.right - trim, grid.columns * grid.side + margin);
    const bottom = Math.max(this.#drawn.bottom - trim, grid.rows * grid.side + margin);
    this.#board.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
    this.style.setProperty("--ratio", String((right - left) / (bottom - top)));
    fill(this.#under, layers.paper(grid), ...ring.map((cell) => layers.square(grid, cell, "ring", 4)));
    if (tool.get() === "region") fill(this.#over, ...layers.regions(grid, (draft.get() ?? grid).regions));
    else fill(this.#over, ...layers.tints(grid, currentScene()), ...layers.digits(grid, currentScene()));
    this.#paintSelection();
  }

  #paintSelection(): void {
    const [grid, cells] = [currentGrid(), selection.get()];
    if (!grid) return;
    const isPath = shapeOfTool() === "line" || shapeOfTool() === "arrow";
    fill(
      this.#chosen,
      ...[...pointedAt.get(), ...firstStroke.get()].map((cell) => layers.square(grid, cell, "tint focus")),
      ...[...new Set(cells)].filter((cell) => this.#reaches(grid, cell)).map((cell) => layers.square(grid, cell, "selected", 2)),
      isPath && layers.trail(grid, cells),
      (this.#gathered || String(cells) !== this.#cursor) && layers.square(grid, this.#cursor, "cursor", 6),
    );
  }

  #reaches(grid: Grid, cell: string): boolean {
    return grid.cells.includes(cell) || (reachesOutside() && isOutside(grid, cell));
  }

  #locate(point: DOMPoint): { cell: string; offset: Offset } | undefined {
    const grid = currentGrid();
    if (!grid) return undefined;
    const [y, x] = [point.y / grid.side, point.x / grid.side];
    const cell = cellAt(Math.floor(y) + 1, Math.floor(x) + 1);
    return this.#reaches(grid, cell) ? { cell, offset: { down: y - Math.floor(y) - 0.5, right: x - Math.floor(x) - 0.5 } } : undefined;
  }

  /** Adds a cell to the selection. Going back over a line takes its last cell off. */
  #extend(cell: string): void {
    const cells = selection.get();
    const isPath = shapeOfTool() === "line" || shapeOfTool() === "arrow";
    this.#cursor = cell;
    if (isPath && cells.at(-2) === cell) selection.set(cells.slice(0, -1));
    else if (isPath ? cells.at(-1) !== cell : !cells.includes(cell)) selection.set([...cells, cell]);
  }

  #press(event: PointerEvent): void {
    const last = pointIn(this.#board, event);
    const { cell, offset } = this.#locate(last) ?? {};
    if (event.button !== 0 || !event.isPrimary) return;
    const gathers = event.shiftKey || event.ctrlKey || event.metaKey || shapeOfTool() === "group";
    if (!gathers) selection.set([]);
    if (!cell || !offset) return;
    this.#board.setPointerCapture(event.pointerId);
    this.#drag = { offset, last, gathers };
    this.#gathered = gathers;
    this.#toggle(cell);
  }

  #toggle(cell: string): void {
    const cells = selection.get();
    this.#cursor = cell;
    selection.set(cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell]);
  }

  /** Follows the pointer in short steps, since a fast one jumps over cells. */
  #dragTo(point: DOMPoint): void {
    if (!this.#drag) return;
    const { x, y } = this.#drag.last;
    const steps = Math.ceil(Math.hypot(point.x - x, point.y - y) / 8);
    for (let i = 1; i <= steps; i++) {
      const at = this.#locate(new DOMPoint(x + ((point.x - x) * i) / steps, y + ((point.y - y) * i) / steps));
      if (at && at.cell !== this.#cursor && Math.hypot(at.offset.down, at.offset.right) < reach) this.#extend(at.cell);
    }
    this.#drag.last = point;
  }

  #release(): void {
    if (this.#drag && !this.#drag.gathers) applyTool(this.#drag.offset);
    this.#drag = undefined;
  }

  #moveCursor(down: number, right: number, extend: boolean): void {
    const grid = currentGrid();
    if (!grid) return;
    const from = this.#reaches(grid, this.#cursor) ? this.#cursor : (grid.cells[0] ?? "");
    const ahead = Array.from({ length: grid.rows + grid.columns }, (_, i) => moved(from, down * (i + 1), right * (i + 1)));
    const cell = ahead.find((other) => this.#reaches(grid, other)) ?? from;
    this.#cursor = cell;
    if (extend) for (const next of selection.get().length > 0 ? [cell] : [from, cell]) this.#extend(next);
    else selection.set(this.#gathered ? selection.get() : [cell]);
    this.#spoken.textContent = `${cell} ${symbolOf(grid, grid.givens[grid.cells.indexOf(cell)]) ?? "empty"}`;
  }

  /** Reports whether the key meant something. */
  #key({ key, shiftKey }: KeyboardEvent): boolean {
    const step = arrowSteps[key];
    this.#gathered &&= selection.get().length > 0;
    if (step) this.#moveCursor(...step, shiftKey);
    else if (key === " ") {
      if (!this.#gathered) selection.set([]);
      this.#gathered = true;
      this.#toggle(this.#cursor);
    } else if (key === "Escape") {
      firstStroke.set([]);
      selection.set([]);
    } else {
      if (selection.get().length === 0 && key.length === 1) this.#moveCursor(0, 0, false);
      if (key === "Enter") applyTool();
      else if (key === "Delete" || key === "Backspace") enter();
      else return typeKey(key);
    }
    return true;
  }
}

function ringOf(grid: Grid): string[] {
  const line = (row: number) => Array.from({ length: grid.columns + 2 }, (_, column) => cellAt(row, column));
  return Array.from({ length: grid.rows + 2 }, (_, row) => line(row))
    .flat()
    .filter((cell) => isOutside(grid, cell));
}
