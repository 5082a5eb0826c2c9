// Connect Four's searches. The solver's table carries each from slice to slice.

import type {
  ColumnValue,
  Connect4Outlook,
  Connect4Puzzle,
  Reason,
  Review,
  Strength,
} from "plywise";
import { messageOf } from "../errors";
import type { Job } from "../search/jobs";
import { type Line, replay, STANDARD, sizeOf } from "./position";
import { solverFor } from "./solver";

/** How long a search may take on a board that has no book. */
export const LIMIT_SECONDS = 5;
/** The part of that which is kept for making the best of an unfinished search. */
const LAST_SECONDS = 1;
export const MOVE_SECONDS = 2;

const FIRST_SLICE = 50_000;
/** Slices grow, so that a search whose table overflows still gets on. */
const LARGEST_SLICE = 1_000_000;

export interface Columns {
  values: (ColumnValue & { why?: Reason })[];
  /** Once the time is up: what is known of the other columns. */
  outlook?: Connect4Outlook;
}

function* slices(line: Line): Generator<number> {
  const isLimited = sizeOf(line.start.rows) !== STANDARD;
  const end = isLimited ? performance.now() + (LIMIT_SECONDS - LAST_SECONDS) * 1000 : Infinity;
  for (let nodes = FIRST_SLICE; performance.now() < end; nodes *= 1.1) {
    yield Math.min(nodes, LARGEST_SLICE);
  }
}

function* inTime<T>(
  line: Line,
  search: (nodes?: number, seconds?: number) => T | undefined,
): Job<T> {
  for (const nodes of slices(line)) {
    const answer = search(nodes);
    yield answer;
    if (answer !== undefined) return;
  }
  yield search(undefined, LAST_SECONDS);
}

export const JOBS = {
  /** The columns take turns, so that the easy ones are answered first. Reasons come last. */
  *columns(line: Line): Job<Columns> {
    const game = replay(line);
    const waiting = game.state().drops.map((drop) => drop.column);
    const found = new Map<number, Columns["values"][number]>();
    for (const nodes of slices(line)) {
      const column = waiting.shift();
      if (column === undefined) return;
      const value: Columns["values"][number] | undefined = found.has(column)
        ? solverFor(line).story(game, column, nodes)
        : solverFor(line).whatIf(game, column, nodes);
      if (value) found.set(column, value);
      if (!value?.why) waiting.push(column);
      yield value && { values: [...found.values()] };
    }
    const outlook = solverFor(line).outlook(game, undefined, LAST_SECONDS);
    for (const { column, score } of outlook.columns) {
      if (score === null || found.get(column)?.why) continue;
      // The time may have run out before the turn came for a short reason.
      const value =
        solverFor(line).story(game, column, FIRST_SLICE) ??
        found.get(column) ??
        solverFor(line).whatIf(game, column, LARGEST_SLICE);
      if (value) found.set(column, value);
    }
    yield { values: [...found.values()], outlook };
  },

  *choose(request: Line & { strength: Strength; seed: number }): Job<number> {
    const [game, solver, { strength, seed }] = [replay(request), solverFor(request), request];
    if (sizeOf(request.start.rows) !== STANDARD) {
      yield solver.choose(game, strength, seed, undefined, MOVE_SECONDS).column;
      return;
    }
    for (const nodes of slices(request)) {
      const column = solver.choose(game, strength, seed, nodes);
      yield column;
      if (column !== undefined) return;
    }
  },

  review(line: Line): Job<Review> {
    const game = replay(line);
    return inTime(line, (nodes, seconds) => solverFor(line).review(game, nodes, seconds));
  },

  picture(line: Line): Job<string> {
    const game = replay(line);
    return inTime(line, (nodes, seconds) => solverFor(line).analysisSvg(game, nodes, seconds));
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
