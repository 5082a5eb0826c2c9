// The browser's history keeps the work. An entry's address is the link to share, and its state
// holds whole links of both games, so a reload or Back loses nothing that the address leaves out.

import { type Session, shareLink, writeLink } from "./link";
import { recall, remember } from "./storage";

/** Safari refuses more than 100 writes in 30 seconds. After a burst, they are spaced out. */
const [BURST, SPACING_MS] = [35, 500];

interface Entry {
  id: number;
  address: string;
  /** The game on show comes last. */
  links: string[];
}

let allowance = BURST;
let counted = performance.now();
let timer: ReturnType<typeof setTimeout> | undefined;
/** It is in the tab's storage too, as a write made while the page is left comes too late. */
let waiting: Entry | null = JSON.parse(recall("session", "waiting") ?? "null");

/** The links of the entry that the browser is at, with the game on show last. */
export function storedLinks(): string[] {
  flush();
  const entry: Entry | null = history.state;
  return entry?.address === location.hash ? entry.links : [location.hash].filter(Boolean);
}

/** Writes to the present entry. The game on show comes last. */
export function store(sessions: Session[]): void {
  const now = performance.now();
  allowance = Math.min(allowance + (now - counted) / SPACING_MS, BURST);
  counted = now;
  waiting = entryOf(sessions, history.state?.id);
  clearTimeout(timer);
  const isDue = allowance >= 1 || !history.state;
  remember("session", "waiting", JSON.stringify(isDue ? null : waiting));
  if (isDue) write("replaceState", waiting);
  else timer = setTimeout(flush, (1 - allowance) * SPACING_MS);
}

/** Starts a new entry, so that Back returns to the present one. */
export function storeAsNew(sessions: Session[]): void {
  flush();
  write("pushState", entryOf(sessions));
}

function entryOf(sessions: Session[], id = Math.random()): Entry {
  return {
    id,
    address: shareLink(sessions.at(-1) as Session).link,
    links: sessions.map(writeLink),
  };
}

/** A write goes to its own entry only, so it waits while the user is at another. */
function flush(): void {
  if (waiting && waiting.id === history.state?.id) write("replaceState", waiting);
}

function write(method: "pushState" | "replaceState", entry: Entry): void {
  allowance--;
  waiting = null;
  history[method](entry, "", entry.address);
}
