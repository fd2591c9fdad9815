// A scene is what is shown on top of the problem: a solution, candidates, a step.

import type { Answer, CellDigit, OpenClue } from "./solver/protocol";
import { Value } from "./value";

export type Tint = "clash" | "differ" | "spare" | "focus" | "placed";

export interface Scene {
  solution?: Answer;
  /** Replaces the problem's own picture. */
  picture?: string;

  // For a Sudoku, by cell:
  digits?: number[];
  candidates?: (number[] | null)[];
  placed?: CellDigit[];
  struck?: CellDigit[];
  tints?: Map<string, Tint>;
  /** The clues to light up, by label. */
  clues?: Map<string, Tint>;
  open?: OpenClue[];
}

/** What the verdict on the latest edit shows. */
export const verdictScene = new Value<Scene>({});

/** What the answer to a question shows instead, while it is open. */
export const answerScene = new Value<Scene | undefined>(undefined);

export const showCandidates = new Value(true);

export function currentScene(): Scene {
  const verdict = verdictScene.get();
  return answerScene.get() ?? (showCandidates.get() ? verdict : { ...verdict, digits: undefined, candidates: undefined });
}

export function watchScene(watcher: (scene: Scene) => void): void {
  for (const value of [verdictScene, answerScene, showCandidates]) value.watch(() => watcher(currentScene()));
}

export const tinted = (names: string[] | undefined, tint: Tint) => new Map(names?.map((name) => [name, tint]));

/** A Sudoku's solution is its digits. */
export const digitsOf = (solution: Answer["solution"]) => (Array.isArray(solution) ? solution.map(Number) : undefined);
