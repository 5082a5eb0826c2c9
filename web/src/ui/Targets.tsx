import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

interface Props {
  name: string;
  /** What a screen reader says of each target, row by row from the top left. */
  labels: string[];
  width: number;
  /** Whether a first tap only points, and a second one presses. */
  tapTwice?: boolean;
  onPoint?: (index: number | undefined) => void;
  onPress: (index: number) => void;
}

/** Invisible buttons over a board: one stop for Tab, with the arrow keys moving inside it. */
export function Targets(props: Props): JSX.Element {
  const { name, labels, width } = props;
  const [focused, setFocused] = useState(Math.floor(labels.length / 2));
  const stop = Math.min(focused, labels.length - 1);
  const tapped = useRef<number>(undefined);
  const isTouch = useRef(false);

  const click = (event: MouseEvent): void => {
    const index = indexOf(event);
    if (index === undefined) return;
    // A click by key or by screen reader has no `detail`.
    const onlyPoints = props.tapTwice && isTouch.current && event.detail > 0;
    if (onlyPoints && tapped.current !== index) {
      tapped.current = index;
      props.onPoint?.(index);
    } else {
      tapped.current = undefined;
      props.onPress(index);
    }
  };
  const focus = (event: FocusEvent): void => {
    setFocused(indexOf(event) ?? stop);
    props.onPoint?.(indexOf(event));
  };
  const move = (event: KeyboardEvent): void => {
    const to = neighbor(indexOf(event) ?? stop, event.key, width, labels.length);
    if (to === undefined) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).querySelectorAll("button")[to]?.focus();
  };

  // Pointing redraws the page, and need not redraw hundreds of buttons.
  const rows = useMemo(
    () =>
      Array.from({ length: labels.length / width }, (_, row) => (
        <tr key={row}>
          {labels.slice(row * width, (row + 1) * width).map((label, column) => (
            <td key={column}>
              <button
                type="button"
                aria-label={label}
                data-index={row * width + column}
                tabIndex={row * width + column === stop ? 0 : -1}
              />
            </td>
          ))}
        </tr>
      )),
    [labels, width, stop],
  );
  return (
    <table
      class="targets"
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds grids on tables
      role="grid"
      aria-label={name}
      onPointerDown={(event) => {
        isTouch.current = event.pointerType === "touch";
      }}
      onPointerOver={(event) => event.pointerType === "touch" || props.onPoint?.(indexOf(event))}
      onPointerLeave={(event) => event.pointerType === "touch" || props.onPoint?.(undefined)}
      onFocusIn={focus}
      onFocusOut={() => props.onPoint?.(undefined)}
      onKeyDown={move}
      onClick={click}
    >
      <tbody>{rows}</tbody>
    </table>
  );
}

function indexOf(event: Event): number | undefined {
  const { index } = (event.target as HTMLElement).dataset;
  return index === undefined ? undefined : Number(index);
}

function neighbor(index: number, key: string, width: number, count: number): number | undefined {
  const column = index % width;
  return {
    ArrowLeft: column > 0 ? index - 1 : index,
    ArrowRight: column < width - 1 ? index + 1 : index,
    ArrowUp: index >= width ? index - width : index,
    ArrowDown: index + width < count ? index + width : index,
    Home: index - column,
    End: index - column + width - 1,
  }[key];
}
