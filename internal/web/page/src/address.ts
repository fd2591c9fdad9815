// The work is kept in the address, as #v1=, and then the source as JSON, deflated, in
// URL-safe Base64. A browser never sends that part to a server. Local storage
// has a copy, for work too large for an address and for a visit without one.

import { toast } from "./toast";
import type { Source } from "./work";

const prefix = "#v1=";
const storageKey = "xsolve-work-v1";
const maxAddress = 100_000;
const maxSource = 16 << 20;
/** Changing the address is slow, and browsers limit how often it happens. So it waits this many milliseconds. */
const settleTime = 150;

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Returns the address that holds a source, unless that would be too long. */
export async function addressOf(source: Source): Promise<string | undefined> {
  const packed = new Blob([JSON.stringify(source)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if (bytes.length > (maxAddress * 3) / 4) return undefined;
  return new URL(prefix + toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href).href;
}

function parse(json: string): Source {
  const { text, name, index }: Partial<Record<keyof Source, unknown>> = JSON.parse(json);
  if (typeof text !== "string" || typeof name !== "string" || typeof index !== "number") throw new Error("not a source");
  return { text, name, index };
}

async function unpack(base64: string): Promise<Source> {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    json += chunk.value;
    if (json.length > maxSource) throw new Error("too large");
  }
  return parse(json);
}

/** Returns the work in the address, or else that of the last visit. */
export async function restore(): Promise<Source | undefined> {
  if (location.hash.length > 1) {
    try {
      return await unpack(location.hash.replace(prefix, ""));
    } catch {
      toast("The puzzle in this address is damaged or cut short, so it was not opened.");
    }
  }
  try {
    return parse(localStorage.getItem(storageKey) ?? "");
  } catch {
    return undefined; // This is the first visit, or storage is turned off.
  }
}

export async function keep(source: Source, signal: AbortSignal): Promise<void> {
  let stored = true;
  try {
    localStorage.removeItem(storageKey);
    localStorage.setItem(storageKey, JSON.stringify(source));
  } catch {
    stored = false;
  }
  await new Promise((done) => setTimeout(done, settleTime));
  const address = signal.aborted ? undefined : await addressOf(source);
  if (signal.aborted) return;
  history.replaceState(null, "", address ?? location.pathname);
  if (!address && !stored) toast("This text is too large for the browser to keep: a reload would lose it.");
}
