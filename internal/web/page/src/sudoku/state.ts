// What the board, the palette and the keypad share.

import type { Grid, RuleKind } from "../solver/protocol";
import { Value } from "../value";
import { reading } from "../work";

export type Tool = "digit" | "marks" | "region" | "erase" | RuleKind;

export const tool = new Value<Tool>("digit");

/** The chosen cells, in the order of choosing. */
export const selection = new Value<string[]>([]);

/** The first half of a clue that is drawn in two strokes. */
export const firstStroke = new Value<string[]>([]);

/** Regions that are being redrawn, and do not make a puzzle yet, with the reason. */
export const draft = new Value<{ regions: number[]; fault: string } | undefined>(undefined);

/** The cells of the clue that the pointer is on in the list. */
export const pointedAt = new Value<string[]>([]);

export const currentGrid = (): Grid | undefined => reading.get().view?.sudoku;

export function shapeOfTool() {
  const current = tool.get();
  return typeof current === "string" ? undefined : current.shape;
}

export const reachesOutside = () => tool.get() === "erase" || shapeOfTool() === "outside" || shapeOfTool() === "diagonal";

tool.watch(() => {
  firstStroke.set([]);
  draft.set(undefined);
  selection.set([]);
});
