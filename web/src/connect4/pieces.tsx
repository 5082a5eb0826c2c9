import type { JSX } from "preact";

/** Red and yellow have names; any other symbol of a pasted grid stands for itself. */
export function pieceName(symbol: string): string {
  return { R: "Red", Y: "Yellow" }[symbol.toUpperCase()] ?? symbol.toUpperCase();
}

export function pieceClass(symbol: string): string {
  return { R: "red", Y: "yellow" }[symbol.toUpperCase()] ?? "other";
}

/** Red has a ring and yellow a diamond, so that colour is not all that tells them apart. */
export function Emblem({ symbol }: { symbol: string }): JSX.Element {
  switch (pieceClass(symbol)) {
    case "red":
      return <circle class="emblem" r="15" />;
    case "yellow":
      return <path class="emblem" d="M0-18 18 0 0 18-18 0z" />;
    default:
      return <text class="emblem">{pieceName(symbol)}</text>;
  }
}

/** A piece of radius 42 around the origin. */
export function Piece({ symbol }: { symbol: string }): JSX.Element {
  return (
    <g class={`piece ${pieceClass(symbol)}`}>
      <circle class="rim" r="42" />
      <circle class="face" r="31" />
      <Emblem symbol={symbol} />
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
