// The line above the picture, which gives the verdict on the latest edit.

import { button, fill, html, iconButton } from "./dom";
import { atFirstSight, judgeSudoku, judgeTiling, type Verdict } from "./judge";
import { verdictScene } from "./scene";
import { isAbort } from "./toast";
import { messageOf } from "./words";
import { doubts, load, type Reading, reading } from "./work";

/** In milliseconds. */
const moment = 120;

export class VerdictBar extends HTMLElement {
  readonly #words = html("p", { role: "status" });
  readonly #controls = html("div", { className: "row" });
  readonly #stop = button("Stop", () => this.#stopper.abort(), "stop");
  #stopper = new AbortController();
  #latest: Verdict = { state: "plain", headline: "" };
  #waiting = 0;

  connectedCallback(): void {
    fill(this, html("span", { className: "lamp" }), this.#words, this.#stop, this.#controls);
    reading.watch((now) => this.#judge(now));
  }

  #show({ state, headline, detail, scene = {}, busy = false }: Verdict): void {
    const { view } = reading.get();
    const doubt = view?.sudoku && doubts().length > 0 && !busy && " Mind the warnings.";
    this.dataset.state = state;
    this.#stop.disabled = !busy || !view;
    fill(this.#words, html("strong", {}, headline), " ", html("span", {}, detail, doubt));
    verdictScene.set(scene);
  }

  /** Word that work is under way waits a moment, so that a quick verdict replaces the last without a flicker. */
  #say(verdict: Verdict): void {
    const wasBusy = this.#latest.busy;
    this.#latest = verdict;
    this.ariaBusy = String(verdict.busy === true);
    if (verdict.busy && !wasBusy) this.#waiting = setTimeout(() => this.#flush(), moment);
    else if (!verdict.busy || !this.#waiting) this.#flush();
  }

  #flush(): void {
    clearTimeout(this.#waiting);
    this.#waiting = 0;
    this.#show(this.#latest);
  }

  async #judge(now: Reading): Promise<void> {
    const { view, fault } = now;
    if (view || fault) fill(this.#controls, ...batchControls(now));
    this.#say(atFirstSight(now));
    if (!view || !this.#latest.busy) return;
    this.#stopper = new AbortController();
    const problem = { ...now, view, signal: AbortSignal.any([now.signal, this.#stopper.signal]) };
    try {
      const verdict = await (view.sudoku ? judgeSudoku(problem, view.sudoku, (interim) => this.#say(interim)) : judgeTiling(problem));
      if (!now.signal.aborted) this.#say(verdict);
    } catch (error) {
      if (now.signal.aborted) return;
      // If there is a verdict, only its details are missing.
      const { state, headline }: Verdict = this.#latest.state === "busy" ? { state: "unknown", headline: "Not known." } : this.#latest;
      this.#say({ state, headline, detail: isAbort(error) ? "It was stopped." : messageOf(error) });
    }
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
