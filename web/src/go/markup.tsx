// The marks and letters that a record puts on a position.

import type { GoState } from "plywise";
import type { JSX } from "preact";
import { Marks, type Shape, Sign } from "./marks";
import { COLORS, sizeOf, stonesOf } from "./position";
import { coordinatesOf, letterOf, valuesOf } from "./sgf";
import type { Facts } from "./view";

/** `M` and `L` are the older formats'. */
const SHAPES: [property: string, shape: Shape, words: string][] = [
  ["CR", "ring", "circle"],
  ["SQ", "square", "square"],
  ["SL", "square", "square"],
  ["TR", "triangle", "triangle"],
  ["MA", "ex", "cross"],
  ["M", "ex", "cross"],
];
/** More characters do not fit on a stone. */
const MAX_LABEL = 3;

function pointsOf(node: string, name: string, state: GoState): string[] {
  const coordinates = coordinatesOf(sizeOf(state));
  return [...new Set(valuesOf(node, name).flatMap((value) => coordinates.points(value)))];
}

/** The stones that a problem's file says it is about. */
export function markedGroup(node: string, state: GoState): string[] {
  const lists = ["MA", "TR"].flatMap((name) =>
    COLORS.map((color) => {
      const stones = stonesOf(state, color);
      return pointsOf(node, name, state).filter((point) => stones.includes(point));
    }),
  );
  return lists.find((stones) => stones.length > 0) ?? [];
}

export function markupOf(node: string, state: GoState): { marks: JSX.Element; facts: Facts } {
  const signs = new Map<string, { shape?: Shape; text?: string; words: string }>();
  for (const [name, shape, words] of SHAPES) {
    for (const point of pointsOf(node, name, state)) signs.set(point, { shape, words });
  }
  const label = (point: string | undefined, whole: string): void => {
    const text = [...whole.trim()].slice(0, MAX_LABEL).join("");
    if (point && text) signs.set(point, { text, words: text });
  };
  for (const [index, point] of pointsOf(node, "L", state).slice(0, 26).entries()) {
    label(point, String.fromCharCode(97 + index));
  }
  for (const value of valuesOf(node, "LB")) {
    label(coordinatesOf(sizeOf(state)).point(value.slice(0, 2)), value.slice(3));
  }
  const marks = (
    <>
      {COLORS.map((color) => (
        <Marks
          key={color}
          shape="area"
          on={color}
          points={pointsOf(node, `T${letterOf(color)}`, state)}
        />
      ))}
      {state.points
        .filter(({ point }) => signs.has(point))
        .map((at) => (
          <Sign key={at.point} at={at} {...signs.get(at.point)} />
        ))}
    </>
  );
  return { marks, facts: Array.from(signs, ([point, { words }]) => [`marked ${words}`, [point]]) };
}
