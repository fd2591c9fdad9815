// What is shown of any problem but a Sudoku: its picture, and its solution as a table.

import { fill, html, table } from "./dom";
import { themedPicture } from "./picture";
import { currentScene, watchScene } from "./scene";
import type { Answer, Json, View } from "./solver/protocol";
import { reading } from "./work";

export class ProblemStage extends HTMLElement {
  connectedCallback(): void {
    watchScene(() => this.#draw());
    reading.watch(() => this.#draw());
  }

  #draw(): void {
    const { view } = reading.get();
    if (view?.sudoku) fill(this);
    if (!view || view.sudoku) return; // Under an error the last sound problem stays, dimmed.
    const { solution, picture = view.picture } = currentScene();
    const figure = picture ? themedPicture(picture) : undefined;
    figure?.style.setProperty("--natural", `${figure.viewBox.baseVal.width}px`);
    const values = solution && view.kind !== "tiling" && tableOf(view, solution);
    fill(this, values, figure, !figure && !values && html("p", { className: "empty" }, "Press Solve, and the values appear here."));
  }
}

function spell(value: Json): string {
  if (Array.isArray(value)) return value.some(Array.isArray) ? value.map(spell).join("\n") : value.map(spell).join("  ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function tableOf(view: View, { solution, options }: Answer): HTMLElement {
  if (!Array.isArray(solution)) {
    const variables = Object.entries(solution ?? {}).map(([name, value]) => [name, html("samp", {}, spell(value))]);
    return table(["Variable", "Value"], variables);
  }
  if (!options) {
    const literals = solution.map(Number).map((literal) => [String(Math.abs(literal)), String(literal > 0)]);
    return table(["Variable", "Value"], literals);
  }
  const rows = options.map(({ label, items, colors, cost }, i) => {
    const entries = items.map((item) => (colors && Object.hasOwn(colors, item) ? `${item}:${colors[item]}` : item));
    return [
      `${solution[i]}${label ? ` (${label})` : ""}`,
      html("samp", {}, entries.join(" ")),
      ...(view.objective === "Cost" ? [String(cost ?? 0)] : []),
    ];
  });
  return table(["Option", "Items", ...(view.objective === "Cost" ? ["Cost"] : [])], rows);
}
