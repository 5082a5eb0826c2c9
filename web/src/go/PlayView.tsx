// The board as it usually is: for playing moves and setting up stones.

import type { Intersection, Step } from "plywise";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Choice, Section, Toggle } from "../ui/controls";
import { useSwitches } from "../ui/preferences";
import { capitalize } from "../ui/text";
import type { PageProps } from "../work";
import { At, Stone } from "./Board";
import { posed } from "./file";
import type { Pick } from "./GroupView";
import { BestMoves, costWords, Territory, useHints } from "./hints";
import {
  Key,
  Marks,
  OverlayMarks,
  overlayFacts,
  overlaysOf,
  PreviewMarks,
  RefusedStone,
} from "./marks";
import { markupOf } from "./markup";
import { opponentOf } from "./position";
import { Status } from "./Status";
import { hidesAnswer, type Session, withStep } from "./session";
import { sceneOf, studyOf } from "./study";
import type { View } from "./view";

const TOOLS = [
  ["play", "Play"],
  ["black", "Add black"],
  ["white", "Add white"],
  ["erase", "Erase"],
] as const;
const OVERLAYS = [
  ["illegal", "barred", "Illegal"],
  ["atari", "atari", "Atari"],
  ["alive", "area", "Pass-alive"],
] as const;

export function playMove({ session, change, attempt }: PageProps<Session>, point: string): void {
  const { game, state } = sceneOf(session.tree);
  attempt(`${capitalize(state.to_move)} may not play ${point}`, () => {
    game.play(point);
    game.undo();
    change(withStep(session, { kind: "move", color: state.to_move, point }));
  });
}

interface Context {
  /** Whether no other view has the board. */
  isShown: boolean;
  pointed?: Intersection;
  setPick: (pick: Pick) => void;
  reviewing: { value: boolean; onChange: (isOn: boolean) => void };
  /** What others played, in place of the best moves. */
  others?: JSX.Element;
}

export function usePlayView(
  props: PageProps<Session>,
  { isShown, pointed, setPick, reviewing, others }: Context,
): View & { switches: JSX.Element } {
  const { session, change, replace, attempt } = props;
  const { tree } = session;
  const scene = sceneOf(tree);
  const { game, state, position, fault } = scene;
  const { record } = studyOf(tree);
  const [tool, setTool] = useState<(typeof TOOLS)[number][0]>("play");
  const [shown, setShown] = useSwitches({ hints: true, illegal: true, atari: true, alive: false });
  const chains = useMemo(() => game.chains(), [game]);
  const fixed = useMemo(() => {
    const [overlays, markup] = [
      overlaysOf(game, chains, shown),
      markupOf(record.node(tree.at).marks, state),
    ];
    const marks = (
      <>
        {markup.lastMove}
        <OverlayMarks overlays={overlays} />
        {markup.marks}
        {fault && <RefusedStone {...fault} />}
      </>
    );
    return { marks, facts: [...overlayFacts(overlays), ...markup.facts] };
  }, [game, shown]);

  const isPlaying = tool === "play";
  const empty = pointed?.stone === null ? pointed.point : undefined;
  const preview = isPlaying && empty ? game.whatIf(empty) : undefined;
  const chain = chains.find(({ stones }) => isPlaying && pointed && stones.includes(pointed.point));
  const isProblem = hidesAnswer(session);
  const showsHints = isShown && shown.hints && !isProblem && !fault;
  const hints = useHints(showsHints ? position : undefined, preview?.legal ? empty : undefined);
  const setUp = (step: Step): void => {
    attempt("The board cannot be changed", () => change(withStep(session, step)));
  };
  const press = ({ point, stone }: Intersection): void => {
    if (isPlaying) {
      if (stone) setPick({ tree, stone: point });
      else playMove(props, point);
    } else if (tool === "erase") {
      if (stone) setUp({ kind: "setup", color: null, point });
    } else if (stone) {
      const text = `${point} has a ${stone} stone already. To take it off, use Erase.`;
      props.say({ text, isProblem: true });
    } else {
      setUp({ kind: "setup", color: tool, point });
    }
  };
  const other = opponentOf(state.to_move);
  const pose = <Button onClick={() => replace(posed(session))}>Play it as a problem</Button>;
  const note = (
    <div class="row lead">
      <p>This is a problem, and the file has its solution.</p>
      {pose}
      <Button onClick={() => change({ ...session, showsAnswer: true })}>Show the answer</Button>
    </div>
  );

  const marks = (
    <>
      {hints && <Territory {...{ state, hints }} />}
      {others ?? (hints && <BestMoves hints={hints} pointed={empty} />)}
      {fixed.marks}
      {chain && <Marks shape="liberty" points={chain.liberties} />}
      {preview && (
        <PreviewMarks
          preview={preview}
          color={state.to_move}
          cost={hints && (hints.worth ? costWords(hints.worth.cost) : "")}
        />
      )}
      {empty && (tool === "black" || tool === "white") && (
        <At point={empty} class="ghost">
          <Stone color={tool} />
        </At>
      )}
    </>
  );
  const panel = (
    <>
      {hints && (
        <p class="note">
          A square shows whose a point will be: the larger, the surer. A move's number is the points
          that it loses against the best. Pointing at one tints what it{" "}
          <span class="tint gain">gains</span> and <span class="tint loss">gives up</span>.
        </p>
      )}
      <Section title="Stones">
        <Choice label="What a click does" value={tool} options={TOOLS} onChange={setTool} />
        <div class="row">
          <Button onClick={() => playMove(props, "pass")}>Pass</Button>
          <Button onClick={() => setUp({ kind: "turn", color: other })}>
            Give {capitalize(other)} the turn
          </Button>
          <Button onClick={() => change({ ...session, isCounting: true })}>Count</Button>
        </div>
        <div class="row">
          {!isProblem && pose}
          <Toggle label="Review of the game" {...reviewing} />
        </div>
      </Section>
    </>
  );
  const switches = (
    <Section title="Show">
      <div class="row">
        <Toggle label="Hints" value={shown.hints} onChange={(isOn) => setShown("hints", isOn)} />
        {OVERLAYS.map(([overlay, shape, name]) => (
          <Toggle
            key={overlay}
            label={
              <>
                <Key shape={shape} /> {name}
              </>
            }
            value={shown[overlay]}
            onChange={(isOn) => setShown(overlay, isOn)}
          />
        ))}
      </div>
    </Section>
  );
  return {
    status: <Status {...{ scene, preview, chain, hints }} note={isProblem ? note : undefined} />,
    marks,
    panel,
    switches,
    facts: fixed.facts,
    press,
    needsPreview: ({ stone }) => isPlaying && !stone,
    toSvg: (title) => record.nodeSvg(tree.at, title),
  };
}
