// Go's part of a link.

import { GoRecord } from "plywise";
import {
  checksum,
  type Fields,
  fromBase64Url,
  MAX_STEPS,
  readCount,
  readPlace,
  readSteps,
  readWord,
  toBase64Url,
  writePlace,
  writeSteps,
} from "../fields";
import type { Shared } from "../link";
import { arranged, cached, goTo, type Node, parentOf, pathTo, stepOf, type Tree } from "../tree";
import { stonesOf } from "./position";
import {
  markedDead,
  newGame,
  type Session,
  withDead,
  withKomi,
  withRules,
  withTree,
} from "./session";
import { stepError, toNodes } from "./steps";
import { nodesOf, playableLine, sceneOf, studyOf, treeOf, usualKomi } from "./study";

/** In characters. Longer addresses get cut by mail and chat programs. */
const MAX_SHARED = 30_000;
/** SGF has no letters for more. */
const MAX_SIDE = 52;
const DAMAGED = "so part of the link may have been lost";

const encoded = cached((nodes: Node<string>[]) => toBase64Url(studyOf({ nodes }).record.toSgf()));
/** Where the tries at a problem are left out of its link. */
const rootOf = cached((nodes: Node<string>[]) => ({ nodes: nodes.slice(0, 1), at: 0, end: 0 }));

export function share(session: Session): Shared<Session> {
  const { tree, problem } = session;
  if (problem) {
    const isLong = (problem.solution?.length ?? 0) > MAX_SHARED * 0.7;
    const solution = isLong ? undefined : problem.solution;
    const omission = isLong
      ? "The link holds the problem, but its solution is too long, so the solver will judge it."
      : tree.nodes.length > 1
        ? "The link holds the problem, and none of your moves."
        : undefined;
    return {
      session: { ...session, tree: rootOf(tree.nodes), problem: { ...problem, solution } },
      omission,
    };
  }
  const { sgf, steps } = treeFields(session);
  if ((sgf ?? steps ?? "").length <= MAX_SHARED) return { session };
  const omission =
    "This record is too long for a link, which holds only the moves of this line. To share it all, save the SGF.";
  const nodes = nodesOf(studyOf(tree).record.lineTo(tree.end));
  const line = { nodes, at: pathTo(tree).length - 1, end: nodes.length - 1 };
  return { session: { ...session, tree: line }, omission };
}

function treeFields({ tree, isRecord, problem }: Session): Fields {
  const { size, report, steps } = studyOf(tree);
  if (isRecord || !steps || steps.length > MAX_STEPS) {
    return { sgf: encoded(tree.nodes), own: isRecord || problem || report.moves === 0 ? "" : "on" };
  }
  const { rules, komi } = report;
  return {
    size,
    rules,
    komi: komi === usualKomi(rules) ? "" : `${komi ?? ""}`,
    steps: writeSteps(steps, "."),
  };
}

function writePoints(points: string[] | undefined, none: string): string {
  return points ? points.join(".") || none : "";
}

export function toFields(session: Session): Fields {
  const { tree, problem, isCounting, marks } = session;
  const dead = markedDead(session);
  const [fields, solution] = [treeFields(session), toBase64Url(problem?.solution ?? "")];
  return {
    ...fields,
    solution,
    ...writePlace(tree),
    problem: writePoints(problem?.group, "any"),
    count: isCounting === undefined ? "" : isCounting ? "on" : "off",
    dead: writePoints(dead, "none"),
    marked: marks && !dead ? [marks.stones, ...marks.dead].join(".") : "",
    sum: fields.sgf ? checksum(fields.sgf + solution) : "",
  };
}

/** Since version 2 the page writes only sound records, so a damaged one is not mended. */
function readRecord(fields: URLSearchParams, name: string): GoRecord | undefined {
  const text = fields.get(name);
  if (text === null) return undefined;
  const record = GoRecord.readAll(fromBase64Url(text, name), undefined, 1)[0] as GoRecord;
  const { error, moves } = record.check();
  const isMended = fields.get("v")?.startsWith("1") && moves > 0;
  if (error && !isMended) throw new Error(`its record is damaged (${error}), ${DAMAGED}`);
  return record;
}

/** The record, or else an empty game. */
function readStart(fields: URLSearchParams): { tree: Tree<string>; record?: GoRecord } {
  const [record, rules] = [readRecord(fields, "sgf"), fields.get("rules")];
  if (record) return { tree: rules ? withRules(treeOf(record), rules) : treeOf(record), record };
  const size = fields.get("size") ?? "19";
  if (!/^\d+(x\d+)?$/.test(size) || size.split("x").some((side) => Number(side) > MAX_SIDE)) {
    throw new Error(`size must be such as 19 or 9x13, with sides up to ${MAX_SIDE}`);
  }
  return newGame(size, rules ?? "japanese");
}

