import assert from "node:assert/strict";
import { test } from "node:test";
import { button, labelled, shows, target, useSite } from "./site.js";

const open = useSite();

// Links that people have shared. Never edit these: add to them.
const VERSION_1 = {
  connect4: "#game=connect4&moves=444444333352556&at=14&v=1",
  connect4Grid:
    "#game=connect4&grid=.......-.......-.......-.......-.......-..YRY..&moves=4&hints=off&v=1",
  connect4Edit: "#game=connect4&mode=edit&grid=......G-.......-.......-.......-.......-.RRR...&v=1",
  go: "#game=go&size=13&rules=aga&steps=b-D4.w-K10.e-K10.white.C3.pass.G7&at=6&v=1",
  goRecord:
    "#game=go&rules=japanese&sgf=KDtGRls0XUNBW1VURi04XUdNWzFdU1pbOV1QQltab8OrXTtCW2NjXSg7V1tnZ10pKDtXW2NnXTtCW2VlXSkp&node=3&steps=J1&v=1",
};

test("Connect Four links of version 1 open", async () => {
  const page = await open(VERSION_1.connect4);
  await shows(page, "status", "Best: column 6.");
  await button(page, "Redo").click();
  await shows(page, "status", "Red wins");
  await follow(page, VERSION_1.connect4Grid);
  await labelled(page, "Column 4. From the bottom: Red, Red");
  await shows(page, "status", "Yellow to play");
  await follow(page, VERSION_1.connect4Edit);
  await shows(page, "status", "Red has 2 winning drops: columns 1 and 5.");
  await labelled(page, "Column 7, row 6: G");
});

test("Go links of version 1 open", async () => {
  const page = await open(VERSION_1.go);
  await shows(page, "status", "Black passed.");
  for (const label of ["D4: black", "K10: empty", "C3: white", "G7: empty", "N13: empty"]) {
    await labelled(page, label);
  }
  assert.equal(await page.getByLabel("Rules").inputValue(), "aga");
  await follow(page, VERSION_1.goRecord);
  await shows(page, "region", "Zoë");
  for (const label of ["C7: black", "C3: white", "J1: black", "G3: empty", "E5: empty"]) {
    await labelled(page, label);
  }
});

test("a copied link shows the same position elsewhere, and Back undoes a new game", async () => {
  const page = await open("#game=go&size=9&v=1", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  for (const point of ["E5", "C3"]) await target(page, point).click();
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(hash, "#game=go&size=9&rules=japanese&steps=E5.C3&v=1");
  await labelled(await open(hash), "C3: white");

  await button(page, "New").click();
  await labelled(page, "C3: empty");
  await page.goBack();
  await labelled(page, "C3: white");
});

test("a late write of the address never lands on a newer entry of the history", async () => {
  const empty = "#game=go&size=9&rules=japanese&v=1";
  const page = await open(empty, { prepare: (context) => context.clock.install({ time: 0 }) });
  await page.clock.pauseAt(3_600_000);
  const hash = () => page.evaluate(() => location.hash);
  // The new game comes at each moment of the wait before the move is written.
  for (let wait = 0; wait <= 200; wait += 10) {
    await target(page, "E5").click();
    await labelled(page, "E5: black");
    await page.clock.runFor(wait);
    await button(page, "New").click();
    await labelled(page, "E5: empty");
    await page.clock.runFor(50);
    assert.equal(await hash(), empty, `after ${wait} ms`);
    await page.clock.runFor(1000);
  }
  await target(page, "C3").click();
  await labelled(page, "C3: black");
  await page.clock.runFor(1000);
  assert.equal(await hash(), "#game=go&size=9&rules=japanese&steps=C3&v=1");
});

test("a bad link names the cause and changes nothing", async () => {
  const good = "#game=go&size=9&rules=japanese&steps=E5&v=1";
  const page = await open(good);
  for (const [link, cause] of [
    ["#game=connect4&moves=44", "it may have been cut short"],
    ["#game=go&v=2", "it is of version 2"],
    ["#game=chess&v=1", "neither connect4 nor go"],
    ["#game=connect4&moves=4444444&v=1", "move 7 (4)"],
    ["#game=connect4&moves=44&at=3&v=1", "at must be a number from 0 to 2"],
    ["#game=go&size=9999&v=1", "with sides up to 52"],
    ["#game=go&steps=D4.D4&at=0&v=1", "step 2 (D4): the point is occupied"],
    ["#game=go&steps=<b>&v=1", "step 1 (<b>)"],
    ["#game=go&sgf=%25&v=1", "sgf is not base64url"],
    [VERSION_1.goRecord.replace("node=3", "node=9"), "the record has no node 9"],
  ]) {
    await follow(page, link);
    await shows(page, "alert", cause);
    await labelled(page, "E5: black");
    assert.equal(await page.evaluate(() => location.hash), good);
  }
  await shows(await open("#game=go&rules=mine&v=1"), "alert", "This link cannot be opened");
});

function follow(page, fragment) {
  return page.evaluate((fragment) => location.assign(fragment), fragment);
}
