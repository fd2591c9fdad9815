// The puzzle's rules in words, each above its clues. A clue can be changed or removed here.

import { button, fill, html, iconButton } from "../dom";
import { currentScene, watchScene } from "../scene";
import { complain } from "../toast";
import { reading } from "../work";
import { ruleKinds } from "./palette";
import { changeRule } from "./placing";
import { editSheet, nameOf, type PlacedRule, rulesOf } from "./sheet";
import { pointedAt } from "./state";

export class ClueList extends HTMLElement {
  readonly #labels = new Map<HTMLElement, string>();

  connectedCallback(): void {
    reading.watch(({ view }) => {
      if (!view) return;
      this.#labels.clear();
      pointedAt.set([]);
      const groups = Map.groupBy(view.sudoku ? rulesOf(view.sudoku) : [], (rule) => rule.sentence);
      const sections = [...groups].flatMap(([sentence, rules]) => [
        html("p", {}, sentence),
        html("ul", {}, ...rules.map((rule) => this.#row(rule))),
      ]);
      fill(this, groups.size > 0 && html("h3", {}, "Rules and clues"), ...sections);
    });
    watchScene(() => {
      for (const [row, label] of this.#labels) row.className = currentScene().clues?.get(label) ?? "";
    });
  }

  #row({ entry, label, cells }: PlacedRule): HTMLElement {
    const kind = () => ruleKinds.get().find(({ name }) => name === nameOf(entry));
    const [point, leave] = [() => pointedAt.set(cells), () => pointedAt.set([])];
    const row = html(
      "li",
      { onpointerenter: point, onpointerleave: leave },
      button(entry, () => changeRule(entry, kind(), true), "quiet"),
      iconButton("close", `Remove ${label}`, () => editSheet((sheet) => sheet.replace(entry)).catch(complain)),
    );
    row.addEventListener("focusin", point);
    row.addEventListener("focusout", leave);
    this.#labels.set(row, label);
    return row;
  }
}
