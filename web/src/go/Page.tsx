import type { GoState, Intersection } from "plywise";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Attempt } from "../errors";
import { Button, Choice, Section, Toggle } from "../ui/controls";
import { download, SVG } from "../ui/download";
import { Stepper } from "../ui/Stepper";
import { Targets } from "../ui/Targets";
import { capitalize } from "../ui/text";
import { At, Board, Stone } from "./Board";
import { ChainPanel, usePickedChain } from "./ChainPanel";
import { GamePanel } from "./GamePanel";
import {
  Key,
  LineMarks,
  Marks,
  OverlayMarks,
  type Overlays,
  opponentOf,
  overlaysOf,
  PreviewMarks,
  RefusedStone,
  type Shown,
} from "./marks";
import { RecordPanel } from "./RecordPanel";
import { Status } from "./Status";
import { lengthOf, placeOf, replay, type Session, stateAfter, withStep } from "./session";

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

export interface PageProps {
  session: Session;
  change: (session: Session) => void;
  replace: (session: Session) => void;
  attempt: Attempt;
  openFile: (file: File) => void;
}

export function GoPage(props: PageProps): JSX.Element {
  const { session, change, attempt } = props;
  const [tool, setTool] = useState<(typeof TOOLS)[number][0]>("play");
  const [shown, setShown] = useState<Shown>({ illegal: true, atari: true, alive: false });
  const [pointedIndex, setPointedIndex] = useState<number>();

  const { game, state, chains, position, place, length } = useMemo(() => {
    const game = replay(session);
    const position = { sgf: game.toSgf(), rules: session.rules };
    const [place, length] = [placeOf(session), lengthOf(session)];
    return { game, state: game.state(), chains: game.chains(), position, place, length };
  }, [session]);
  const overlays = useMemo(() => overlaysOf(game, chains, shown), [game, shown]);
  const overlayMarks = useMemo(() => <OverlayMarks overlays={overlays} />, [overlays]);
  const labels = useMemo(() => state.points.map((at) => describe(at, overlays)), [overlays]);
  const picked = usePickedChain(position, chains);

  const played = picked.line.slice(0, picked.depth);
  const boardState = useMemo(
    () => (played.length > 0 ? stateAfter(session, played) : state),
    [state, picked.shown, picked.depth],
  );

  const pointed = picked.chain ? undefined : state.points[pointedIndex ?? -1];
  const isPlaying = tool === "play";
  const preview = isPlaying && pointed && !pointed.stone ? game.whatIf(pointed.point) : undefined;
  const pointedChain = chains.find(
    (chain) => isPlaying && pointed && chain.stones.includes(pointed.point),
  );
  const fault = session.source?.faults.find(
    ({ node }) => node === place.node && place.steps.length === 0,
  );

  const step = (step: string): void => change(withStep(session, step));
  const press = ({ point, stone }: Intersection): void => {
    if (picked.chain || (isPlaying && stone)) {
      picked.toggle(stone && isPlaying ? point : undefined);
    } else if (isPlaying) {
      const refusal = `${capitalize(state.to_move)} may not play ${point}`;
      if (attempt(refusal, () => replay(session).play(point))) step(point);
    } else if (tool !== "erase" && tool !== stone) {
      step(`${tool.charAt(0)}-${point}`);
    } else if (stone) {
      step(`e-${point}`);
    }
  };
  const saveSvg = (): void => {
    const { black, white } = session.source?.report ?? {};
    const title = black && white ? `${black} (Black) – ${white} (White)` : "";
    download(
      "go.svg",
      SVG,
      game.toSvg({ title, line: picked.line, triangles: picked.chain?.stones }),
    );
  };

  const marks = (
    <>
      {picked.chain ? (
        <LineMarks
          chain={picked.chain}
          line={played.length > 0 ? played : picked.line}
          state={boardState}
          isPlayed={played.length > 0}
        />
      ) : (
        <>
          <LastMove state={state} />
          {overlayMarks}
          {pointedChain && <Marks shape="liberty" points={pointedChain.liberties} />}
        </>
      )}
      {fault && <RefusedStone {...fault} />}
      {preview && <PreviewMarks preview={preview} color={state.to_move} />}
      {pointed && (tool === "black" || tool === "white") && (
        <At point={pointed.point} class="ghost">
          <Stone color={tool} />
        </At>
      )}
    </>
  );
  const other = opponentOf(state.to_move);

  return (
    <main class="go">
      <Status {...{ state, position, preview, fault }} chain={pointedChain} picked={picked.chain} />
      <Board state={boardState} marks={marks}>
        <Targets
          name="Points"
          width={state.width}
          labels={labels}
          tapTwice={isPlaying && !picked.chain}
          onPoint={setPointedIndex}
          onPress={(index) => press(state.points[index] as Intersection)}
        />
      </Board>
      <div class="panel">
        <Stepper
          at={session.at}
          length={length}
          name={`Move ${state.move}`}
          onStep={(at) => change({ ...session, at })}
        />
        <ChainPanel picked={picked} />
        {session.source && <RecordPanel {...props} source={session.source} />}
        <Section title="Stones">
          <Choice
            label="What a click does"
            value={tool}
            options={TOOLS}
            onChange={(tool) => {
              picked.toggle();
              setTool(tool);
            }}
          />
          <div class="row">
            <Button onClick={() => step("pass")}>Pass</Button>
            <Button onClick={() => step(other)}>Give {capitalize(other)} the turn</Button>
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
                onChange={(on) => setShown({ ...shown, [overlay]: on })}
              />
            ))}
          </div>
        </Section>
        <GamePanel {...props} saveSvg={saveSvg} />
      </div>
    </main>
  );
}

function LastMove({ state: { last_move, points } }: { state: GoState }): JSX.Element | null {
  const last = points.find(({ point }) => point === last_move?.point);
  return last?.stone ? <Marks shape="ring" on={last.stone} points={[last.point]} /> : null;
}

/** A point for a screen reader, with its overlays. */
function describe({ point, stone }: Intersection, { illegal, atari, alive }: Overlays): string {
  const facts = [
    stone ?? "empty",
    illegal.includes(point) && "illegal",
    atari.includes(point) && "in atari",
    alive.black.includes(point) && "pass-alive for Black",
    alive.white.includes(point) && "pass-alive for White",
  ];
  return `${point}: ${facts.filter(Boolean).join(", ")}`;
}
