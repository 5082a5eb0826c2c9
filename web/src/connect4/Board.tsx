import type { Cell } from "plywise";
import type { ComponentChildren, JSX } from "preact";
import { Emblem, Piece, pieceClass } from "./pieces";

export const [WIDTH, HEIGHT] = [7, 6];
export const COLUMNS = Array.from({ length: WIDTH }, (_, index) => index + 1);
/** Row by row from the top left. */
export const CELLS: Cell[] = Array.from({ length: WIDTH * HEIGHT }, (_, index) => ({
  column: (index % WIDTH) + 1,
  row: HEIGHT - Math.floor(index / WIDTH),
}));

/** The frame is this much larger than the cells, which are 100 wide. connect4.css agrees. */
const RIM = 14;
const HOLE = 39;

export interface Placed extends Cell {
  symbol: string;
}

interface Props {
  rows: string[];
  /** Empty cells that would make four; a drop lands on the playable ones now. */
  threats: (Placed & { playable: boolean })[];
  winningCells?: Cell[];
  ghost?: Placed;
  lastMove?: Cell | null;
  children?: ComponentChildren;
}

export function symbolAt(rows: string[], { column, row }: Cell): string {
  return rows[HEIGHT - row]?.[column - 1] ?? ".";
}

export function isSameCell(a: Cell, b: Cell | null | undefined): boolean {
  return a.column === b?.column && a.row === b.row;
}

function center({ column, row }: Cell): [number, number] {
  return [column * 100 - 50, (HEIGHT - row) * 100 + 50];
}

function place(cell: Cell): string {
  return `translate(${center(cell)})`;
}

const [OUTER_WIDTH, OUTER_HEIGHT] = [WIDTH * 100 + 2 * RIM, HEIGHT * 100 + 2 * RIM];
const OUTLINE = `M${-RIM} ${-RIM}h${OUTER_WIDTH}v${OUTER_HEIGHT}h${-OUTER_WIDTH}z`;
const HOLES = CELLS.map(center)
  .map(([x, y]) => `M${x - HOLE} ${y}a${HOLE} ${HOLE} 0 1 0 0-0.01z`)
  .join("");

/** The pieces lie behind a frame with holes, as they do in the real toy. */
export function Board(props: Props): JSX.Element {
  const { rows, threats, ghost, lastMove, winningCells = [] } = props;
  return (
    <div class="frame">
      <svg viewBox={`${-RIM} ${-RIM} ${OUTER_WIDTH} ${OUTER_HEIGHT}`} aria-hidden="true">
        <Paints />
        {CELLS.filter((cell) => symbolAt(rows, cell) !== ".").map((cell) => (
          <g key={place(cell)} transform={place(cell)}>
            <g
              class={isSameCell(cell, lastMove) ? "falling" : undefined}
              style={{ "--fall": `${-center(cell)[1] - 50}px` }}
            >
              <Piece symbol={symbolAt(rows, cell)} />
            </g>
          </g>
        ))}
        {ghost && (
          <g class="ghost" transform={place(ghost)}>
            <Piece symbol={ghost.symbol} />
          </g>
        )}
        {CELLS.filter((cell) => !isSameCell(cell, ghost)).map((cell) => (
          <Threats key={place(cell)} here={threats.filter((threat) => isSameCell(threat, cell))} />
        ))}
        <path d={OUTLINE + HOLES} fill="url(#plastic)" fill-rule="evenodd" />
        {CELLS.map((cell) => (
          <circle key={place(cell)} class="hole" r={HOLE + 1} transform={place(cell)} />
        ))}
        {winningCells.map((cell) => (
          <circle key={place(cell)} class="winning" r={HOLE + 3} transform={place(cell)} />
        ))}
        {lastMove && <circle class="last" r="6" transform={place(lastMove)} />}
      </svg>
      {props.children}
    </div>
  );
}

/** The threats in one cell, side by side. */
function Threats({ here }: { here: Props["threats"] }): JSX.Element | null {
  const [first] = here;
  if (!first) return null;
  const scale = here.length > 1 ? 0.6 : 0.8;
  return (
    <g class="threats" transform={place(first)}>
      {here.map(({ symbol }, index) => (
        <g
          key={symbol}
          class={`threat ${pieceClass(symbol)}`}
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
