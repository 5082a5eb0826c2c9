// What the Connect Four page shows.

import { Connect4Grid, type Connect4Puzzle, type Player, type Strength } from "plywise";
import { grow, pathTo, seedling, stepOf, type Tree } from "../tree";
import {
  type Arrangement,
  emptyRows,
  type Line,
  replay,
  STANDARD,
  sizeOf,
  stateOf,
} from "./position";

export interface Opponent {
  strength: Strength;
  side: Player;
}

export interface Playing {
  game: "connect4";
  mode: "play";
  start: Arrangement;
  /** Each step is a column's digit. */
  tree: Tree<string>;
  hints: boolean;
  opponent?: Opponent;
  /** The opponent is to answer at this node, though it has been here before. */
  replyAt?: number;
  /** The drops in which the side to move at the start can win. */
  puzzle?: number;
}

export interface Editing {
  game: "connect4";
  mode: "edit";
  tree: Tree<Arrangement>;
  hints: boolean;
}

export type Session = Playing | Editing;

export function newGame(size = STANDARD, hints = true): Playing {
  return playing({ start: { rows: emptyRows(size) }, moves: "" }, hints);
}

export function isBlank(session: Session): boolean {
  if (session.mode === "edit") return false;
  return session.tree.nodes.length === 1 && session.start.rows.every((row) => /^\.+$/.test(row));
}

export function lineTo({ start, tree }: Playing, node = tree.at): Line {
  const steps = pathTo(tree, node).map((node) => stepOf(tree, node));
  return { start, moves: steps.join("") };
}

/** Throws the cause if `line` cannot be played. */
export function playing(line: Line, hints: boolean): Playing {
  const { moves } = replay(line).state();
  const tree = [...moves].reduce((tree, column) => grow(tree, column), seedling(""));
  return { game: "connect4", mode: "play", start: line.start, tree, hints };
}

export function editing(arrangement: Arrangement, hints: boolean): Editing {
  return { game: "connect4", mode: "edit", tree: seedling(arrangement), hints };
}

/** Throws the cause if the drop is illegal. */
export function withDrop(session: Playing, column: number): Playing {
  replay(lineTo(session)).play(column);
  const tree = grow(session.tree, `${column}`);
  return { ...session, tree, replyAt: tree.at };
}

export function otherSide(side: Player): Player {
  return side === "first" ? "second" : "first";
}

/** It starts from its grid, so that nothing before it can be undone. */
export function ofPuzzle({ rows, to_move }: Connect4Puzzle, winsIn: number): Playing {
  const opponent: Opponent = { strength: "perfect", side: otherSide(to_move) };
  return { ...playing({ start: { rows }, moves: "" }, false), opponent, puzzle: winsIn };
}

/** `1` and `2` are Red and Yellow. */
export function rowsOf(grid: Connect4Grid): string[] {
  return grid.rows().map((row) => row.replaceAll("1", "R").replaceAll("2", "Y"));
}

/** A grid of the board's size, or else a standard one. */
function readGrid(text: string, size: string): string[] {
  try {
    return rowsOf(new Connect4Grid(text, size));
  } catch (error) {
    try {
      return rowsOf(new Connect4Grid(text));
    } catch {
      throw error;
    }
  }
}

/** Pasted moves or a pasted grid. A grid that no game could go on from opens in the editor. */
export function fromText(text: string, last: Session): Session {
  const size = sizeOf(last.mode === "edit" ? stepOf(last.tree).rows : last.start.rows);
  let rows: string[];
  try {
    rows = readGrid(text, size);
  } catch (error) {
    if (/[\n./[]/.test(text.trim())) throw error;
    return playing({ start: { rows: emptyRows(size) }, moves: text.trim() }, last.hints);
  }
  try {
    return playing({ start: { rows }, moves: "" }, last.hints);
  } catch {
    return editing({ rows }, last.hints);
  }
}

export function toEditor(session: Playing): Editing {
  const { rows, pieces } = stateOf(lineTo(session));
  return editing({ rows, first: pieces.first }, session.hints);
}
