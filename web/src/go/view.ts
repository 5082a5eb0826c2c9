import type { GoState, Intersection } from "plywise";
import type { JSX } from "preact";

/** What one way of using the board puts on the page: play, a picked group, a count or a problem. */
export interface View {
  status: JSX.Element;
  marks: JSX.Element;
  /** The stones, if they are not the game's. */
  state?: GoState;
  /** In place of the game's. */
  stepper?: JSX.Element;
  panel?: JSX.Element;
  /** What a screen reader is told of points, besides their stones. */
  facts: Facts;
  press: (at: Intersection) => void;
  /** Whether a tap there shows a preview first. */
  needsPreview?: (at: Intersection) => boolean;
  toSvg?: (title: string) => string;
}

export type Facts = [words: string, points: string[]][];
