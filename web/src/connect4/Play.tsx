import type { ColumnValue, Connect4State, Player, Strength } from "plywise";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useHealth, useSearch } from "../search/client";
import { Button, Section, Select, Thinking, Toggle } from "../ui/controls";
import { download, SVG } from "../ui/download";
import { useKeys } from "../ui/keys";
import { Stepper } from "../ui/Stepper";
import { Targets } from "../ui/Targets";
import { count } from "../ui/text";
import { Board, COLUMNS, WIDTH } from "./Board";
import type { PageProps } from "./Page";
import { PieceIcon, pieceName } from "./pieces";
import { ReviewPanel } from "./Review";
import { EMPTY, editing, type Line, type Playing, playing, replay } from "./session";
import { ColumnNumbers, columnList, type Label, toneOf, Verdicts } from "./Verdicts";

const OPPONENTS = [
  ["none", "Nobody"],
  ["easy", "Easy solver"],
  ["medium", "Medium solver"],
  ["hard", "Hard solver"],
  ["perfect", "Perfect solver"],
] as const;
/** Long enough to see one's own piece land. */
const REPLY_DELAY_MS = 400;

export function Play(props: PageProps<Playing> & { paste: JSX.Element }): JSX.Element {
  const { session, change, replace, attempt } = props;
  const { rows, moves, at, hints } = session;
  const line: Line = useMemo(() => ({ rows, moves: moves.slice(0, at) }), [rows, moves, at]);
  const state = useMemo(() => replay(line).state(), [line]);
  const [pointed, setPointed] = useState<number>();
  const [strength, setStrength] = useState<Strength | "none">("none");
  const [solverSide, setSolverSide] = useState<Player>("second");
  const [isReviewing, setReviewing] = useState(false);

  const drop = (column: number): void => {
    const next = line.moves + column;
    attempt(`Column ${column} cannot be played`, () => {
      replay(line).play(column);
      // Playing the move that was undone keeps those after it.
      change(
        moves.startsWith(next) ? { ...session, at: at + 1 } : playing({ rows, moves: next }, hints),
      );
    });
  };
  const isSolversSide = strength !== "none" && state.to_move === solverSide;
  const isSolversTurn = isSolversSide && at === moves.length;
  useReply(isSolversTurn ? { ...line, strength } : undefined, drop);
  const dropByHand = (column: number): void => {
    if (!isSolversTurn) drop(column);
  };
  useKeys(({ key, altKey, ctrlKey, metaKey }) => {
    if (COLUMNS.includes(Number(key)) && !(altKey || ctrlKey || metaKey)) dropByHand(Number(key));
  });

  const showsHints = hints && state.to_move !== null && !isSolversTurn;
  const values = useSearch("columns", showsHints ? line : undefined) ?? [];
  const best = values.length === state.drops.length ? bestOf(values) : [];
  const labels = COLUMNS.map((column) =>
    showsHints ? labelOf(column, state, values, best) : undefined,
  );
  const threats = (hints ? state.threats : []).map((threat) => ({
    ...threat,
    symbol: state.pieces[threat.player],
  }));
  const landing = state.drops.find((cell) => cell.column === pointed && !isSolversTurn);
  const saveSvg = useSvg(line, showsHints);

  return (
    <main class="connect4">
      <div class="status" role="status">
        <Status {...{ state, best, showsHints, isSolversTurn }} />
      </div>
      <div class="board">
        <Verdicts labels={labels} pointed={pointed} />
        <Board
          rows={state.rows}
          threats={threats}
          winningCells={state.winning_cells}
          lastMove={state.last_move}
          ghost={landing && { ...landing, symbol: state.pieces[state.to_move ?? "first"] }}
        />
        <ColumnNumbers />
        <Targets
          name="Columns"
          width={WIDTH}
          labels={COLUMNS.map((column) => describe(column, state, labels[column - 1], hints))}
          onPoint={(index) => setPointed(index === undefined ? undefined : index + 1)}
          onPress={(index) => dropByHand(index + 1)}
        />
      </div>
      <div class="panel">
        <Stepper
          at={at}
          length={moves.length}
          name={`Move ${state.ply}`}
          onStep={(at) => change({ ...session, at })}
        />
        <Section title="Show">
          <div class="row">
            <Toggle
              label="Hints"
              value={hints}
              onChange={(hints) => change({ ...session, hints })}
            />
            <Toggle label="Review of the game" value={isReviewing} onChange={setReviewing} />
          </div>
          {hints && !isReviewing && (
            <p class="note">
              A ring or a diamond in an empty cell is a threat: Red or Yellow would make four there.
            </p>
          )}
          {isReviewing && (
            <ReviewPanel
              session={session}
              pieces={state.pieces}
              onStep={(at) => change({ ...session, at })}
            />
          )}
          {(showsHints || isSolversTurn || isReviewing) && <SearchHealth />}
        </Section>
        <Section title="Game">
          <div class="fields">
            <Select label="Opponent" value={strength} options={OPPONENTS} onChange={setStrength} />
            {strength !== "none" && (
              <Select
                label="The solver plays"
                value={solverSide}
                options={(["first", "second"] as const).map((side) => [
                  side,
                  pieceName(state.pieces[side]),
                ])}
                onChange={setSolverSide}
              />
            )}
          </div>
          <div class="row">
            <Button onClick={() => replace({ ...EMPTY, hints })}>New game</Button>
            <Button onClick={() => replace(editing(state.rows, hints))}>Edit board</Button>
            <Button icon="save" onClick={saveSvg}>
              Save SVG
            </Button>
          </div>
        </Section>
        {props.paste}
      </div>
    </main>
  );
}

