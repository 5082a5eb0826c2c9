// All that the user has on the page, and the ways to change it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { store, storeAsNew, storedLinks } from "./address";
import * as connect4 from "./connect4/session";
import { messageOf } from "./errors";
import * as go from "./go/session";
import { readLink, type Session } from "./link";

export type Game = Session["game"];

export interface Message {
  text: string;
  isProblem: boolean;
}

/** A game that another has replaced, and the words on the button that brings it back. */
export interface Replaced {
  session: Session;
  label: string;
}

interface Work {
  shown: Game;
  /** Each game keeps its position while the other is shown. */
  sessions: Record<Game, Session>;
  replaced: Partial<Record<Game, Replaced>>;
  message?: Message;
}

export interface Actions {
  change: (session: Session) => void;
  /** Like `change`, but Back, or a button with this `label`, returns to what is replaced. */
  replace: (session: Session, label?: string) => void;
  show: (game: Game) => void;
  say: (message: Message | undefined) => void;
  /** Runs `action`. If it throws, the page shows `failure` and the cause. */
  attempt: (failure: string, action: () => void) => boolean;
}

export interface PageProps<S> extends Actions {
  session: S;
  replaced?: Replaced;
}

function showing(work: Work, session: Session): Work {
  const sessions = { ...work.sessions, [session.game]: session };
  return { shown: session.game, sessions, replaced: work.replaced };
}

function problem(failure: string, error: unknown): Message {
  return { text: `${failure}: ${messageOf(error)}.`, isProblem: true };
}

/** A bad link changes nothing, and stays in the address to be mended. */
function opening(work: Work, links: string[]): Work {
  try {
    const sessions = links.length > 0 ? links.map(readLink) : [connect4.newGame()];
    return { ...sessions.reduce(showing, work), replaced: {} };
  } catch (error) {
    return { ...work, message: problem("This link cannot be opened", error) };
  }
}

function shownLast({ shown, sessions }: Work): Session[] {
  return [sessions[shown === "go" ? "connect4" : "go"], sessions[shown]];
}

export function useWork(): PageProps<Session> & { message?: Message } {
  const [work, setWork] = useState(() => {
    const sessions = { connect4: connect4.newGame(), go: go.newGame("9", "japanese") };
    return opening({ shown: "connect4", sessions, replaced: {} }, storedLinks());
  });
  // Actions may come before the next render, or long after their own.
  const latest = useRef(work);
  const set = (next: Work, write?: typeof store): void => {
    latest.current = next;
    setWork(next);
    if (write) attempt("The browser would not keep this game", () => write(shownLast(next)));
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
  useLayoutEffect(() => {
    addEventListener("popstate", () => set(opening(latest.current, storedLinks().slice(-1))));
  }, []);

  return {
    session: work.sessions[work.shown],
    replaced: work.replaced[work.shown],
    message: work.message,
    change: (session) => set(showing(latest.current, session), store),
    replace: (session, label = "Bring back the last game") => {
      const { sessions, replaced } = latest.current;
      const last = sessions[session.game];
      const isBlank = last.game === "go" ? go.isBlank(last) : connect4.isBlank(last);
      // Two presses of New must not push the real game out of reach.
      const kept = (isBlank && replaced[last.game]) || { session: last, label };
      const offered = kept.session === session ? undefined : kept;
      const next = showing(latest.current, session);
      set({ ...next, replaced: { ...replaced, [last.game]: offered } }, storeAsNew);
    },
    show: (game) => set(showing(latest.current, latest.current.sessions[game]), storeAsNew),
    say,
    attempt,
  };
}
