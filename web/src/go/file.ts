// Opening a user's file, and going between its games.

import { GoRecord, type Report } from "plywise";
import { cached, childrenOf, goTo, stepOf, type Tree } from "../tree";
import { asProblem, type Session, withKomi, withRules } from "./session";
import { nodesOf, studyOf, treeOf } from "./study";

const MAX_FILE_MIB = 4;
export const MAX_GAMES = 1000;
/** The reader looks for games in any file, and a long enough one has bytes that pass for some. */
const OTHER_FORMATS = [
  [/^%PDF/, "a PDF"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF)/, "a picture"],
] as const;

type Edited = Pick<Session, "tree" | "isRecord" | "marks">;

export interface SgfFile {
  bytes: Uint8Array;
  /** The user's choice, in place of the file's own or a guess. */
  encoding?: string;
  records: GoRecord[];
  /** Its games by their index, as they were last on show. No session knows that: Back leads to an old one. */
  edited: Map<number, Edited>;
}

export interface Source {
  file: SgfFile;
  index: number;
  /** Of the game as it was written, with the reader's warnings. */
  report: Report;
}

const treeAsWritten = cached(treeOf);

/** The last node before the first move. */
function startOf(record: GoRecord): number {
  const moves = record.moves();
  const line = record.line();
  const first = line.findIndex((node) => moves[node]);
  return first < 0 ? line.length - 1 : Math.max(first - 1, 0);
}

/** The problems of a sheet, which are variations of one root; or else the record itself. */
function split(record: GoRecord): GoRecord[] {
  const problems = record.problems();
  const [first] = problems;
  const isSheet =
    first &&
    problems.length > 1 &&
    first
      .replay(startOf(first))
      .state()
      .points.some(({ stone }) => stone);
  return isSheet ? problems : [record];
}

/** A game as it was left, or else at its start. */
export function ofGame(file: SgfFile, index: number): Session {
  const record = file.records[index] as GoRecord;
  const [report, tree] = [record.check(), treeAsWritten(record)];
  const { black, white } = report.stones;
  const isProblem = record.hasSolution() || (report.moves === 0 && black + white > 0);
  const fresh = {
    tree: isProblem ? goTo(tree, startOf(studyOf(tree).record)) : tree,
    isRecord: report.moves > 0,
  };
  return { game: "go", ...(file.edited.get(index) ?? fresh), source: { file, index, report } };
}

/** Tells the file how its game stands now. In a problem the tree is not the file's. */
export function noteEdits({ tree, isRecord, marks, problem, source }: Session): void {
  if (!problem) source?.file.edited.set(source.index, { tree, isRecord, marks });
}

/** Whether it is a game of a file, with nothing added. */
export function isAsWritten({ tree, marks, source }: Session): boolean {
  const record = source?.file.records[source.index];
  return record !== undefined && !marks && tree.nodes === treeAsWritten(record).nodes;
}

/** The position on show as a problem, from which the file's next one can be reached. */
export function posed(session: Session): Session {
  return { ...asProblem(session), source: session.source };
}

function read(bytes: Uint8Array, encoding?: string): SgfFile {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const [, format] = OTHER_FORMATS.find(([signature]) => signature.test(start)) ?? [];
  if (format) throw new Error(`it is ${format}, not a game record`);
  const records = GoRecord.readAll(bytes, encoding, MAX_GAMES).flatMap(split);
  return { bytes, encoding, records: records.slice(0, MAX_GAMES), edited: new Map() };
}

/** A damaged game is shown as far as it goes. Throws the cause if no game goes anywhere. */
export function fromBytes(bytes: Uint8Array, encoding?: string): Session {
  const file = read(bytes, encoding);
  const index = file.records.findIndex((record) => {
    const { error, moves } = record.check();
    return !error || moves > 0;
  });
  if (index < 0) throw new Error(file.records[0]?.check().error ?? "");
  return ofGame(file, index);
}

/** `tree`, which grew from `before`, with the words of `after`. `undefined` if more than words differ. */
function reworded(
  tree: Tree<string>,
  before: GoRecord,
  after?: GoRecord,
): Tree<string> | undefined {
  const [old, words] = [treeAsWritten(before), after ? nodesOf(after) : []];
  const shape = ({ nodes }: Pick<Tree<string>, "nodes">): string =>
    JSON.stringify([nodes.map(({ parent }) => parent), studyOf({ nodes }).moves]);
  if (!after || shape(old) !== shape({ nodes: words })) return undefined;
  const origins: number[] = [];
  const nodes = tree.nodes.map(({ step, parent }) => {
    const isIt = (child: number): boolean => stepOf(old, child) === step;
    const origin = parent < 0 ? 0 : (childrenOf(old, origins[parent]).find(isIt) ?? -1);
    origins.push(origin);
    return { step: words[origin]?.step ?? step, parent };
  });
  const { rules, komi } = studyOf(tree).report;
  const judged = withRules({ ...tree, nodes }, rules);
  return komi === null || komi === studyOf(judged).report.komi ? judged : withKomi(judged, komi);
}

/** The same place in the file, with all that was added; or `undefined` if it now has other moves. */
export function reread(session: Session, source: Source, encoding?: string): Session | undefined {
  const file = read(source.file.bytes, encoding);
  for (const [index, game] of source.file.edited) {
    const tree = reworded(game.tree, source.file.records[index] as GoRecord, file.records[index]);
    if (!tree) return undefined;
    file.edited.set(index, { ...game, tree });
  }
  return { ...session, ...ofGame(file, source.index) };
}

/** Gives what opens the file, or throws why it cannot be. */
export async function readFile(file: File): Promise<() => Session> {
  try {
    if (file.size > MAX_FILE_MIB << 20) throw new Error(`it is larger than ${MAX_FILE_MIB} MiB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return () => fromBytes(bytes);
  } catch (error) {
    return () => {
      throw error;
    };
  }
}
