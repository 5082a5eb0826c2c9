// The game on show, and the ways to change it. Every change is kept as recent work.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameOf, pushAddress, setAddress, type Wanted, WELCOME, wantedWork } from "./address";
import * as connect4 from "./connect4/session";
import { type Game, isLoaded, loadEngine } from "./engine";
import { messageOf } from "./errors";
import { isAsWritten, noteEdits } from "./go/file";
import * as go from "./go/session";
import { readLink, type Session, shareLink, writeLink } from "./link";
import { type Entry, entries, entryOf, forget, keep, newId } from "./recent";
import { revealBoard } from "./ui/reveal";

export interface Message {
  text: string;
  isProblem: boolean;
}

/** A session, and its place among the recent work. */
interface Opened {
  session: Session;
  id: string;
  name?: string;
  /** What its entry held when this tab last saw it. */
  seen?: string;
}

interface Work extends Opened {
  /** Whether it will outlast the tab. */
  isKept: boolean;
  message?: Message;
  /** The game whose engine is waited for. */
  loading?: Game;
}

export interface Actions {
  change: (session: Session) => void;
  /** Like `change`, but what is replaced stays among the recent work, and Back returns to it. */
  replace: (session: Session, name?: string) => void;
  reopen: (entry: Entry) => void;
  remove: (entry: Entry) => void;
  /** Runs `action` once the game's engine is there. */
  withEngine: (game: Game, action: () => void) => void;
  show: (game: Game) => void;
  say: (message: Message | undefined) => void;
  /** Runs `action`. If it throws, the page shows `failure` and the cause. */
  attempt: (failure: string, action: () => void) => boolean;
}

export interface PageProps<S> extends Actions {
  session: S;
  isKept: boolean;
  /** All but the game on show, the latest first. */
  recent: Entry[];
}

/** A link does not hold a file's other games, so this tab's own sessions are preferred. */
const sessions = new Map<string, Session>();
/** Each game keeps its position while the other is shown. */
const lastShown: Partial<Record<Game, string>> = {};

function titleOf(session: Session): string {
  if (writeLink(session) === WELCOME) return "";
  return session.game === "go" ? go.titleOf(session) : connect4.titleOf(session);
}

function isSpare(session: Session): boolean {
  if (session.game === "go") return session.problem !== undefined || isAsWritten(session);
  return session.mode === "play" && session.puzzle !== undefined;
}

/** Work that is there already is not listed twice. */
function placed(session: Session, name?: string): Opened {
  const twin = entries().find(({ link }) => link === writeLink(session));
  return { session, id: twin?.id ?? newId(), name: name ?? twin?.name, seen: twin?.link };
}

/** Throws the cause if the link is bad. */
function opened({ link, id, name }: Wanted): Opened {
  const own = sessions.get(id ?? "");
  const session = own && writeLink(own) === link ? own : readLink(link);
  return id ? { session, id, name, seen: link } : placed(session);
}

/** The game as it was last seen, in this tab or else in any. */
function latestOf(game: Game): Opened {
  const entry =
    entryOf(lastShown[game] ?? "") ?? entries().find(({ link }) => gameOf(link) === game);
  try {
    if (entry) return opened(entry);
  } catch {
    // Picked from the list, it names the cause.
  }
  return placed(game === "go" ? readLink(WELCOME) : connect4.newGame());
}

/** Where another tab has changed the same work, this one's becomes a copy. */
function kept({ session, name, seen, id: wanted }: Opened, write: typeof setAddress): Work {
  const [link, { link: shared }, title] = [
    writeLink(session),
    shareLink(session),
    titleOf(session),
  ];
  const id = (entryOf(wanted)?.link ?? seen) === seen ? wanted : newId();
  for (const other of entries()) {
    if (!other.title && other.id !== id && gameOf(other.link) === session.game) forget(other.id);
  }
  const address = shared === link ? undefined : shared;
  const isKept = keep({ id, link, address, title, name, spare: isSpare(session) || undefined });
  sessions.set(id, session);
  if (session.game === "go") noteEdits(session);
  lastShown[session.game] = id;
  const work = { session, id, name, seen: link, isKept };
  try {
    write(shared, { id, link: isKept ? undefined : link });
    return work;
  } catch (error) {
    return { ...work, message: problem("The address could not be changed", error) };
  }
}

function problem(failure: string, error: unknown): Message {
  return { text: `${failure}: ${messageOf(error)}.`, isProblem: true };
}

/** A bad link changes nothing, and stays in the address to be mended. */
function following(wanted: Wanted, present?: Work): Work {
  try {
    return kept(opened(wanted), setAddress);
  } catch (error) {
    const work = present ?? { ...latestOf(gameOf(wanted.link)), isKept: true };
    return { ...work, loading: undefined, message: problem("This link cannot be opened", error) };
  }
}

/** The engine of the `first` work is loaded. */
export function useWork(first: Wanted): PageProps<Session> & Pick<Work, "message" | "loading"> {
  const [work, setWork] = useState(() => following(first));
  // Actions may come before the next render, or long after their own.
  const latest = useRef(work);
  const requests = useRef(0);
  const set = (next: Work): void => {
    latest.current = next;
    setWork(next);
  };
  const say: Actions["say"] = (message) => set({ ...latest.current, message });
  const attempt: Actions["attempt"] = (failure, action) => {
    try {
      action();
      return true;
    } catch (error) {
      say(problem(failure, error));
      return false;
    }
  };
  const withEngine: Actions["withEngine"] = async (game, action) => {
    const request = ++requests.current;
    try {
      if (!isLoaded(game)) {
        set({ ...latest.current, loading: game });
        await loadEngine(game).finally(() => set({ ...latest.current, loading: undefined }));
      }
    } catch (error) {
      return say(problem("The engine could not be loaded", error));
    }
    if (request === requests.current) action();
  };
  const push = (next: Opened): void => {
    set(kept(next, pushAddress));
    revealBoard();
  };
  useLayoutEffect(() => {
    addEventListener("popstate", () => {
      const wanted = wantedWork();
      withEngine(gameOf(wanted.link), () => set(following(wanted, latest.current)));
    });
  }, []);

  return {
    session: work.session,
    isKept: work.isKept,
    message: work.message,
    loading: work.loading,
    recent: entries().filter(({ id, title }) => title && id !== work.id),
    change: (session) => set(kept({ ...latest.current, session }, setAddress)),
    replace: (session, name) => {
      const isOfSameFile = session.game === "go" && session.source !== undefined;
      push(placed(session, name ?? (isOfSameFile ? latest.current.name : undefined)));
    },
    reopen: (entry) =>
      withEngine(gameOf(entry.link), () =>
        attempt("This work cannot be opened", () => push(opened(entryOf(entry.id) ?? entry))),
      ),
    remove: ({ id }) => {
      forget(id);
      set({ ...latest.current });
    },
    show: (game) =>
      withEngine(game, () => game === latest.current.session.game || push(latestOf(game))),
    withEngine,
    say,
    attempt,
  };
}
