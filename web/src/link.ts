// A game as the fragment of a URL. This is a stored format: docs/web.md describes it, and
// tests/links.test.js keeps links of each version.

import * as connect4 from "./connect4/link";
import type { Session as Connect4Session } from "./connect4/session";
import * as go from "./go/link";
import type { Session as GoSession } from "./go/session";
import { cached } from "./tree";

const VERSION = "2";

export type Session = Connect4Session | GoSession;

/** What of a session goes to other people, and the words for what it leaves out. */
export interface Shared<S> {
  session: S;
  omission?: string;
}

/** All of a session, however long. */
export const writeLink = cached((session: Session): string => {
  const fields = session.game === "go" ? go.toFields(session) : connect4.toFields(session);
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  // The version comes last, so that a link that was cut short is told from a shorter game.
  return `#${new URLSearchParams([["game", session.game], ...given, ["v", VERSION]])}`;
});

/** The link for the address bar. */
export const shareLink = cached((session: Session): { link: string; omission?: string } => {
  const shared = session.game === "go" ? go.share(session) : connect4.share(session);
  return { link: writeLink(shared.session), omission: shared.omission };
});

/** Throws the cause if the link is bad. */
export function readLink(fragment: string): Session {
  const fields = new URLSearchParams(fragment.slice(1));
  // A link in a sentence is often copied with the punctuation after it.
  const version = fields.get("v")?.replace(/[\p{P}\s>]+$/u, "");
  if (!version) {
    throw new Error(`it does not end in v=${VERSION}, so it may have been cut short`);
  }
  if (version !== "1" && version !== VERSION) {
    throw new Error(`it is of version ${version}, and this page reads up to version ${VERSION}`);
  }
  switch (fields.get("game")) {
    case "connect4":
      return version === "1" ? connect4.fromVersion1(fields) : connect4.fromFields(fields);
    case "go":
      return version === "1" ? go.fromVersion1(fields) : go.fromFields(fields);
    default:
      throw new Error("its game is neither connect4 nor go");
  }
}
