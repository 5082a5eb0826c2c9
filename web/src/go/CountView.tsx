// Who won: the dead stones, the territory and the sum.

import type { DrawnEnding } from "plywise";
import { useRef } from "preact/hooks";
import { useSearch } from "../search/client";
import { Button, IconButton, Section, Thinking } from "../ui/controls";
import { capitalize } from "../ui/text";
import type { PageProps } from "../work";
import { At } from "./Board";
import { Marks, Sign } from "./marks";
import { COLORS, type Position } from "./position";
import { Heading } from "./Status";
import { isCounting, markedDead, type Session, withDead } from "./session";
import { sceneOf } from "./study";
import type { View } from "./view";

export function useCountView({ session, change }: PageProps<Session>): View | undefined {
  const { state, position } = sceneOf(session.tree);
  const dead = markedDead(session);
  const fresh = useSearch("goEnding", isCounting(session) ? { ...position, dead } : undefined);
  // The last count stays on the board while a change of marks is counted.
  const kept = useRef<{ position: Position; ending: DrawnEnding }>(undefined);
  if (fresh) kept.current = { position, ending: fresh };
  if (!isCounting(session)) return undefined;
  const ending = kept.current?.position === position ? kept.current.ending : undefined;

  // Under the report's diagram come the findings, any doubts, each side's sum and the result.
  const lines = fresh?.report.trim().split("\n\n")[1]?.split("\n") ?? [];
  const leave = (): void => change({ ...session, isCounting: state.is_over ? false : undefined });
  const status = (
    <>
      <div class="row spread">
        <Heading color={fresh?.score.winner ?? undefined}>
          {fresh ? resultWords(fresh) : <Thinking>Counting</Thinking>}
        </Heading>
        <IconButton icon="close" label="Stop counting" onClick={leave} />
      </div>
      {lines.slice(-3, -1).map((sum) => (
        <p key={sum}>{sum}</p>
      ))}
      {fresh && <p class="note">{sureness(fresh, dead !== undefined)}</p>}
    </>
  );
  const panel = (
    <Section title="Count">
      {lines.slice(0, -3).map((line) => (
        <p key={line} class="note">
          {line}.
        </p>
      ))}
      <p class="note">Pick a group to mark it dead, or alive again.</p>
      <div class="row">
        <Button onClick={leave}>Play on</Button>
        {dead && (
          <Button onClick={() => change(withDead(session, undefined))}>Drop my marks</Button>
        )}
      </div>
    </Section>
  );
  const { dead: taken = [], seki = [], unsettled = [], connections = [] } = ending ?? {};
  const territory = ending?.score.territory ?? { black: [], white: [] };
  const signs = (points: string[], text: string) =>
    state.points
      .filter(({ point }) => points.includes(point))
      .map((at) => <Sign key={at.point} {...{ at, text }} />);
  const marks = (
    <>
      {taken.map((point) => (
        <At key={point} point={point}>
          <circle class="veil dead-stone" r="49" />
        </At>
      ))}
      {COLORS.map((color) => (
        <Marks key={color} shape="area" on={color} points={territory[color]} />
      ))}
      {signs(seki, "S")}
      {signs(connections, "+")}
      {signs(unsettled, "?")}
    </>
  );
  return {
    topic: "count",
    status,
    panel,
    marks,
    facts: [
      ["dead", taken],
      ["in seki", seki],
      ["must be filled", connections],
      ["unsettled", unsettled],
      ["Black's", territory.black],
      ["White's", territory.white],
    ],
    press: ({ point }) => {
      const stones = ending?.groups.find(({ stones }) => stones.includes(point))?.stones;
      if (!stones) return;
      const now = dead ?? taken;
      const others = now.filter((stone) => !stones.includes(stone));
      change(withDead(session, now.includes(point) ? others : [...others, ...stones]));
    },
    toSvg: fresh && (() => fresh.svg),
  };
}

function resultWords({ score: { winner, black, white }, settled }: DrawnEnding): string {
  if (!winner) return settled ? "A draw" : "About even";
  const margin = Math.abs(black - white);
  return `${capitalize(winner)} ${settled ? "wins by" : "leads by about"} ${margin}`;
}

function sureness({ settled, groups }: DrawnEnding, isMarked: boolean): string {
  if (!settled) return `An estimate${isMarked ? ", by your marks" : ""}: the game is not over.`;
  if (isMarked) return "By your marks.";
  const isGuessed = groups.some(({ basis }) => basis === "estimated");
  return isGuessed ? "Some groups' status is estimated." : "No group's status is in doubt.";
}
