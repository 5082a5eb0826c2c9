export interface DiagramOptions {
  title?: string;
  caption?: string;
  /** Moves to add as numbered stones. */
  line?: Move[];
  triangles?: string[];
}

export interface LifeOptions {
  /** Stones of the group. Without them, the solver finds it. */
  at?: string[];
  /** The points to keep play to. Without them, the solver draws the region. */
  region?: string[];
  /** In place of the side to move. */
  color?: Color;
  /** Also judge each move in the region. */
  whatIf?: boolean;
  /** Also write the solution as SGF. */
  tree?: boolean;
  /** The most positions for all of it: five million unless given. */
  nodes?: number;
}

export interface RecordLifeOptions extends LifeOptions {
  /** Also hold the record's own tree against the solver. */
  check?: boolean;
  /** Take the position after this many moves of the main line. */
  move?: number;
  rules?: string;
}

export interface EndingOptions {
  /** The players' own marks, in place of the judgement. One stone stands for its chain. */
  dead?: string[];
  /** The most positions to visit: by default three million. */
  nodes?: number;
}
