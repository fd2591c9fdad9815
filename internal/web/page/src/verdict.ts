// The line above the picture. For a puzzle that can be drawn, it says after each
// edit whether there is a solution, and puts what it finds on the board.

import { sceneOf } from "./answers/solutions";
import { button, fill, html, iconButton } from "./dom";
import { digitsOf, tinted, verdictScene } from "./scene";
import { ask } from "./solver/ask";
import type { Grid } from "./solver/protocol";
import { isAbort } from "./toast";
import { capitalized, messageOf, plural, sentence } from "./words";
import { doubts, load, type Problem, type Reading, reading } from "./work";

type State = "plain" | "busy" | "one" | "many" | "none" | "unknown" | "fault";

export class VerdictBar extends HTMLElement {
  readonly #words = html("p", { role: "status" });
  readonly #controls = html("div", { className: "row" });
  readonly #stop = button("Stop", () => this.#stopper.abort(), "stop");
  #stopper = new AbortController();

  connectedCallback(): void {
    fill(this, html("span", { className: "lamp" }), this.#words, this.#stop, this.#controls);
    reading.watch((now) => this.#judge(now));
  }

  #say(state: State, headline: string, detail = "", busy = state === "busy"): void {
    this.dataset.state = state;
    this.ariaBusy = String(busy);
    this.#stop.disabled = !busy || !reading.get().view;
    const doubt = reading.get().view?.sudoku && doubts().length > 0 && !busy && " Mind the warnings.";
    fill(this.#words, html("strong", {}, headline), " ", html("span", {}, detail, doubt));
  }

  async #judge(now: Reading): Promise<void> {
    const { view, fault, source } = now;
    verdictScene.set({});
    if (view || fault) fill(this.#controls, ...batchControls(now));
    if (source.text.trim() === "") return this.#say("plain", "Nothing here yet.", "Paste or drop a problem, or open an example.");
    if (fault) return this.#say("fault", fault.line ? `Line ${fault.line} has an error.` : "This cannot be read.", fault.message);
    if (!view) return this.#say("busy", document.body.dataset.sound ? "Reading…" : "Starting the solver…");
    if (!view.sudoku && view.kind !== "tiling") return this.#say("plain", `${capitalized(view.noun)}.`, view.size);
    this.#stopper = new AbortController();
    const problem = { ...now, view, signal: AbortSignal.any([now.signal, this.#stopper.signal]) };
    try {
      this.#say("busy", "Solving…");
      await (view.sudoku ? this.#judgeSudoku(problem, view.sudoku) : this.#judgeTiling(problem));
    } catch (error) {
      if (!now.signal.aborted) this.#stopped(isAbort(error) ? "It was stopped." : messageOf(error));
    }
  }

  /** Keeps the verdict if there is one, since only its details are then missing. */
  #stopped(why: string): void {
    const state = this.dataset.state as State;
    if (state === "busy") this.#say("unknown", "Not known.", why);
    else this.#say(state, this.#words.firstChild?.textContent ?? "", why);
  }

  async #judgeSudoku({ source, signal }: Problem, grid: Grid): Promise<void> {
    if (grid.clash) {
      verdictScene.set({ tints: tinted(grid.clash.cells, "clash") });
      return this.#say("none", "No solution.", sentence(grid.clash.message));
    }
    const { result, stopped } = await ask("solve", source, { signal });
    if (stopped) return this.#stopped(sentence(stopped));
    if (result.unique && !/= \?$/m.test(grid.yaml)) {
      verdictScene.set({ solution: result, digits: digitsOf(result.solution) });
      return this.#say("one", "One solution.");
    }
    if (result.status === "none") {
      this.#say("none", "No solution.", "Looking for the clues that clash…", true);
      const { core = [], complete } = (await ask("why", source, { signal })).result;
      verdictScene.set({ clues: tinted(core, "clash") });
      const blame = core.length === 1 ? "One clue cannot hold." : `${plural(core.length, "clue")} clash${complete ? "" : ", or fewer"}.`;
      return this.#say("none", "No solution.", core.length > 0 ? blame : "The grid has none even without its clues.");
    }
    const [state, headline] = result.unique ? (["one", "One solution."] as const) : (["many", "Many solutions."] as const);
    this.#say(state, headline, "Finding the true candidates…", true);
    const reply = await ask("candidates", source, { signal });
    if (reply.stopped) return this.#stopped(sentence(reply.stopped));
    const candidates = reply.result.candidates ?? [];
    const open = grid.cells.filter((_, i) => candidates[i]?.length !== 1);
    const digits = candidates.map((list) => (list.length === 1 ? Number(list[0]) : grid.lowest - 1));
    const few = open.length <= grid.cells.length / 2; // A tint on most cells would tell nothing.
    verdictScene.set({ digits, candidates, tints: tinted(few ? open : [], "differ"), open: reply.result.open });
    this.#say(state, headline, result.unique ? "" : `They differ in ${plural(open.length, "cell")}.`);
  }

  async #judgeTiling(problem: Problem): Promise<void> {
    const { result, stopped, note } = await ask("solve", problem.source, { signal: problem.signal });
    if (result.status === "none") return this.#say("none", "No solution.", problem.view.size);
    if (result.status !== "solved") return this.#stopped(sentence(stopped ?? "it was stopped"));
    verdictScene.set(await sceneOf(problem, result));
    this.#say("one", "It can be tiled.", sentence(stopped ?? note ?? problem.view.size ?? ""));
  }
}

/** Returns the buttons that go through a text of many puzzles. */
function batchControls({ source, view, fault }: Reading): HTMLElement[] {
  const more = view?.more ?? fault?.more;
  if (source.index === 1 && !more) return [];
  const step = (name: string, label: string, by: number, disabled: boolean) =>
    Object.assign(
      iconButton(name, label, () => load({ ...source, index: source.index + by })),
      { disabled },
    );
  return [
    step("back", "Previous puzzle", -1, source.index === 1),
    html("span", {}, `Puzzle ${source.index}`),
    step("next", "Next puzzle", 1, !more),
  ];
}
