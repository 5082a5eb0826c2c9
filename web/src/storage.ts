// The browser's storage, which it may refuse. What was to be kept then lasts as long as the page.

type Scope = "local" | "session";

export function recall(scope: Scope, name: string): string | null {
  try {
    return window[`${scope}Storage`].getItem(`plywise.${name}`);
  } catch {
    return null;
  }
}

export function remember(scope: Scope, name: string, value: string): void {
  try {
    window[`${scope}Storage`].setItem(`plywise.${name}`, value);
  } catch {
    // It is full, or turned off.
  }
}
