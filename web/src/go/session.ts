// What the Go page shows, and its part of a link.

import { GoGame, GoRecord, type GoState, type LocatedFault, type Move, type Report } from "plywise";
import { messageOf } from "../errors";
import { type Fields, fromBase64Url, readCount, toBase64Url } from "../fields";

/** The largest board of SGF. */
const MAX_SIDE = 52;
const MAX_FILE_MIB = 4;
export const MAX_GAMES = 1000;
/** Of a record's main line, and of a link. Each change replays them all. */
const MAX_STEPS = 10_000;
/** A longer record stays out of links, which then hold only the game so far. */
const MAX_LINKED_RECORD = 30_000;

export interface SgfFile {
  bytes: Uint8Array;
  /** The user's choice, in place of the file's own or a guess. */
  encoding?: string;
  records: GoRecord[];
}

/** One game of a file, checked under the session's rules. */
export interface Source {
  file: SgfFile;
  record: GoRecord;
  report: Report;
  faults: LocatedFault[];
  encoded: string;
}

/**
 * A timeline: the record's nodes, if there is a record, and then the user's own steps.
 * With no steps it runs on through `node` to the end of that variation.
 */
export interface Session {
  game: "go";
  size: string;
  rules: string;
  source?: Source;
  node: number;
  /** A point or `pass` is a move; `b-D4`, `w-D4` and `e-D4` set up; `black` and `white` give the turn. */
  steps: string[];
  /** The place on the timeline that is shown. */
  at: number;
}

export const EMPTY: Session = {
  game: "go",
  size: "9",
  rules: "japanese",
  node: 0,
  steps: [],
  at: 0,
};

/** The record's part of the timeline, which ends at the first illegal move. */
export function nodesOf({ source, node, steps }: Session): number[] {
  const line = source?.record.line(node) ?? [0];
  const ends = new Set(source?.faults.map((fault) => fault.node));
  if (steps.length > 0) ends.add(node);
  return line.slice(0, line.findIndex((index) => ends.has(index)) + 1 || undefined);
}

export function lengthOf(session: Session): number {
  return nodesOf(session).length - 1 + session.steps.length;
}

/** The record's node that is shown, and the user's steps that are on the board after it. */
export function placeOf(session: Session): { node: number; steps: string[] } {
  const nodes = nodesOf(session);
  const inRecord = Math.min(session.at, nodes.length - 1);
  return { node: nodes[inRecord] ?? 0, steps: session.steps.slice(0, session.at - inRecord) };
}

/** Throws the cause if a step is illegal. */
export function replay(session: Session): GoGame {
  const { node, steps } = placeOf(session);
  const game =
    session.source?.record.replay(node, session.rules) ?? new GoGame(session.size, session.rules);
  for (const [index, step] of steps.entries()) {
    try {
      apply(game, step);
    } catch (error) {
      throw new Error(`step ${index + 1} (${step.slice(0, 20)}): ${messageOf(error)}`);
    }
  }
  return game;
}

function apply(game: GoGame, step: string): void {
  const point = step.slice(2);
  if (step === "black" || step === "white") game.setToMove(step);
  else if (step.startsWith("b-")) game.setup(point, "black");
  else if (step.startsWith("w-")) game.setup(point, "white");
  else if (step.startsWith("e-")) game.setup(point);
  else game.play(step);
}

/** The board after a reading's line. */
export function stateAfter(session: Session, line: Move[]): GoState {
  const game = replay(session);
  for (const { point, color } of line) {
    // Past its first move a line knows nothing of superko.
    if (point !== "pass" && !game.whatIf(point, color).legal) break;
    game.play(point, color);
  }
  return game.state();
}

function atEnd(session: Session): Session {
  return { ...session, at: lengthOf(session) };
}

/** Leaves the user's own steps for a node of the record. */
export function atNode(session: Session, node: number): Session {
  const next = { ...session, node, steps: [] };
  const at = nodesOf(next).indexOf(node);
  return at < 0 ? atEnd(next) : { ...next, at };
}

