// `npm run loading`: how long a first visit takes to show the empty board's verdicts, over a line
// of 10 Mbit/s with a round trip of 40 ms, from a host that compresses nothing.

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { BROWSERS, launch } from "./browsers.js";
import { serve } from "./server.js";

const [BYTES_A_MS, ROUND_TRIP_MS, PACKET, VISITS] = [1250, 40, 12_500, 5];

/** When the line, which all files share, is next idle. */
let idle = 0;

async function sendSlowly(_name, _send, response, bytes = Buffer.of()) {
  await sleep(ROUND_TRIP_MS);
  for (let at = 0; at < bytes.length && !response.destroyed; at += PACKET) {
    const packet = bytes.subarray(at, at + PACKET);
    idle = Math.max(idle, performance.now()) + packet.length / BYTES_A_MS;
    await sleep(idle - performance.now());
    response.write(packet);
  }
  response.end();
}

function noteVerdicts() {
  new MutationObserver(() => {
    const solved = document.querySelectorAll(".verdicts :is(.win, .draw, .loss)");
    if (solved.length === 7) window.shownAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

for (const name of BROWSERS) {
  const browser = await launch(name);
  const times = [];
  while (times.length < VISITS) {
    const server = await serve(fileURLToPath(new URL("../dist", import.meta.url)), sendSlowly);
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.evaluateOnNewDocument(noteVerdicts);
    // Or the start of the browser's own processes would be timed too.
    await sleep(2000);
    await page.goto(server.url);
    while (!(await page.evaluate(() => window.shownAt))) await sleep(500);
    times.push(Math.round(await page.evaluate(() => window.shownAt)));
    await context.close();
    server.close();
  }
  console.log(`${await browser.version()}: ${times.sort((a, b) => a - b).join(", ")} ms`);
  await browser.close();
}
