// The board as it usually is: for playing moves and setting up stones.

import type { Intersection } from "plywise";
import { useMemo, useState } from "preact/hooks";
import { stepOf } from "../tree";
import { Button, Choice, Section, Toggle } from "../ui/controls";
import { useSwitches } from "../ui/preferences";
import { capitalize } from "../ui/text";
import type { PageProps } from "../work";
import { At, Stone } from "./Board";
import type { Pick } from "./GroupView";
import {
  Key,
  LastMove,
  Marks,
  OverlayMarks,
  overlayFacts,
  overlaysOf,
  PreviewMarks,
  RefusedStone,
} from "./marks";
import { markedGroup, markupOf } from "./markup";
import { opponentOf } from "./position";
import { Status } from "./Status";
import { asProblem, type Session, sceneOf, withStep } from "./session";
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
    change(withStep(session, point));
  });
}

export function usePlayView(
  props: PageProps<Session>,
  pointed: Intersection | undefined,
  setPick: (pick: Pick) => void,
  reviewing: { value: boolean; onChange: (isOn: boolean) => void },
): View {
  const { session, change, replace, attempt } = props;
  const { tree } = session;
  const scene = sceneOf(tree);
  const { game, state, fault } = scene;
  const [tool, setTool] = useState<(typeof TOOLS)[number][0]>("play");
  const [shown, setShown] = useSwitches({ illegal: true, atari: true, alive: false });
  const chains = useMemo(() => game.chains(), [game]);
  const fixed = useMemo(() => {
    const [overlays, markup] = [overlaysOf(game, chains, shown), markupOf(stepOf(tree), state)];
    const isMarked = markup.facts.some(([, [point]]) => point === state.last_move?.point);
    const marks = (
      <>
        {!isMarked && <LastMove state={state} />}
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
  const setUp = (step: string): void => {
    attempt("The board cannot be changed", () => change(withStep(session, step)));
  };
  const press = ({ point, stone }: Intersection): void => {
    if (isPlaying) {
      if (stone) setPick({ tree, stone: point });
      else playMove(props, point);
    } else if (tool === "erase") {
      if (stone) setUp(`e-${point}`);
    } else if (stone) {
      const text = `${point} has a ${stone} stone already. To take it off, use Erase.`;
      props.say({ text, isProblem: true });
    } else {
      setUp(`${tool.charAt(0)}-${point}`);
    }
  };
  const other = opponentOf(state.to_move);
  const pose = (): void =>
    replace(asProblem(session, state.to_move, markedGroup(stepOf(tree), state)));

  const marks = (
    <>
      {fixed.marks}
      {chain && <Marks shape="liberty" points={chain.liberties} />}
      {preview && <PreviewMarks preview={preview} color={state.to_move} />}
      {empty && (tool === "black" || tool === "white") && (
        <At point={empty} class="ghost">
          <Stone color={tool} />
        </At>
      )}
    </>
  );
  const panel = (
    <>
      <Section title="Stones">
        <Choice label="What a click does" value={tool} options={TOOLS} onChange={setTool} />
        <div class="row">
          <Button onClick={() => playMove(props, "pass")}>Pass</Button>
          <Button onClick={() => setUp(other)}>Give {capitalize(other)} the turn</Button>
          <Button onClick={() => change({ ...session, isCounting: true })}>Count</Button>
          <Button onClick={pose}>Play it as a problem</Button>
        </div>
      </Section>
      <Section title="Show">
        <div class="row">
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
          <Toggle label="Review of the game" {...reviewing} />
        </div>
      </Section>
    </>
  );
  return {
    status: <Status {...{ scene, preview, chain }} />,
    marks,
    panel,
    facts: fixed.facts,
    press,
    needsPreview: ({ stone }) => isPlaying && !stone,
  };
}
