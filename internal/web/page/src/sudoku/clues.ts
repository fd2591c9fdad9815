// The puzzle's rules in words, each above its clues. A clue can be changed or removed here.

import { button, fill, html, iconButton } from "../dom";
import { currentScene, verdictScene, watchScene } from "../scene";
import type { OpenClue } from "../solver/protocol";
import { complain } from "../toast";
import { reading } from "../work";
import { ruleKinds } from "./palette";
import { changeRule } from "./placing";
import { editSheet, nameOf, type PlacedRule, rulesOf } from "./sheet";
import { pointedAt } from "./state";

/** Returns a button for each value that a "?" could take. */
function valuesOf(entry: string, { values }: OpenClue): HTMLElement {
  const buttons = (values ?? []).map(({ value, count, complete }) => {
    const settles = complete && count === "1";
    const title = `${value}, which leaves ${settles ? "one solution" : "several solutions"}`;
    const onclick = () => editSheet((sheet) => sheet.replace(entry, entry.replace("= ?", `= ${value}`))).catch(complain);
    return html("button", { type: "button", className: settles ? "settles" : "", title, ariaLabel: title, onclick }, String(value));
  });
  return html("div", { className: "values" }, ...buttons);
}

export class ClueList extends HTMLElement {
  readonly #rows = new Map<HTMLElement, PlacedRule>();

  connectedCallback(): void {
    reading.watch(({ view }) => {
      if (!view) return;
      this.#rows.clear();
      pointedAt.set([]);
      const groups = Map.groupBy(view.sudoku ? rulesOf(view.sudoku) : [], (rule) => rule.sentence);
      const sections = [...groups].flatMap(([sentence, rules]) => [
        html("p", {}, sentence),
        html("ul", {}, ...rules.map((rule) => this.#row(rule))),
      ]);
      fill(this, groups.size > 0 && html("h3", {}, "Rules and clues"), ...sections);
    });
    watchScene(() => {
      for (const [row, { label, entry }] of this.#rows) {
        row.className = currentScene().clues?.get(label) ?? "";
        row.querySelector(".values")?.remove();
        const open = verdictScene.get().open?.find(({ clue }) => clue === label);
        if (open) row.append(valuesOf(entry, open));
      }
    });
  }

  #row(rule: PlacedRule): HTMLElement {
    const { entry, label, cells } = rule;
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
    this.#rows.set(row, rule);
    return row;
  }
}
