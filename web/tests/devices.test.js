// Phones and keyboards.

import assert from "node:assert/strict";
import { goLink as go, PHONE, test } from "./site.js";
import { until } from "./user.js";

/** Whether these are all on the first screen, which does not scroll sideways. */
function fits(user, selector) {
  return user.page.$$eval(
    selector,
    (all) =>
      document.documentElement.scrollWidth <= innerWidth &&
      all.every((part) => part.getBoundingClientRect().bottom + scrollY <= innerHeight),
  );
}

test("on a phone the answer is in view with the board", async (open) => {
  const user = await open("#game=connect4&moves=44444433335255&v=2", { viewport: PHONE });
  await user.status("Best: column 6.");
  assert(await fits(user, ".board, .status, .stepper"));
  await user.tap("Column 1");
  await user.status("Yellow to play");
  await user.counts(".ghost", 0);

  await user.follow(go("size=19&steps=w-C3.b-B3.b-C2.b-D2"));
  await user.tap("C3");
  await user.status("White first");
  assert(await fits(user, ".board, .status, .stepper"));
  await user.press("Drop the group", "Count");
  await user.status("about");
  assert.equal(await user.page.evaluate(() => scrollY), 0);
  await user.page.setViewport({ ...PHONE, width: 320 });
  assert(await fits(user, ".board"));
});

test("a paste, a file and a pick in a review bring the board into view", async (open) => {
  const user = await open("#game=connect4&hints=off&v=2", { viewport: PHONE });
  await user.paste("4444443333525516");
  await user.hasInView(".board");
  await user.press("Review of the game", /^Move 15, Red: this loses/);
  await user.hasInView(".board");
  await user.follow(go());
  await (await user.control("Open SGF")).scrollIntoView();
  await user.openFile("(;SZ[9];B[cc])");
  await user.hasInView(".board");
});

test("nine columns' labels fit, and on its side a phone shows the verdict", async (open) => {
  const user = await open("#game=connect4&size=9x4&moves=112233&v=2", { viewport: PHONE });
  await user.sees(".verdicts", "at once");
  // The badge "best" sits on the border, and may be as wide as that.
  const overflows = (all) =>
    all.filter((it) => {
      const { offsetWidth, clientWidth } = it.parentElement;
      return it.scrollWidth > (it.matches("small") ? offsetWidth : clientWidth);
    }).length;
  for (const [width, height] of [
    [320, 568],
    [667, 375],
  ]) {
    await user.page.setViewport({ ...PHONE, width, height });
    await until(async () => assert.equal(await user.page.$$eval(".verdicts li > *", overflows), 0));
  }
  assert(await fits(user, ".board, .status, .stepper"));
  await user.follow(go("size=13"));
  await user.status("Best:");
  assert(await fits(user, ".board, .status, .stepper"));
});

test("a tap anywhere in a cell previews, and a stone is played only while that shows", async (open) => {
  const user = await open(go("size=19"), { viewport: PHONE });
  await user.tap("D4", { corner: true });
  await user.status("D4: 4 liberties");
  await user.labels("D4: empty");
  await user.tap("D4", { corner: true });
  await user.labels("D4: black");
  await user.counts(".ghost", 0);

  await user.tap("Q16");
  await user.counts(".ghost", 1);
  await (await user.control("Pass")).tap();
  await user.page.evaluate(() => scrollTo(0, 0));
  await user.counts(".ghost", 0);
  await user.tap("Q16");
  await user.status("Q16: 4 liberties");
  await user.labels("Q16: empty");

  // As a long preview does, this one pushes the buttons down.
  await user.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".status:has(.worth) { min-height: 11.5rem }");
    document.adoptedStyleSheets = [sheet];
  });
  await user.painted();
  await (await user.control("Undo")).tap();
  await user.address("at=1&");
});

test("the keyboard previews and plays, and the theme and overlays are remembered", async (open) => {
  const user = await open(go());
  await user.press("Atari", "Pass-alive", "Switch between light and dark");
  await user.keys("Tab", "Home", "ArrowUp");
  await user.status("A6: 3 liberties.");
  await user.keys("Enter");
  await user.labels("A6: black");
  await user.reload();
  const paper = await user.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(paper, "rgb(22, 24, 28)");
  assert.deepEqual([await user.setting("Atari"), await user.setting("Pass-alive")], [false, true]);
});

test("the focus stays in the page after a button that goes", async (open) => {
  const user = await open(go("size=9&steps=E5.C3_1.D4&at=3"));
  const pressAll = async (...names) => {
    for (const name of names) {
      await (await user.control(name)).focus();
      await user.keys("Enter");
      assert(await user.page.evaluate(() => document.activeElement.closest("main") !== null), name);
    }
  };
  await pressAll("Back to the main line", "To the start", "Count", "Stop counting", "Redo");
  await pressAll("E5: black", "Drop the group", "New", /^Go, 9 × 9, 2 moves/);
  await user.follow("#game=connect4&hints=off&v=2");
  await pressAll("Edit board", "Play from here");
});

test("a message covers no control", async (open) => {
  const user = await open("#game=connect4&moves=444444&hints=off&v=2", { viewport: PHONE });
  await user.tap("Column 4");
  await user.alert("Column 4 cannot be played");
  const overlaps = await user.page.$eval("[role=alert]", (alert) => {
    const { top, bottom } = alert.getBoundingClientRect();
    const controls = [...document.querySelectorAll("button, input, select, textarea")];
    const boxes = controls
      .filter((it) => !alert.contains(it))
      .map((it) => it.getBoundingClientRect());
    return boxes.filter((box) => box.top < bottom && box.bottom > top).length;
  });
  assert.equal(overlaps, 0);
});

test("an arrow key in a list does not wipe the game", async (open) => {
  const user = await open(go("size=9&steps=E5"));
  await (await user.control("Size")).focus();
  await user.keys("ArrowDown", "ArrowDown");
  await user.control("Apply");
  await user.labels("E5: black");
  await user.keys("Enter");
  await user.labels("N13: empty");
});
