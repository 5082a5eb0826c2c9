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
