import type { Color, GoState } from "plywise";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { lengthOf, type Part, type Span, within } from "./part";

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
  part: Part;
  /** Drawn over the stones, with `At`. */
  marks: ComponentChildren;
  /** Laid over the points. */
  children: ComponentChildren;
}

export function Board({ state, part, marks, children }: Props): JSX.Element {
  const [width, height] = [lengthOf(part.columns), lengthOf(part.rows)];
  const extent = JSON.stringify([state.width, state.height, part]);
  const [outerWidth, outerHeight] = [width * 100 + 2 * MARGIN, height * 100 + 2 * MARGIN];
  const places = useMemo(() => {
    const place = (index: number): string =>
      `translate(${(index % width) * 100} ${Math.floor(index / width) * 100})`;
    return new Map(
      within(state.points, state, part).map(({ point }, index) => [point, place(index)]),
    );
  }, [extent]);
  const position = useMemo(() => <Position {...{ state, part }} />, [state, extent]);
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

function Position({ state, part }: { state: GoState; part: Part }): JSX.Element {
  const [width, height] = [lengthOf(part.columns), lengthOf(part.rows)];
  const points = within(state.points, state, part);
  const [right, bottom] = [(width - 1) * 100, (height - 1) * 100];
  const topRow = points.slice(0, width);
  const leftColumn = points.filter((_, index) => index % width === 0);
  // A name is a letter and a number, or on a wide board ROW,COLUMN.
  const column = (point: string): string | undefined => point.match(/^[A-Z]|(?<=,)\d+/)?.[0];
  const row = (point: string): string | undefined => point.match(/\d+/)?.[0];
  const [west, east] = reachOf(part.columns, state.width);
  const [north, south] = reachOf(part.rows, state.height);
  const lines = [
    ...topRow.map((_, x) => ({
      path: `M${x * 100} ${north}V${south}`,
      isEdge: [west, east].includes(x * 100),
    })),
    ...leftColumn.map((_, y) => ({
      path: `M${west} ${y * 100}H${east}`,
      isEdge: [north, south].includes(y * 100),
    })),
  ];
  const pathOf = (some: typeof lines): string => some.map(({ path }) => path).join("");
  const scale = Math.min(Math.max(width, height), 19);
  return (
    <>
      <path class="lines" d={pathOf(lines)} />
      <path class="lines edge" d={pathOf(lines.filter(({ isEdge }) => isEdge))} />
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

/** Where the lines begin and end. They run on a little where the board is cut. */
function reachOf(span: Span, size: number): [number, number] {
  return [span.start > 0 ? -40 : 0, (lengthOf(span) - 1) * 100 + (span.end < size ? 40 : 0)];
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
