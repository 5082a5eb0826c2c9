export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `action`. If it throws, the page shows `failure` and the cause. */
export type Attempt = (failure: string, action: () => void) => boolean;