/** Stones of the position on show. */
function readStones(
  fields: URLSearchParams,
  [name, none]: [string, string],
  tree: Tree<string>,
): string[] | undefined {
  const text = fields.get(name);
  const points = text === none ? [] : text?.split(".");
  const stones = points ? stonesOf(sceneOf(tree).state) : [];
  const stray = points?.find((point) => !stones.includes(point));
  if (stray !== undefined)
    throw new Error(`${name} names ${stray.slice(0, 20)}, which is no stone`);
  return points;
}

export function fromFields(fields: URLSearchParams): Session {
  const sum = fields.get("sum");
  if (
    sum !== null &&
    sum !== checksum((fields.get("sgf") ?? "") + (fields.get("solution") ?? ""))
  ) {
    throw new Error(`its record does not match its sum, ${DAMAGED}`);
  }
  let { tree, record } = readStart(fields);
  const komi = fields.get("komi");
  if (komi !== null) {
    if (komi.trim() === "" || !Number.isFinite(Number(komi))) throw new Error("komi is no number");
    tree = withKomi(tree, Number(komi));
  }
  const steps = (): Node<string>[] => {
    const steps = readSteps(fields.get("steps") ?? "", ".");
    const nodes = toNodes(steps, "black", studyOf(tree).record);
    return nodes.with(0, { step: stepOf(tree, 0), parent: -1 });
  };
  const placed = withTree({ game: "go", tree }, readPlace(fields, record ? tree.nodes : steps()));
  const count = readWord(fields, "count", ["on", "off"]);
  const group = readStones(fields, ["problem", "any"], goTo(placed.tree, 0));
  const isOwn = readWord(fields, "own", ["on"]) || group || !record?.check().moves;
  const dead = readStones(fields, ["dead", "none"], placed.tree);
  const [stones, ...elsewhere] = fields.get("marked")?.split(".") ?? [];
  return {
    isRecord: !isOwn,
    ...(stones && !dead
      ? { ...placed, marks: { stones, dead: elsewhere } }
      : withDead(placed, dead)),
    problem: group && { group, solution: readRecord(fields, "solution")?.toSgf() },
    isCounting: count && count === "on",
  };
}

/** Where each node of a record's `line` lies in its tree, in which setup and a move are apart. */
function placesOf(record: GoRecord, line: number[], tree: Tree<string>): number[] {
  const places: number[] = [];
  for (let node = 0, place = 0; node <= (line.at(-1) ?? 0); node++, place++) {
    if (record.node(node).move && !studyOf(tree).moves[place]) place++;
    places.push(place);
  }
  return line.map((node) => places[node] ?? 0);
}

/** It held one line: a record's, up to `node` if there were steps, and then the user's steps. */
export function fromVersion1(fields: URLSearchParams): Session {
  const { tree, record } = readStart(fields);
  const node = readCount(fields, "node", record ? 2 ** 31 : 0) ?? 0;
  const steps = fields.get("steps")?.split(".") ?? [];
  if (steps.length > MAX_STEPS) throw new Error(`it has more than ${MAX_STEPS} steps`);
  const written = record?.line(node).filter((index) => steps.length === 0 || index <= node) ?? [0];
  const places = record ? placesOf(record, written, tree) : written;
  const last = playableLine(tree, places.at(-1)).at(-1) ?? 0;

  const { state, fault } = sceneOf(goTo(tree, last));
  const chain = ["", ...steps].map((step, index) => ({ step, parent: index - 1 }));
  const added = toNodes(chain, state.to_move, studyOf(tree).record).slice(1);
  const [fork, count] = [fault ? parentOf(tree, last) : last, tree.nodes.length];
  const nodes = tree.nodes.concat(
    added.map(({ step }, index) => ({ step, parent: index === 0 ? fork : count + index - 1 })),
  );
  const line = [...places.filter((place) => place <= last), ...added.map((_, at) => count + at)];
  const at = line[readCount(fields, "at", line.length - 1) ?? line.length - 1] ?? 0;
  const whole = arranged({ nodes, at, end: line.at(-1) ?? 0 });

  const own = pathTo(whole, whole.end).slice(pathTo(tree, fork).length);
  const illegal = steps.length > 0 && studyOf(whole).faults.find(({ node }) => own.includes(node));
  if (illegal) {
    const index = own.indexOf(illegal.node);
    throw stepError(index + 1, steps[index] ?? "", illegal.message.replace(/^.*?: /, ""));
  }
  return { game: "go", tree: whole, isRecord: Boolean(record?.check().moves) };
}
