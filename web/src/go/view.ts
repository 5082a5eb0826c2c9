import type { GoState, Intersection } from "plywise";
import type { JSX } from "preact";
import type { Part } from "./part";

/** What one way of using the board puts on the page: play, a group, a count and so on. */
export interface View {
  /** What it is about, unless that is the game itself. */
  topic?: string;
  status: JSX.Element;
  marks: JSX.Element;
  /** The stones, if they are not the game's. */
  state?: GoState;
  /** If only some of the board is drawn. */
  part?: Part;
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
