// The questions whose answer is a sentence or a table.

import { button, html, note, table } from "../dom";
import { digitsOf, tinted } from "../scene";
import type { Checked } from "../solver/protocol";
import { duration, grouped, plural } from "../words";
import { edit } from "../work";
import { type Card, headline, warning } from "./card";
import { sceneOf } from "./solutions";

export async function count(card: Card): Promise<void> {
  const { distinct } = card.settings;
  const { result } = (await card.ask("count", { distinct })) ?? {};
  if (!result?.complete || !result.count) return card.say(headline("Not known"));
  card.say(headline(plural(result.count, "solution")), distinct && note("Symmetric ones are counted once."));
}

export async function why(card: Card): Promise<void> {
  const { result } = (await card.ask("why")) ?? {};
  if (!result) return;
  card.say(html("p", { className: "prose" }, result.explanation));
  const grid = card.problem.view.sudoku;
  if (!grid) return card.show(result.solution === undefined ? {} : await sceneOf(card.problem, result));
  const [first, second] = [digitsOf(result.solution), digitsOf(result.second)];
  if (!first) return card.show({ clues: tinted(result.core, "clash") });
  if (!second) return card.show({ clues: tinted(result.spare, "spare") });
  const differs = (i: number) => first[i] !== second[i];
  card.show({
    digits: first.map((digit, i) => (differs(i) ? grid.lowest - 1 : digit)),
    candidates: first.map((digit, i) => [digit, second[i] ?? digit]),
    tints: tinted(
      grid.cells.filter((_, i) => differs(i)),
      "differ",
    ),
  });
}

export async function minimize(card: Card): Promise<void> {
  const { result } = (await card.ask("minimize")) ?? {};
  if (!result) return;
  const { puzzle, removed = [], status, complete } = result;
  if (!puzzle) return card.say(status === "none" ? headline("No solution", "bad") : headline("Not known"));
  if (removed.length === 0) return card.say(headline(complete ? "It needs every clue" : "Not known"));
  card.show({ clues: tinted(removed, "spare") });
  card.say(
    headline(plural(removed.length, "spare clue")),
    note("Without all those that are marked, it still has one solution. It may get much harder."),
    button("Remove them", () => edit(() => puzzle).catch(card.fail), "primary"),
  );
}

const verdicts: Record<Checked["verdict"], [words: string, className: string]> = {
  agree: ["The engines agree", "good"],
  disagree: ["The engines disagree", "bad"],
  inconclusive: ["Too few engines finished", ""],
};

export async function check(card: Card): Promise<void> {
  card.say(note(`${card.problem.view.engines.length} engines take turns, each for a few seconds at most.`));
  const { result } = (await card.ask("check")) ?? {};
  if (!result) return card.say();
  const { objective } = card.problem.view;
  const rows = result.results.map(({ engine, outcome, count, complete, cost, seconds, error = "" }) => [
    engine,
    outcome === "answered" ? `${grouped(count)}${complete ? "" : "+"}` : html("span", { className: "note", title: error }, outcome),
    ...(objective ? [cost === undefined ? "" : grouped(cost)] : []),
    duration(seconds),
  ]);
  card.say(
    headline(...verdicts[result.verdict]),
    ...(result.faults ?? []).map(warning),
    table(["Engine", "Solutions", ...(objective ? [objective] : []), "Time"], rows),
  );
}
