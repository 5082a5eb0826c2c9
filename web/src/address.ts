// The browser's history keeps the work. An entry's address is the link to share, and its state
// holds whole links of both games, so a reload or Back loses nothing that the address leaves out.

import { type Session, shareLink, writeLink } from "./link";

/** Safari refuses more than 100 writes in 30 seconds. After a burst, they are spaced out. */
const [BURST, SPACING_MS] = [35, 500];

interface Entry {
  address: string;
  /** The game on show comes last. */
  links: string[];
}

let allowance = BURST;
let counted = performance.now();
let waiting: Session[] | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The links of the entry that the browser is at, with the game on show last. */
export function storedLinks(): string[] {
  const entry: Entry | null = history.state;
  return entry?.address === location.hash ? entry.links : [location.hash].filter(Boolean);
}

/** Hears of each entry that the user goes to. Going to one never writes to it. */
export function onVisit(visit: () => void): void {
  addEventListener("popstate", () => {
    waiting = undefined;
    visit();
  });
  addEventListener("beforeunload", flush);
  addEventListener("pagehide", flush);
}

/** Writes to the present entry. The game on show comes last. */
export function store(sessions: Session[]): void {
  const now = performance.now();
  allowance = Math.min(allowance + (now - counted) / SPACING_MS, BURST);
  counted = now;
  waiting = sessions;
  clearTimeout(timer);
  if (allowance >= 1) flush();
  else timer = setTimeout(flush, (1 - allowance) * SPACING_MS);
}

/** Starts a new entry, so that Back returns to the present one. */
export function storeAsNew(sessions: Session[]): void {
  flush();
  write("pushState", sessions);
}

function flush(): void {
  if (waiting) write("replaceState", waiting);
  waiting = undefined;
}

function write(method: "pushState" | "replaceState", sessions: Session[]): void {
  const { link } = shareLink(sessions.at(-1) as Session);
  const entry: Entry = { address: link, links: sessions.map(writeLink) };
  allowance--;
  history[method](entry, "", link);
}
