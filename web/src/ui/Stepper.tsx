import type { JSX } from "preact";
import { Button, IconButton } from "./controls";
import { useKeys } from "./keys";

/** These have their own uses for the left and right arrows, as the browser has with Alt. */
const USE_ARROWS = "input:not([type=checkbox]), select, .board";

interface Props {
  at: number;
  length: number;
  /** What the slider announces, such as "Move 12". */
  name: string;
  /** Whether it steps through a line that is only shown, and not through the game. */
  isLine?: boolean;
  onStep: (at: number) => void;
  /** What Undo does at the start. The arrow keys never do it. */
  onUndoStart?: () => void;
}

/** Undo, redo and a slider over all the steps. Ctrl+Z and Ctrl+Y work anywhere on the page. */
export function Stepper({ at, length, name, isLine, onStep, onUndoStart }: Props): JSX.Element {
  const [atStart, atEnd] = [at === 0, at === length];
  const undo = atStart ? onUndoStart : () => onStep(at - 1);
  useKeys((event) => {
    const to = at + direction(event);
    if (to === at) return;
    event.preventDefault();
    if (to >= 0 && to <= length) onStep(to);
    else if (to < 0 && event.key !== "ArrowLeft") undo?.();
  });
  return (
    <div class="stepper">
      <IconButton icon="first" label="To the start" disabled={atStart} onClick={() => onStep(0)} />
      <Button icon="back" disabled={!undo} onClick={() => undo?.()}>
        {isLine ? "Previous" : "Undo"}
      </Button>
      <Button icon="forward" disabled={atEnd} onClick={() => onStep(at + 1)}>
        {isLine ? "Next" : "Redo"}
      </Button>
      <IconButton icon="last" label="To the end" disabled={atEnd} onClick={() => onStep(length)} />
      <input
        type="range"
        aria-label={isLine ? "Place in the line" : "Place in the game"}
        aria-valuetext={name}
        min={0}
        max={length}
        value={at}
        disabled={length === 0}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function direction({ key, altKey, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): number {
  if (ctrlKey || metaKey) return { z: shiftKey ? 1 : -1, y: 1 }[key.toLowerCase()] ?? 0;
  if (altKey || (target instanceof Element && target.closest(USE_ARROWS))) return 0;
  return { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
}
