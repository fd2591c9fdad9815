// Under the board: what the tool does, and the digits for those without a keyboard.

import { button, fill, html, iconButton } from "../dom";
import { reading } from "../work";
import { hints, titleOf } from "./placing";
import { applyTool, enter } from "./setting";
import { currentGrid, draft, firstStroke, selection, shapeOfTool, type Tool, tool } from "./state";

const plainHints: Record<Extract<Tool, string>, [title: string, hint: string]> = {
  digit: ["Givens", "Choose cells, and type a digit."],
  marks: ["Pencil marks", "Choose cells, and type the digits that they may hold."],
  region: ["Regions", "Drag out of a region to grow it, or choose cells and type a region's number."],
  erase: ["Eraser", "Click a digit or a clue to remove it."],
};

export class SudokuKeypad extends HTMLElement {
  readonly #keys = html("div", { className: "keys" });
  readonly #hint = html("p", { className: "hint" });

  connectedCallback(): void {
    const add = button("Add", () => applyTool(undefined, true), "primary");
    const pill = button("Use as pill", () => applyTool(undefined, true));
    fill(this, this.#keys, html("div", { className: "advice" }, this.#hint, add, pill));
    let symbols = "";
    reading.watch(() => {
      const grid = currentGrid();
      if (!grid || symbols === `${grid.lowest} ${grid.symbols}`) return;
      symbols = `${grid.lowest} ${grid.symbols}`;
      const keys = grid.symbols.map((symbol, i) => button(symbol, () => enter(grid.lowest + i)));
      fill(this.#keys, ...keys, Object.assign(iconButton("erase", "Clear", enter.bind(null, undefined)), { className: "" }));
      for (const key of this.#keys.querySelectorAll("button")) key.tabIndex = -1; // A keyboard has its own.
    });
    for (const value of [tool, draft, selection, firstStroke]) {
      value.watch(() => {
        const current = tool.get();
        const [title, hint] = typeof current === "string" ? plainHints[current] : [titleOf(current.name), hints[current.shape]];
        const fault = draft.get()?.fault;
        fill(
          this.#hint,
          html("strong", {}, `${title}. `),
          fault ? html("span", { className: "fault" }, `Not applied yet. ${fault}`) : hint,
        );
        const waiting = selection.get().length > 1;
        add.hidden = !waiting || !shapeOfTool() || shapeOfTool() === "arrow";
        pill.hidden = !waiting || shapeOfTool() !== "arrow" || firstStroke.get().length > 0;
      });
    }
  }
}
