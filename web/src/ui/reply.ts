import { useLayoutEffect, useRef } from "preact/hooks";

/** Long enough to see one's own move land. */
const DELAY_MS = 400;

/** Plays the solver's `move`, unless it is withdrawn first. */
export function useReply<Move>(move: Move | undefined, play: (move: Move) => void): void {
  const latest = useRef(play);
  latest.current = play;
  useLayoutEffect(() => {
    if (move === undefined) return undefined;
    const timer = setTimeout(() => latest.current(move), DELAY_MS);
    return () => clearTimeout(timer);
  }, [move]);
}
