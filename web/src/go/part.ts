// The part of a board that is drawn.

import type { GoState } from "plywise";

/** Columns or rows, from the top left; `end` is one past the last. */
export interface Span {
  start: number;
  end: number;
}

export interface Part {
  columns: Span;
  rows: Span;
}

/** Empty lines that are kept beside the stones, and the fewest lines in all. */
const [ROOM, LEAST] = [2, 9];

export function wholeOf({ width, height }: GoState): Part {
  return { columns: { start: 0, end: width }, rows: { start: 0, end: height } };
}

/** The corner or side that holds the stones of all these positions. */
export function partAround(states: [GoState, ...GoState[]]): Part {
  const [{ width, height }] = states;
  const stones = states.flatMap(({ points }) =>
    points.flatMap(({ stone }, index) => (stone ? [index] : [])),
  );
  if (stones.length === 0) return wholeOf(states[0]);
  const span = (lines: number[], size: number): Span => {
    const [first, last] = [Math.min(...lines) - ROOM, Math.max(...lines) + ROOM];
    // A cut close to an edge would hide where the edge is.
    const start = Math.min(first, size - LEAST) <= ROOM ? 0 : Math.min(first, size - LEAST);
    const end = Math.max(last + 1, start + LEAST);
    return { start, end: end >= size - ROOM ? size : end };
  };
  const [columns, rows] = [stones.map((at) => at % width), stones.map((at) => (at / width) | 0)];
  return { columns: span(columns, width), rows: span(rows, height) };
}

export function lengthOf({ start, end }: Span): number {
  return end - start;
}

/** The entries that lie in `part`, of a list with one for each point of a board. */
export function within<T>(all: T[], { width }: GoState, { columns, rows }: Part): T[] {
  const holds = ({ start, end }: Span, line: number): boolean => line >= start && line < end;
  return all.filter((_, index) => holds(columns, index % width) && holds(rows, index / width));
}
