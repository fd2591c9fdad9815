import { button, type Child, fill, html, iconButton, note } from "../dom";
import { answerScene, type Scene } from "../scene";
import { ask } from "../solver/ask";
import type { Answer, Progress, Question, Reply, Solving } from "../solver/protocol";
import { isAbort } from "../toast";
import { duration, messageOf, plural, sentence } from "../words";
import type { Problem } from "../work";

/** A Card holds the answer to one question. While the solver works, it shows progress, and can stop it. */
export class Card {
  readonly element: HTMLElement;
  /** Its signal also aborts when the card is closed. */
  readonly problem: Problem;
  /** The engine and whatever else the person chose. */
  readonly settings: Question;
  readonly #closer = new AbortController();
  readonly #body = html("div", { className: "body", ariaLive: "polite" });
  readonly #footer = html("footer");

  constructor(title: string, problem: Problem, settings: Question) {
    const signal = AbortSignal.any([problem.signal, this.#closer.signal]);
    this.problem = { ...problem, signal };
    this.settings = settings;
    const heading = html(
      "header",
      {},
      html("h2", {}, title),
      iconButton("close", "Close the answer", () => this.close()),
    );
    this.element = html("section", { className: "card" }, heading, this.#body, this.#footer);
    signal.addEventListener("abort", () => {
      this.element.remove();
      answerScene.set(undefined);
    });
  }

  close(): void {
    this.#closer.abort();
  }

  say(...children: Child[]): void {
    fill(this.#body, ...children);
  }

  show(scene: Scene): void {
    if (!this.problem.signal.aborted) answerScene.set(scene);
  }

  fail = (error: unknown): void => {
    if (!isAbort(error)) fill(this.#footer, html("p", { className: "fault", role: "alert" }, messageOf(error)));
  };

  /** Returns the reply, or nothing if the person stopped the search. */
  async ask<V extends Solving>(verb: V, question: Question = {}, solution?: (solution: Answer) => void): Promise<Reply<V> | undefined> {
    const [stopper, started] = [new AbortController(), performance.now()];
    const [bar, status] = [html("progress", { ariaLabel: "Progress" }), note()];
    let known: Progress | undefined;
    const elapsed = () => duration((performance.now() - started) / 1000);
    const tick = setInterval(() => {
      if (known?.done) bar.value = known.done;
      const parts = [
        elapsed(),
        known?.solutions && plural(known.solutions, "solution"),
        known?.remaining && `about ${duration(known.remaining)} left`,
      ];
      status.textContent = parts.filter(Boolean).join(" · ");
    }, 250);
    const stop = button("Stop", () => stopper.abort());
    fill(this.#footer, html("div", { className: "progress" }, bar, stop), status);
    this.element.ariaBusy = "true";
    try {
      const signal = AbortSignal.any([this.problem.signal, stopper.signal]);
      const progress = (latest: Progress) => {
        known = latest;
      };
      const reply = await ask(verb, { ...this.problem.source, engine: this.settings.engine, ...question }, { signal, solution, progress });
      fill(this.#footer, ...this.#remarks(reply));
      return reply;
    } catch (error) {
      if (!stopper.signal.aborted) throw error;
      const found = known?.solutions && known.solutions !== "0" ? ` It had found ${plural(known.solutions, "solution")}.` : "";
      fill(this.#footer, warning(`Stopped after ${elapsed()}, before the search was done.${found}`));
      return undefined;
    } finally {
      clearInterval(tick);
      this.element.ariaBusy = "false";
    }
  }

  /** Leaves out the warnings of reading the problem, which are on show already. */
  #remarks({ result, stopped }: Reply<Solving>): Child[] {
    const { warnings = [], engine, seconds } = result;
    const fresh = warnings.filter((w) => !this.problem.view.warnings?.some((old) => old.message === w.message));
    const work = [engine && `Engine ${engine}`, duration(seconds)].filter(Boolean).join(" · ");
    return [stopped && warning(stopped), ...fresh.map((w) => warning(w.message)), note(work)];
  }
}

export const warning = (message: string) => html("p", { className: "warning" }, sentence(message));

export const headline = (text: string, className = "") => html("p", { className: `headline ${className}` }, text);
