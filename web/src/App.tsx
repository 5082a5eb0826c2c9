import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Connect4Page } from "./connect4/Page";
import { readFile } from "./go/file";
import { GoPage } from "./go/Page";
import { shareLink } from "./link";
import { useHealth } from "./search/client";
import { useFocusKeeper } from "./ui/focus";
import { Header } from "./ui/Header";
import { Notices } from "./ui/Screen";
import { useWork } from "./work";

export function App(): JSX.Element {
  const { session, message, ...actions } = useWork();
  const { failure } = useHealth();
  const { link, omission } = shareLink(session);
  useFocusKeeper();

  const openFile = async (file: File): Promise<void> => {
    const open = await readFile(file);
    actions.attempt(`${file.name} cannot be opened`, () => actions.replace(open()));
  };
  const isDragging = useFileDrop(openFile);
  const dismiss = (): void => actions.say(undefined);

  return (
    <Notices.Provider value={{ message, failure, dismiss }}>
      <Header
        game={session.game}
        link={link}
        onGame={actions.show}
        onCopy={() => omission && actions.say({ text: omission, isProblem: false })}
      />
      {session.game === "go" ? (
        <GoPage session={session} openFile={openFile} {...actions} />
      ) : (
        <Connect4Page session={session} {...actions} />
      )}
      {isDragging && <p class="drop-zone">Drop an SGF file to open it</p>}
    </Notices.Provider>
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
