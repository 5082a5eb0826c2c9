// What others played in the position on show, or in a corner of it.

import type { Continuation, GoState, SearchAnswer } from "plywise";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSearch } from "../search/client";
import { Button, FileButton, Section, Select, Thinking } from "../ui/controls";
import { capitalize, count, legible } from "../ui/text";
import { At, StoneIcon } from "./Board";
import { PACKED, RECORDS } from "./formats";
import type { Loading } from "./jobs";
import type { GoProps } from "./Page";
import { playMove } from "./PlayView";
import { sceneOf } from "./study";

const LETTERS = "abcdefgh";
const AREAS = [
  ["all", "The whole board"],
  ["top-left", "Upper left corner"],
  ["top-right", "Upper right corner"],
  ["bottom-left", "Lower left corner"],
  ["bottom-right", "Lower right corner"],
] as const;
const LINES = [4, 5, 6, 7, 8, 9, 10, 11, 12];

type Area = (typeof AREAS)[number][0];

/** The left column and the top row of a corner with so many lines. */
function cornerOf(area: Area, lines: number, { width, height }: GoState): [number, number] {
  return [
    area.endsWith("right") ? width - lines : 0,
    area.startsWith("bottom") ? height - lines : 0,
  ];
}

/** Its marks are there only while it has continuations to show, or a corner. */
export function useOthers(props: GoProps): { panel: JSX.Element; marks?: JSX.Element } {
  const { session, collection } = props;
  const { state, position } = sceneOf(session.tree);
  const { loading } = collection;
  const [area, setArea] = useState<Area>("all");
  const [chosenLines, setLines] = useState<number>();
  const side = Math.min(state.width, state.height);
  const lines = Math.min(chosenLines ?? Math.min(Math.ceil(side / 2), 8), side);
  const [x, y] = cornerOf(area, lines, state);
  const name = (offset: number) => state.points[(y + offset) * state.width + x + offset]?.point;
  const crop = area === "all" ? undefined : `${name(0)}:${name(lines - 1)}`;
  const games = loading?.isDone && !session.problem ? loading.games : 0;
  const found = useSearch("goOthers", games > 0 ? { ...position, crop, games } : undefined);
  const answer = found && "games" in found ? found : undefined;
  const next = answer?.continuations.slice(0, LETTERS.length) ?? [];

  // Files may be dropped anywhere, and this section may lie below the screen.
  const section = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (loading) section.current?.scrollIntoView({ block: "nearest" });
  }, [collection.additions, loading?.isDone]);

  const panel = (
    <div ref={section}>
      <Section title="What others played">
        {loading ? (
          <Loaded {...loading} />
        ) : (
          <p class="note">
            Drop a folder or an archive of games on the page, to see what was played here.
          </p>
        )}
        {games > 0 && (
          <>
            <div class="fields">
              <Select label="Look for" value={area} options={AREAS} onChange={setArea} />
              {crop && (
                <Select
                  label="Lines"
                  value={`${lines}`}
                  options={[...new Set([...LINES.filter((it) => it <= side), lines])].map((it) => [
                    `${it}`,
                    `${it}`,
                  ])}
                  onChange={(lines) => setLines(Number(lines))}
                />
              )}
            </div>
            <p role="status">
              {!found ? (
                <Thinking>Searching</Thinking>
              ) : "refusal" in found ? (
                `${capitalize(found.refusal)}.`
              ) : (
                tally(found)
              )}
            </p>
            {next.length > 0 && (
              <ol class="entries continuations" aria-label="What was played next">
                {next.map((move, index) => (
                  <li key={LETTERS[index]}>
                    <button
                      type="button"
                      aria-disabled={move.color !== state.to_move}
                      onClick={() => move.color === state.to_move && playMove(props, move.point)}
                    >
                      <b>{LETTERS[index]}</b> <StoneIcon color={move.color} />{" "}
                      <span>{words(move)}</span>
                    </button>
                  </li>
                ))}
              </ol>
            )}
            {answer && answer.games > 0 && <Matches {...answer} />}
          </>
        )}
        <div class="row">
          <FileButton name="folder" isFolder onChoose={collection.add}>
            Add a folder
          </FileButton>
          <FileButton
            name="archives"
            isMultiple
            accept={`${PACKED},${RECORDS}`}
            onChoose={collection.add}
          >
            Add files
          </FileButton>
          {loading && (
            <Button onClick={collection.clear}>{loading.isDone ? "Clear" : "Cancel"}</Button>
          )}
        </div>
      </Section>
    </div>
  );
  const marks = (
    <>
      {crop && (
        <rect
          class="corner"
          x={x * 100 - 50}
          y={y * 100 - 50}
          width={lines * 100}
          height={lines * 100}
          rx="20"
        />
      )}
      {next.map(
        ({ point }, index) =>
          next.findIndex((move) => move.point === point) === index && (
            <At key={point} point={point} class="continuation">
              <circle r="38" />
              <text>{LETTERS[index]}</text>
            </At>
          ),
      )}
    </>
  );
  return { panel, marks: next.length > 0 || (games > 0 && crop) ? marks : undefined };
}

function Loaded({ games, skipped, faults, firstFaults, isDone }: Loading): JSX.Element {
  const loaded = count(games, "game");
  return (
    <>
      <p class="note" role="status">
        {isDone ? (
          `${loaded} loaded, until the page is reloaded.`
        ) : (
          <Thinking>Loading: {loaded}</Thinking>
        )}
        {skipped > 0 && ` ${count(skipped, "other file")} passed over.`}
      </p>
      {faults > 0 && (
        <details class="note">
          <summary>{count(faults, "fault")} in the files</summary>
          {firstFaults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </details>
      )}
    </>
  );
}

function tally({ games, searched, other_sizes }: SearchAnswer): string {
  const others = other_sizes > 0 ? ` Not searched, on other boards: ${other_sizes}.` : "";
  return `It is in ${games} of ${count(searched, "game")}, also turned or with the colours swapped.${others}`;
}

function words({ color, point, count: times, wins, losses, tenuki }: Continuation): string {
  const record = wins + losses > 0 ? `, won ${wins} and lost ${losses}` : "";
  const late = tenuki > 0 ? `; ${tenuki} after play elsewhere` : "";
  return `${capitalize(color)} ${point}: ${count(times, "time")}${record}${late}`;
}

function Matches({ games, matches }: SearchAnswer): JSX.Element {
  return (
    <details class="note">
      <summary>
        {games > matches.length ? `The first ${matches.length} games` : "The games"}
      </summary>
      {matches.map(({ file, game, black, white, date, result, hits }, index) => (
        <p key={index}>
          {[legible(`${black ?? "?"} – ${white ?? "?"}`), date, result].filter(Boolean).join(", ")}:
          move {hits[0]?.move} of {file}
          {game > 1 && `, game ${game}`}
        </p>
      ))}
    </details>
  );
}
