// What the Connect Four page shows, and its part of a link.

import { Connect4Game, Connect4Grid } from "plywise";
import { type Fields, readCount } from "../fields";

/** Moves, as digits, from a grid or else from the empty board. */
export interface Line {
  rows?: string[];
  moves: string;
}

/** `at` moves are on the board; the others can be redone. */
export interface Playing extends Line {
  game: "connect4";
  mode: "play";
  at: number;
  hints: boolean;
}

/** `grids[at]` is on the board; the others are for undo and redo. */
export interface Editing {
  game: "connect4";
  mode: "edit";
  grids: string[][];
  at: number;
  hints: boolean;
}

export type Session = Playing | Editing;

export const EMPTY: Playing = { game: "connect4", mode: "play", moves: "", at: 0, hints: true };

export function gridOf(rows: string[]): Connect4Grid {
  return new Connect4Grid(rows.join("\n"));
}

export function replay({ rows, moves }: Line): Connect4Game {
  return rows ? Connect4Game.fromGrid(gridOf(rows), moves) : new Connect4Game(moves);
}

/** Throws the cause if `line` cannot be played. */
export function playing(line: Line, hints: boolean): Playing {
  const { moves } = replay(line).state();
  return { ...EMPTY, rows: line.rows, moves, at: moves.length, hints };
}

export function editing(rows: string[], hints: boolean): Editing {
  return { game: "connect4", mode: "edit", grids: [rows], at: 0, hints };
}

export function shownRows(session: Editing): string[] {
  return session.grids[session.at] ?? [];
}

/** Pasted moves or a pasted grid. A grid that no game could go on from opens in the editor. */
export function fromText(text: string, hints: boolean): Session {
  let rows: string[];
  try {
    rows = new Connect4Grid(text).rows();
  } catch (error) {
    if (/[\n./[]/.test(text.trim())) throw error;
    return playing({ moves: text.trim() }, hints);
  }
  try {
    return playing({ rows, moves: "" }, hints);
  } catch {
    return editing(rows, hints);
  }
}

export function toFields(session: Session): Fields {
  const hints = session.hints ? "" : "off";
  if (session.mode === "edit") return { mode: "edit", grid: shownRows(session).join("-"), hints };
  const { rows, moves, at } = session;
  return { grid: rows?.join("-") ?? "", moves, at: at < moves.length ? `${at}` : "", hints };
}

export function fromFields(fields: URLSearchParams): Session {
  const hints = fields.get("hints") !== "off";
  const grid = fields.get("grid");
  const rows = grid === null ? undefined : gridOf(grid.split("-")).rows();
  if (fields.get("mode") === "edit") return editing(rows ?? replay(EMPTY).state().rows, hints);
  const session = playing({ rows, moves: fields.get("moves") ?? "" }, hints);
  return { ...session, at: readCount(fields, "at", session.at) ?? session.at };
}
