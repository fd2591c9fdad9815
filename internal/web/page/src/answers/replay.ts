// Watch: the replay of `xsolve trace`, in a frame that has no access to this page.

import { openDialog } from "../dialog";
import { button, html, note } from "../dom";
import type { Card } from "./card";

const methods: [engine: string, label: string][] = [
  ["csp", "AC-3, then backtracking"],
  ["ac3", "AC-3 alone"],
  ["dlx", "Dancing links"],
];

export async function watch(card: Card): Promise<void> {
  const play = async (engine: string, label: string) => {
    const page = (await card.ask("trace", { engine }))?.output;
    if (!page) return;
    const frame = html("iframe", { src: "replay.html", title: "The replay" });
    frame.sandbox.add("allow-scripts");
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(page, "*"), { once: true });
    openDialog(label, "full", frame);
    frame.focus();
  };
  const offered = methods.filter(([engine]) => card.problem.view.engines.includes(engine));
  card.say(
    note("Replay a search step by step, beside its tree."),
    html("div", { className: "column" }, ...offered.map(([engine, label]) => button(label, () => play(engine, label).catch(card.fail)))),
  );
}
