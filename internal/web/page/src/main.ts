// The page: index.html lays out the elements, and this file brings them to life.

import { keep, restore } from "./address";
import { AnswerPanel } from "./answers/panel";
import { byId, isTyping } from "./dom";
import { openExport, share } from "./export";
import { acceptPasteAndDrop, firstExample, openGallery } from "./open";
import { ProblemStage } from "./stage";
import { SudokuBoard } from "./sudoku/board";
import { ClueList } from "./sudoku/clues";
import { SudokuKeypad } from "./sudoku/keypad";
import { SudokuPalette } from "./sudoku/palette";
import { TextEditor } from "./text";
import { TilingEditor } from "./tiling/editor";
import { complain } from "./toast";
import { VerdictBar } from "./verdict";
import { canRedo, canUndo, load, type Reading, reading, redo, show, undo } from "./work";

const buttonOf = (id: string) => byId(id, HTMLButtonElement);

/** The tab that the person chose. A problem that cannot be drawn shows its text anyway. */
let wantsText = false;

/** Tells the style sheet which parts to show. */
function arrange({ view, fault, source }: Reading): void {
  const page = document.body.dataset;
  buttonOf("undo").disabled = !canUndo();
  buttonOf("redo").disabled = !canRedo();
  if (!view && !fault) return;
  buttonOf("export").disabled = !view;
  page.kind = source.text.trim() ? (view?.kind ?? page.kind) : "";
  page.sound = String(!fault);
  const drawable = Boolean(view?.sudoku?.yaml || view?.tiling);
  page.tab = drawable && !wantsText ? "draw" : "text";
  buttonOf("draw-tab").disabled = !drawable;
  buttonOf("draw-tab").ariaPressed = String(page.tab === "draw");
  buttonOf("text-tab").ariaPressed = String(page.tab === "text");
  const title = view?.title ?? source.name;
  byId("title", HTMLElement).textContent = title;
  document.title = title ? `${title} · xsolve` : "xsolve";
}

function chooseTab(text: boolean): void {
  wantsText = text;
  arrange(reading.get());
}

function listen(): void {
  const actions: Record<string, () => unknown> = {
    open: openGallery,
    undo,
    redo,
    share: () => share().catch(complain),
    export: openExport,
    help: () => byId("keys", HTMLDialogElement).showModal(),
    "draw-tab": () => chooseTab(false),
    "text-tab": () => chooseTab(true),
  };
  for (const [id, action] of Object.entries(actions)) buttonOf(id).onclick = action;
  byId("text", HTMLElement).addEventListener("input", () => chooseTab(true));
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    void (key === "y" || event.shiftKey ? redo() : undo());
  });
  addEventListener("hashchange", () => restore().then((source) => source && load(source)));
  acceptPasteAndDrop();
}

async function start(): Promise<void> {
  show((await restore()) ?? { text: firstExample, name: "", index: 1 });
  const elements = {
    "verdict-bar": VerdictBar,
    "text-editor": TextEditor,
    "problem-stage": ProblemStage,
    "answer-panel": AnswerPanel,
    "sudoku-board": SudokuBoard,
    "sudoku-keypad": SudokuKeypad,
    "sudoku-palette": SudokuPalette,
    "clue-list": ClueList,
    "tiling-editor": TilingEditor,
  };
  for (const [name, element] of Object.entries(elements)) customElements.define(name, element);
  let kept: Reading["source"];
  reading.watch((now) => {
    arrange(now);
    if (now.source !== kept) keep(now.source, now.signal).catch(complain);
    kept = now.source;
  });
  listen();
}

start().catch(complain);
