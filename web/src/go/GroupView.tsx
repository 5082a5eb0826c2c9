// A picked group, or two: whether it lives, they connect or who wins their race, whoever moves
// first, and after each first move.

import type { Color, GroupSide, GroupTry } from "plywise";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSearch } from "../search/client";
import type { Tree } from "../tree";
import { Button, Choice, IconButton, Section, Thinking } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { capitalize, count } from "../ui/text";
import type { PageProps } from "../work";
import { useLine } from "./line";
import { Sign } from "./marks";
import { Heading } from "./Status";
import { asProblem, type Session } from "./session";
import { sceneOf } from "./study";
import type { View } from "./view";

export interface Pick {
  /** Any other tree, or place in it, drops the pick. */
  tree: Tree<string>;
  stone: string;
  /** A stone of another chain, to connect with or to race against. */
  other?: string;
  first?: Color;
  /** The first move whose line is shown, in place of the best. */
  point?: string;
}

const DRAWINGS = [
  ["line", "The line"],
  ["points", "Each point"],
] as const;

const QUESTIONS = {
  connect: ["a connection", "whether they connect"],
  race: ["a race", "who wins the race"],
};

export function useGroupView(
  { session, replace }: PageProps<Session>,
  picked: Pick | undefined,
  setPick: (pick: Pick | undefined) => void,
): View | undefined {
  const scene = sceneOf(session.tree);
  const { game, state, position } = scene;
  const pick = picked?.tree === session.tree ? picked : undefined;
  const found = useSearch("goGroup", pick && { ...position, stone: pick.stone, other: pick.other });
  const answer = found && "sides" in found ? found : undefined;
  const [drawing, setDrawing] = useState<(typeof DRAWINGS)[number][0]>("line");
  // At first it is the side to move, if that has anything to show.
  const isChosen = ({ first, line }: GroupSide): boolean =>
    pick?.first ? first === pick.first : first === state.to_move && line.length > 0;
  const side = answer?.sides.find(isChosen) ?? answer?.sides[0];
  const tried = side?.tries.find(({ point }) => point === pick?.point);
  const moves = (tried ?? side)?.line ?? [];
  const stones = answer
    ? [...answer.stones, ...answer.other]
    : [pick?.stone, pick?.other].flatMap((it) => it ?? []);
  const showsPoints = drawing === "points" && !tried;
  const line = useLine(scene, showsPoints ? [] : moves, stones);
  useKeys(({ key }) => key === "Escape" && setPick(undefined));
  const owner = state.points.find(({ point }) => point === pick?.stone)?.stone;
  if (!pick || !owner) return undefined;

  const second = state.points.find(({ point }) => point === pick.other)?.stone;
  const [subject, question] = second
    ? QUESTIONS[second === owner ? "connect" : "race"]
    : [count(stones.length, "stone"), "whether it lives"];
  // Where one chain of a race lies in the other's eye, the answer is about the other's life.
  const host = second && answer?.goal === "life" ? answer.stones : undefined;
  const names = [`${capitalize(owner)} ${pick.stone}`, `${capitalize(second ?? "")} ${pick.other}`];
  const isSecondsLife = host?.includes(pick.other ?? "");
  const [name, guest] = isSecondsLife ? names.toReversed() : names;
  const tries = new Map(side?.tries.map((fate) => [fate.point, fate]));
  const show = (first: Color | undefined, point?: string): void =>
    setPick({ ...pick, first, point: point === pick.point ? undefined : point });
  const pointMarks = state.points.flatMap((at) => {
    const fate = showsPoints && tries.get(at.point);
    return fate ? <Sign key={at.point} at={at} text={fate.sign} tone={fate.verdict} /> : [];
  });

  const status = (
    <>
      <div class="row spread">
        <Heading color={(isSecondsLife && second) || owner}>
          {second && !host ? `${pick.stone} and ${pick.other}` : name}{" "}
          <small>{host ? "does it live?" : subject}</small>
        </Heading>
        <IconButton icon="close" label="Drop the group" onClick={() => setPick(undefined)} />
      </div>
      {answer ? (
        <div class="entries sides">
          {answer.sides.map((one) => (
            <button
              key={one.first}
              type="button"
              aria-current={one === side}
              onClick={() => show(one.first)}
            >
              <span>
                <b>{capitalize(one.first)} first:</b> {one.summary}
              </span>
            </button>
          ))}
        </div>
      ) : (
        <p>
          {found && "refusal" in found ? (
            `${capitalize(found.refusal)}.`
          ) : (
            <Thinking>Finding out {question}</Thinking>
          )}
        </p>
      )}
      <p class="note">
        {answer?.final === false && <Thinking>Searching further</Thinking>}{" "}
        {host && `${guest} lies in its eye, so the race is about the life of ${name}. `}
        {tried && `After ${tried.point} ${tried.summary}. `}
        {line.caption}
        {!second &&
          !tried &&
          line.depth === 0 &&
          " Pick a second stone to ask about a connection or a race."}
      </p>
    </>
  );
  const panel = side && answer && (
    <Section title={`If ${capitalize(side.first)} moves first`}>
      <Choice
        label="What the board shows"
        value={showsPoints ? "points" : "line"}
        options={DRAWINGS}
        onChange={(drawing) => {
          setDrawing(drawing);
          show(side.first);
        }}
      />
      {line.list}
      <Tries {...{ side, tried }} onShow={(point) => show(side.first, point)} />
      <p class="note">{second ? side.text : basis(side)}</p>
      {!second && (
        <div class="row">
          <Button onClick={() => replace(asProblem(session, side.first, stones))}>
            Play it as a problem
          </Button>
        </div>
      )}
    </Section>
  );
  return {
    topic: `${pick.stone} ${pick.other} ${pick.point}`,
    status,
    panel,
    state: line.state,
    stepper: line.stepper,
    marks: (
      <>
        {line.marks}
        {pointMarks}
      </>
    ),
    facts: [
      ["picked", stones],
      ...(side?.tries ?? []).map((fate): [string, string[]] => [
        `after which ${fate.summary}`,
        line.depth > 0 ? [] : [fate.point],
      ]),
    ],
    press: ({ point, stone }) => {
      const chain = game.chains().find(({ stones }) => stones.includes(pick.stone))?.stones;
      if (drawing === "points" && tries.has(point)) show(side?.first, point);
      else if (!stone || line.depth > 0 || chain?.includes(point)) setPick(undefined);
      else if (second) setPick({ tree: pick.tree, stone: point });
      else setPick({ tree: pick.tree, stone: pick.stone, other: point });
    },
    toSvg: (title) => game.toSvg({ title, line: moves, triangles: stones }),
  };
}

function basis({ given_up: givenUp }: GroupSide): string {
  const sacrifice = givenUp.length > 0 ? `It may have to give up ${givenUp.join(", ")}. ` : "";
  return `${sacrifice}A proof gives every doubt to the loser. That a group gets out is an estimate.`;
}

/** The first moves by what they bring, the mover's best at the top. */
function Tries(props: {
  side: GroupSide;
  tried?: GroupTry;
  onShow: (point: string) => void;
}): JSX.Element {
  const { side, tried, onShow } = props;
  return (
    <ol class="tries" aria-label="Each point's verdict">
      {[...new Set(side.tries.map(({ summary }) => summary))].map((title) => {
        const alike = side.tries.filter(({ summary }) => summary === title);
        const sample = alike[0] as GroupTry;
        return (
          <li key={title}>
            <b class={`fate ${sample.verdict}`}>{sample.sign}</b> {capitalize(title)} after{" "}
            {alike.map((fate) => (
              <Button key={fate.point} pressed={fate === tried} onClick={() => onShow(fate.point)}>
                {fate.point}
              </Button>
            ))}
          </li>
        );
      })}
    </ol>
  );
}
