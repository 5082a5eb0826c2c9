import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../work";
import { IconButton } from "./controls";

export const Notices = createContext<{ message?: Message; failure?: string; dismiss: () => void }>({
  dismiss: () => {},
});

interface Props {
  class: string;
  /** A new one brings the board and the answer into view, since its button may be far below. */
  topic?: unknown;
  board: ComponentChildren;
  /** The answer in brief, which stays in view with the board. */
  status: ComponentChildren;
  stepper: ComponentChildren;
  children: ComponentChildren;
}

/** The layout that every page shares. A message takes room of its own, and never moves the board. */
export function Screen(props: Props): JSX.Element {
  const { message, failure, dismiss } = useContext(Notices);
  const notices = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (message) notices.current?.scrollIntoView({ block: "nearest" });
  }, [message]);
  useLayoutEffect(() => {
    if (props.topic) scrollTo(0, 0);
  }, [props.topic]);
  return (
    <main class={props.class}>
      {props.board}
      <div class="status" role="status" aria-atomic="false">
        {props.status}
      </div>
      <div class="steps">
        {props.stepper}
        <div class="notices" ref={notices}>
          {message && (
            <div class={message.isProblem ? "notice problem" : "notice"} role="alert">
              <p>{message.text}</p>
              <IconButton icon="close" label="Dismiss" onClick={dismiss} />
            </div>
          )}
          {failure && (
            <div class="notice problem" role="alert">
              <p>A search failed: {failure}. Reload the page to try again.</p>
            </div>
          )}
        </div>
      </div>
      <div class="panel">{props.children}</div>
    </main>
  );
}
