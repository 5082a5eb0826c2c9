// Runs the searches in turn, a slice each, and reads its messages between slices. So a cancelled
// search stops at once, while the solver's table and book stay for the next.

import { initSync } from "plywise";
import { fetchStartBook, watchBook } from "../connect4/solver";
import { messageOf } from "../errors";
import { type FromWorker, JOBS, type ToWorker } from "./jobs";

const running = new Map<number, Iterator<unknown>>();
let isScheduled = false;

function send(message: FromWorker): void {
  postMessage(message);
}

function guarded(action: () => void): void {
  try {
    action();
  } catch (error) {
    send({ type: "failure", message: messageOf(error) });
  }
  if (isScheduled || running.size === 0) return;
  isScheduled = true;
  setTimeout(() => guarded(runSlice));
}

function runSlice(): void {
  isScheduled = false;
  const [next] = running;
  if (!next) return;
  const [id, job] = next;
  running.delete(id);
  const { done, value: answer } = job.next();
  if (answer !== undefined) send({ type: "answer", id, answer });
  if (done) send({ type: "done", id });
  else running.set(id, job);
}

function receive(message: ToWorker): void {
  if (message.type === "warm") {
    fetchStartBook();
  } else if (message.type === "start") {
    // It does nothing the second time.
    initSync({ module: message.engine });
    running.set(message.id, JOBS[message.kind](message.request as never));
  } else {
    running.delete(message.id);
    send({ type: "cancelled" });
  }
}

watchBook((book) => send({ type: "book", book }));
addEventListener("message", (event: MessageEvent<ToWorker>) => guarded(() => receive(event.data)));
