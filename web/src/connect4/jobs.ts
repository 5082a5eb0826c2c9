// Connect Four's searches. The solver's table carries each from slice to slice.

import type { ColumnValue, Connect4Puzzle, Reason, Review, Strength } from "plywise";
import { messageOf } from "../errors";
import type { Job } from "../search/jobs";
import { type Line, replay, STANDARD, sizeOf } from "./position";
import { solverFor } from "./solver";

/** How long a search may take on a board that has no book. */
export const LIMIT_SECONDS = 5;

const FIRST_SLICE = 50_000;
/** Slices grow, so that a search whose table overflows still gets on. */
const LARGEST_SLICE = 1_000_000;

export interface Columns {
  values: (ColumnValue & { why?: Reason })[];
  /** The time is up, and the other columns are unknown. */
  isLate: boolean;
}

function* slices(line: Line): Generator<number> {
  const isLimited = sizeOf(line.start.rows) !== STANDARD;
  const end = isLimited ? performance.now() + LIMIT_SECONDS * 1000 : Infinity;
  for (let nodes = FIRST_SLICE; performance.now() < end; nodes *= 1.1) {
    yield Math.min(nodes, LARGEST_SLICE);
  }
}

function* inTime<T, Late>(
  line: Line,
  search: (nodes: number) => T | undefined,
  otherwise: () => Late,
): Job<T | Late> {
  for (const nodes of slices(line)) {
    const answer = search(nodes);
    yield answer;
    if (answer !== undefined) return;
  }
  yield otherwise();
}

export const JOBS = {
  /** The columns take turns, so that the easy ones are answered first. Reasons come last. */
  *columns(line: Line): Job<Columns> {
    const game = replay(line);
    const waiting = game.state().drops.map((drop) => drop.column);
    const found = new Map<number, Columns["values"][number]>();
    const answer = (isLate: boolean): Columns => ({ values: [...found.values()], isLate });
    for (const nodes of slices(line)) {
      const column = waiting.shift();
      if (column === undefined) return;
      const value: Columns["values"][number] | undefined = found.has(column)
        ? solverFor(line).story(game, column, nodes)
        : solverFor(line).whatIf(game, column, nodes);
      if (value) found.set(column, value);
      if (!value?.why) waiting.push(column);
      yield value && answer(false);
    }
    yield answer(true);
  },

  choose(request: Line & { strength: Strength; seed: number }): Job<number> {
    const [game, { strength, seed }] = [replay(request), request];
    const choose = (nodes?: number): number | undefined =>
      solverFor(request).choose(game, strength, seed, nodes);
    return inTime(request, choose, () => solverFor(request).choose(game, "medium", seed) as number);
  },

  review(line: Line): Job<Review | "late"> {
    const game = replay(line);
    const review = (nodes: number): Review | undefined => solverFor(line).review(game, nodes);
    return inTime(line, review, () => "late" as const);
  },

  picture(line: Line): Job<string> {
    const game = replay(line);
    const draw = (nodes: number): string | undefined => solverFor(line).analysisSvg(game, nodes);
    return inTime(line, draw, () => game.toSvg());
  },

  *puzzle(
    request: Line & { winsIn: number; seed: number },
  ): Job<{ puzzle: Connect4Puzzle; winsIn: number } | { problem: string }> {
    const { winsIn, seed } = request;
    try {
      yield { puzzle: solverFor(request).puzzle(winsIn, seed), winsIn };
    } catch (error) {
      yield { problem: messageOf(error) };
    }
  },
};