function bestOf(values: ColumnValue[]): ColumnValue[] {
  const score = Math.max(...values.map((value) => value.score));
  return values.filter((value) => value.score === score).sort((a, b) => a.column - b.column);
}

function labelOf(
  column: number,
  state: Connect4State,
  values: ColumnValue[],
  best: ColumnValue[],
): Label {
  const value = values.find((value) => value.column === column);
  if (value)
    return { text: value.verdict, tone: toneOf(value.score), isBest: best.includes(value) };
  const isOpen = state.drops.some((drop) => drop.column === column);
  return isOpen ? { text: "thinking", tone: "thinking" } : { text: "full", tone: "plain" };
}

/** A column for a screen reader: its verdict, its pieces and its threats. */
function describe(
  column: number,
  state: Connect4State,
  label: Label | undefined,
  hints: boolean,
): string {
  const stack = state.rows.map((row) => row.charAt(column - 1)).filter((cell) => cell !== ".");
  const threats = state.threats.filter((threat) => hints && threat.column === column);
  return [
    `Column ${column}${label ? `: ${label.text}` : ""}${label?.isBest ? ", best" : ""}`,
    stack.length > 0 ? `From the bottom: ${stack.reverse().map(pieceName).join(", ")}` : "Empty",
    ...threats.map(({ player, row }) => `${pieceName(state.pieces[player])} threatens row ${row}`),
  ].join(". ");
}

interface StatusProps {
  state: Connect4State;
  best: ColumnValue[];
  showsHints: boolean;
  isSolversTurn: boolean;
}

function Status({ state, best, showsHints, isSolversTurn }: StatusProps): JSX.Element {
  const side = state.result === "unfinished" ? state.to_move : state.result;
  const symbol = side === "first" || side === "second" ? state.pieces[side] : undefined;
  const name = pieceName(symbol ?? "");
  const detail = (): JSX.Element | string => {
    if (!state.to_move) return `The game is over after ${count(state.ply, "move")}.`;
    if (isSolversTurn) return <Thinking>The solver is choosing its move</Thinking>;
    if (!showsHints) return `Move ${state.ply + 1}. Hints are hidden.`;
    if (!best[0]) return <Thinking>Solving each column</Thinking>;
    return (
      <>
        With perfect play {name} <b>{best[0].verdict}</b>. <br />
        Best: {columnList(best.map((value) => value.column))}.
      </>
    );
  };
  return (
    <>
      <h2>
        {symbol && <PieceIcon symbol={symbol} />}
        {!symbol ? "A draw" : state.to_move ? `${name} to play` : `${name} wins`}
      </h2>
      <p>{detail()}</p>
    </>
  );
}

function SearchHealth(): JSX.Element | null {
  const { book } = useHealth();
  if (book === "ready") return null;
  return (
    <p class="note">
      {book === "loading" ? (
        <Thinking>Loading the opening book</Thinking>
      ) : (
        `The opening book could not be loaded (${book.problem}), so the first moves can take minutes.`
      )}
    </p>
  );
}

/** Has the solver choose a move, and plays it. */
function useReply(
  request: (Line & { strength: Strength }) | undefined,
  drop: (column: number) => void,
): void {
  const seed = useMemo(() => Math.floor(Math.random() * 2 ** 32), [request?.moves]);
  const column = useSearch("choose", request && { ...request, seed });
  const latestDrop = useRef(drop);
  latestDrop.current = drop;
  useLayoutEffect(() => {
    if (column === undefined) return undefined;
    const timer = setTimeout(() => latestDrop.current(column), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [column, seed]);
}

/** Gives the action that saves the board, with its verdicts if they are shown. */
function useSvg(line: Line, withVerdicts: boolean): () => void {
  const [wanted, setWanted] = useState<Line>();
  const picture = useSearch("picture", wanted);
  const save = (svg: string): void => download("connect4.svg", SVG, svg);
  useEffect(() => {
    if (picture === undefined) return;
    save(picture);
    setWanted(undefined);
  }, [picture]);
  return () => (withVerdicts ? setWanted(line) : save(replay(line).toSvg()));
}
