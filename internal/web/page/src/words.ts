/** The program's name and those of cells keep their case. */
export const capitalized = (text: string) => text.replace(/^(?!xsolve|r\d)./, (first) => first.toUpperCase());

export const sentence = (text: string) => capitalized(text) + (/[.?!]$/.test(text) ? "" : ".");

/** Groups the digits of a whole number of any size. */
export const grouped = (n: number | string) => BigInt(n).toLocaleString("en");

export const plural = (n: number | string, noun: string) => `${grouped(n)} ${noun}${String(n) === "1" ? "" : "s"}`;

export function duration(seconds: number): string {
  if (seconds < 0.001) return "<1 ms";
  if (seconds < 1) return `${Math.round(seconds * 1000)} ms`;
  if (seconds < 120) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600).toLocaleString("en")} h`;
}

export const messageOf = (error: unknown) => sentence(error instanceof Error ? error.message : String(error));
