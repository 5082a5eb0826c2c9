import type { Chain, Color, GoGame, Preview } from "plywise";
import type { ComponentChildren, JSX } from "preact";
import { messageOf } from "../errors";
import { useSearch } from "../search/client";
import { Thinking } from "../ui/controls";
import { capitalize, count } from "../ui/text";
import { StoneIcon } from "./Board";
import { bestMoves, costWords, type Hints, leadWords } from "./hints";
import type { Scene } from "./study";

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
  hints?: Hints;
  /** In place of the lead. */
  note?: JSX.Element;
}

/** Whose turn it is, who leads, and what the pointer is over. */
export function Status({ scene, preview, chain, hints, note }: Props): JSX.Element {
  const { game, state, position, fault } = scene;
  const { to_move, last_move, prisoners } = state;
  const story = useSearch(
    "goStory",
    preview && hints?.worth ? { ...position, point: preview.point } : undefined,
  );
  const aim = hints ? "see what it is worth" : "preview it";
  const detail = (): JSX.Element => {
    if (preview) {
      return (
        <p>
          <b class={preview.legal ? undefined : "mistake"}>{previewWords(game, preview)}</b>{" "}
          {preview.legal &&
            preview.captured.length > 0 &&
            `It has ${liberties(preview.liberties)}. `}
          <span class={hints?.isFull ? "worth" : "worth rough"}>{hints?.worth?.text}</span>{" "}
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
    const [best, ...others] = bestMoves(hints?.estimate);
    return (
      <p>
        {last_move?.point === "pass" &&
          (state.is_over ? "Both sides passed. " : `${capitalize(last_move.color)} passed. `)}
        {best && (
          <span class={hints?.isFull ? undefined : "rough"}>
            <b>Best: {best.point}.</b>{" "}
            {others.length > 0 &&
              `Then ${others.map(({ point, cost }) => `${point} (${costWords(cost)})`).join(", ")}. `}
          </span>
        )}
        <span class="mouse-only">Point at a move to {aim},</span>
        <span class="touch-only">Tap a move to {aim} and again to play it,</span> or pick a group to
        see whether it lives.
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
      {note ?? (hints && <Lead {...hints} />)}
      {detail()}
    </>
  );
}

function Lead({ estimate, worth }: Hints): JSX.Element {
  if (!estimate)
    return (
      <p class="lead">
        <Thinking>Estimating the lead</Thinking>
      </p>
    );
  const words = worth
    ? `After ${worth.point}, ${leadWords(worth.lead)}`
    : capitalize(leadWords(estimate.lead));
  return (
    <p class="lead">
      <b>{words}</b>{" "}
      {!worth && <span class="note">± {Math.ceil(estimate.spread)}, an estimate</span>}
    </p>
  );
}
