import type { Cell } from "plywise";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Choice, Section, Toggle } from "../ui/controls";
import { Stepper } from "../ui/Stepper";
import { Targets } from "../ui/Targets";
import { count } from "../ui/text";
import { Board, CELLS, COLUMNS, HEIGHT, isSameCell, symbolAt, WIDTH } from "./Board";
import type { PageProps } from "./Page";
import { PieceIcon, pieceName } from "./pieces";
import { type Editing, gridOf, playing, shownRows } from "./session";
import { ColumnNumbers, columnList, type Label, Verdicts } from "./Verdicts";

const BRUSHES = [
  ["R", "Red"],
  ["Y", "Yellow"],
  [".", "Erase"],
] as const;

/** Any arrangement of pieces, and each colour's winning drops. */
export function Editor(props: PageProps<Editing> & { paste: JSX.Element }): JSX.Element {
  const { session, change, replace, attempt } = props;
  const { grids, at, hints } = session;
  const rows = shownRows(session);
  const [brush, setBrush] = useState<string>("R");
  const [pointed, setPointed] = useState<Cell>();
  const sides = useMemo(() => {
    const grid = gridOf(rows);
    const sides = grid.colors().map((symbol) => ({ symbol, wins: grid.wins(symbol) }));
    return hints ? sides.sort((a, b) => b.wins.count - a.wins.count) : [];
  }, [rows, hints]);

  const edit = (rows: string[]): void =>
    change({ ...session, grids: [...grids.slice(0, at + 1), rows], at: at + 1 });
  const paint = (cell: Cell): void => {
    const cells = [...(rows[HEIGHT - cell.row] ?? "")];
    const symbol = symbolAt(rows, cell).toUpperCase() === brush ? "." : brush;
    edit(rows.with(HEIGHT - cell.row, cells.with(cell.column - 1, symbol).join("")));
  };
  const playOn = (): void => {
    attempt("Play cannot go on from here", () => replace(playing({ rows, moves: "" }, hints)));
  };

  const labels = COLUMNS.map((column): Label | undefined => {
    const winners = sides.filter(({ wins }) => wins.columns.includes(column));
    const [winner, another] = winners.map(({ symbol }) => pieceName(symbol));
    return winner ? { text: another ? "Either wins" : `${winner} wins`, tone: "win" } : undefined;
  });
  const threats = sides.flatMap(({ symbol, wins }) =>
    wins.columns
      .flatMap((column) => wins.lines.find((line) => line.column === column) ?? [])
      .map(({ column, row }) => ({ column, row, symbol, playable: true })),
  );
  const winningCells = sides.flatMap(({ wins }) => wins.lines).flatMap(({ cells }) => cells);
  const isPointedEmpty = pointed && brush !== "." && symbolAt(rows, pointed) === ".";

  return (
    <main class="connect4 editor">
      <div class="status" role="status">
        <h2>Winning drops</h2>
        {sides.length === 0 && <p>{hints ? "Place pieces anywhere." : "Hints are hidden."}</p>}
        {sides.map(({ symbol, wins }) => (
          <p key={symbol}>
            <PieceIcon symbol={symbol} /> {pieceName(symbol)} has{" "}
            {count(wins.count, "winning drop")}
            {wins.count > 0 && `: ${columnList(wins.columns)}`}.
          </p>
        ))}
      </div>
      <div class="board">
        <Verdicts labels={labels} />
        <Board
          rows={rows}
          threats={threats}
          winningCells={CELLS.filter((cell) => winningCells.some((at) => isSameCell(at, cell)))}
          ghost={isPointedEmpty ? { ...pointed, symbol: brush } : undefined}
        >
          <Targets
            name="Cells"
            width={WIDTH}
            labels={CELLS.map((cell) => describe(cell, symbolAt(rows, cell)))}
            onPoint={(index) => setPointed(CELLS[index ?? -1])}
            onPress={(index) => paint(CELLS[index] as Cell)}
          />
        </Board>
        <ColumnNumbers />
      </div>
      <div class="panel">
        <Stepper
          at={at}
          length={grids.length - 1}
          name={`Edit ${at}`}
          onStep={(at) => change({ ...session, at })}
        />
        <Section title="Edit">
          <Choice label="Piece to place" value={brush} options={BRUSHES} onChange={setBrush} />
          <p class="note">
            Pieces may float and the counts may be uneven. A drop lands in the lowest empty cell,
            and wins if it is part of a line of four.
          </p>
          <div class="row">
            <Button onClick={playOn}>Play from here</Button>
            <Button onClick={() => edit(rows.map(() => ".".repeat(WIDTH)))}>Clear</Button>
            <Toggle
              label="Hints"
              value={hints}
              onChange={(hints) => change({ ...session, hints })}
            />
          </div>
        </Section>
        {props.paste}
      </div>
    </main>
  );
}

function describe({ column, row }: Cell, symbol: string): string {
  return `Column ${column}, row ${row}: ${symbol === "." ? "empty" : pieceName(symbol)}`;
}
