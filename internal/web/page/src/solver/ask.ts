import type { Answer, Event, Place, Progress, Question, Reply, Verb } from "./protocol";
import { askServer } from "./server";
import { askWasm } from "./wasm";

const version = 1;
const transport = document.documentElement.dataset.solver === "wasm" ? askWasm : askServer;

/** A Fault is the solver's refusal, with its place in the text if it has one. */
export class Fault extends Error {
  readonly place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.place = place;
  }
}

export interface Listeners {
  signal?: AbortSignal;
  progress?: (progress: Progress) => void;
  solution?: (solution: Answer) => void;
}

/** Keeps the digits of an integer that a number would round. */
function exact(_key: string, value: unknown, context?: { source?: string }): unknown {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}

/** Returns a verb's result, or throws a Fault, or the signal's reason. */
export async function ask<V extends Verb>(verb: V, question: Question, listeners: Listeners = {}): Promise<Reply<V>> {
  const signal = listeners.signal ?? new AbortController().signal;
  let ending: Reply<V> | Error = new Error("the answer broke off") as Reply<V> | Error;
  await transport(JSON.stringify({ version, verb, ...question }), signal, (line) => {
    const event: Event<V> = JSON.parse(line, /\d{16}/.test(line) ? exact : undefined);
    if ("progress" in event) listeners.progress?.(event.progress);
    else if ("solution" in event) listeners.solution?.(event.solution);
    else ending = "error" in event ? new Fault(event.error.message, event.error) : event;
  });
  signal.throwIfAborted();
  if (ending instanceof Error) throw ending;
  return ending;
}
