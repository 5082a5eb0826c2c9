import type { Cell } from "plywise";
import type { ComponentChildren, JSX } from "preact";
import { Emblem, Piece, useTint } from "./pieces";
import { type Label, Verdicts } from "./Verdicts";

/** The frame is this much larger than the cells, which are 100 wide. */
const RIM = 14;
const HOLE = 39;

export interface Placed extends Cell {
  symbol: string;
}

interface Props {
  rows: string[];
  /** One for each column. */
  labels: (Label | undefined)[];
  pointed?: number;
  /** Empty cells that would make four; a drop lands on the playable ones now. */
  threats?: (Placed & { playable: boolean })[];
  winningCells?: Cell[];
  /** The drops of a line, which are numbered. */
  numbered?: Cell[];
  ghost?: Placed;
  lastMove?: Cell | null;
  /** Laid over the cells. */
  cellTargets?: ComponentChildren;
  /** Laid over the labels and the cells. */
  children?: ComponentChildren;
}

export function columnsOf(rows: string[]): number[] {
  return Array.from(rows[0] ?? "", (_, index) => index + 1);
}

/** Row by row from the top left. */
export function cellsOf(rows: string[]): Placed[] {
  return rows.flatMap((row, y) =>
    Array.from(row, (symbol, x) => ({ column: x + 1, row: rows.length - y, symbol })),
  );
}

function isSameCell(a: Cell, b: Cell | null | undefined): boolean {
  return a.column === b?.column && a.row === b.row;
}

/** The origin is the bottom left corner. */
function center({ column, row }: Cell): [number, number] {
  return [column * 100 - 50, 50 - row * 100];
}

function place(cell: Cell): string {
  return `translate(${center(cell)})`;
}

/** The pieces lie behind a frame with holes, as they do in the real toy. */
export function Board(props: Props): JSX.Element {
  const { rows, ghost, lastMove, threats = [], winningCells = [], numbered = [] } = props;
  const [cells, columns] = [cellsOf(rows), columnsOf(rows)];
  const [width, height] = [columns.length * 100 + 2 * RIM, rows.length * 100 + 2 * RIM];
  const outline = `M${-RIM} ${RIM}h${width}v${-height}h${-width}z`;
  const holes = cells
    .map(center)
    .map(([x, y]) => `M${x - HOLE} ${y}a${HOLE} ${HOLE} 0 1 0 0-0.01z`);
  const style = {
    "--columns": columns.length,
    "--aspect": width / height,
    "--rim-x": `${(100 * RIM) / width}%`,
    "--rim-y": `${(100 * RIM) / height}%`,
  };
  return (
    <div class="board" style={style}>
      <Verdicts labels={props.labels} pointed={props.pointed} />
      <div class="frame">
        <svg viewBox={`${-RIM} ${RIM - height} ${width} ${height}`} aria-hidden="true">
          <Paints />
          {cells
            .filter((cell) => cell.symbol !== ".")
            .map((cell) => (
              <g key={place(cell)} transform={place(cell)}>
                <g
                  class={isSameCell(cell, lastMove) ? "falling" : undefined}
                  style={{ "--fall": `${(cell.row - rows.length - 1) * 100}px` }}
                >
                  <Piece
                    symbol={cell.symbol}
                    number={numbered.findIndex((at) => isSameCell(at, cell)) + 1}
                  />
                </g>
              </g>
            ))}
          {ghost && (
            <g class="ghost" transform={place(ghost)}>
              <Piece symbol={ghost.symbol} />
            </g>
          )}
          {cells
            .filter((cell) => !isSameCell(cell, ghost))
            .map((cell) => (
              <Threats key={place(cell)} here={threats.filter((at) => isSameCell(at, cell))} />
            ))}
          <path d={outline + holes.join("")} fill="url(#plastic)" fill-rule="evenodd" />
          {cells.map((cell) => (
            <g key={place(cell)} transform={place(cell)}>
              <circle class="hole" r={HOLE + 1} />
              {winningCells.some((at) => isSameCell(at, cell)) && (
                <circle class="winning" r={HOLE + 3} />
              )}
            </g>
          ))}
          {lastMove && <circle class="last" r="6" cy="-30" transform={place(lastMove)} />}
        </svg>
        {props.cellTargets}
      </div>
      <ol class="column-numbers" aria-hidden="true">
        {columns.map((column) => (
          <li key={column}>{column}</li>
        ))}
      </ol>
      {props.children}
    </div>
  );
}

/** The threats in one cell, side by side. */
function Threats({ here }: { here: NonNullable<Props["threats"]> }): JSX.Element | null {
  const tint = useTint();
  const [first] = here;
  if (!first) return null;
  const scale = here.length > 1 ? 0.6 : 0.8;
  return (
    <g class="threats" transform={place(first)}>
      {here.map(({ symbol }, index) => (
        <g
          key={symbol}
          class={`threat ${tint(symbol)}`}
          transform={`translate(${(index - (here.length - 1) / 2) * 28} ${first.playable ? -10 : 0}) scale(${scale})`}
        >
          <Emblem symbol={symbol} />
        </g>
      ))}
      {first.playable && <text y="18">wins</text>}
    </g>
  );
}

function Paints(): JSX.Element {
  return (
    <defs>
      <linearGradient id="plastic" x2="0.3" y2="1">
        <stop class="plastic-top" />
        <stop class="plastic-bottom" offset="1" />
      </linearGradient>
      <linearGradient id="bevel" x2="0" y2="1">
        <stop stop-color="#001" stop-opacity="0.5" />
        <stop offset="0.6" stop-color="#001" stop-opacity="0.15" />
        <stop offset="1" stop-color="#fff" stop-opacity="0.3" />
      </linearGradient>
      <radialGradient id="sheen" cx="0.35" cy="0.25" r="0.85">
        <stop stop-color="#fff" stop-opacity="0.25" />
        <stop offset="0.55" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#000" stop-opacity="0.16" />
      </radialGradient>
    </defs>
  );
}
