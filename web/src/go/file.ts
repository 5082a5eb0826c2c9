// Opening a user's file.

import { GoRecord, type Report } from "plywise";
import { type Session, treeOf } from "./session";

const MAX_FILE_MIB = 4;
export const MAX_GAMES = 1000;
/** The reader looks for games in any file, and a long enough one has bytes that pass for some. */
const OTHER_FORMATS = [
  [/^%PDF/, "a PDF"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF)/, "a picture"],
] as const;

export interface SgfFile {
  bytes: Uint8Array;
  /** The user's choice, in place of the file's own or a guess. */
  encoding?: string;
  records: GoRecord[];
}

export interface Source {
  file: SgfFile;
  index: number;
  /** Of the game as it was written, with the reader's warnings. */
  report: Report;
}

/** The start of one of a file's games. */
export function ofGame(file: SgfFile, index: number): Session {
  const record = file.records[index] as GoRecord;
  return { game: "go", tree: treeOf(record), source: { file, index, report: record.check() } };
}

/** A damaged game is shown as far as it goes. Throws the cause if no game goes anywhere. */
export function fromBytes(bytes: Uint8Array, encoding?: string): Session {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const [, format] = OTHER_FORMATS.find(([signature]) => signature.test(start)) ?? [];
  if (format) throw new Error(`it is ${format}, not a game record`);
  const records = GoRecord.readAll(bytes, encoding, MAX_GAMES);
  const index = records.findIndex((record) => {
    const { error, moves } = record.check();
    return !error || moves > 0;
  });
  if (index < 0) throw new Error(records[0]?.check().error ?? "");
  return ofGame({ bytes, encoding, records }, index);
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
