// The ways to take a problem out: links, pictures and files.

import { addressOf } from "./address";
import { openDialog } from "./dialog";
import { button, fill, html, note } from "./dom";
import { toPng } from "./picture";
import { answerScene } from "./scene";
import { ask } from "./solver/ask";
import type { View } from "./solver/protocol";
import { complain, isAbort, toast } from "./toast";
import { messageOf, sentence } from "./words";
import { problem, reading } from "./work";

type Formats = [label: string, format: string][];

const links: Formats = [
  ["SudokuPad", "sudokupad"],
  ["f-puzzles", "fpuzzles"],
  ["Interactive Sudoku Solver", "iss"],
];

function filesOf({ kind, objective }: View): Formats {
  const formats: Formats = kind === "sudoku" ? [["YAML", "yaml"]] : [];
  formats.push(["CNF", "cnf"]);
  if (objective) formats.push(["Weighted CNF", "wcnf"]);
  if (kind !== "formula") formats.push(["Exact cover", "dlx"], ["Integer program", "lp"]);
  return formats;
}

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function share(): Promise<void> {
  const address = await addressOf(reading.get().source);
  if (!address) return toast("This problem is too large for an address. Share its file instead.");
  await navigator.clipboard.writeText(address);
  toast("The address is copied. It holds the whole problem.");
}

export function openExport(): void {
  const { source, view } = problem() ?? {};
  if (!view) return;
  const stem = (view.title ?? view.kind).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  const outcome = html("div", { className: "outcome", role: "status" });
  let running = new AbortController();

  const offer = (label: string, verb: "export" | "draw", to: string, deliver: (output: string) => Promise<HTMLElement> | HTMLElement) =>
    button(label, async () => {
      running.abort();
      running = new AbortController();
      fill(outcome, note("Working…"));
      try {
        const question = verb === "export" ? { to } : { solution: answerScene.get()?.solution?.solution };
        const { output = "", result } = await ask(verb, { ...source, ...question }, { signal: running.signal });
        const warnings = (result.warnings ?? []).map((w) => html("p", { className: "warning" }, sentence(w.message)));
        fill(outcome, await deliver(output), ...warnings);
      } catch (error) {
        if (!isAbort(error)) fill(outcome, html("p", { className: "fault" }, messageOf(error)));
      }
    });
  const save = (extension: string, content: Blob) => {
    download(`${stem}.${extension}`, content);
    return note(`Saved as ${stem}.${extension}.`);
  };
  const shelf = (heading: string, buttons: HTMLElement[]) => [html("h3", {}, heading), html("div", { className: "row" }, ...buttons)];

  const linkButtons = links.map(([label, to]) => offer(label, "export", to, (output) => linkField(output.trim())));
  const pictureButtons = [
    offer("SVG", "draw", "", (markup) => save("svg", new Blob([markup]))),
    offer("PNG", "draw", "", async (markup) => save("png", await toPng(markup))),
  ];
  const fileButtons = filesOf(view).map(([label, to]) => offer(label, "export", to, (output) => save(to, new Blob([output]))));
  openDialog(
    "Export",
    "",
    ...(view.sudoku ? shelf("A link to play", linkButtons) : []),
    ...(view.picture ? shelf(answerScene.get()?.solution ? "A picture, with the solution" : "A picture", pictureButtons) : []),
    ...shelf("A file", fileButtons),
    outcome,
  ).addEventListener("close", () => running.abort());
}

function linkField(link: string): HTMLElement {
  const field = html("input", { value: link, readOnly: true, ariaLabel: "The link", onfocus: () => field.select() });
  const copy = button("Copy", () => navigator.clipboard.writeText(link).then(() => copy.replaceChildren("Copied"), complain), "primary");
  const open = link.startsWith("https://") && html("a", { href: link, target: "_blank", rel: "noreferrer", className: "button" }, "Open");
  return html("div", { className: "row link-field" }, field, copy, open);
}
