// Go's searches. None can be resumed, so each try starts again with more nodes.

import type { DrawnEnding, Story } from "plywise";
import type { Job } from "../search/jobs";
import { type GroupAnswer, judgeGroup } from "./group";
import { gameAt, type Position } from "./position";
import { type Attempt, judgeAttempt, type Ruling } from "./referee";

/** A story takes many readings and follows the pointer, so it gives up sooner. */
const STORY_NODES = [3_000, 30_000];

export const JOBS = {
  *goStory(request: Position & { point: string }): Job<Story> {
    const game = gameAt(request);
    for (const nodes of STORY_NODES) {
      const story = game.story(request.point, undefined, nodes);
      yield story;
      if (story.readings.every(({ verdict }) => verdict !== "unknown")) return;
    }
  },

  goGroup(request: Position & { stone: string }): Job<GroupAnswer> {
    return judgeGroup(gameAt(request), request.stone);
  },

  *goEnding(request: Position & { dead?: string[] }): Job<DrawnEnding> {
    yield gameAt(request).ending({ dead: request.dead });
  },

  *goAttempt(attempt: Attempt): Job<Ruling> {
    yield judgeAttempt(attempt);
  },
};
