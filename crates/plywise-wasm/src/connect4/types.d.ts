export type Player = "first" | "second";
export type GameResult = Player | "draw" | "unfinished";
export type Strength = "easy" | "medium" | "hard" | "perfect";
export type Grade = "best" | "slower-win" | "faster-loss" | "mistake";

/** Column 1 is the leftmost, and row 1 the bottom. */
export interface Cell {
  column: number;
  row: number;
}

/** An empty cell in which `player` would make four. */
export interface Threat extends Cell {
  player: Player;
}

/** A winning drop, and the whole line that it makes. */
export interface WinningLine extends Cell {
  cells: Cell[];
}

export interface Wins {
  count: number;
  columns: number[];
  lines: WinningLine[];
  /** The columns in which another colour would win. */
  block: number[];
  full: number[];
}

export interface Connect4State {
  /** Top first, of `R`, `Y` and `.`. */
  rows: string[];
  /** The columns played since the start, as digits. */
  moves: string;
  /** The number of pieces on the board. */
  ply: number;
  pieces: Record<Player, "R" | "Y">;
  result: GameResult;
  to_move: Player | null;
  last_move: Cell | null;
  /** Where each legal drop lands. */
  drops: Cell[];
  /** A threat is `playable` if a drop lands on it now. */
  threats: (Threat & { playable: boolean })[];
  winning_cells: Cell[];
}

export interface ColumnValue {
  column: number;
  /** For the mover: above 0 wins, and the sooner the higher. */
  score: number;
  /** The score in words: "wins in 5", "draws", "loses at once". */
  verdict: string;
}

/** Scores and verdicts are `null` where no drop is possible. */
export interface Connect4Analysis {
  result: GameResult;
  to_move: Player | null;
  score: number | null;
  verdict: string | null;
  columns: { column: number; score: number | null; verdict: string | null }[];
  best: number[];
  best_line: number[];
  threats: Threat[];
}

export interface GradedMove extends ColumnValue {
  move: number;
  player: Player;
  grade: Grade;
  best_score: number;
  best_verdict: string;
  /** A best column, if the one played is not. */
  better: number | null;
  missed_win: boolean;
  missed_block: boolean;
}

export interface Tally {
  moves: number;
  perfect: number;
  mistakes: number;
}

export interface Review extends Record<Player, Tally> {
  result: GameResult;
  /** The number of the last mistake. */
  turning_move: number | null;
  moves: GradedMove[];
  /** The score after each move, from the first player's side. */
  values: number[];
}
