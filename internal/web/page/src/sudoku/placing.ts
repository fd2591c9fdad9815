// From a stroke on the board to a clue. This knows where each shape of clue lies, and no rule.

import { choice, labelled, openForm } from "../dialog";
import { button, html, note } from "../dom";
import type { Grid, RuleKind, Shape } from "../solver/protocol";
import { capitalized } from "../words";
import { isOutside, moved, placeOf } from "./cells";
import { editSheet, nameOf, rulesOf } from "./sheet";
import { currentGrid, firstStroke, selection } from "./state";

/** Where in its cell a click fell, from -0.5 to 0.5 in each direction. */
export interface Offset {
  down: number;
  right: number;
}

export const hints: Record<Shape, string> = {
  law: "",
  composite: "",
  cage: "Drag over its cells, or click a clue to change it.",
  group: "Click or drag over its cells, then press Add.",
  copy: "Drag over the first group, then click where its copy starts.",
  corner: "Click a corner where four cells meet.",
  edge: "Click between two cells, or drag from one to the other.",
  mark: "Click a cell to add or remove it.",
  line: "Drag along the line, from its start.",
  arrow: "Drag from the circle along the arrow. For a pill, first Shift-click its cells.",
  outside: "Click beside a row or a column.",
  diagonal: "Click outside the grid.",
};

/** Parts a name's words, but for prefixes, and takes one without vowels for letters. */
export const titleOf = (name: string) =>
  capitalized(name.replace(/(?<=\w\w)(?<!anti|non)-(?=\w)/g, " ").replace(/\b[^\Waeiouy]+\b/g, (letters) => letters.toUpperCase()));

const diagonals: [name: string, down: number, right: number][] = [
  ["down-right", 1, 1],
  ["down-left", 1, -1],
  ["up-right", -1, 1],
  ["up-left", -1, -1],
];

const toward = (offset: number) => (offset < 0 ? -1 : 1);

/** Returns the cells that a click on one cell stands for. */
function around(shape: Shape, cell: string, { down, right }: Offset): string[] {
  const [vertical, sideways] = [moved(cell, toward(down), 0), moved(cell, 0, toward(right))];
  if (shape === "edge") return [cell, Math.abs(down) > Math.abs(right) ? vertical : sideways];
  if (shape !== "corner") return [cell];
  const topLeft = moved(cell, down < 0 ? -1 : 0, right < 0 ? -1 : 0);
  return [topLeft, moved(topLeft, 0, 1), moved(topLeft, 1, 0), moved(topLeft, 1, 1)];
}

/** Returns the cells as a clue lists them, or nothing if it needs another stroke. */
function spell(shape: Shape, cells: string[], gathered: boolean): string | undefined {
  const first = firstStroke.get();
  firstStroke.set([]);
  if (shape !== "copy" && shape !== "arrow") return cells.join(" ");
  if (first.length === 0 && (shape === "copy" || gathered)) return void firstStroke.set(cells);
  if (shape === "arrow") {
    const bulb = first.length > 0 ? first : cells.slice(0, 1);
    return `${bulb.join(" ")} -> ${cells.filter((cell) => !bulb.includes(cell)).join(" ")}`;
  }
  const [[row, column], [fromRow, fromColumn]] = [placeOf(cells[0] ?? ""), placeOf(first[0] ?? "")];
  const copy = cells.length > 1 ? cells : first.map((cell) => moved(cell, row - fromRow, column - fromColumn));
  return `${first.join(" ")} -> ${copy.join(" ")}`;
}

/** Adds a clue on the cells of a stroke. A click on a clue of the same kind changes or removes it. */
export async function place(kind: RuleKind, grid: Grid, stroke: string[], offset: Offset, gathered: boolean): Promise<void> {
  const { shape, name } = kind;
  const [start] = stroke;
  if (!start) return;
  const cells = stroke.length === 1 ? around(shape, start, offset) : stroke;
  const outer = shape === "outside" || shape === "diagonal";
  if (cells.some((cell) => isOutside(grid, cell) !== outer)) return;
  const begun = firstStroke.get().length > 0;
  const existing = rulesOf(grid).findLast((rule) => nameOf(rule.entry) === name && cells.every((cell) => rule.cells.includes(cell)));
  const isClick = stroke.length === 1 && !begun;
  if (existing && isClick && (kind.asks || (shape !== "mark" && shape !== "edge"))) return changeRule(existing.entry, kind);
  if (isClick && !gathered && (shape === "line" || shape === "arrow")) return; // It may be the start of one by keyboard.
  selection.set([]);
  if (shape === "mark" && !kind.asks) return toggleMarks(name, cells);
  if (existing && shape === "edge") return editSheet((sheet) => sheet.replace(existing.entry));
  const where = spell(shape, cells, gathered);
  if (where) await add(kind, grid, where, cells);
}

