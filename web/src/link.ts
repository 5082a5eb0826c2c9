// The position as the fragment of a URL. This is a stored format: docs/web.md describes it, and
// tests/links.test.js keeps links of each version.

import * as connect4 from "./connect4/session";
import * as go from "./go/session";

const VERSION = "1";

export type Session = connect4.Session | go.Session;

export function writeLink(session: Session): string {
  const fields = session.game === "go" ? go.toFields(session) : connect4.toFields(session);
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  // The version comes last, so that a link that was cut short is told from a shorter game.
  return `#${new URLSearchParams([["game", session.game], ...given, ["v", VERSION]])}`;
}

/** Throws the cause if the link is bad. */
export function readLink(fragment: string): Session {
  const fields = new URLSearchParams(fragment.slice(1));
  const version = fields.get("v");
  if (!version) {
    throw new Error(`it does not end in v=${VERSION}, so it may have been cut short`);
  }
  if (version !== VERSION) {
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  }
  switch (fields.get("game")) {
    case "connect4":
      return connect4.fromFields(fields);
    case "go":
      return go.fromFields(fields);
    default:
      throw new Error("its game is neither connect4 nor go");
  }
}
