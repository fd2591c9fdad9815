// A canvas of cells to paint a shape on, by pointer or keyboard.

import { Pager } from "../answers/pager";
import { arrowSteps, fill, html, svg } from "../dom";
import type { Lattice } from "../solver/protocol";
import type { Drawing, Place } from "./drawing";

const height = Math.sqrt(3) / 2;

/** Returns the corners of a cell, on a lattice whose cells are about one unit wide. */
function corners(lattice: Lattice, row: number, column: number): number[] {
  const [x, y] = [column / 2, row * height];
  if (lattice === "square") return [column, row, column + 1, row, column + 1, row + 1, column, row + 1];
  if (lattice === "triangular") {
    const [tip, base] = (row + column) % 2 === 0 ? [y, y + height] : [y + height, y];
    return [x + 0.5, tip, x + 1, base, x, base];
  }
  const third = height / 3;
  return [x + 0.5, y, x + 1, y + third, x + 1, y + height, x + 0.5, y + 4 * third, x, y + height, x, y + third];
}

export class Painter {
  readonly element: HTMLElement;
  readonly #canvas = svg("svg", {
    tabindex: 0,
    role: "application",
    "aria-label": "The shape. Arrow keys move, and the space bar paints.",
  });
  readonly #layers = new Pager("layer", (by) => this.#moveCursor([by, 0, 0]));
  readonly #least: number;
  readonly #painted: (drawing: Drawing) => void;
  readonly #places = new Map<Element, Place>();
  #drawing: Drawing | undefined;
  #cursor: Place = [0, 0, 0];
  /** Whether the stroke in progress fills cells or clears them. */
  #fills: boolean | undefined;

  /** The canvas is at least so many cells wide, and always has room to spare. */
  constructor(least: number, painted: (drawing: Drawing) => void = () => undefined) {
    this.#least = least;
    this.#painted = painted;
    this.element = html("div", { className: "painter" }, this.#canvas, this.#layers.element);
    this.#canvas.onpointerdown = (event) => {
      this.#canvas.setPointerCapture(event.pointerId);
      const place = this.#placeAt(event);
      if (place) this.#fills = !this.#drawing?.signAt(place);
      this.#stroke(event);
    };
    this.#canvas.onpointermove = (event) => event.getCoalescedEvents().concat(event).forEach(this.#stroke);
    this.#canvas.addEventListener("lostpointercapture", () => this.#finish());
    this.#canvas.onkeydown = (event) => this.#key(event);
  }

  show(drawing: Drawing): void {
    if (this.#fills !== undefined) return; // The stroke will end in an edit of its own.
    this.#drawing = drawing;
    if (drawing.lattice !== "square") this.#cursor[0] = 0;
    this.#draw();
  }

  get #room(): Place {
    const [layers = 0, rows = 0, columns = 0] = this.#drawing?.size ?? [];
    const perCell = this.#drawing?.lattice === "square" ? 1 : 2;
    return [layers + 1, Math.max(rows + 1, Math.ceil(this.#least * 0.7)), Math.max(columns + perCell, this.#least * perCell)];
  }

  #draw(): void {
    const drawing = this.#drawing;
    if (!drawing) return;
    const [[layers, rows, columns], [layer]] = [this.#room, this.#cursor];
    this.#places.clear();
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const place: Place = [layer, row, column];
        if (!drawing.admits(place)) continue;
        const sign = drawing.signAt(place);
        const look = `${sign ? "filled" : ""} ${sign && sign !== "#" ? "special" : ""} ${String(place) === String(this.#cursor) ? "cursor" : ""}`;
        this.#places.set(svg("polygon", { class: look, points: corners(drawing.lattice, row, column).join(" ") }), place);
      }
    }
    const [wide, tall] = drawing.lattice === "square" ? [columns, rows] : [(columns + 1) / 2, (rows + 0.34) * height];
    this.#canvas.setAttribute("viewBox", `-0.05 -0.05 ${wide + 0.1} ${tall + 0.1}`);
    fill(this.#canvas, ...this.#places.keys());
    this.#layers.element.hidden = drawing.lattice !== "square";
    this.#layers.update(`Layer ${layer + 1}`, layer > 0, layer + 1 < layers);
  }

  #placeAt({ clientX, clientY }: PointerEvent): Place | undefined {
    return this.#places.get(document.elementFromPoint(clientX, clientY) ?? this.#canvas);
  }

  /** Repaints only the cell, so that the canvas does not grow under the pointer. */
  readonly #stroke = (event: PointerEvent): void => {
    const place = this.#fills === undefined ? undefined : this.#placeAt(event);
    if (!place) return;
    this.#cursor = place;
    this.#drawing?.paint(place, this.#fills === true);
    document.elementFromPoint(event.clientX, event.clientY)?.classList.toggle("filled", this.#fills);
  };

  #finish(): void {
    if (this.#fills === undefined || !this.#drawing) return;
    this.#fills = undefined;
    this.#draw();
    this.#painted(this.#drawing);
  }

  #moveCursor([deeper, down, right]: Place): void {
    const [[layer, row, column], [, rows, columns]] = [this.#cursor, this.#room];
    const aside = this.#drawing?.lattice !== "hexagonal" ? 0 : right || (column % 2 === 0 ? 1 : -1); // No hexagon lies straight ahead.
    const tries = [0, aside].map((extra): Place => [layer + deeper, row + down, column + right + extra]);
    this.#cursor = tries.find((place) => this.#drawing?.admits(place) && place[1] < rows && place[2] < columns) ?? this.#cursor;
    this.#draw();
  }

  #key(event: KeyboardEvent): void {
    const step = arrowSteps[event.key];
    if (!step && event.key !== " ") return;
    event.preventDefault();
    if (step) this.#moveCursor([0, ...step]);
    else this.#toggleCursor();
  }

  #toggleCursor(): void {
    this.#fills = !this.#drawing?.signAt(this.#cursor);
    this.#drawing?.paint(this.#cursor, this.#fills);
    this.#finish();
  }
}
