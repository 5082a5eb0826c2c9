// What the Go page shows. A game of the user's own is a record like any other: a tree of SGF
// nodes, which the engine reads and judges again whenever it grows.

import {
  type Color,
  GoGame,
  type GoRecord,
  type GoState,
  type LocatedFault,
  type Report,
} from "plywise";
import {
  cached,
  goTo,
  grow,
  lineOnly,
  type Node,
  parentOf,
  pathTo,
  seedling,
  stepOf,
  type Tree,
} from "../tree";
import type { Source } from "./file";
import { COLORS, type Position, sizeOf, stonesOf } from "./position";
import * as sgf from "./sgf";
import { toNode, toSteps } from "./steps";

/** Of a line. Each change replays them all. */
export const MAX_MOVES = 10_000;

const SETTINGS = ["FF", "CA", "GM", "SZ", "RU", "KM"];
const ESSENTIALS = new Set([...SETTINGS, ..."B W AB AW AE PL KO HA PB PW BR WR RE".split(" ")]);

export interface Session {
  game: "go";
  tree: Tree<string>;
  /** The file that it came from, until a reload. */
  source?: Source;
  /** The root's position is a problem about these stones, or with none, about its likely group. */
  problem?: string[];
  /** Whether the count is shown. By default it is after two passes. */
  isCounting?: boolean;
  /** The stones that the user holds dead in the position with this SGF. */
  marks?: { sgf: string; dead: string[] };
}

/** What the engine makes of a whole tree. */
export interface Study {
  record: GoRecord;
  report: Report;
  faults: LocatedFault[];
  size: string;
  /** The tree in a link's short form, if it holds nothing but settings and steps. */
  steps?: Node<string>[];
}

const study = cached((nodes: Node<string>[]): Study => {
  const record = sgf.parse(sgf.write(nodes));
  const [report, faults] = [record.check(), record.faults()];
  const size = sizeOf(report);
  const extras = sgf.filtered(nodes[0]?.step ?? "", (name) => !SETTINGS.includes(name));
  const steps =
    extras || report.rules_assumed ? undefined : toSteps(nodes, sgf.coordinatesOf(size));
  return { record, report, faults, size, steps };
});

export function studyOf(tree: Tree<string>): Study {
  return study(tree.nodes);
}

/** The line to `last`, without comments and marks. */
export function bareLine(tree: Tree<string>, last: number): Tree<string> {
  const line = lineOnly(tree, last);
  const bare = (step: string): string => sgf.filtered(step, (name) => ESSENTIALS.has(name));
  return { ...line, nodes: line.nodes.map(({ step, parent }) => ({ step: bare(step), parent })) };
}

export function positionOf(tree: Tree<string>, node = tree.at): Position {
  const { to_move } = studyOf(tree).record.replay(node).state();
  return { sgf: sgf.write(bareLine(tree, node).nodes), toMove: to_move };
}

/** The position on show. */
export interface Scene {
  game: GoGame;
  state: GoState;
  position: Position;
  /** This node's move is illegal, and the board is as it was before. */
  fault?: LocatedFault;
}

export const sceneOf = cached((tree: Tree<string>): Scene => {
  const { record, faults } = studyOf(tree);
  const game = record.replay(tree.at);
  const fault = faults.find(({ node }) => node === tree.at);
  return { game, state: game.state(), position: positionOf(tree), fault };
});

/** The nodes from the root to `last`, but none after an illegal move. */
export function playableLine(tree: Tree<string>, last = tree.end): number[] {
  const faults = new Set(studyOf(tree).faults.map(({ node }) => node));
  const line = pathTo(tree, last);
  return line.slice(0, line.findIndex((node) => faults.has(node)) + 1 || undefined);
}

export function movesAt(tree: Tree<string>, node: number): number {
  return pathTo(tree, node).filter((node) => sgf.moveOf(stepOf(tree, node))).length;
}

export function withTree(session: Session, tree: Tree<string>): Session {
  const at = playableLine(tree, tree.at).at(-1) ?? 0;
  return { ...session, tree: at === tree.at ? tree : goTo(tree, at), isCounting: undefined };
}

