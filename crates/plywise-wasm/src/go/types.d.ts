export type Color = "black" | "white";

export interface Move {
  color: Color;
  /** Such as `"D4"`, or `"pass"`. */
  point: string;
}

export interface Intersection {
  point: string;
  stone: Color | null;
  star: boolean;
}

export interface GoState {
  width: number;
  height: number;
  rules: string;
  komi: number;
  to_move: Color;
  /** How many moves have been made, passes included. */
  move: number;
  last_move: Move | null;
  /** The last two moves were passes. */
  is_over: boolean;
  /** The stones that each side has taken. */
  prisoners: Record<Color, number>;
  /** Row by row from the top left. */
  points: Intersection[];
}

export interface Outcome {
  captured: string[];
  /** The mover's own stones, lost by a suicide that the rules allow. */
  self_captured: string[];
  chain_size: number;
  liberties: number;
  /** The opposing chains that are left with one liberty. */
  ataris: { stone: string; chain_size: number; liberty: string }[];
  starts_ko: boolean;
}

export type Illegal =
  | { reason: "occupied" | "off-board" | "suicide" | "ko" }
  | { reason: "superko"; repeats: number };

export type Preview = {
  point: string;
  /** Its sign in `plywise go analyze`, unless the move is ordinary. */
  sign: string | null;
  /** In a few words, such as "captures 2 stones". */
  summary: string;
} & (({ legal: true } & Outcome) | ({ legal: false } & Illegal));

export interface Chain {
  color: Color;
  stones: string[];
  liberties: string[];
  /** The only liberty, if it is in atari. */
  last_liberty: string | null;
}

export interface PassAlive {
  stones: string[];
  territory: string[];
}

export interface Reading {
  stone: string;
  color: Color;
  to_move: Color;
  verdict: "captured" | "escapes" | "ko" | "unknown";
  /** In a ko, the side that must find the first threat. */
  first_threat: Color | null;
  /** The move by which `to_move` gets its way. */
  first_move: string | null;
  line: Move[];
  nodes: number;
}

export interface Setting {
  width: number;
  height: number;
  rules: string;
  move: number;
  player: Color;
}

export type Story = Setting &
  Preview & {
    text: string;
    /** The sentences of `text` that tell of a chain's fate, the weightiest first. */
    remarks: string[];
    line: Move[];
    readings: Reading[];
  };

export interface ChainStatus {
  color: Color;
  stones: string[];
  chain_size: number;
  liberties: number;
  last_liberty: string | null;
  pass_alive: boolean;
  can_be_captured: boolean;
  summary: string;
  attack: Reading | null;
  defense: Reading | null;
}

export interface GoAnalysis extends Setting {
  /** Two corners. Of a board with a side above 52, only a part is analysed. */
  area: [string, string];
  points: Preview[];
  chains: ChainStatus[];
}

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

export interface RecordNode {
  index: number;
  move: Move | null;
  comment: string | null;
  parent: number | null;
  /** The first carries on the line. */
  children: number[];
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
