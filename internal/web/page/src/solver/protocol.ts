// The JSON of internal/web/protocol, as far as the page uses it.

/** An integer past 2^53 is kept as its digits. */
export type Integer = number | string;

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export interface Question {
  text?: string;
  name?: string;
  index?: number;
  engine?: string;
  limit?: number;
  distinct?: boolean;
  to?: string;
  solution?: Json;
  file?: string;
}

export interface Warning {
  code: string;
  message: string;
}

export interface Answer {
  status: "solved" | "none" | "unknown" | "error";
  solution?: Json;
  options?: { label?: string; items: string[]; colors?: Record<string, string>; cost?: Integer }[];
  count?: string;
  complete?: boolean;
  cost?: Integer;
  bound?: Integer;
  optimal?: boolean;
  unique?: boolean;
  warnings?: Warning[];
  engine?: string;
  nodes: Integer;
  seconds: number;
}

export interface Explanation extends Answer {
  core?: string[];
  spare?: string[];
  second?: Json;
  explanation?: string;
}

export interface Checked extends Answer {
  verdict: "agree" | "disagree" | "inconclusive";
  faults?: string[];
  results: { engine: string; outcome: string; count: string; complete: boolean; cost?: Integer; seconds: number; error?: string }[];
}

/** A clue whose value is "?", with the values that leave a solution. */
export interface OpenClue {
  clue: string;
  values: { value: number; count: string; complete: boolean }[] | null;
}

export interface CellDigit {
  cell: string;
  digit: number;
}

export interface Step {
  technique: string;
  text: string;
  rating: number;
  clue?: string;
  cells?: string[];
  placed?: CellDigit[];
  removed?: CellDigit[];
  chain?: { text: string }[];
}

export interface Position {
  digits: number[];
  candidates: (number[] | null)[];
}

export interface Walkthrough extends Answer {
  rating?: number;
  stalled?: boolean;
  approximate?: boolean;
  start?: Position;
  steps?: Step[];
}

export interface Grid {
  yaml: string;
  rows: number;
  columns: number;
  lowest: number;
  symbols: string[];
  cells: string[];
  givens: number[];
  allowed: (number[] | null)[];
  regions: number[];
  clues: { label: string; cell?: string; sentence?: string }[];
  clash?: { cells: string[]; message: string };
  side: number;
  digitSize: number;
  markSize: number;
  offsets: { X: number; Y: number }[];
}

export type Lattice = "square" | "hexagonal" | "triangular";

export interface Tiling {
  source: Record<string, Json>;
  grid: Lattice;
  board: [layer: number, row: number, column: number][];
  sets: string[];
}

export interface View {
  kind: "sudoku" | "tiling" | "cover" | "model" | "formula";
  noun: string;
  title?: string;
  size?: string;
  more: boolean;
  objective?: "Cost" | "Value";
  engines: string[];
  warnings?: Warning[];
  picture?: string;
  sudoku?: Grid;
  tiling?: Tiling;
}

export type Shape =
  "law" | "cage" | "group" | "copy" | "corner" | "edge" | "mark" | "line" | "arrow" | "outside" | "diagonal" | "composite";

export interface RuleKind {
  name: string;
  aliases?: string;
  shape: Shape;
  asks?: string;
  optional: boolean;
  sentence: string;
  example?: string;
  picture?: string;
}

/** The result of each verb. */
export interface Results {
  unpack: object;
  read: View;
  palette: { rules: RuleKind[] };
  solve: Answer;
  count: Answer;
  candidates: Answer & { candidates?: number[][]; open?: OpenClue[] };
  minimize: Answer & { puzzle?: string; removed?: string[] };
  why: Explanation;
  check: Checked;
  steps: Walkthrough;
  export: Answer;
  draw: Answer;
  trace: Answer;
}

export type Verb = keyof Results;

/** The verbs whose result is an Answer. */
export type Solving = Exclude<Verb, "unpack" | "read" | "palette">;

export interface Progress {
  done?: number;
  remaining?: number;
  solutions?: string;
  nodes: Integer;
}

export interface Reply<V extends Verb> {
  result: Results[V];
  output?: string;
  note?: string;
  stopped?: string;
}

export interface Place {
  line?: number;
  column?: number;
  /** A further puzzle follows the one at fault. */
  more?: boolean;
}

export type Event<V extends Verb> = Reply<V> | { progress: Progress } | { solution: Answer } | { error: { message: string } & Place };

/** A Transport sends a request, and hands over each line of its answer. */
export type Transport = (request: string, signal: AbortSignal, take: (line: string) => void) => Promise<void>;
