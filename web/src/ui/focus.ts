import { useLayoutEffect } from "preact/hooks";

/** When the control with the focus goes, the nearest part of the page around it takes the focus. */
export function useFocusKeeper(): void {
  useLayoutEffect(() => {
    let around: HTMLElement[] = [];
    const note = (event: FocusEvent): void => {
      around = event.composedPath().filter((target) => target instanceof HTMLElement);
    };
    const observer = new MutationObserver(() => {
      if (around[0]?.isConnected !== false || document.activeElement !== document.body) return;
      const part = around.find((element) => element.isConnected && element.matches(PARTS));
      const heir = part ?? document.querySelector("main");
      heir?.setAttribute("tabindex", "-1");
      heir?.focus({ preventScroll: true });
    });
    addEventListener("focusin", note);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, []);
}

const PARTS = "section, .panel, .steps, .status, main";