function toggleMarks(name: string, cells: string[]): Promise<void> {
  const entries = cells.map((cell) => `${name}: ${cell}`);
  return editSheet((sheet) => {
    const missing = entries.filter((entry) => !sheet.rules.includes(entry));
    sheet.rules = missing.length > 0 ? [...sheet.rules, ...missing] : sheet.rules.filter((entry) => !entries.includes(entry));
  });
}

const addEntry = (entry: string) => editSheet((sheet) => void sheet.rules.push(entry));

/** A rule that is made of others has no stroke, and starts as its example. */
export const compose = (kind: RuleKind) => openEntry(`${kind.name}: ${kind.example}`, kind, addEntry);

const cellRun = /r\d+c\d+(?:[ -]r\d+c\d+)*/;

async function add(kind: RuleKind, grid: Grid, where: string, cells: string[]): Promise<void> {
  const { name, example = "" } = kind;
  if (example.startsWith("{")) return openEntry(`${name}: ${example.replace(cellRun, where)}`, kind, addEntry);
  const open = diagonals.filter(([, down, right]) => grid.cells.includes(moved(cells[0] ?? "", down, right)));
  const direction = kind.shape === "diagonal" ? choice(open.map(([name]) => name)) : undefined;
  if (!kind.asks) return addEntry(`${name}: ${where}`);
  selection.set(cells);
  openValue(kind, "", (value) => addEntry(withValue(`${name}: ${where} ${direction?.value ?? ""}`, value)), undefined, direction);
}

const withValue = (clue: string, value: string) => (value ? `${clue.trim()} = ${value}` : clue.trim());

type Save = (text: string) => Promise<void>;

function openValue(kind: RuleKind, value: string, save: Save, remove?: () => Promise<void>, direction?: HTMLElement): void {
  const field = html("input", { value, required: !kind.optional, autocomplete: "off" });
  const isNumber = / = \d+$/.test(kind.example ?? "");
  if (isNumber) field.inputMode = "numeric";
  const leaveOpen = () => {
    field.value = "?";
    field.form?.requestSubmit();
  };
  // Where every digit is one character, "135" lists three.
  const listsDigits = kind.asks === "digits" && currentGrid()?.symbols.every((symbol) => /^\d$/.test(symbol));
  openForm({
    title: titleOf(kind.name),
    fields: [
      labelled(`${capitalized(kind.asks ?? "")}${kind.optional ? " (optional)" : ""}`, field),
      direction && labelled("Direction", direction),
      note(kind.sentence),
      isNumber && button("Show me the possible values", leaveOpen),
    ],
    submit: () => save(listsDigits ? field.value.replace(/\d(?=\d)/g, "$& ") : field.value.trim()).then(() => selection.set([])),
    remove,
  });
}

/** Opens a whole entry of the YAML, for all that a stroke cannot say. */
function openEntry(entry: string, kind: RuleKind | undefined, save: Save, remove?: () => Promise<void>): void {
  const field = html("textarea", { value: entry, rows: Math.min(8, entry.split("\n").length + 2), spellcheck: false });
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    field.form?.requestSubmit();
  };
  const example = kind?.example && note("For example: ", html("code", {}, `${kind.name}: ${kind.example}`));
  openForm({
    title: titleOf(nameOf(entry)),
    fields: [labelled("The clue", field), example],
    submit: () => save(field.value.trim()),
    remove,
  });
}

/** Opens a clue to change or remove it: only its value, if its kind asks for one and `whole` is not set. */
export function changeRule(entry: string, kind: RuleKind | undefined, whole = false): void {
  const replace = (by?: string) => editSheet((sheet) => sheet.replace(entry, by));
  const [clue = "", value = ""] = entry.split(" = ");
  if (whole || !kind?.asks || entry.includes("\n")) openEntry(entry, kind, replace, replace);
  else openValue(kind, value, (changed) => replace(withValue(clue, changed)), replace);
}
