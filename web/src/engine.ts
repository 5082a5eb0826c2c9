// Each game has an engine of its own, which is fetched when the game is first shown.

import initConnect4 from "plywise/connect4";
import connect4Url from "plywise/connect4.wasm?gzip";
import { initEngine as initGo } from "plywise/go";
import networkUrl from "plywise/go.network?gzip";
import goUrl from "plywise/go.wasm?gzip";

export type Game = "connect4" | "go";

/** What a worker needs, so that it fetches and compiles nothing again. */
export interface Engine {
  module: WebAssembly.Module;
  /** Only Go has one, and only its searches need it. */
  network?: Uint8Array;
}

const ENGINES = {
  connect4: { url: connect4Url, init: initConnect4 },
  go: { url: goUrl, init: initGo },
};

const modules: Partial<Record<Game, Promise<WebAssembly.Module>>> = {};
const loaded = new Set<Game>();
let network: Promise<ArrayBuffer> | undefined;

/** About what a line carries while a request is on its way. */
const ROUND_TRIP_BYTES = 80_000;

/** The files are gzipped as they lie, since many hosts do not compress WebAssembly. */
async function fetchUnzipped(url: string, nearEnd?: () => void): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let left = Number(response.headers.get("Content-Length") ?? Infinity);
  const transform: TransformerTransformCallback<BufferSource, BufferSource> = (chunk, next) => {
    left -= chunk.byteLength;
    if (left < ROUND_TRIP_BYTES) nearEnd?.();
    next.enqueue(chunk);
  };
  const body = response.body
    ?.pipeThrough(new TransformStream({ transform, flush: nearEnd }))
    .pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

function fetchNetwork(): Promise<ArrayBuffer> {
  network ??= fetchUnzipped(networkUrl).then((response) => response.arrayBuffer());
  return network;
}

async function compile(game: Game): Promise<WebAssembly.Module> {
  const { url, init } = ENGINES[game];
  // The network comes while the page is drawn. The search that needs it reports a failure.
  const next = (): void => void (game === "go" && fetchNetwork().catch(() => {}));
  const module = await WebAssembly.compileStreaming(fetchUnzipped(url, next));
  await init({ module_or_path: module });
  loaded.add(game);
  return module;
}

/** After a failure, the next call tries again. */
export function loadEngine(game: Game): Promise<WebAssembly.Module> {
  modules[game] ??= compile(game).catch((error) => {
    delete modules[game];
    throw error;
  });
  return modules[game];
}

export function isLoaded(game: Game): boolean {
  return loaded.has(game);
}

export async function engineForWorker(game: Game): Promise<Engine> {
  const module = await loadEngine(game);
  if (game !== "go") return { module };
  return { module, network: new Uint8Array(await fetchNetwork()) };
}
