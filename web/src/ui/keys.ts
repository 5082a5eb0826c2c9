import { useLayoutEffect } from "preact/hooks";

/** Hears the keys pressed anywhere on the page, except while text is typed. */
export function useKeys(press: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!(event.target instanceof HTMLTextAreaElement)) press(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
