import type { Chain, GoState, LocatedFault, Preview } from "plywise";
import type { JSX } from "preact";
import { useSearch } from "../search/client";
import type { GoPosition } from "../search/jobs";
import { capitalize, count } from "../ui/text";
import { StoneIcon } from "./Board";

/** As many as fit. */
const MAX_REMARKS = 2;

interface Props {
  state: GoState;
  position: GoPosition;
  /** Of the point or the stone under the pointer. */
  preview?: Preview;
  chain?: Chain;
  fault?: LocatedFault;
  picked?: Chain;
}

export function chainFacts({ stones, liberties }: Chain): string {
  return `${count(stones.length, "stone")} with ${count(liberties.length, "liberty", "liberties")}`;
}

export function Status({ state, position, preview, chain, fault, picked }: Props): JSX.Element {
  const player = state.to_move;
  const story = useSearch(
    "story",
    preview?.legal ? { ...position, point: preview.point, player } : undefined,
  );
  const detail = (): JSX.Element => {
    if (picked) {
      return (
        <p>
          The picked chain has triangles, and its line is numbered. Pick an empty point or press
          Escape to go back to play.
        </p>
      );
    }
    if (preview) {
      return (
        <p>
          <b class={preview.legal ? undefined : "mistake"}>
            {preview.point}: {preview.summary}.
          </b>{" "}
          {preview.legal &&
            preview.captured.length > 0 &&
            `It has ${count(preview.liberties, "liberty", "liberties")}. `}
          {story?.remarks.slice(0, MAX_REMARKS).join(" ")}
        </p>
      );
    }
    if (chain) {
      return (
        <p>
          <b>
            {capitalize(chain.color)}: {chainFacts(chain)}.
          </b>{" "}
          Pick the chain to see whether it can be captured.
        </p>
      );
    }
    if (fault) {
      return (
        <p>
          <b class="mistake">Illegal {fault.message}.</b> This line of the record stops here.
        </p>
      );
    }
    return (
      <p>
        {state.last_move?.point === "pass" &&
          (state.is_over ? "Both sides passed. " : `${capitalize(state.last_move.color)} passed. `)}
        Point at an empty point to preview a move, or pick a chain to read it. On a touch screen,
        tap twice.
      </p>
    );
  };
  return (
    <div class="status" role="status" aria-atomic="false">
      <h2>
        <StoneIcon color={picked?.color ?? player} />
        {picked ? "Can it be captured?" : `${capitalize(player)} to play`}
      </h2>
      <p class="note">
        Move {state.move + 1} · Black has taken {state.prisoners.black}, White{" "}
        {state.prisoners.white}
      </p>
      {detail()}
    </div>
  );
}
