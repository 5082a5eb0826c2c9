import type { Chain, Color, Move } from "plywise";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSearch } from "../search/client";
import type { ChainReading, GoPosition } from "../search/jobs";
import { IconButton, Section, Thinking } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { capitalize } from "../ui/text";
import { opponentOf } from "./marks";
import { chainFacts } from "./Status";

const METHODS = [
  ["ladder", "Ladder"],
  ["capture", "Any capture"],
] as const;

interface Question {
  method: ChainReading["method"];
  first: Color;
}

interface Picking {
  position: GoPosition;
  stone: string;
  question?: Question;
  depth?: number;
}

export interface PickedChain {
  chain?: Chain;
  readings: ChainReading[];
  shown?: ChainReading;
  line: Move[];
  /** How many of its moves are played out on the board. With none, all are drawn at once. */
  depth: number;
  playOut: (depth: number) => void;
  toggle: (stone?: string) => void;
  show: (question: Question) => void;
}

function find(readings: ChainReading[], { method, first }: Question): ChainReading | undefined {
  return readings.find((found) => found.method === method && found.reading.to_move === first);
}

/** The attacker, and then the owner. */
function sidesOf({ color }: Chain): [Color, Color] {
  return [opponentOf(color), color];
}

/** A chain and its readings. A change of position drops it. */
export function usePickedChain(position: GoPosition, chains: Chain[]): PickedChain {
  const [pick, setPick] = useState<Picking>();
  const stone = pick?.position === position ? pick.stone : undefined;
  const chain = chains.find((chain) => stone && chain.stones.includes(stone));
  const readings = useSearch("readings", stone ? { ...position, stone } : undefined) ?? [];
  // Until asked, show the first attack that works: the ladder, if there is one.
  const attack = readings.find(
    ({ reading }) =>
      reading.to_move !== reading.color && ["captured", "ko"].includes(reading.verdict),
  );
  const shown = pick?.question ? find(readings, pick.question) : attack;
  useKeys(({ key }) => key === "Escape" && setPick(undefined));
  return {
    chain,
    readings,
    shown,
    line: shown?.reading.line ?? [],
    toggle: (stone) =>
      setPick(stone && !chain?.stones.includes(stone) ? { position, stone } : undefined),
    show: (question) => setPick(pick && { ...pick, question, depth: 0 }),
    depth: (shown && pick?.depth) ?? 0,
    playOut: (depth) => setPick(pick && { ...pick, depth }),
  };
}

export function ChainPanel({ picked }: { picked: PickedChain }): JSX.Element | null {
  const { chain, readings, shown, line } = picked;
  if (!chain) return null;
  const answer = (question: Question): JSX.Element => {
    const found = find(readings, question);
    if (!found) return <Thinking>reading</Thinking>;
    const { verdict, first_move } = found.reading;
    return (
      <button
        type="button"
        class="button"
        aria-pressed={found === shown}
        onClick={() => picked.show(question)}
      >
        <b>{verdict}</b> {first_move && `· ${first_move}`}
      </button>
    );
  };
  const threat = shown?.reading.first_threat;
  return (
    <Section title="Picked chain">
      <div class="row spread">
        <p>
          △ {capitalize(chain.color)} {chain.stones[0]}: {chainFacts(chain)}
        </p>
        <IconButton icon="close" label="Drop the chain" onClick={() => picked.toggle()} />
      </div>
      <table class="readings" aria-live="polite">
        <thead>
          <tr>
            <td />
            {sidesOf(chain).map((first) => (
              <th key={first} scope="col">
                {capitalize(first)} first
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {METHODS.map(([method, name]) => (
            <tr key={method}>
              <th scope="row">{name}</th>
              {sidesOf(chain).map((first) => (
                <td key={first}>{answer({ method, first })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {threat && <p class="note">{capitalize(threat)} needs the first ko threat.</p>}
      {line.length > 0 && (
        <ol class="line" aria-label="The line">
          {line.map(({ color, point }, index) => (
            <li key={index}>
              <button
                type="button"
                title="Play the line out to here"
                aria-label={`${index + 1}: ${capitalize(color)} ${point}`}
                aria-pressed={picked.depth === index + 1}
                onClick={() => picked.playOut(picked.depth === index + 1 ? 0 : index + 1)}
              >
                <b class={color}>{index + 1}</b> {point}
              </button>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
