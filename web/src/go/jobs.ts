// Go's searches. Only the review can be resumed: the others start again with a higher limit.

import {
  type DrawnEnding,
  type DrawnReview,
  type Estimate,
  GoCollection,
  GoEstimator,
  GoReferee,
  GoReviewer,
  type GroupStory,
  type MoveWorth,
  type Ruling,
  type SearchAnswer,
  type Story,
} from "plywise";
import { messageOf } from "../errors";
import type { Job } from "../search/jobs";
import { membersOf } from "./archive";
import { gameAt, type Position, parse } from "./position";

/** A story follows the pointer, so it gives up soon. From 100,000 nodes it would also estimate. */
const STORY_NODES = [15_000, 99_000];
/** For each side of a picked group. A node costs a hundred times more on an open board. */
const GROUP_SECONDS = [0.4, 1.5, 4];
/** For each position of a problem. */
const PROBLEM_SECONDS = 4;
/** Between the reports of a review, or of games that are loaded. */
const REPORT_MS = 300;
const MAX_COLLECTED = 200_000;
const MAX_MATCHES = 20;

export type Progress = DrawnReview & { total: number };

/** What a search gives where the position poses no such question. */
export interface Refusal {
  refusal: string;
}

/** How far the loading of some files has come. */
export interface Loading {
  /** In the whole collection. */
  games: number;
  /** The files that are no records. */
  skipped: number;
  faults: number;
  firstFaults: string[];
  isDone: boolean;
}

/** Keeps what was made for the latest request, which is mostly asked about again. */
function latest<Request, Made extends { engine: { free(): void } }>(
  make: (request: Request) => Made,
): (request: Request) => Made {
  let kept: { key: string; made: Made } | undefined;
  return (request) => {
    const key = JSON.stringify(request);
    if (kept?.key !== key) {
      const made = make(request);
      kept?.made.engine.free();
      kept = { key, made };
    }
    return kept.made;
  };
}

const estimatorOf = latest(({ position, nodes }: { position: Position; nodes?: number }) => {
  const engine = new GoEstimator(gameAt(position), nodes);
  return { engine, estimate: engine.estimate() };
});

const refereeOf = latest(({ sgf, group }: { sgf: string; group: string[] }) => {
  const record = group.length > 0 ? parse(sgf).problemAt(0, undefined, group) : parse(sgf);
  return { engine: new GoReferee(record, undefined, PROBLEM_SECONDS) };
});

const reviewerOf = latest((sgf: string) => ({ engine: new GoReviewer(parse(sgf)) }));

let collection: GoCollection | undefined;

function* orRefusal<T>(job: () => Job<T>): Job<T | Refusal> {
  try {
    yield* job();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    yield { refusal: messageOf(error) };
  }
}

export const JOBS = {
  /** One look at each move, which is quick enough to follow the pointer. */
  *goGlance(position: Position): Job<Estimate> {
    yield estimatorOf({ position, nodes: 0 }).estimate;
  },

  *goGlanceAt({ position, point }: { position: Position; point: string }): Job<MoveWorth> {
    yield estimatorOf({ position, nodes: 0 }).engine.value(point);
  },

  /** As on the command line. */
  *goEstimate(position: Position): Job<Estimate> {
    yield estimatorOf({ position }).estimate;
  },

  *goEstimateAt({ position, point }: { position: Position; point: string }): Job<MoveWorth> {
    yield estimatorOf({ position }).engine.value(point);
  },

  *goStory(request: Position & { point: string }): Job<Story> {
    const game = gameAt(request);
    for (const nodes of STORY_NODES) {
      const story = game.story(request.point, undefined, nodes);
      yield story;
      if (story.readings.every(({ verdict }) => verdict !== "unknown")) return;
    }
  },

  goGroup({
    stone,
    other,
    ...position
  }: Position & { stone: string; other?: string }): Job<GroupStory | Refusal> {
    return orRefusal(function* () {
      for (const seconds of GROUP_SECONDS) {
        const game = gameAt(position);
        const story = other
          ? game.pairStory(stone, other, undefined, seconds)
          : game.groupStory(stone, undefined, seconds);
        yield { ...story, final: story.final || seconds === GROUP_SECONDS.at(-1) };
        if (story.final) return;
      }
    });
  },

  *goEnding(request: Position & { dead?: string[] }): Job<DrawnEnding> {
    yield gameAt(request).ending({ dead: request.dead });
  },

  goAttempt({
    moves,
    ...problem
  }: {
    sgf: string;
    group: string[];
    moves: string[];
  }): Job<Ruling | Refusal> {
    return orRefusal(function* () {
      const { engine } = refereeOf(problem);
      const ruling = engine.judge(moves);
      yield ruling;
      // The solver's opinion takes time, so it is asked once the file has had its last word.
      const dispute = ruling.standing !== "open" && !ruling.reply && engine.dispute(moves);
      if (dispute)
        yield { ...ruling, dispute: `The solver disagrees, with a proof: ${dispute.text}` };
    });
  },

  *goReview(sgf: string): Job<Progress> {
    for (let isDone = false; !isDone; ) {
      const [{ engine }, end] = [reviewerOf(sgf), performance.now() + REPORT_MS];
      while (!isDone && performance.now() < end) isDone = !engine.step();
      yield { ...engine.review(), total: engine.moves(), complete: isDone };
    }
  },

  /** Of a review that is complete. */
  *goProblems(sgf: string): Job<string> {
    yield reviewerOf(sgf).engine.problems();
  },

  *goAnnotated(sgf: string): Job<string> {
    yield parse(sgf).review().sgf;
  },

  async *goAdd(files: File[]): AsyncGenerator<Loading, void> {
    const loading = { games: 0, skipped: 0, faults: 0, firstFaults: [] as string[], isDone: false };
    const note = (fault: string): void => {
      if (loading.faults++ < MAX_MATCHES) loading.firstFaults.push(fault);
    };
    let due = 0;
    collection ??= new GoCollection();
    for await (const { name, bytes, fault } of membersOf(files)) {
      if (collection.games() >= MAX_COLLECTED) {
        loading.faults++;
        loading.firstFaults.unshift(
          `${name} and all after it: the limit is ${MAX_COLLECTED} games`,
        );
        break;
      }
      for (const text of bytes ? collection.add(bytes, name) : fault ? [fault] : [])
        note(`${name}: ${text}`);
      if (!bytes && !fault) loading.skipped++;
      if (performance.now() < due) continue;
      yield { ...loading, games: collection.games() };
      due = performance.now() + REPORT_MS;
    }
    yield { ...loading, games: collection.games(), isDone: true };
  },

  *goClear(_: null): Job<true> {
    collection?.free();
    collection = undefined;
    yield true;
  },

  /** `games` is there so that more games make another request. */
  goOthers(request: Position & { crop?: string; games: number }): Job<SearchAnswer | Refusal> {
    return orRefusal(function* () {
      yield collection?.searchPosition(gameAt(request), {
        crop: request.crop,
        maxMatches: MAX_MATCHES,
      });
    });
  },
};
