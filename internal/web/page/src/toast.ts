import { byId } from "./dom";
import { messageOf } from "./words";

const shownFor = 5000;
let timer = 0;

/** Shows a passing message. */
export function toast(message: string): void {
  const element = byId("toast", HTMLElement);
  element.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), shownFor);
}

export const isAbort = (error: unknown) => error instanceof DOMException && error.name === "AbortError";

/** Tells of an error, unless it only means that the work is no longer wanted. */
export function complain(error: unknown): void {
  if (!isAbort(error)) toast(messageOf(error));
}
