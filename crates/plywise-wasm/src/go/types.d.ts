export interface Score extends Record<Color, number> {
  winner: Color | null;
  /** Such as `"W+6.5"`. */
  result: string;
}

export interface DiagramOptions {
  title?: string;
  caption?: string;
  /** Moves to add as numbered stones. */
  line?: Move[];
  triangles?: string[];
}

/** An illegal move, and its `line` and `column` in the file. */
export type Fault = Move &
  Illegal & { move: number; main_line: boolean; line: number; column: number };

export type LocatedFault = Fault & { node: number; message: string };

export interface Report {
  file: null;
  /** Its number in the file, from 1. */
  game: number;
  width: number;
  height: number;
  rules: string;
  rules_assumed: boolean;
  komi: number | null;
  black: string | null;
  white: string | null;
  moves: number;
  stones: Record<Color, number>;
  faults: Fault[];
  warnings: string[];
  error: string | null;
}
