// The worker's solvers, and the opening book.

import { Connect4Solver } from "plywise";
import bookUrl from "plywise/7x6.book?url";
import startBookUrl from "plywise/7x6-start.book?url";
import { messageOf } from "../errors";
import type { Health } from "../search/client";
import { type Line, STANDARD, sizeOf } from "./position";

let standard: Connect4Solver | undefined;
/** One other size at a time, as each table takes 64 MiB. */
let other: { size: string; solver: Connect4Solver } | undefined;
let tell: (book: Health["book"]) => void;

export function watchBook(watcher: typeof tell): void {
  tell = watcher;
}

/** A book's bytes, or the cause of having none. */
async function fetchBook(url: string): Promise<Uint8Array | string> {
  try {
    const response = await fetch(url);
    if (!response.ok) return `the server answered ${response.status}`;
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    return messageOf(error);
  }
}

let startBook: ReturnType<typeof fetchBook> | undefined;

export function fetchStartBook(): ReturnType<typeof fetchBook> {
  startBook ??= fetchBook(startBookUrl);
  return startBook;
}

function loadBook(solver: Connect4Solver, book: Uint8Array | string): void {
  try {
    if (typeof book === "string") throw new Error(book);
    solver.loadBook(book);
    tell("ready");
  } catch (error) {
    tell({ problem: messageOf(error) });
  }
}

/** The small book answers the first moves while the whole one is on its way. */
async function loadBooks(solver: Connect4Solver): Promise<void> {
  loadBook(solver, await fetchStartBook());
  loadBook(solver, await fetchBook(bookUrl));
}

export function solverFor({ start }: Line): Connect4Solver {
  const size = sizeOf(start.rows);
  if (size === STANDARD) {
    if (!standard) {
      standard = new Connect4Solver();
      void loadBooks(standard);
    }
    return standard;
  }
  if (other?.size !== size) {
    other?.solver.free();
    other = { size, solver: new Connect4Solver(size) };
  }
  return other.solver;
}
