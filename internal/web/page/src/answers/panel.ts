// The questions that can be asked of the problem, and the answer to the latest.

import { button, fill, html } from "../dom";
import { showCandidates } from "../scene";
import type { View } from "../solver/protocol";
import { doubts, problem, reading } from "../work";
import { Card, warning } from "./card";
import { check, count, minimize, why } from "./questions";
import { watch } from "./replay";
import { solve } from "./solutions";
import { steps } from "./steps";

interface Action {
  label: string;
  about: string;
  run: (card: Card) => Promise<void>;
  /** The kinds of problem that it suits, if not all. */
  kinds?: View["kind"][];
}

const actions: Action[] = [
  { label: "Solve", about: "Find a solution, and page through the others", run: solve },
  { label: "Count", about: "Count all the solutions", run: count },
  { label: "Why", about: "Say why there is no solution, one, or several", run: why },
  { label: "Steps", about: "Solve it as a person would, and rate it", run: steps, kinds: ["sudoku"] },
  { label: "Minimize", about: "Find spare clues, and remove them", run: minimize, kinds: ["sudoku"] },
  { label: "Cross-check", about: "Run every engine, and compare their answers", run: check },
  { label: "Watch", about: "Replay the search", run: watch, kinds: ["sudoku", "tiling", "cover"] },
];

const checkbox = (label: string, box: HTMLInputElement) => html("label", { className: "check" }, box, label);

export class AnswerPanel extends HTMLElement {
  readonly #engine = html("select");
  readonly #distinct = html("input", { type: "checkbox" });
  readonly #slot = html("div");
  #card: Card | undefined;

  connectedCallback(): void {
    const buttons = actions.map((action, i) => {
      const element = button(action.label, () => this.#run(action), i === 0 ? "primary" : "");
      return { action, element: Object.assign(element, { title: action.about }) };
    });
    const marks = html("input", { type: "checkbox", checked: true, onchange: () => showCandidates.set(marks.checked) });
    const [candidates, distinct] = [checkbox("True candidates", marks), checkbox("Up to symmetry", this.#distinct)];
    const warnings = html("div");
    const settings = html(
      "div",
      { className: "settings" },
      candidates,
      distinct,
      html("label", { className: "check" }, "Engine", this.#engine),
    );
    fill(this, html("div", { className: "actions" }, ...buttons.map(({ element }) => element)), settings, warnings, this.#slot);
    reading.watch(({ view, fault }) => {
      if (!view && !fault) return;
      for (const { action, element } of buttons) {
        element.disabled = !view;
        if (view) element.hidden = action.kinds?.includes(view.kind) === false;
      }
      fill(warnings, ...doubts().map((w) => warning(w.message)));
      if (!view) return;
      candidates.hidden = view.kind !== "sudoku";
      distinct.hidden = view.kind !== "tiling" && view.kind !== "cover";
      this.#distinct.checked &&= !distinct.hidden;
      if (String([...this.#engine.options].map(({ value }) => value)) === String(view.engines)) return;
      const chosen = this.#engine.value;
      fill(this.#engine, ...view.engines.map((name) => html("option", { selected: name === chosen }, name)));
    });
  }

  #run(action: Action): void {
    const asked = problem();
    if (!asked) return;
    this.#card?.close();
    const card = new Card(action.label, asked, { engine: this.#engine.value, distinct: this.#distinct.checked });
    this.#card = card;
    fill(this.#slot, card.element);
    action.run(card).catch(card.fail);
  }
}
