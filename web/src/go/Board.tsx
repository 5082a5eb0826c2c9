import type { Color, GoState } from "plywise";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";

/** Lines are 100 apart. The wood reaches this far beyond the outer points' own squares. */
const MARGIN = 50;

const Places = createContext(new Map<string, string>());

/** Draws its children around a point. */
export function At(props: {
  point: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element | null {
  const transform = useContext(Places).get(props.point);
  if (!transform) return null;
  return (
    <g class={props.class} transform={transform}>
      {props.children}
    </g>
  );
}

export function Stone({ color }: { color: Color }): JSX.Element {
  return (
    <>
      <circle cx="4" cy="7" r="54" fill="url(#shadow)" />
      <circle r="47.5" fill={`url(#${color}-stone)`} />
    </>
  );
}

export function StoneIcon({ color }: { color: Color }): JSX.Element {
  return (
    <svg class="token" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="outlined" r="47" fill={`url(#${color}-stone)`} />
    </svg>
  );
}

interface Props {
  state: GoState;
  /** Drawn over the stones, with `At`. */
  marks: ComponentChildren;
  /** Laid over the points. */
  children: ComponentChildren;
}

export function Board({ state, marks, children }: Props): JSX.Element {
  const { width, height, points } = state;
  const [outerWidth, outerHeight] = [width * 100 + 2 * MARGIN, height * 100 + 2 * MARGIN];
  const places = useMemo(() => {
    const place = (index: number): string =>
      `translate(${(index % width) * 100} ${Math.floor(index / width) * 100})`;
    return new Map(points.map(({ point }, index) => [point, place(index)]));
  }, [width, height]);
  const position = useMemo(() => <Position state={state} />, [state]);
  const style = {
    "--aspect": outerWidth / outerHeight,
    "--margin-x": `${(100 * MARGIN) / outerWidth}%`,
    "--margin-y": `${(100 * MARGIN) / outerHeight}%`,
  };
  return (
    <div class="board" style={style}>
      <svg
        viewBox={`${-50 - MARGIN} ${-50 - MARGIN} ${outerWidth} ${outerHeight}`}
        aria-hidden="true"
      >
        <Paints />
        <Places.Provider value={places}>
          {position}
          {marks}
        </Places.Provider>
      </svg>
      {children}
    </div>
  );
}

function Position({ state: { width, height, points } }: { state: GoState }): JSX.Element {
  const [right, bottom] = [(width - 1) * 100, (height - 1) * 100];
  const topRow = points.slice(0, width);
  const leftColumn = points.filter((_, index) => index % width === 0);
  // A name is a letter and a number, or on a wide board ROW,COLUMN.
  const column = (point: string): string | undefined => point.match(/^[A-Z]|(?<=,)\d+/)?.[0];
  const row = (point: string): string | undefined => point.match(/\d+/)?.[0];
  const lines = [
    ...topRow.map((_, x) => `M${x * 100} 0V${bottom}`),
    ...leftColumn.map((_, y) => `M0 ${y * 100}H${right}`),
  ];
  const scale = Math.min(Math.max(width, height), 19);
  return (
    <>
      <path class="lines" d={lines.join("")} />
      <path class="lines edge" d={`M0 0H${right}V${bottom}H0z`} />
      <g class="coordinates" style={{ "--size": `${10 + scale * 1.3}px` }}>
        {topRow.map(({ point }, x) =>
          [-72, bottom + 74].map((y) => (
            <text key={`${point} ${y}`} x={x * 100} y={y}>
              {column(point)}
            </text>
          )),
        )}
        {leftColumn.map(({ point }, y) =>
          [-73, right + 73].map((x) => (
            <text key={`${point} ${x}`} x={x} y={y * 100}>
              {row(point)}
            </text>
          )),
        )}
      </g>
      {points.map(
        ({ point, stone, star }) =>
          (stone || star) && (
            <At key={point} point={point}>
              {stone ? <Stone color={stone} /> : <circle class="star" r={4 + scale / 3} />}
            </At>
          ),
      )}
    </>
  );
}

function Paints(): JSX.Element {
  return (
    <defs>
      <radialGradient id="black-stone" cx="0.36" cy="0.28" r="0.75">
        <stop stop-color="#686b70" />
        <stop offset="0.38" stop-color="#292b2e" />
        <stop offset="1" stop-color="#0a0a0b" />
      </radialGradient>
      <radialGradient id="white-stone" cx="0.38" cy="0.3" r="0.78">
        <stop stop-color="#fff" />
        <stop offset="0.6" stop-color="#f1efe9" />
        <stop offset="1" stop-color="#c4c1b8" />
      </radialGradient>
      <radialGradient id="shadow">
        <stop offset="0.72" stop-color="#2b1803" stop-opacity="0.5" />
        <stop offset="1" stop-color="#2b1803" stop-opacity="0" />
      </radialGradient>
    </defs>
  );
}
