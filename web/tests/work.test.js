// No work is lost.

import assert from "node:assert/strict";
import { goLink as go, repositoryFile, testWithoutHints as test } from "./site.js";
import { User } from "./user.js";

test("a move made while looking back is a variation", async (open) => {
  const user = await open("#game=connect4&moves=444444333352556&at=8&v=2");
  await user.drop("1");
  await user.sees(".variations", "In a variation, which leaves the main line after move 8.");
  await user.address("moves=444444333352556_8.1&at=16");
  await user.press("Back to the main line", "To the end");
  await user.status("Red wins");

  await user.follow(go("size=9&steps=E5.C3.G7.A1.A2.A3&at=1"));
  await user.play("D4", "F6");
  await user.reload();
  await user.press("Make it the main line");
  await user.address("steps=E5.D4.F6_1.C3.G7.A1.A2.A3&v");
  await user.press("Undo", "Undo", "White C3", "Delete the variation");
  await user.address("steps=E5.D4.F6&at=1");
  await user.press(/^Go, 9 × 9, 3 moves, 1 variation/, "Redo");
  await user.labels("G7: black");
});

test("a take-back corrects one's own game, and a try leaves a record as it was", async (open) => {
  const user = await open(go("size=9&steps=E5.A1"));
  await user.press("Undo");
  await user.play("C3");
  await user.address("steps=E5.C3_1.A1&v");

  await user.openFile("(;SZ[9]RU[Japanese]KM[6.5];B[ee];W[cc])");
  await user.press("To the end");
  await user.reload();
  await user.play("G7", "G3");
  await user.sees(".variations", "leaves the main line after move 2");
  const saved = async () => (await user.save("Save SGF")).replaceAll("\n", "");
  assert.match(await saved(), /;W\[cc\]\(;\)\(;B\[gc\];W\[gg\]\)\)$/);
  await user.press("Make it the main line");
  await user.reload();
  await user.play("C3");
  assert.match(await saved(), /;W\[cc\];B\[gc\];W\[gg\];B\[cg\]\)$/);
});

test("saving keeps every comment and variation, wherever one stands", async (open) => {
  const user = await open(go());
  await user.upload(
    "(;SZ[9]C[Start [a\\] (;b) \\\\]XY[kept];B[cc](;W[gg]C[Best.](;B[aa])(;B[bb]))(;W[cg]TR[cc]))",
  );
  await user.press("Redo");
  await user.play("E5");
  await user.press("To the start");
  assert.equal(
    (await user.save("Save SGF")).replaceAll("\n", ""),
    "(;FF[4]CA[UTF-8]GM[1]SZ[9]C[Start [a\\] (;b) \\\\]XY[kept];B[cc](;W[gg]C[Best.](;B[aa])(;B[bb]))(;W[cg]TR[cc])(;W[ee]))",
  );
  await user.follow(go("size=9&steps=E5.C3&at=0"));
  await user.status("No moves yet");
  assert.match(await user.save("Save SGF"), /;B\[ee\];W\[cg\]\)/);
});

test("a long record outlasts a reload, Back and its tab, and its link says what it lacks", async (open) => {
  const user = await open(go());
  const essay = "Words. ".repeat(6000);
  await user.upload(`(;SZ[9]PB[Ann];B[cc]C[${essay}](;W[gg]C[Later.])(;W[cg]))`);
  await user.sees(".panel", "too long for a link");
  await user.press("Redo");
  const shared = await user.copyLink();
  await user.alert("too long for a link");
  await user.reload();
  await user.press("New");
  await user.labels("C7: empty");
  await user.go(-1);
  await user.sees(".comment", essay);
  await user.press("Redo");
  await user.sees(".comment", "Later.");
  const later = await user.returnTo(await user.address());
  await later.sees(".comment", "Later.");
  assert.match(await later.save("Save SGF"), /W\[cg\]/);

  assert(shared.length < 200);
  const other = await open(shared);
  await other.press("Redo");
  await other.labels("C7: black", "G3: white");
});

