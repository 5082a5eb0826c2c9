// Prints a TypeScript program that uses each of a release's declarations, against today's package.

import { readFileSync } from "node:fs";

// `InitOutput` lists the engine's raw exports, which are no promise.
const declarations = readFileSync(process.argv[2], "utf8")
  .replace(/\/\*.*?\*\//gs, "")
  .replace(/(?<=interface InitOutput \{).*?(?=^\})/ms, "memory: WebAssembly.Memory;");

const CLASS = /^export class (\w+) \{(.*?)^\}/gms;
const FUNCTION = /^export (default )?function (\w+) ?\((.*)\): (.*);/gm;
const MEMBER = /^(static )?(?:(\w+)|\[(.*?)\])\((.*)\)(?:: (.*))?;$/;

/** Any arguments that were allowed still are, and the result still has the type that it had. */
function call(callee, parameters, result, receiver = "unknown") {
  return `((it: ${receiver}, ...args: [${parameters}]): ${result} => ${callee}(...args));`;
}

function useClass(_, name, body) {
  const members = body.split("\n").flatMap((line) => line.trim() || []);
  const calls = members.map((member) => {
    const [, isStatic, method, symbol, parameters, result] = member.match(MEMBER);
    if (method === "constructor") return call(`new now.${name}`, parameters, name);
    const owner = isStatic ? `now.${name}` : "it";
    return call(symbol ? `${owner}[${symbol}]` : `${owner}.${method}`, parameters, result, name);
  });
  return [`type ${name} = now.${name};`, ...calls].join("\n");
}

console.log('import * as now from "plywise";');
console.log(
  declarations
    .replace(CLASS, useClass)
    .replace(FUNCTION, (_, isDefault, name, parameters, result) =>
      call(`now.${isDefault ? "default" : name}`, parameters, result),
    ),
);
for (const [, name] of declarations.matchAll(/^export (?:interface|type) (\w+)/gm)) {
  console.log(`((it: now.${name}): ${name} => it);`);
  // Assignment alone would let an optional field go.
  console.log(`((field: keyof ${name}): keyof now.${name} => field);`);
}
