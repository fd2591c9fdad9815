// Finding out whether a puzzle has a solution, and what to put on its board.

import { sceneOf } from "./answers/solutions";
import { digitsOf, type Scene, tinted } from "./scene";
import { ask } from "./solver/ask";
import type { Grid } from "./solver/protocol";
import { capitalized, plural, sentence } from "./words";
import type { Problem, Reading } from "./work";

export interface Verdict {
  state: "plain" | "busy" | "one" | "many" | "none" | "unknown" | "fault";
  headline: string;
  detail?: string;
  scene?: Scene;
  /** The solver is still at work on it. */
  busy?: boolean;
}

const none: Verdict = { state: "none", headline: "No solution." };
const one: Verdict = { state: "one", headline: "One solution." };
const many: Verdict = { state: "many", headline: "Many solutions." };
const working = (headline: string): Verdict => ({ state: "busy", headline, busy: true });

/** Returns what can be said without a search. */
export function atFirstSight({ source, view, fault }: Reading): Verdict {
  if (source.text.trim() === "")
    return { state: "plain", headline: "Nothing here yet.", detail: "Paste or drop a problem, or open an example." };
  if (fault)
    return { state: "fault", headline: fault.line ? `Line ${fault.line} has an error.` : "This cannot be read.", detail: fault.message };
  if (!view) return working(document.body.dataset.sound ? "Reading…" : "Starting the solver…");
  const clash = view.sudoku?.clash;
  if (clash) return { ...none, detail: sentence(clash.message), scene: { tints: tinted(clash.cells, "clash") } };
  if (view.sudoku || view.kind === "tiling") return working("Solving…");
  return { state: "plain", headline: `${capitalized(view.noun)}.`, detail: view.size };
}

/** Returns a verb's result. A search that met the time limit is an error, since it gives no verdict. */
async function settle<V extends "solve" | "why" | "candidates">(verb: V, { source, signal }: Problem) {
  const { result, stopped } = await ask(verb, source, { signal });
  if (stopped) throw new Error(stopped);
  return result;
}

export async function judgeSudoku(problem: Problem, grid: Grid, interim: (verdict: Verdict) => void): Promise<Verdict> {
  const { status, unique, solution } = await settle("solve", problem);
  if (unique && !/= \?$/m.test(grid.yaml)) return { ...one, scene: { digits: digitsOf(solution) } };
  if (status === "none") {
    interim({ ...none, detail: "Looking for the clues that clash…", busy: true });
    const { core = [] } = await settle("why", problem);
    const detail =
      ["The grid has none even without its clues.", "One clue cannot hold."][core.length] ?? `${plural(core.length, "clue")} clash.`;
    return { ...none, detail, scene: { clues: tinted(core, "clash") } };
  }
  const verdict = unique ? one : many;
  interim({ ...verdict, detail: "Finding the true candidates…", busy: true });
  const { candidates = [], open } = await settle("candidates", problem);
  const differing = grid.cells.filter((_, i) => candidates[i]?.length !== 1);
  const digits = candidates.map((list) => (list.length === 1 ? Number(list[0]) : grid.lowest - 1));
  const few = differing.length <= grid.cells.length / 2; // A tint on most cells would tell nothing.
  const detail = unique ? "" : `They differ in ${plural(differing.length, "cell")}.`;
  return { ...verdict, detail, scene: { digits, candidates, open, tints: tinted(few ? differing : [], "differ") } };
}

export async function judgeTiling(problem: Problem): Promise<Verdict> {
  const { result, stopped, note } = await ask("solve", problem.source, { signal: problem.signal });
  if (result.status === "none") return { ...none, detail: problem.view.size };
  if (result.status !== "solved") throw new Error(stopped);
  const detail = sentence(stopped ?? note ?? problem.view.size ?? "");
  return { state: "one", headline: "It can be tiled.", detail, scene: await sceneOf(problem, result) };
}