test("New and a change of size are undone on the page, and each game is kept", async (open) => {
  const user = await open(go("size=9&steps=E5"));
  await user.press("New", "New", /^Go, 9 × 9, 1 move/);
  await user.labels("E5: black");
  await user.choose("Size", "13");
  await user.labels("N13: empty");
  await user.press("Undo");
  await user.labels("E5: black");
  await user.press("Connect Four");
  await user.status("Red to play");
  await user.press("Hints");
  await user.drop("44");
  await user.press("New game", "Undo");
  await user.status("After 2 moves");
  await user.follow("#game=connect4&moves=123&hints=off&v=2");
  await user.press("Edit board");
  await user.go(-1);
  await user.reload();
  await user.press("Go");
  await user.labels("E5: black");

  const later = await user.returnTo();
  await later.labels("E5: black");
  assert.deepEqual(await later.texts(".recent b"), [
    "Connect Four, 7 × 6, 3 moves",
    "Connect Four, 7 × 6, in the editor",
    "Connect Four, 7 × 6, 2 moves",
  ]);
  await later.press(/^Forget .* editor/, /^Connect Four, 7 × 6, 2 moves/);
  await later.status("After 2 moves");
  await later.counts(".recent li", 2);
});

test("a file's games that were only looked at do not push out one's own", async (open) => {
  const user = await open(go("size=9&steps=E5"));
  const games = Array.from({ length: 32 }, (_, index) => `(;SZ[5]PB[${index}];B[cc])`);
  await user.openFile(games.join(""));
  const list = await user.control("32 games in this file");
  for (const index of games.keys()) await list.select(`${index}`);
  await user.counts(".recent li", 29);
  await user.press(/^Go, 9 × 9, 1 move/);
  await user.labels("E5: black");
});

test("two tabs do not overwrite each other's work", async (open) => {
  const user = await open(go("size=9&steps=E5"));
  const other = await User.visit(await user.page.browserContext().newPage(), user.page.url());
  await other.play("C3", "C4");
  await other.page.waitForFunction(() => location.hash.includes("C4"));
  await user.page.bringToFront();
  await user.page.waitForFunction(() => JSON.stringify({ ...localStorage }).includes("C4"));
  await user.play("G7");
  await user.press(/^Go, 9 × 9, 3 moves/);
  await user.labels("C4: black", "G7: empty");
});

test("work that version 1 stored opens, beside entries that cannot be read", async (open) => {
  const user = await open("#game=connect4&hints=off&v=2");
  const stored = JSON.parse(repositoryFile("web/tests/work/version-1.json"));
  const others = { "plywise.work.cut": '{"version":1,"li', "plywise.work.new": '{"version":99}' };
  await user.page.evaluate((all) => Object.assign(localStorage, all), { ...stored, ...others });
  await user.reload();
  await user.counts(".recent li", 2);
  await user.press(/^Connect Four, 7 × 6, 4 moves/);
  await user.status("After 2 moves");
  await user.press("Redo", /^Go, Ann – Bo.*club\.sgf/);
  await user.sees(".comment", "Too slow.");
  assert.equal(await user.page.evaluate(() => localStorage["plywise.work.new"]), '{"version":99}');
});

test("where the browser's storage is full, the page says so, and a reload loses nothing", async (open) => {
  const user = await open(go("size=9&steps=E5"));
  await user.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await user.openFile(`(;SZ[9]C[${"Words. ".repeat(6000)}];B[cc])`);
  await user.sees(".panel", "closing the tab loses it");
  await user.reload();
  await user.sees(".comment", "Words.");
  await user.control(/^Go, 9 × 9, 1 move/);
});

test("quick presses of Back overwrite no entry of the history", async (open) => {
  const user = await open(go());
  const points = ["A1", "B2", "C3", "D4"];
  for (const point of points) {
    await user.play(point);
    await user.press("New");
  }
  await user.play("E5");
  for (const _ of points) await user.go(-1);
  for (const point of [...points, "E5"]) {
    await user.labels(`${point}: black`);
    await user.address(`steps=${point}&v`);
    if (point !== "E5") await user.go(1);
  }
});

test("a burst of steps is all there after a reload", async (open) => {
  const user = await open(go(`size=9&steps=${Array(60).fill("black.white").join(".")}.E5`));
  await user.keys(...Array(60).fill("ArrowLeft"));
  await user.reload();
  await user.address("at=61&");
});
