import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Pair } from "./position";

/** Red and yellow have names; any other symbol of a pasted grid stands for itself. */
export function pieceName(symbol: string): string {
  return { R: "Red", Y: "Yellow" }[symbol] ?? symbol;
}

export const Palette = createContext<Pair>(["R", "Y"]);

/** Gives the class that colours a symbol. */
export function useTint(): (symbol: string) => string {
  const pair = useContext(Palette);
  return (symbol) => ["red", "yellow"][pair.indexOf(symbol)] ?? "other";
}

/** Red has a ring and yellow a diamond, so that colour is not all that tells them apart. */
export function Emblem({ symbol }: { symbol: string }): JSX.Element {
  if (symbol === "R") return <circle class="emblem" r="15" />;
  if (symbol === "Y") return <path class="emblem" d="M0-18 18 0 0 18-18 0z" />;
  return <text class="emblem">{symbol}</text>;
}

/** A piece of radius 42 around the origin. In a line it has a `number`. */
export function Piece({ symbol, number }: { symbol: string; number?: number }): JSX.Element {
  return (
    <g class={`piece ${useTint()(symbol)}`}>
      <circle class="rim" r="42" />
      <circle class="face" r="31" />
      {number ? <text class="drop-number">{number}</text> : <Emblem symbol={symbol} />}
      <circle r="42" fill="url(#sheen)" />
    </g>
  );
}

export function PieceIcon({ symbol }: { symbol: string }): JSX.Element {
  return (
    <svg class="token" viewBox="-42 -42 84 84" aria-hidden="true">
      <Piece symbol={symbol} />
    </svg>
  );
}
