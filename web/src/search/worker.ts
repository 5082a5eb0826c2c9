// Runs the searches in turn, a slice each, and reads its messages between slices. So a cancelled
// search stops at once, while the solver's table and book stay for the next.

import init from "plywise";
import bookUrl from "plywise/7x6.book?url";
import { messageOf } from "../errors";
import { type FromWorker, JOBS, type Kind, sharedSolver, type ToWorker } from "./jobs";

const NEEDS_BOOK: Kind[] = ["columns", "choose", "review", "picture"];

const engine = init();
const running = new Map<number, Iterator<unknown>>();
let isScheduled = false;
let isBookRequested = false;

function send(message: FromWorker): void {
  postMessage(message);
}

function fail(error: unknown): void {
  send({ type: "failure", message: messageOf(error) });
}

async function loadBook(): Promise<void> {
  isBookRequested = true;
  try {
    const response = await fetch(bookUrl);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    sharedSolver().loadBook(new Uint8Array(await response.arrayBuffer()));
    send({ type: "book" });
  } catch (error) {
    send({ type: "book", problem: messageOf(error) });
  }
}

function schedule(): void {
  if (isScheduled || running.size === 0) return;
  isScheduled = true;
  setTimeout(runSlice);
}

function runSlice(): void {
  isScheduled = false;
  const [next] = running;
  if (!next) return;
  const [id, job] = next;
  running.delete(id);
  try {
    const { done, value: answer } = job.next();
    if (answer !== undefined) send({ type: "answer", id, answer });
    if (!done) running.set(id, job);
  } catch (error) {
    fail(error);
  }
  schedule();
}

function receive(message: ToWorker): void {
  if (message.type === "cancel") {
    running.delete(message.id);
    return;
  }
  if (NEEDS_BOOK.includes(message.kind) && !isBookRequested) void loadBook();
  running.set(message.id, JOBS[message.kind](message.request as never));
  schedule();
}

addEventListener("message", (event: MessageEvent<ToWorker>) => {
  engine.then(() => receive(event.data)).catch(fail);
});
