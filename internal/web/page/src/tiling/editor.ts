// A tiling's board and its list of pieces.

import { choice, labelled, openForm } from "../dialog";
import { button, fill, html, iconButton, note } from "../dom";
import type { Json, Tiling } from "../solver/protocol";
import { complain } from "../toast";
import { capitalized } from "../words";
import { edit, reading } from "../work";
import { Drawing, isRecord, toYaml } from "./drawing";
import { Painter } from "./painter";

type Fields = Record<string, Json>;

/** A board with more cells is too fine to paint. */
const maxPainted = 4000;

const editTiling = (change: (source: Fields) => Fields) =>
  edit(({ tiling }) => {
    if (!tiling) throw new Error("this puzzle can be edited only as text");
    const grid: Fields = tiling.grid === "square" ? {} : { grid: tiling.grid }; // The set that told it may go.
    return toYaml({ ...grid, ...tiling.source, ...change(tiling.source) });
  });

const piecesOf = ({ pieces = [] }: Fields): Fields[] =>
  (Array.isArray(pieces) ? pieces : [pieces]).map((piece) => (isRecord(piece) ? piece : { set: piece }));

const editPieces = (change: (pieces: Fields[]) => Fields[]) => editTiling((source) => ({ pieces: change(piecesOf(source)) }));

export class TilingEditor extends HTMLElement {
  readonly #painter = new Painter(10, (drawing) => this.#change(editTiling(() => ({ board: drawing.toString() }))));
  readonly #pieces = html("ul", { className: "pieces" });
  readonly #gaps = html("input", { type: "checkbox", onchange: () => this.#change(editTiling(() => ({ fill: !this.#gaps.checked }))) });
  #tiling: Tiling | undefined;

  connectedCallback(): void {
    fill(
      this,
      html("h3", {}, "Board"),
      this.#painter.element,
      note("Click or drag to add and remove cells."),
      html("label", { className: "check" }, this.#gaps, "Cells may stay empty"),
      html("h3", {}, "Pieces, and how many of each"),
      this.#pieces,
      html(
        "div",
        { className: "row" },
        button("Add a set", () => this.#addSet()),
        button("Draw a piece", () => this.#drawPiece()),
      ),
    );
    reading.watch(({ view }) => {
      this.#tiling = view?.tiling ?? this.#tiling;
      if (view?.tiling) this.#show();
    });
  }

  /** An edit that is refused must not stay on show. */
  #change(done: Promise<void>): void {
    done.catch((error: unknown) => {
      complain(error);
      this.#show();
    });
  }

  #show(): void {
    const tiling = this.#tiling;
    if (!tiling) return;
    const board = Drawing.ofBoard(tiling);
    const [, rows, columns] = board.size;
    this.#painter.element.hidden = rows * columns > maxPainted;
    if (!this.#painter.element.hidden) this.#painter.show(board);
    this.#gaps.checked = /^(false|no|off)$/i.test(String(tiling.source.fill));
    fill(this.#pieces, ...piecesOf(tiling.source).map((piece, i) => this.#row(piece, i)));
  }

  #row(piece: Fields, at: number): HTMLElement {
    const name = capitalized(String(piece.name ?? piece.set ?? `piece ${at + 1}`));
    const count = html("input", {
      value: String(piece.count ?? 1),
      ariaLabel: `How many of ${name}`,
      title: "Such as 2, 0-3, 1+ or unlimited",
    });
    count.onchange = () => this.#change(editPieces((pieces) => pieces.with(at, { ...piece, count: count.value })));
    const remove = iconButton("close", `Remove ${name}`, () => this.#change(editPieces((pieces) => pieces.toSpliced(at, 1))));
    return html("li", {}, html("span", {}, name, piece.only !== undefined && html("small", {}, ` ${piece.only}`)), count, remove);
  }

  #addSet(): void {
    const [set, only] = [choice(this.#tiling?.sets ?? []), html("input", { placeholder: "All of them" })];
    const piece = (): Fields => ({ set: set.value, ...(only.value.trim() ? { only: only.value.trim().split(/[\s,]+/) } : {}) });
    openForm({
      title: "Add a set",
      fields: [labelled("Set", set), labelled("Only the pieces named", only)],
      submit: () => editPieces((pieces) => [...pieces, piece()]),
    });
  }

  #drawPiece(): void {
    const [drawing, painter] = [new Drawing(this.#tiling?.grid ?? "square"), new Painter(6)];
    const [name, count] = [html("input"), html("input", { value: "1" })];
    const moves = choice(["It may turn and flip", "It may turn, but not flip", "It may neither turn nor flip"]);
    const piece = (): Fields => ({
      ...(name.value ? { name: name.value } : {}),
      shape: drawing.toString(),
      count: count.value,
      turn: moves.selectedIndex < 2,
      flip: moves.selectedIndex < 1,
    });
    painter.show(drawing);
    openForm({
      title: "Draw a piece",
      fields: [
        painter.element,
        labelled("Name (optional)", name),
        labelled("How many, such as 2, 0-3 or unlimited", count),
        labelled("Moves", moves),
      ],
      submit: () => editPieces((pieces) => [...pieces, piece()]),
    });
  }
}
