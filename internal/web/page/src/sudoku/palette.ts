// The tools. Those for clues come from the solver's descriptors, so a new rule appears here by itself.

import { labelled } from "../dialog";
import { type Child, fill, html, icon, isTyping } from "../dom";
import { themedPicture } from "../picture";
import { ask } from "../solver/ask";
import type { RuleKind, Shape } from "../solver/protocol";
import { complain } from "../toast";
import { Value } from "../value";
import { reading } from "../work";
import { cellsIn, placeOf } from "./cells";
import { compose, titleOf } from "./placing";
import { editSheet, Sheet } from "./sheet";
import { currentGrid, type Tool, tool } from "./state";

export const ruleKinds = new Value<RuleKind[]>([]);

const sections: [heading: string, shapes: Shape[]][] = [
  ["Cages and groups", ["cage", "group", "copy", "corner"]],
  ["Lines", ["arrow", "line"]],
  ["Dots and marks", ["edge", "mark"]],
  ["Outside the grid", ["outside", "diagonal"]],
  ["The whole grid", ["law"]],
  ["Combinations", ["composite"]],
];

/** How many cells a thumbnail spans, and how far its middle lies from the first cell toward the second. */
const crops: Partial<Record<Shape, [size: number, shift: number]>> = {
  edge: [0.7, 0.5],
  corner: [0.9, 0.5],
  mark: [1.1, 0],
  outside: [0.9, 0],
  diagonal: [1, 0],
};

/** Cuts the start of a kind's example out of its picture. */
function thumbnail({ picture, example = "", shape }: RuleKind): Child {
  if (!picture) return undefined;
  const side = 48;
  const figure = themedPicture(picture);
  figure.querySelector('path[stroke-width="3"]')?.remove(); // the regions' borders
  const [first = "r1c1", second = first] = cellsIn(example);
  const [[row, column], [toRow, toColumn]] = [placeOf(first), placeOf(second)];
  const [down, right] = shape === "corner" || shape === "cage" ? [1, 1] : [Math.sign(toRow - row), Math.sign(toColumn - column)];
  const [size, shift] = crops[shape] ?? (down && right ? [2, 0.5] : [1.6, 0.3]);
  const [x, y] = [column - 0.5 + right * shift - size / 2, row - 0.5 + down * shift - size / 2];
  figure.setAttribute("viewBox", [x, y, size, size].map((n) => n * side).join(" "));
  figure.ariaHidden = "true";
  return figure;
}

function toolButton(chosen: Tool, label: string, about: string, figure: Child): HTMLElement {
  const element = html("button", { type: "button", className: "tool", title: about }, figure, html("span", {}, label));
  element.onclick = ({ detail }) => {
    tool.set(chosen);
    const board = document.querySelector<SVGElement>("sudoku-board svg");
    if (detail === 0)
      board?.focus(); // It was pressed by keyboard.
    else board?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  tool.watch((current) => {
    element.ariaPressed = String(current === chosen);
  });
  return element;
}

function chip(kind: RuleKind): HTMLElement {
  const { name, sentence, shape } = kind;
  const toggle = (sheet: Sheet) => (sheet.rules.includes(name) ? sheet.replace(name) : void sheet.rules.push(name));
  const onclick = () => (shape === "law" ? editSheet(toggle).catch(complain) : compose(kind));
  return html("button", { type: "button", className: "chip", title: sentence, value: name, onclick }, titleOf(name));
}

export class SudokuPalette extends HTMLElement {
  readonly #kinds = html("div", { className: "kinds" });
  readonly #search = html("input", { type: "search", placeholder: "Find a rule", ariaLabel: "Find a rule" });
  readonly #title = html("input", { onchange: () => editSheet((sheet) => sheet.setText("title", this.#title.value)).catch(complain) });

  connectedCallback(): void {
    const regions = toolButton("region", "Regions", "Redraw the boxes as a jigsaw", icon("region"));
    const basics = html(
      "div",
      { className: "basics" },
      toolButton("digit", "Givens", "Set digits", icon("digit")),
      toolButton("marks", "Marks", "Restrict a cell to some digits", icon("marks")),
      regions,
      toolButton("erase", "Eraser", "Remove digits and clues", icon("erase")),
    );
    fill(this, basics, this.#search, this.#kinds, labelled("Title", this.#title));
    this.#search.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#kinds.querySelector<HTMLElement>("button:not([hidden])")?.click();
    };
    document.addEventListener("keydown", (event) => {
      if (event.key !== "/" || isTyping(event)) return;
      event.preventDefault();
      this.#search.focus();
      this.#search.select();
    });
    ruleKinds.watch((kinds) => this.#list(kinds));
    let asked = false;
    reading.watch(({ view }) => {
      if (!view?.sudoku) return;
      this.#title.value = view.title ?? "";
      regions.hidden = /^grids:/m.test(view.sudoku.yaml);
      this.#markLaws();
      if (!asked) ask("palette", {}).then(({ result }) => ruleKinds.set(result.rules), complain);
      asked = true;
    });
  }

  #list(kinds: RuleKind[]): void {
    const words = new Map<HTMLElement, { names: string; sentence: string }>();
    const buttonOf = (kind: RuleKind) => {
      const element =
        kind.shape === "law" || kind.shape === "composite"
          ? chip(kind)
          : toolButton(kind, titleOf(kind.name), kind.sentence, thumbnail(kind));
      const names = [kind.name, titleOf(kind.name), kind.aliases].join(" ");
      words.set(element, { names: names.toLowerCase(), sentence: kind.sentence.toLowerCase() });
      return element;
    };
    const section = ([heading, shapes]: (typeof sections)[number]) =>
      html("section", {}, html("h3", {}, heading), html("div", {}, ...kinds.filter(({ shape }) => shapes.includes(shape)).map(buttonOf)));
    fill(this.#kinds, ...sections.map(section));
    this.#search.oninput = () => {
      const sought = this.#search.value.trim().toLowerCase();
      const byName = [...words.values()].some(({ names }) => names.includes(sought));
      for (const [element, { names, sentence }] of words) element.hidden = !(byName ? names : sentence).includes(sought);
    };
    this.#markLaws();
  }

  #markLaws(): void {
    const grid = currentGrid();
    const rules = grid ? new Sheet(grid).rules : [];
    for (const chip of this.querySelectorAll<HTMLButtonElement>(".chip")) chip.ariaPressed = String(rules.includes(chip.value));
  }
}
