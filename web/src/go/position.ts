// A position as plain data, which can go to a worker.

import { type Color, GoGame, type GoState, type Move } from "plywise";
import { parse } from "./sgf";

export const COLORS = ["black", "white"] as const;

export function opponentOf(color: Color): Color {
  return color === "black" ? "white" : "black";
}

export interface Position {
  /** The line that leads to it. */
  sgf: string;
  toMove: Color;
}

export function gameAt({ sgf, toMove }: Position): GoGame {
  const game = parse(sgf).replay();
  if (game.state().to_move !== toMove) game.setToMove(toMove);
  return game;
}

export function sizeOf({ width, height }: { width: number; height: number }): string {
  return width === height ? `${width}` : `${width}x${height}`;
}

export function stonesOf({ points }: GoState, color?: Color): string[] {
  return points
    .filter(({ stone }) => stone && stone === (color ?? stone))
    .map(({ point }) => point);
}

/** The same stones, with no past that could forbid a move. */
function afresh(state: GoState): GoGame {
  const game = new GoGame(sizeOf(state), state.rules);
  for (const { point, stone } of state.points) if (stone) game.setup(point, stone);
  return game;
}

/** In a line two passes stand for a ko threat and its answer, so no position really repeats. */
export function stateAfter(state: GoState, line: Move[]): GoState {
  let game = afresh(state);
  for (const { point, color } of line.filter(({ point }) => point !== "pass")) {
    if (!game.whatIf(point, color).legal) game = afresh(game.state());
    if (game.whatIf(point, color).legal) game.play(point, color);
  }
  return game.state();
}
