// The work is one text. Typing changes it, and so does every drawing tool, so
// undo, the address and the solver know nothing but that text.

import { ask, Fault } from "./solver/ask";
import type { Place, View } from "./solver/protocol";
import { Value } from "./value";
import { messageOf } from "./words";

export interface Source {
  text: string;
  /** Of the file that it came from, whose extension may tell the format. */
  name: string;
  /** Which of its puzzles is shown, from 1. */
  index: number;
}

/** A Reading is what the solver makes of a source. */
export interface Reading {
  source: Source;
  /** Aborts when the source changes. */
  signal: AbortSignal;
  view?: View;
  fault?: { message: string } & Place;
}

export type Problem = Reading & { view: View };

const maxUndo = 500;
const [past, future]: [Source[], Source[]] = [[], []];
let lifetime = new AbortController();
let read: Promise<void> = Promise.resolve();
let edited: Promise<unknown> = Promise.resolve();

/** It has neither view nor fault while the source is being read. */
export const reading = new Value<Reading>({ source: { text: "", name: "", index: 1 }, signal: lifetime.signal });

export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** Returns the problem on show, if its text is sound. */
export function problem(): Problem | undefined {
  const now = reading.get();
  return now.view && { ...now, view: now.view };
}

/** Returns the warnings of reading, but for the one about "?", which the list of clues makes plain. */
export const doubts = () => reading.get().view?.warnings?.filter(({ code }) => code !== "open-clues") ?? [];

/** Makes a source the current one, without a step to undo. */
export function show(source: Source, view?: View): void {
  lifetime.abort();
  lifetime = new AbortController();
  const { signal } = lifetime;
  reading.set({ source, signal, view });
  if (view) return;
  read = ask("read", source, { signal }).then(
    ({ result }) => reading.set({ source, signal, view: result }),
    (error: unknown) => {
      const place = error instanceof Fault ? error.place : {};
      if (!signal.aborted) reading.set({ source, signal, fault: { ...place, message: messageOf(error) } });
    },
  );
}

export function load(source: Source, view?: View): void {
  const before = reading.get().source;
  if (before.text === source.text && before.name === source.name && before.index === source.index) return;
  past.push(before);
  past.splice(0, past.length - maxUndo);
  future.length = 0;
  show(source, view);
}

export const loadText = (text: string, name = "") => load({ text, name, index: 1 });

/** Edits wait for each other, so that a fast typist loses none. */
function inTurn(action: () => Promise<void> | void): Promise<void> {
  const done = edited.then(action);
  edited = done.catch(() => undefined); // The caller hears of it.
  return done;
}

/** Replaces the text by what `change` makes of the problem. If the solver refuses that, this throws, and nothing changes. */
export function edit(change: (view: View) => string): Promise<void> {
  return inTurn(async () => {
    await read;
    const before = problem();
    if (!before) return;
    const text = change(before.view);
    const { result } = await ask("read", { text }, { signal: before.signal });
    load({ text: result.sudoku?.yaml || text, name: "", index: 1 }, result);
  });
}

function travel(from: Source[], to: Source[]): void {
  const source = from.pop();
  if (!source) return;
  to.push(reading.get().source);
  show(source);
}

export const undo = () => inTurn(() => travel(past, future));
export const redo = () => inTurn(() => travel(future, past));
