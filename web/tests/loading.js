// `npm run loading`: how long a first visit takes to show Go's first estimate, and Connect Four's
// verdicts, over a line of 10 Mbit/s with a round trip of 40 ms, from a host that compresses
// nothing. And then how long the worth of a Go move takes to follow the pointer.

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { BROWSERS, launch } from "./browsers.js";
import { serve } from "./server.js";

const [BYTES_A_MS, ROUND_TRIP_MS, PACKET, VISITS] = [1250, 40, 12_500, 5];

/** When the line, which all files share, is next idle. */
let idle = 0;

async function sendSlowly(_name, _send, response, bytes = Buffer.of()) {
  response.setHeader("Content-Length", bytes.length);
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
    if (document.querySelector(".board")) window.boardAt ??= performance.now();
    if (solved.length === 7 || document.querySelector(".hint"))
      window.shownAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

async function visit(browser, fragment) {
  const server = await serve(fileURLToPath(new URL("../dist", import.meta.url)), sendSlowly);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.evaluateOnNewDocument(noteVerdicts);
  // Or the start of the browser's own processes would be timed too.
  await sleep(2000);
  await page.goto(server.url + fragment);
  while (!(await page.evaluate(() => window.shownAt))) await sleep(500);
  const times = await page.evaluate(() => [window.boardAt, window.shownAt]);
  await context.close();
  server.close();
  return times;
}

/** Runs in the page: the time from pointing at each of some points to the first words on its worth. */
async function pointAround() {
  const times = [];
  for (const target of [...document.querySelectorAll("[aria-label$=empty]")].filter(
    (_, at) => at % 7 === 0,
  )) {
    const [start, point] = [performance.now(), target.ariaLabel.split(":")[0]];
    target.dispatchEvent(new PointerEvent("pointerover", { bubbles: true, pointerType: "mouse" }));
    const isShown = () =>
      document.querySelector(".worth")?.textContent.includes(`estimate, ${point} `);
    while (!isShown()) await new Promise((resolve) => setTimeout(resolve, 1));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return times;
}

async function point(browser) {
  const server = await serve(fileURLToPath(new URL("../dist", import.meta.url)));
  const page = await browser.newPage();
  await page.goto(`${server.url}#game=go&steps=Q16.D4.Q3.D16.R5.O17.F3.C6.R14.K17.J4.C10&v=2`);
  await page.waitForSelector(".hint");
  const times = await page.evaluate(pointAround);
  server.close();
  return times;
}

function report(what, times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  console.log(
    `  ${what}: median ${sorted[sorted.length >> 1]} ms, from ${sorted[0]} to ${sorted.at(-1)}`,
  );
}

for (const name of BROWSERS) {
  const browser = await launch(name);
  console.log(await browser.version());
  for (const [game, fragment] of [
    ["Go", ""],
    ["Connect Four", "#game=connect4&v=2"],
  ]) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(browser, fragment));
    report(
      `${game}, the board`,
      visits.map(([board]) => board),
    );
    report(
      `${game}, the first answers`,
      visits.map(([, answers]) => answers),
    );
  }
  report("Go, pointing on 19x19", await point(browser));
  await browser.close();
}
