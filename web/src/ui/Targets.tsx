import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

interface Props {
  name: string;
  /** What a screen reader says of each target, row by row from the top left. */
  labels: string[];
  width: number;
  pointed?: number;
  /** Whether a tap on this target only points at it, unless it is pointed at already. */
  needsPreview?: (index: number) => boolean;
  onPoint?: (index: number | undefined) => void;
  onPress: (index: number) => void;
}

/** Invisible buttons over a board: one stop for Tab, with the arrow keys moving inside it. */
export function Targets(props: Props): JSX.Element {
  const { name, labels, width } = props;
  const [focused, setFocused] = useState(Math.floor(labels.length / 2));
  const stop = Math.min(focused, labels.length - 1);
  /** If a finger came down last: what was pointed at just before. */
  const touch = useRef<{ pointed?: number }>(undefined);

  const click = (event: MouseEvent): void => {
    const index = indexOf(event);
    if (index === undefined) return;
    // A click by key or by screen reader has no `detail`.
    const tap = event.detail > 0 ? touch.current : undefined;
    const onlyPoints = tap && tap.pointed !== index && props.needsPreview?.(index);
    if (tap) props.onPoint?.(onlyPoints ? index : undefined);
    if (!onlyPoints) props.onPress(index);
  };
  const focus = (event: FocusEvent): void => {
    setFocused(indexOf(event) ?? stop);
    props.onPoint?.(indexOf(event));
  };
  const blur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const clear = (): void => props.onPoint?.(undefined);
    const stays = (currentTarget as Node).contains(relatedTarget as Node | null);
    // Without a preview the answer is shorter, so a button below it would slip from under the tap.
    if (touch.current && !stays) setTimeout(clear);
    else clear();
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
        touch.current = event.pointerType === "mouse" ? undefined : { pointed: props.pointed };
      }}
      onPointerOver={(event) => event.pointerType === "mouse" && props.onPoint?.(indexOf(event))}
      onPointerLeave={(event) => event.pointerType === "mouse" && props.onPoint?.(undefined)}
      onFocusIn={focus}
      onFocusOut={blur}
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
