// Each colour's winning drops, on any arrangement of pieces.

import { Connect4Grid, type Wins } from "plywise";
import type { JSX } from "preact";
import { count } from "../ui/text";
import { PieceIcon, pieceName } from "./pieces";
import { symbolsOf } from "./position";
import { columnList } from "./Verdicts";

export interface Side {
  symbol: string;
  wins: Wins;
}

/** The side with the most comes first. */
export function sidesOf(rows: string[]): Side[] {
  const grid = Connect4Grid.fromRows(rows);
  const sides = symbolsOf(rows).map((symbol) => ({ symbol, wins: grid.wins(symbol) }));
  return sides.sort((a, b) => b.wins.count - a.wins.count);
}

export function WinningDrops({ sides }: { sides: Side[] }): JSX.Element {
  return (
    <>
      {sides.map(({ symbol, wins }) => (
        <p key={symbol}>
          <PieceIcon symbol={symbol} /> {pieceName(symbol)} has {count(wins.count, "winning drop")}
          {wins.count > 0 && `: ${columnList(wins.columns)}`}.
        </p>
      ))}
    </>
  );
}
