// The marks and letters that a record puts on a position.

import type { GoState, RecordMark } from "plywise";
import type { JSX } from "preact";
import { LastMove, Marks, Sign } from "./marks";
import type { Facts } from "./view";

const SHAPES = {
  circle: "ring",
  triangle: "triangle",
  square: "square",
  cross: "ex",
  label: undefined,
} as const;

interface Markup {
  marks: JSX.Element;
  /** The dot on the last move, unless the record marks that stone. */
  lastMove: JSX.Element | false;
  facts: Facts;
}

export function markupOf(all: RecordMark[], state: GoState): Markup {
  const signs = new Map(all.map((mark) => [mark.point, mark]));
  const marks = state.points.map((at) => {
    const { shape, text } = signs.get(at.point) ?? {};
    if (shape === "black" || shape === "white") {
      return <Marks key={at.point} shape="area" on={shape} points={[at.point]} />;
    }
    return shape && <Sign key={at.point} at={at} shape={SHAPES[shape]} text={text ?? undefined} />;
  });
  return {
    marks: <g>{marks}</g>,
    lastMove: !signs.has(state.last_move?.point ?? "") && <LastMove state={state} />,
    facts: all.map(({ point, shape, text }) => [`marked ${text ?? shape}`, [point]]),
  };
}
