// Tests of the built site. Each runs in every browser, and fails if a page throws or asks for
// anything that its security policy forbids.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test as nodeTest } from "node:test";
import { fileURLToPath } from "node:url";
import { BROWSERS, launch } from "./browsers.js";
import { serve } from "./server.js";
import { User } from "./user.js";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 667, hasTouch: true };

const browsers = new Map();
after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/** `body` gets `open(fragment, { viewport, respond })`, which gives a `User` of a new page. */
export function test(title, body, { skip, browsers: only = BROWSERS, hints = true } = {}) {
  for (const name of BROWSERS.filter((name) => only.includes(name))) {
    nodeTest(`${title} (${name})`, { skip }, async (t) => {
      if (!browsers.has(name)) browsers.set(name, launch(name));
      const browser = await browsers.get(name);
      const faults = [];
      await body(async (fragment = "", { viewport = DESKTOP, respond } = {}) => {
        const [server, context] = [
          await serve(DIST, respond),
          await browser.createBrowserContext(),
        ];
        t.after(() => context.close().finally(server.close));
        const page = await context.newPage();
        page.on("pageerror", (error) => faults.push(error.stack));
        await page.setViewport(viewport);
        if (!hints) await page.evaluateOnNewDocument(turnHintsOff);
        return User.visit(page, server.url + fragment);
      });
      assert.deepEqual(faults, []);
    });
  }
}

function turnHintsOff() {
  if (location.protocol === "http:") localStorage["plywise.hints"] = "false";
}

/** For a test that looks at no estimate of Go's, each of which takes a search. */
export function testWithoutHints(title, body, options) {
  test(title, body, { ...options, hints: false });
}

export function repositoryFile(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url));
}

export function sgfCase(name) {
  return repositoryFile(`crates/plywise/tests/sgf/cases/${name}.sgf`);
}

export function goLink(fields = "size=9") {
  return `#game=go&${fields}&v=2`;
}

/** A link to a 9x9 board with these stones. */
export function setUp(black, white, turn) {
  const stones = (color, points) => points.split(" ").map((point) => `${color}-${point}`);
  return goLink(`size=9&steps=${[...stones("b", black), ...stones("w", white), turn].join(".")}`);
}

//   W W W W W
//   B B B B W
//   . . . B W
export const THREE = setUp("A2 B2 C2 D2 D1", "A3 B3 C3 D3 E3 E2 E1", "black");
