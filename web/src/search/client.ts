// The page's side of the worker. The worker starts with the first search, after first paint.

import { useEffect, useState } from "preact/hooks";
import type { Answer, FromWorker, Kind, Request, ToWorker } from "./jobs";

export interface Health {
  book: "loading" | "ready" | { problem: string };
  failure?: string;
}

const listeners = new Map<number, (answer: never) => void>();
const watchers = new Set<(health: Health) => void>();
let health: Health = { book: "loading" };
let worker: Worker | undefined;
let lastId = 0;

function report(change: Partial<Health>): void {
  health = { ...health, ...change };
  for (const watcher of watchers) watcher(health);
}

function receive({ data }: MessageEvent<FromWorker>): void {
  if (data.type === "answer") listeners.get(data.id)?.(data.answer as never);
  if (data.type === "failure") report({ failure: data.message });
  if (data.type === "book") report({ book: data.problem ? { problem: data.problem } : "ready" });
}

function send(message: ToWorker): void {
  if (!worker) {
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = receive;
    worker.onerror = () => report({ failure: "the worker could not be started" });
  }
  worker.postMessage(message);
}

/**
 * The answer to `request` so far. Another request, or none, cancels the search, and an answer is
 * never given for any request but its own.
 */
export function useSearch<K extends Kind>(
  kind: K,
  request: Request<K> | undefined,
): Answer<K> | undefined {
  const key = JSON.stringify(request);
  const [latest, setLatest] = useState<{ key: string; answer: Answer<K> }>();
  useEffect(() => {
    if (request === undefined) return undefined;
    const id = ++lastId;
    listeners.set(id, (answer: Answer<K>) => setLatest({ key, answer }));
    send({ type: "start", id, kind, request });
    return () => {
      listeners.delete(id);
      send({ type: "cancel", id });
    };
  }, [kind, key]);
  return latest && latest.key === key ? latest.answer : undefined;
}

export function useHealth(): Health {
  const [current, setCurrent] = useState(health);
  useEffect(() => {
    watchers.add(setCurrent);
    setCurrent(health);
    return () => {
      watchers.delete(setCurrent);
    };
  }, []);
  return current;
}