/** Takes a legal step. One that the record has, or that was undone, keeps what follows it. */
export function withStep(session: Session, step: string): Session {
  const { node, steps } = placeOf(session);
  const record = session.source?.record;
  const isAtFault = session.source?.faults.some((fault) => fault.node === node);
  if (record && steps.length === 0 && !isAtFault) {
    const { to_move } = replay(session).state();
    const child = record.node(node).children.find((child) => {
      const { move } = record.node(child);
      return move?.point === step && move.color === to_move;
    });
    if (child !== undefined) return atNode(session, child);
  }
  if (node === session.node && session.steps[steps.length] === step) {
    return { ...session, at: session.at + 1 };
  }
  return atEnd({ ...session, node, steps: [...steps, step] });
}

/** Throws the cause if one of the user's steps is illegal under `rules`. */
export function withRules(session: Session, rules: string): Session {
  const { source } = session;
  const next = { ...session, rules, source: source && check(source.file, source.record, rules) };
  replay(atEnd(next));
  return { ...next, at: Math.min(session.at, lengthOf(next)) };
}

function check(file: SgfFile, record: GoRecord, rules?: string): Source {
  const [report, faults] = [record.check(rules), record.faults(rules)];
  if (report.moves > MAX_STEPS) throw new Error(`the game has more than ${MAX_STEPS} moves`);
  return { file, record, report, faults, encoded: toBase64Url(record.toSgf()) };
}

/** The start of one of a file's games. */
export function ofRecord(file: SgfFile, index: number, rules?: string): Session {
  const source = check(file, file.records[index] as GoRecord, rules);
  const { width, height } = source.report;
  const size = width === height ? `${width}` : `${width}x${height}`;
  return { ...EMPTY, size, rules: source.report.rules, source };
}

export function fromBytes(bytes: Uint8Array, rules?: string, encoding?: string): Session {
  const records = GoRecord.readAll(bytes, encoding, MAX_GAMES);
  const session = ofRecord({ bytes, encoding, records }, 0, rules);
  const { error, moves } = (session.source as Source).report;
  // A game that is damaged further on is shown as far as it goes, with its error.
  if (error && moves === 0 && records.length === 1) throw new Error(error);
  return session;
}

export async function openFile(file: File): Promise<Session> {
  if (file.size > MAX_FILE_MIB << 20) throw new Error(`it is larger than ${MAX_FILE_MIB} MiB`);
  return fromBytes(new Uint8Array(await file.arrayBuffer()));
}

/** The game as far as it is shown, with the record's players. */
function gameSoFar(session: Session): string {
  const { black, white } = session.source?.report ?? {};
  return replay(session).toSgf({ ...(black && { PB: black }), ...(white && { PW: white }) });
}

/** The whole record, unless the user has played on from it. */
export function toSgf(session: Session): string {
  const record = placeOf(session).steps.length === 0 ? session.source?.record : undefined;
  return record?.toSgf() ?? gameSoFar(session);
}

export function toFields(session: Session): Fields {
  const { size, rules, source, node, steps, at } = session;
  if (source && source.encoded.length > MAX_LINKED_RECORD) {
    return { rules, sgf: toBase64Url(gameSoFar(session)) };
  }
  return {
    size: source ? "" : size,
    rules,
    sgf: source?.encoded ?? "",
    node: node > 0 ? `${node}` : "",
    steps: steps.join("."),
    at: at < lengthOf(session) ? `${at}` : "",
  };
}

export function fromFields(fields: URLSearchParams): Session {
  const [sgf, rules] = [fields.get("sgf"), fields.get("rules") ?? undefined];
  const size = fields.get("size") ?? "19";
  if (!/^\d+(x\d+)?$/.test(size) || size.split("x").some((side) => Number(side) > MAX_SIDE)) {
    throw new Error(`size must be such as 19 or 9x13, with sides up to ${MAX_SIDE}`);
  }
  const steps = fields.get("steps")?.split(".") ?? [];
  if (steps.length > MAX_STEPS) throw new Error(`it has more than ${MAX_STEPS} steps`);
  const start =
    sgf === null
      ? { ...EMPTY, size, rules: rules ?? EMPTY.rules }
      : fromBytes(fromBase64Url(sgf), rules);
  const node = readCount(fields, "node", start.source ? 2 ** 31 : 0) ?? 0;
  const session = atEnd({ ...start, node, steps });
  const at = readCount(fields, "at", session.at) ?? session.at;
  return { ...session, rules: replay(session).state().rules, at };
}
