// Recent work, in the browser's storage. This is a stored format: docs/web.md describes it, and
// tests/work keeps a file of each version. Each entry has a key of its own, so that tabs do not
// overwrite each other's.

import { recall, remember, storedNames } from "./storage";

const VERSION = 1;
const KEY = "work.";

const MAX_ENTRIES = 30;
/** So many of the latest stay, spare or not. */
const LATEST = 5;
/** In characters: of one entry, and of all. Browsers keep about five million. */
const [MAX_LENGTH, MAX_TOTAL] = [2_000_000, 3_000_000];

export interface Entry {
  id: string;
  /** All of the work, however long. */
  link: string;
  /** The link that is shared, if that holds less. */
  address?: string;
  /** It is empty for a board with nothing on it, which is kept only until other work follows. */
  title: string;
  /** Of the file that it came from. */
  name?: string;
  /** It holds no moves but tries at a problem, or those of its file, so it is the first to go. */
  spare?: true;
  /** Of the last change, in milliseconds since 1970. */
  time: number;
}

/** Those that the browser refused last as long as the page. */
const unstored = new Map<string, Entry>();
let stored: Entry[] | undefined;
addEventListener("storage", () => {
  stored = undefined;
});

/** An entry that is damaged, or of a later version, is left alone. */
function read(id: string): Entry | undefined {
  try {
    const { version, link, address, title, name, spare, time } = JSON.parse(recall(KEY + id) ?? "");
    const isText = [link, title, address ?? "", name ?? ""].every((it) => typeof it === "string");
    const isSound = version === VERSION && isText && !Number.isNaN(new Date(time + 0).getTime());
    return isSound ? { id, link, address, title, name, spare, time } : undefined;
  } catch {
    return undefined;
  }
}

/** As it is now, though another tab may just have changed it. */
export function entryOf(id: string): Entry | undefined {
  return unstored.get(id) ?? read(id);
}

/** The latest first. */
export function entries(): Entry[] {
  stored ??= storedNames().flatMap(
    (key) => (key.startsWith(KEY) && read(key.slice(KEY.length))) || [],
  );
  const all = [...unstored.values(), ...stored.filter(({ id }) => !unstored.has(id))];
  return all.sort((a, b) => b.time - a.time);
}

export function newId(): string {
  return Math.random().toString(36).slice(2);
}

/** An evening of problems must not push out the user's own games. */
function byWorth(all: Entry[]): Entry[] {
  const latest = all.toSorted((a, b) => b.time - a.time);
  const older = latest.splice(LATEST);
  return [...latest, ...older.filter(({ spare }) => !spare), ...older.filter(({ spare }) => spare)];
}

/** Makes it the latest. Says whether it will outlast the page. */
export function keep({ id, ...fields }: Omit<Entry, "time">): boolean {
  const time = Math.max(Date.now(), (entries()[0]?.time ?? 0) + 1);
  const entry = { id, ...fields, time };
  const text = JSON.stringify({ version: VERSION, ...fields, time });
  if (text.length > MAX_LENGTH || !remember(KEY + id, text)) {
    unstored.set(id, entry);
    return false;
  }
  unstored.delete(id);
  stored = [entry, ...(stored ?? []).filter((other) => other.id !== id)];
  let [count, total] = [0, 0];
  for (const { id, link, address = "", title } of byWorth(stored)) {
    const length = link.length + address.length;
    if (total + length > MAX_TOTAL || (title && count === MAX_ENTRIES)) forget(id);
    else [count, total] = [count + (title ? 1 : 0), total + length];
  }
  return true;
}

export function forget(id: string): void {
  remember(KEY + id, null);
  unstored.delete(id);
  stored = stored?.filter((entry) => entry.id !== id);
}
