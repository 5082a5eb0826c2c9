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

export type LocatedFault = Fault & { node: number; message: string };
