// What the Go page shows. A game of the user's own is a record like any other, which the engine
// reads and judges again whenever it grows.

import { type Color, GoGame, type Step } from "plywise";
import { checksum } from "../fields";
import {
  arranged,
  childrenOf,
  goTo,
  grow,
  leafUnder,
  parentOf,
  playOn,
  seedling,
  stepOf,
  type Tree,
  variationCount,
} from "../tree";
import { count, legible, sizeName } from "../ui/text";
import type { Source } from "./file";
import { parse, stonesOf } from "./position";
import { MAX_MOVES, nodesOf, playableLine, sceneOf, studyOf, treeOf, usualKomi } from "./study";

/** An empty node, which ends a record's main line where moves are tried after it. */
export const END = "";

export interface Problem {
  /** The stones that it is about. With none, the engine finds them. */
  group: string[];
  /** The problem with its file's own tree, as SGF. */
  solution?: string;
}

export interface Session {
  game: "go";
  tree: Tree<string>;
  /** The main line is somebody's game, which no new move changes. */
  isRecord?: boolean;
  /** The file that it came from, until a reload. */
  source?: Source;
  /** The root's position is a problem, and the tree holds the tries at it. */
  problem?: Problem;
  /** The user has asked to see the solution that the record holds. */
  showsAnswer?: boolean;
  /** Whether the count is shown. By default it is after two passes. */
  isCounting?: boolean;
  /** Those that the user holds dead, on the board whose checksum is `stones`. */
  marks?: { stones: string; dead: string[] };
}

export function withTree(session: Session, tree: Tree<string>): Session {
  const at = playableLine(tree, tree.at).at(-1) ?? 0;
  return { ...session, tree: at === tree.at ? tree : goTo(tree, at), isCounting: undefined };
}

/** After a variation is deleted or made main, an `END` may no longer stand before any. */
export function withShape(session: Session, tree: Tree<string>): Session {
  const isIdle = (node: number, place: number, all: number[]): boolean =>
    stepOf(tree, node) === END &&
    childrenOf(tree, node).length === 0 &&
    (place > 0 || all.length === 1);
  return withTree(
    session,
    arranged(tree, (all) => all.filter((it, at) => it === tree.at || !isIdle(it, at, all))),
  );
}

/** Throws the cause if there are no such rules. */
export function withRules(tree: Tree<string>, rules: string): Tree<string> {
  const { record, report } = studyOf(tree);
  if (new GoGame("9", rules).state().rules === report.rules) return tree;
  return { ...tree, nodes: nodesOf(record.withRules(rules)) };
}

export function withKomi(tree: Tree<string>, komi: number): Tree<string> {
  return { ...tree, nodes: nodesOf(studyOf(tree).record.withKomi(komi)) };
}

/** In a game of one's own, the usual komi follows the rules. */
export function underRules({ tree, isRecord }: Session, rules: string): Tree<string> {
  const [{ report }, judged] = [studyOf(tree), withRules(tree, rules)];
  const follows = !isRecord && report.komi === usualKomi(report.rules);
  return follows ? withKomi(judged, usualKomi(rules)) : judged;
}

/** It states its komi, or two black moves at the start would pass for a handicap that has none. */
export function newGame(size: string, rules: string): Session {
  return { game: "go", tree: treeOf(parse(new GoGame(size, rules).toSgf())) };
}

export function isBlank({ tree }: Session): boolean {
  return tree.nodes.length === 1 && studyOf(tree).steps !== undefined;
}

/** For the list of recent work. */
export function titleOf(session: Session): string {
  if (isBlank(session)) return "";
  const { size, report } = studyOf(session.tree);
  const names = [report.black, report.white].map((name) => legible(name || "?").slice(0, 40));
  const name = `Go, ${report.black || report.white ? names.join(" – ") : sizeName(size)}`;
  if (session.problem) return `${name}, a problem`;
  if (report.moves === 0) return `${name}, a position`;
  const variations = variationCount(session.tree);
  return `${name}, ${count(report.moves, "move")}${variations ? `, ${count(variations, "variation")}` : ""}`;
}

/** Takes a legal step. One that the tree has already keeps what follows it. */
export function withStep(session: Session, step: Step): Session {
  const { tree, isRecord, problem } = session;
  const [{ state, fault }, { record, report, moves }] = [sceneOf(tree), studyOf(tree)];
  if (state.move >= MAX_MOVES) throw new Error(`a game has at most ${MAX_MOVES} moves`);
  const isAtEnd = isRecord && tree.at === leafUnder(tree, 0);
  let from = fault || (isAtEnd && stepOf(tree) === END) ? goTo(tree, parentOf(tree)) : tree;
  if (isAtEnd && from === tree) from = goTo(grow(tree, END), tree.at);
  const node = record.stepSgf(step);
  const isSame = (child: number): boolean => {
    const move = from.nodes === tree.nodes && moves[child];
    return node === (move ? record.stepSgf({ kind: "move", ...move }) : stepOf(from, child));
  };
  const grown = (isRecord || problem ? grow : playOn)(from, node, isSame);
  // Where a file states no komi, a second black move would pass for a handicap that has none.
  const isKomiKept = report.komi !== null || sceneOf(grown).state.komi === state.komi;
  return withTree(session, isKomiKept ? grown : withKomi(grown, state.komi));
}

/** The position on show as a problem. At the start of a file, that keeps the file's own tree. */
export function asProblem(session: Session, mover?: Color, group: string[] = []): Session {
  const { tree } = session;
  const node = sceneOf(tree).fault ? parentOf(tree) : tree.at;
  const posed = studyOf(tree).record.problemAt(node, mover, group);
  const solution = posed.hasSolution() ? posed.toSgf() : undefined;
  return {
    game: "go",
    tree: seedling(nodesOf(posed)[0]?.step ?? ""),
    problem: { group, solution },
  };
}

/** At the start of a problem's record, hints and the list of next moves would give its answer away. */
export function hidesAnswer({ tree, showsAnswer }: Session): boolean {
  return !showsAnswer && studyOf(tree).hasSolution && sceneOf(tree).state.move === 0;
}

export function isCounting({ tree, problem, isCounting }: Session): boolean {
  return !problem && (isCounting ?? sceneOf(tree).state.is_over);
}

/** Links hold this sum, so it must not change. */
function stonesAt(tree: Tree<string>): string {
  const { points } = sceneOf(tree).state;
  return checksum(points.map(({ stone }) => stone?.charAt(0) ?? ".").join(""));
}

/** The user's own dead stones in the position on show. */
export function markedDead({ tree, marks }: Session): string[] | undefined {
  if (!marks || marks.stones !== stonesAt(tree)) return undefined;
  // A link may name anything.
  const stones = stonesOf(sceneOf(tree).state);
  return marks.dead.filter((point) => stones.includes(point));
}

export function withDead(session: Session, dead: string[] | undefined): Session {
  return { ...session, marks: dead && { stones: stonesAt(session.tree), dead } };
}

/** The whole tree. In a game of the user's own, each run of set-up steps becomes one node. */
export function toSgf({ tree, isRecord }: Session): string {
  const { record, steps } = studyOf(tree);
  return (steps && !isRecord ? record.withSetupJoined() : record).toSgf();
}
