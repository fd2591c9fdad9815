// Steps: a Sudoku's solution by human techniques, one position at a time.

import { fill, html, note } from "../dom";
import { type Scene, tinted } from "../scene";
import type { Grid, Position, Step } from "../solver/protocol";
import { capitalized } from "../words";
import { type Card, headline } from "./card";
import { Pager } from "./pager";

/** Returns the position before a step, with that step marked in it. */
function sceneBefore(grid: Grid, start: Position, steps: Step[], at: number): Scene {
  const { digits, candidates } = structuredClone(start);
  for (const { placed = [], removed = [] } of steps.slice(0, at)) {
    for (const { cell, digit } of placed) digits[grid.cells.indexOf(cell)] = digit;
    for (const { cell, digit } of removed) {
      const i = grid.cells.indexOf(cell);
      candidates[i] = candidates[i]?.filter((other) => other !== digit) ?? null;
    }
  }
  const { cells, placed = [], removed, clue }: Partial<Step> = steps[at] ?? {};
  const tints = tinted(cells, "focus");
  for (const { cell } of placed) tints.set(cell, "placed");
  return { digits, candidates, placed, struck: removed, tints, clues: tinted(clue ? [clue] : [], "focus") };
}

export async function steps(card: Card): Promise<void> {
  const grid = card.problem.view.sudoku;
  const { result } = (await card.ask("steps")) ?? {};
  if (!result || !grid) return;
  const { start, steps = [], status, rating, stalled, approximate } = result;
  if (!start || status === "none") return card.say(status === "none" ? headline("No solution", "bad") : headline("Not known"));
  const ending = status === "solved" ? "The puzzle is solved." : stalled ? "No technique goes further from here." : "It was stopped here.";
  const words = html("div", { className: "step" });
  const slider = html("input", {
    type: "range",
    max: String(steps.length),
    value: "0",
    ariaLabel: "Step",
    oninput: () => go(slider.valueAsNumber),
  });
  const pager = new Pager("step", (by) => go(slider.valueAsNumber + by));
  const go = (at: number) => {
    const step = steps[at];
    slider.valueAsNumber = at;
    pager.update(step ? `Step ${at + 1} of ${steps.length}` : "The end", at > 0, step !== undefined);
    const chain = step?.chain && html("ol", {}, ...step.chain.map(({ text }) => html("li", {}, text)));
    fill(
      words,
      step && html("h3", {}, capitalized(step.technique), html("span", {}, step.rating.toFixed(1))),
      html("p", {}, step?.text ?? ending),
      chain,
    );
    card.show(sceneBefore(grid, start, steps, at));
  };
  const scale = `On Sudoku Explainer's scale${approximate ? ", which fits a variant only roughly" : ""}.`;
  const rated = rating === undefined ? [] : [headline(`Rating ${rating.toFixed(1)}${stalled ? "+" : ""}`), note(scale)];
  card.say(...rated, pager.element, slider, words);
  go(0);
}
