import type { Connect4Story } from "plywise";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../ui/keys";
import type { Columns } from "./jobs";
import type { Line, State } from "./position";
import { boundsOf } from "./Status";
import { toneOf } from "./Verdicts";

export interface ShownReason {
  shown?: Connect4Story;
  /** The drops of its line that are on the board. */
  played: number[];
  playOut: (depth: number) => void;
  toggle: (column?: number) => void;
}

/** The column whose line is on the board. A change of position drops it. */
export function useShownReason(line: Line, found: Columns | undefined): ShownReason {
  const [pick, setPick] = useState<{ line: Line; column?: number; depth?: number }>();
  const value = found?.values.find(({ column }) => pick?.line === line && column === pick.column);
  const shown = value?.why && { ...value, why: value.why };
  useKeys(({ key }) => key === "Escape" && setPick(undefined));
  return {
    shown,
    played: shown?.why.line.slice(0, pick?.depth) ?? [],
    playOut: (depth) => setPick(pick && { ...pick, depth }),
    toggle: (column) => setPick(column === shown?.column ? undefined : { line, column }),
  };
}

export function Reasons(props: {
  state: State;
  found?: Columns;
  reason: ShownReason;
}): JSX.Element {
  const { state, found, reason } = props;
  return (
    <>
      <ol class="entries reasons" aria-label="Each column's reason">
        {state.drops.map(({ column }) => {
          const value = found?.values.find((value) => value.column === column);
          return (
            <li key={column}>
              <button
                type="button"
                aria-disabled={!value?.why}
                aria-current={column === reason.shown?.column}
                onClick={() => value?.why && reason.toggle(column)}
              >
                <b class={value && toneOf(value.score)}>{column}</b>{" "}
                <span>
                  {value?.verdict ?? boundsOf(column, found) ?? "…"}
                  {value?.why &&
                    (value.why.kind === "search" ? ", by search alone" : `: it ${value.why.text}`)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="note">
        Verdicts and reasons are proved. Pick one to see its line. A small mark in an empty cell is
        a threat: that side would make four there.
      </p>
    </>
  );
}
