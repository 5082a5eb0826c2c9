import type { Chain, Color, GoGame, Preview } from "plywise";
import type { ComponentChildren, JSX } from "preact";
import { messageOf } from "../errors";
import { useSearch } from "../search/client";
import { capitalize, count } from "../ui/text";
import { StoneIcon } from "./Board";
import type { Scene } from "./session";

/** As many as fit. */
const MAX_REMARKS = 2;

export function Heading(props: { color?: Color; children: ComponentChildren }): JSX.Element {
  return (
    <h2>
      {props.color && <StoneIcon color={props.color} />}
      {props.children}
    </h2>
  );
}

export function previewWords(game: GoGame, { point, legal, summary }: Preview): string {
  try {
    // An illegal move changes nothing, and its error gives the whole reason.
    if (!legal) game.play(point);
    return `${point}: ${summary}.`;
  } catch (error) {
    return `${point} is illegal. ${capitalize(messageOf(error))}.`;
  }
}

function liberties(number: number): string {
  return count(number, "liberty", "liberties");
}

interface Props {
  scene: Scene;
  /** Of the point or the stone under the pointer. */
  preview?: Preview;
  chain?: Chain;
}

/** Whose turn it is, and what the pointer is over. */
export function Status({ scene, preview, chain }: Props): JSX.Element {
  const { game, state, position, fault } = scene;
  const { to_move, last_move, prisoners } = state;
  const story = useSearch(
    "goStory",
    preview?.legal ? { ...position, point: preview.point } : undefined,
  );
  const detail = (): JSX.Element => {
    if (preview) {
      return (
        <p>
          <b class={preview.legal ? undefined : "mistake"}>{previewWords(game, preview)}</b>{" "}
          {preview.legal &&
            preview.captured.length > 0 &&
            `It has ${liberties(preview.liberties)}. `}
          {story?.remarks.slice(0, MAX_REMARKS).join(" ")}
        </p>
      );
    }
    if (chain) {
      return (
        <p>
          <b>
            {capitalize(chain.color)}: {count(chain.stones.length, "stone")} with{" "}
            {liberties(chain.liberties.length)}.
          </b>{" "}
          Pick it to see whether it lives.
        </p>
      );
    }
    if (fault) {
      return (
        <p>
          <b class="mistake">Illegal {fault.message}.</b> This line stops here.
        </p>
      );
    }
    return (
      <p>
        {last_move?.point === "pass" &&
          (state.is_over ? "Both sides passed. " : `${capitalize(last_move.color)} passed. `)}
        <span class="mouse-only">Point at a move to preview it,</span>
        <span class="touch-only">Tap once to preview a move and again to play it,</span> or pick a
        group to see whether it lives.
      </p>
    );
  };
  return (
    <>
      <Heading color={to_move}>{capitalize(to_move)} to play</Heading>
      <p class="note">
        {last_move
          ? `Move ${state.move}: ${capitalize(last_move.color)} ${last_move.point}`
          : "No moves yet"}{" "}
        · Prisoners: Black {prisoners.black}, White {prisoners.white}
      </p>
      {detail()}
    </>
  );
}
