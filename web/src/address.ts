// The address bar and the browser's history follow the position.

import { useLayoutEffect, useRef } from "preact/hooks";

/** Safari refuses more than about three changes of address a second. */
const DELAY_MS = 150;

/**
 * Keeps `link` in the address. `follow` hears of a link that the user goes to, and says whether it
 * opened. The function returned starts a new history entry, so that Back returns to this one.
 */
export function useAddress(
  link: string,
  follow: (link: string) => boolean,
): (link: string) => void {
  const latest = useRef({ link, follow });
  latest.current = { link, follow };

  // Layout effects run with the render. Others wait for a frame, in which a hashchange is missed.
  useLayoutEffect(() => {
    const entry = location.hash;
    const timer = setTimeout(() => {
      // If the browser has moved on, the entry is another position's.
      if (location.hash === entry) history.replaceState(null, "", link);
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, [link]);

  useLayoutEffect(() => {
    const listener = (): void => {
      const { link, follow } = latest.current;
      if (!follow(location.hash)) history.replaceState(null, "", link);
    };
    addEventListener("hashchange", listener);
    return () => removeEventListener("hashchange", listener);
  }, []);

  return (next) => {
    history.replaceState(null, "", latest.current.link);
    history.pushState(null, "", next);
  };
}
