// Node cannot fetch a file, so the engine is loaded here. `init()` then has nothing left to do.
import { readFileSync } from "node:fs";
import { initSync } from "./plywise.js";

initSync({ module: readFileSync(new URL("plywise_bg.wasm", import.meta.url)) });

export * from "./plywise.js";
export { default } from "./plywise.js";
