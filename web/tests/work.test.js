// No work is lost.

import assert from "node:assert/strict";
import { test } from "./site.js";

const go = (fields = "size=9") => `#game=go&${fields}&v=2`;

test("a move made while looking back is a variation", async (open) => {
  const user = await open("#game=connect4&moves=444444333352556&at=12&v=2");
  await user.drop("1");
  await user.sees(".variations", "In a variation, which leaves the main line after move 12.");
  await user.address("moves=444444333352556_12.1&at=16");
  await user.press("Back to the main line", "To the end");
  await user.status("Red wins");

  await user.follow(go("size=9&steps=E5.C3.G7&at=1"));
  await user.play("D4", "F6");
  await user.reload();
  await user.press("Make it the main line");
  await user.address("steps=E5.D4.F6_1.C3.G7&v");
  await user.press("Undo", "Undo", "White C3", "Delete the variation");
  await user.address("steps=E5.D4.F6&at=1");
  await user.press("Bring back the variation", "Redo");
  await user.labels("G7: black");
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

test("a long record outlasts a reload and Back, and its link says what it lacks", async (open) => {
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
  assert.match(await user.save("Save SGF"), /W\[cg\]/);

  assert(shared.length < 200);
  const other = await open(shared);
  await other.press("Redo");
  await other.labels("C7: black", "G3: white");
});

test("New and a change of size are undone on the page, and each game is kept", async (open) => {
  const user = await open(go("size=9&steps=E5"));
  await user.press("New", "New", "Bring back the last game");
  await user.labels("E5: black");
  await user.choose("Size", "13");
  await user.labels("N13: empty");
  await user.press("Undo");
  await user.labels("E5: black");
  await user.press("Connect Four", "Hints");
  await user.drop("44");
  await user.press("New game", "Undo");
  await user.status("After 2 moves");
  await user.reload();
  await user.press("Go");
  await user.labels("E5: black");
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
