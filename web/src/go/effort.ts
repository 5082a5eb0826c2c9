/**
 * Budgets for a search that cannot be resumed, each four times the last, while the next should end
 * within `seconds`. A node of the life solver costs a hundred times more on an open board than in
 * a closed corner, so no one number would do.
 */
export function* growingBudgets(seconds: number): Generator<number> {
  const end = performance.now() + seconds * 1000;
  for (let nodes = 4_000, took = 0; nodes < 5_000_000; nodes *= 4) {
    const start = performance.now();
    if (start + 4 * took > end) return;
    yield nodes;
    took = performance.now() - start;
  }
}

/** A search that came near its budget may have stopped short of a wider region. */
export function isSpent(used: number, budget: number): boolean {
  return used > budget / 3;
}
