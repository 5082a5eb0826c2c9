// Each search, as a generator that does one short slice of work a step. It yields the answer so
// far, or `undefined` if there is nothing new.

import {
  type Color,
  type ColumnValue,
  Connect4Solver,
  type GoGame,
  GoRecord,
  type Reading,
  type Review,
  type Story,
  type Strength,
} from "plywise";
import { type Line, replay } from "../connect4/session";

type Job<T> = Generator<T | undefined, void>;

export interface GoPosition {
  sgf: string;
  rules: string;
}

export interface ChainReading {
  method: "ladder" | "capture";
  reading: Reading;
}

const FIRST_SLICE = 100_000;
/** Slices grow, so that a search whose table overflows still gets on. */
const LARGEST_SLICE = 2_000_000;
/** Go readings cannot be resumed: each try starts again with more nodes. */
const READING_NODES = [10_000, 200_000];
/** A story takes many readings and follows the pointer, so it gives up sooner. */
const STORY_NODES = [3_000, 30_000];

let solver: Connect4Solver | undefined;

export function sharedSolver(): Connect4Solver {
  solver ??= new Connect4Solver();
  return solver;
}

function* slices(): Generator<number> {
  for (let nodes = FIRST_SLICE; ; nodes = Math.min(nodes * 1.25, LARGEST_SLICE)) yield nodes;
}

function* untilSolved<T>(search: (nodes: number) => T | undefined): Job<T> {
  for (const nodes of slices()) {
    const answer = search(nodes);
    yield answer;
    if (answer !== undefined) return;
  }
}

function goGame({ sgf, rules }: GoPosition): GoGame {
  return new GoRecord(new TextEncoder().encode(sgf)).replay(undefined, rules);
}

export const JOBS = {
  /** The columns take turns, so that the easy ones are answered first. */
  *columns(line: Line): Job<ColumnValue[]> {
    const game = replay(line);
    const open = new Set(game.state().drops.map((drop) => drop.column));
    const values: ColumnValue[] = [];
    for (const nodes of slices()) {
      for (const column of open) {
        const value = sharedSolver().whatIf(game, column, nodes);
        if (value) {
          values.push(value);
          open.delete(column);
        }
        yield value && values;
      }
      if (open.size === 0) return;
    }
  },

  choose(request: Line & { strength: Strength; seed: number }): Job<number> {
    const game = replay(request);
    return untilSolved((nodes) =>
      sharedSolver().choose(game, request.strength, request.seed, nodes),
    );
  },

  review(line: Line): Job<Review> {
    const game = replay(line);
    return untilSolved((nodes) => sharedSolver().review(game, nodes));
  },

  picture(line: Line): Job<string> {
    const game = replay(line);
    return untilSolved((nodes) => sharedSolver().analysisSvg(game, nodes));
  },

  *story(request: GoPosition & { point: string; player: Color }): Job<Story> {
    const game = goGame(request);
    for (const nodes of STORY_NODES) {
      const story = game.story(request.point, request.player, nodes);
      yield story;
      if (story.readings.every(({ verdict }) => verdict !== "unknown")) return;
    }
  },

  *readings(request: GoPosition & { stone: string }): Job<ChainReading[]> {
    const game = goGame(request);
    const readings: ChainReading[] = [];
    for (const method of ["ladder", "capture"] as const) {
      for (const first of ["black", "white"] as const) {
        for (const nodes of [...READING_NODES, undefined]) {
          const reading = game[method](request.stone, first, nodes);
          const isFinal = reading.verdict !== "unknown" || nodes === undefined;
          if (isFinal) readings.push({ method, reading });
          yield isFinal ? readings : undefined;
          if (isFinal) break;
        }
      }
    }
  },
};

export type Kind = keyof typeof JOBS;
export type Request<K extends Kind> = Parameters<(typeof JOBS)[K]>[0];
export type Answer<K extends Kind> =
  ReturnType<(typeof JOBS)[K]> extends Generator<infer T> ? NonNullable<T> : never;

export type ToWorker =
  { type: "start"; id: number; kind: Kind; request: unknown } | { type: "cancel"; id: number };

export type FromWorker =
  | { type: "answer"; id: number; answer: unknown }
  | { type: "failure"; message: string }
  | { type: "book"; problem?: string };
