import init from "plywise";
import url from "plywise/plywise_bg.wasm?gzip";

let compiled: WebAssembly.Module | undefined;

/** The file is gzipped as it lies, since many hosts do not compress WebAssembly. */
export async function loadEngine(): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const body = response.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  compiled = await WebAssembly.compileStreaming(new Response(body, { headers }));
  await init({ module_or_path: compiled });
}

/** For the workers, which then need not fetch and compile it again. */
export function compiledEngine(): WebAssembly.Module {
  return compiled as WebAssembly.Module;
}
