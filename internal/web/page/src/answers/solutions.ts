// Solve: one solution, the best if there are costs, and then the others on demand.

import { fill, html, note, table } from "../dom";
import { digitsOf, type Scene } from "../scene";
import { ask } from "../solver/ask";
import type { Answer } from "../solver/protocol";
import { duration, grouped } from "../words";
import type { Problem } from "../work";
import { type Card, headline } from "./card";
import { Pager } from "./pager";

const maxSolutions = 10_000;
const firstList = 20;
const shownImprovements = 6;

export async function sceneOf({ source, view, signal }: Problem, solution: Answer): Promise<Scene> {
  if (view.sudoku) return { solution, digits: digitsOf(solution.solution) };
  if (!view.picture) return { solution };
  return { solution, picture: (await ask("draw", { ...source, solution: solution.solution }, { signal })).output };
}

export async function solve(card: Card): Promise<void> {
  const improvements: string[][] = [];
  let best: Answer | undefined;
  const history = () =>
    improvements.length > 1 && table(["Found after", card.problem.view.objective ?? "", "Bound"], improvements.slice(-shownImprovements));
  const list = new SolutionList(card);
  if (card.settings.distinct) return list.start();
  const reply = await card.ask("solve", {}, (better) => {
    best = better;
    if (better.cost === undefined) return;
    improvements.push([duration(better.seconds), grouped(better.cost), better.bound === undefined ? "" : grouped(better.bound)]);
    card.say(...costOf(card, better), history());
  });
  best = reply ? reply.result : best;
  if (best?.status === "solved") await list.start(best, history());
  else card.say(reply?.result.status === "none" ? headline("No solution", "bad") : headline("Not known"));
}

function costOf(card: Card, { cost, bound, optimal }: Answer): HTMLElement[] {
  if (cost === undefined) return [];
  const limit = bound === undefined ? [] : [note(`The best so far. No solution is better than ${grouped(bound)}.`)];
  return [headline(`${card.problem.view.objective} ${grouped(cost)}`), ...(optimal ? [note("This is proved to be the best.")] : limit)];
}

/** A SolutionList asks for a longer list whenever the person reaches its end. */
class SolutionList {
  readonly #card: Card;
  readonly #pager = new Pager("solution", (by) => this.#go(this.#at + by).catch(this.#card.fail));
  readonly #cost = html("div");
  readonly #found = new Map<string, Answer>();
  #at = 0;
  #limit = 0;
  #complete = false;
  #asking = false;

  constructor(card: Card) {
    this.#card = card;
  }

  async start(first?: Answer, history?: HTMLElement | false): Promise<void> {
    if (first) this.#add(first);
    else await this.#lengthen();
    this.#complete ||= first?.unique === true;
    if (this.#found.size === 0) return this.#card.say(this.#complete ? headline("No solution", "bad") : headline("Not known"));
    this.#card.say(this.#pager.element, this.#cost, history);
    await this.#go(0);
  }

  /** A longer list may come in another order, so those that were seen keep their places. */
  #add(solution: Answer): void {
    const key = JSON.stringify(solution.solution);
    if (!this.#found.has(key)) this.#found.set(key, solution);
  }

  async #lengthen(): Promise<void> {
    const { distinct } = this.#card.settings;
    // Another search might give other members of the same classes, so those are asked for once.
    const limit = distinct ? maxSolutions / 10 : Math.min(Math.max(firstList, this.#limit * 5), maxSolutions);
    this.#asking = true;
    try {
      const reply = await this.#card.ask("solve", { limit, distinct }, (solution) => this.#add(solution));
      this.#complete = reply?.result.complete === true;
      if (reply || distinct) this.#limit = distinct ? maxSolutions : limit;
    } finally {
      this.#asking = false;
    }
  }

  get #mayGrow(): boolean {
    return !this.#complete && this.#limit < maxSolutions;
  }

  async #go(wanted: number): Promise<void> {
    if (wanted >= this.#found.size && this.#mayGrow && !this.#asking) await this.#lengthen();
    const count = this.#found.size;
    const at = Math.min(wanted, count - 1);
    const solution = [...this.#found.values()][at];
    if (!solution) return;
    this.#at = at;
    const total = this.#complete || count > 1 ? ` of ${grouped(count)}${this.#complete ? "" : "+"}` : "";
    this.#pager.update(
      this.#complete && count === 1 ? "The only solution" : `Solution ${at + 1}${total}`,
      at > 0,
      at + 1 < count || this.#mayGrow,
    );
    fill(this.#cost, ...costOf(this.#card, solution));
    const scene = await sceneOf(this.#card.problem, solution);
    if (at === this.#at) this.#card.show(scene);
  }
}
