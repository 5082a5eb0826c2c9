// What is drawn over the stones. Each kind of mark has its own shape.

import type { Chain, Color, GoGame, GoState, Move, Preview } from "plywise";
import type { JSX } from "preact";
import { At, Stone } from "./Board";

export const COLORS = ["black", "white"] as const;

export function opponentOf(color: Color): Color {
  return color === "black" ? "white" : "black";
}

const SHAPES = {
  barred: <path class="barred" d="M-17 17 17-17M-24 0a24 24 0 1 0 0-.01" />,
  atari: (
    <g class="atari">
      <circle r="24" />
      <path d="M0-13V3M0 13v.1" />
    </g>
  ),
  area: <rect class="area" x="-15" y="-15" width="30" height="30" rx="3" />,
  cross: <path class="cross" d="M-20-20 20 20M20-20-20 20" />,
  triangle: <path class="sign" d="M0-26 23 15H-23z" />,
  ring: <circle class="sign" r="21" />,
  liberty: <circle class="liberty" r="13" />,
};

type Shape = keyof typeof SHAPES;

/** `on` is the colour of the stones under the marks. */
export function Marks(props: { shape: Shape; points: string[]; on?: Color }): JSX.Element {
  return (
    <g class={props.on && `on-${props.on}`}>
      {props.points.map((point) => (
        <At key={point} point={point}>
          {SHAPES[props.shape]}
        </At>
      ))}
    </g>
  );
}

export interface Shown {
  illegal: boolean;
  atari: boolean;
  alive: boolean;
}

export interface Overlays {
  illegal: string[];
  atari: string[];
  alive: Record<Color, string[]>;
}

export function overlaysOf(game: GoGame, chains: Chain[], shown: Shown): Overlays {
  const area = (color: Color): string[] => {
    const alive = shown.alive ? game.passAlive(color) : undefined;
    return alive ? [...alive.stones, ...alive.territory] : [];
  };
  const previews = shown.illegal ? game.previews() : [];
  return {
    illegal: previews.filter((at) => !at.legal && at.reason !== "occupied").map((at) => at.point),
    atari: chains
      .filter((chain) => shown.atari && chain.last_liberty)
      .flatMap((chain) => chain.stones),
    alive: { black: area("black"), white: area("white") },
  };
}

export function OverlayMarks({ overlays }: { overlays: Overlays }): JSX.Element {
  return (
    <>
      <Marks shape="barred" points={overlays.illegal} />
      {COLORS.map((color) => (
        <Marks key={color} shape="area" on={color} points={overlays.alive[color]} />
      ))}
      <Marks shape="atari" points={overlays.atari} />
    </>
  );
}

/** The stone as it would stand, with its liberties on it, and crosses on the stones that would go. */
export function PreviewMarks({ preview, color }: { preview: Preview; color: Color }): JSX.Element {
  if (!preview.legal) return <RefusedStone point={preview.point} color={color} />;
  const lost = [
    ...preview.captured.map((point) => ({ point, color: opponentOf(color) })),
    ...preview.self_captured.map((point) => ({ point, color })),
  ];
  return (
    <>
      <At point={preview.point} class={`ghost on-${color}`}>
        <Stone color={color} />
        <text class="number">{preview.liberties}</text>
      </At>
      {lost.map(({ point, color }) => (
        <At key={point} point={point}>
          <circle r="47.5" fill={`url(#${color}-stone)`} />
          <circle class="veil" r="48" />
          {SHAPES.cross}
        </At>
      ))}
    </>
  );
}

export function RefusedStone({ point, color }: Move): JSX.Element {
  return (
    <At point={point}>
      <g opacity="0.45">
        <Stone color={color} />
      </g>
      <circle class="refused" r="31" />
      {SHAPES.barred}
    </At>
  );
}

/** The moves that a book shows: every stone stays, and a later move on its point is left out. */
function shownAtOnce(line: Move[], stones: Set<string>): (move: Move, index: number) => boolean {
  return ({ point }, index) =>
    !stones.has(point) && line.findIndex((move) => move.point === point) === index;
}

/** The moves whose stones are still there once the line has been played. */
function surviving(line: Move[], stones: Set<string>): (move: Move, index: number) => boolean {
  return ({ point }, index) =>
    stones.has(point) && line.findLastIndex((move) => move.point === point) === index;
}

/** A picked chain and its numbered line. `state` is after the line if that `isPlayed`. */
export function LineMarks(props: {
  chain: Chain;
  line: Move[];
  state: GoState;
  isPlayed: boolean;
}): JSX.Element {
  const { chain, line, state, isPlayed } = props;
  const stones = new Set(state.points.filter(({ stone }) => stone).map(({ point }) => point));
  const isShown = (isPlayed ? surviving : shownAtOnce)(line, stones);
  return (
    <>
      <Marks
        shape="triangle"
        on={chain.color}
        points={chain.stones.filter((point) => stones.has(point))}
      />
      {line.map(
        (move, index) =>
          isShown(move, index) && (
            <At key={move.point} point={move.point} class={`on-${move.color}`}>
              <Stone color={move.color} />
              <text class="number" data-long={index >= 99 || undefined}>
                {index + 1}
              </text>
            </At>
          ),
      )}
    </>
  );
}

/** A mark beside its name. */
export function Key({ shape }: { shape: Shape }): JSX.Element {
  return (
    <svg class="key on-black" viewBox="-36 -36 72 72" aria-hidden="true">
      {SHAPES[shape]}
    </svg>
  );
}
