import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAddress } from "./address";
import { Connect4Page } from "./connect4/Page";
import * as connect4 from "./connect4/session";
import { type Attempt, messageOf } from "./errors";
import { GoPage } from "./go/Page";
import * as go from "./go/session";
import { readLink, type Session, writeLink } from "./link";
import { useHealth } from "./search/client";
import { IconButton } from "./ui/controls";
import { Header } from "./ui/Header";

/** Each game keeps its position while the other is shown. */
interface Sessions {
  shown: Session["game"];
  connect4: connect4.Session;
  go: go.Session;
}

function showing(sessions: Sessions, session: Session): Sessions {
  return { ...sessions, shown: session.game, [session.game]: session };
}

function opening(): { sessions: Sessions; problem?: string } {
  const sessions: Sessions = { shown: "connect4", connect4: connect4.EMPTY, go: go.EMPTY };
  try {
    return { sessions: location.hash ? showing(sessions, readLink(location.hash)) : sessions };
  } catch (error) {
    return { sessions, problem: `This link cannot be opened: ${messageOf(error)}.` };
  }
}

export function App(): JSX.Element {
  const [start] = useState(opening);
  const [sessions, setSessions] = useState(start.sessions);
  const [problem, setProblem] = useState(start.problem);
  const { failure } = useHealth();
  const session = sessions[sessions.shown];
  const link = writeLink(session);

  const attempt: Attempt = (what, action) => {
    try {
      action();
      return true;
    } catch (error) {
      setProblem(`${what}: ${messageOf(error)}.`);
      return false;
    }
  };
  const change = (next: Session): void => {
    setProblem(undefined);
    setSessions((sessions) => showing(sessions, next));
  };
  const pushLink = useAddress(link, (link) =>
    attempt("This link cannot be opened", () => change(readLink(link))),
  );
  /** Like `change`, but the browser's Back button returns to what is replaced. */
  const replace = (next: Session): void => {
    pushLink(writeLink(next));
    change(next);
  };

  const openFile = async (file: File): Promise<void> => {
    try {
      replace(await go.openFile(file));
    } catch (error) {
      setProblem(`${file.name} cannot be opened: ${messageOf(error)}.`);
    }
  };
  const isDragging = useFileDrop(openFile);

  return (
    <>
      <Header game={sessions.shown} link={link} onGame={(game) => replace(sessions[game])} />
      {problem && (
        <div class="problem" role="alert">
          <p>{problem}</p>
          <IconButton icon="close" label="Dismiss" onClick={() => setProblem(undefined)} />
        </div>
      )}
      {failure && (
        <div class="problem" role="alert">
          <p>A search failed: {failure}. Reload the page to try again.</p>
        </div>
      )}
      {session.game === "go" ? (
        <GoPage {...{ session, change, replace, attempt, openFile }} />
      ) : (
        <Connect4Page {...{ session, change, replace, attempt }} />
      )}
      {isDragging && <p class="drop-zone">Drop an SGF file to open it</p>}
    </>
  );
}

/** Takes a file dropped anywhere on the page, and says whether one is over it. */
function useFileDrop(open: (file: File) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) open(file);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}