function withRoot(tree: Tree<string>, name: string, value: string): Tree<string> {
  const step = sgf.withProperty(stepOf(tree, 0), name, value);
  return { ...tree, nodes: tree.nodes.with(0, { step, parent: -1 }) };
}

/** Throws the cause if there are no such rules. */
export function withRules(tree: Tree<string>, rules: string): Tree<string> {
  const game = new GoGame("9", rules);
  if (game.state().rules === studyOf(tree).report.rules) return tree;
  return withRoot(tree, "RU", sgf.valuesOf(game.toSgf(), "RU").join(""));
}

export function withKomi(tree: Tree<string>, komi: number): Tree<string> {
  // Without a decimal point, 375 would be read as Fox's hundredths.
  return withRoot(tree, "KM", Number.isInteger(komi) ? komi.toFixed(1) : `${komi}`);
}

export function newGame(size: string, rules: string): Session {
  const [root] = sgf.nodesOf(sgf.parse(new GoGame(size, rules).toSgf()));
  // Until a komi is chosen, it follows the rules.
  const step = sgf.filtered(root?.step ?? "", (name) => name !== "KM");
  return { game: "go", tree: seedling(step) };
}

export function isBlank({ tree }: Session): boolean {
  return tree.nodes.length === 1 && studyOf(tree).steps !== undefined;
}

/** Throws the cause if the game is too long. */
export function treeOf(record: GoRecord): Tree<string> {
  if (record.check().moves > MAX_MOVES)
    throw new Error(`the game has more than ${MAX_MOVES} moves`);
  const nodes = sgf.nodesOf(record);
  return goTo({ nodes, at: 0, end: -1 }, 0);
}

/** Takes a legal step. One that the tree has already keeps what follows it. */
export function withStep(session: Session, step: string): Session {
  const { state, fault } = sceneOf(session.tree);
  if (state.move >= MAX_MOVES) throw new Error(`a game has at most ${MAX_MOVES} moves`);
  const node = toNode(step, state.to_move, sgf.coordinatesOf(sizeOf(state)));
  const from = fault ? goTo(session.tree, parentOf(session.tree)) : session.tree;
  return withTree(
    session,
    grow(from, node, (other) => other === node || sgf.moveOf(other) === node),
  );
}

/** The stones on show, with nothing that came before or after them. */
export function asProblem({ tree }: Session, mover: Color, group: string[]): Session {
  const { state } = sceneOf(tree);
  const coordinates = sgf.coordinatesOf(sizeOf(state));
  const list = (name: string, points: string[]): string =>
    points.length > 0
      ? name + points.map((point) => `[${coordinates.letters(point)}]`).join("")
      : "";
  const root = [
    stepOf(newGame(sizeOf(state), state.rules).tree),
    ...COLORS.map((color) => list(`A${sgf.letterOf(color)}`, stonesOf(state, color))),
    `PL[${sgf.letterOf(mover)}]`,
    list("TR", group),
  ];
  return { game: "go", tree: seedling(root.join("")), problem: group };
}

export function isCounting({ tree, problem, isCounting }: Session): boolean {
  return !problem && (isCounting ?? sceneOf(tree).state.is_over);
}

/** The user's own dead stones in the position on show. */
export function markedDead({ tree, marks }: Session): string[] | undefined {
  return marks?.sgf === sceneOf(tree).position.sgf ? marks.dead : undefined;
}

export function withDead(session: Session, dead: string[] | undefined): Session {
  return { ...session, marks: dead && { sgf: sceneOf(session.tree).position.sgf, dead } };
}

/** The whole tree. In a game of the user's own, each run of set-up steps becomes one node. */
export function toSgf({ tree }: Session): string {
  const { record, steps } = studyOf(tree);
  if (!steps) return record.toSgf();
  const text = sgf
    .write(withKomi(tree, sceneOf(tree).state.komi).nodes)
    .replace(/(?<!\(|;[BW]\[\w*\]);(?=A|PL)/g, "")
    .replace(/PL\[.\](?=[^;]*PL)/g, "");
  return sgf.parse(text).toSgf();
}
