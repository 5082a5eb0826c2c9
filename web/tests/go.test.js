import assert from "node:assert/strict";
import { test } from "node:test";
import { button, labelled, openSgf, saved, sgfCase, shows, target, useSite } from "./site.js";

const open = useSite();
const link = (fields = "size=9") => `#game=go&${fields}&v=1`;
//   . B W .
//   B W . W
//   . B W .
const KO = link("size=5&steps=b-B5.b-A4.b-B3.w-C5.w-B4.w-D4.w-C3");
const MARKUP = '<img src="x" onerror="throw 1"><b>Ann</b>';

test("a capture is previewed, and the ko may not be retaken", async () => {
  const page = await open(KO);
  await labelled(page, "B4: white, in atari");
  await target(page, "C4").hover();
  await shows(page, "status", "C4: captures 1 stone and starts a ko.");
  assert.equal(await page.locator(".board .cross").count(), 1);
  await target(page, "C4").click();
  await button(page, "B4: empty, illegal").click();
  await shows(page, "alert", "White may not play B4: ko: the stone cannot be retaken at once.");
  await shows(page, "status", "White to play");
  await labelled(page, "C4: black, in atari");
});

test("on a phone one tap previews and the second plays", async () => {
  const page = await open(KO, {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 320, height: 640 },
  });
  await target(page, "C4").tap();
  await shows(page, "status", "C4: captures 1 stone");
  await labelled(page, "C4: empty");
  await target(page, "C4").tap();
  await labelled(page, "C4: black, in atari");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("the keyboard previews and plays", async () => {
  const page = await open(link());
  await page.getByRole("button", { name: "Switch between light and dark" }).press("Enter");
  const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(paper, "rgb(22, 24, 28)");
  for (const key of ["Tab", "Home", "ArrowUp"]) await page.keyboard.press(key);
  await shows(page, "status", "A6: 3 liberties.");
  await page.keyboard.press("Enter");
  await labelled(page, "A6: black");
});

test("a picked chain shows its ladder, numbered, and is saved as SVG", async () => {
  const page = await open(link("size=9&steps=w-C3.b-B3.b-C2.b-D2"));
  await target(page, "C3").click();
  await page.getByRole("button", { name: "captured · C4", pressed: true }).waitFor();
  assert.deepEqual((await page.locator(".board .number").allTextContents()).slice(0, 3), [
    "1",
    "2",
    "3",
  ]);
  assert.match(await saved(page, "Save SVG"), /^<svg.*>12</s);
  await page.getByRole("list", { name: "The line" }).getByRole("button").last().click();
  await page.locator(".board .sign").waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await page.getByText("Picked chain", { exact: true }).waitFor({ state: "detached" });
});

test("setup stones make a pass-alive group, and are saved as SGF", async () => {
  const page = await open(link());
  await page.getByLabel("Size").selectOption("7");
  await page.getByLabel("Rules").selectOption("chinese");
  await page.getByLabel("Add black").check();
  await page.getByLabel("Pass-alive", { exact: true }).check();
  for (const point of ["A2", "B2", "C2", "D2", "B1", "D1"]) await target(page, point).click();
  await labelled(page, "A1: empty, pass-alive for Black");
  assert.match(await saved(page, "Save SGF"), /SZ\[7\]RU\[Chinese\].*AB(\[..\]){6}/s);
});

test("rules that forbid a move already made are refused", async () => {
  const page = await open(link("size=5&rules=new-zealand&steps=w-A3.w-B2.w-B1.b-A1.A2"));
  await page.getByLabel("Rules").selectOption("japanese");
  await shows(page, "alert", "step 5 (A2): suicide");
  assert.equal(await page.getByLabel("Rules").inputValue(), "new-zealand");
});

test("a GBK file is read, stepped through, shared and saved as UTF-8", async () => {
  const page = await open(link());
  await openSgf(page, await sgfCase("gbk-no-ca"));
  await shows(page, "region", "黑方棋手");
  await page.keyboard.press("ArrowRight");
  await labelled(page, "C7: black");
  assert.match(await saved(page, "Save SGF"), /CA\[UTF-8\].*PW\[白方棋手\].*W\[gg\]/s);
  await page.waitForURL(/at=1/);
  await page.reload();
  await shows(page, "region", "白方棋手");
  await labelled(page, "C7: black");
  await labelled(page, "G3: empty");
});

test("a file that states the wrong encoding can be read in another", async () => {
  const page = await open(link());
  await openSgf(page, Buffer.from("(;CA[KOI8-R]SZ[9]PB[\xc6\xe5\xca\xbf];B[cc])", "latin1"));
  await page.locator("summary").click();
  await page.getByLabel("read the file as").selectOption("GBK");
  await shows(page, "region", "棋士");
});

test("a dropped file has its faults flagged, in variations too", async () => {
  const page = await open("#game=connect4&hints=off&v=1");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "game.sgf"));
      return transfer;
    },
    String(await sgfCase("illegal-in-variation")),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("button", { name: /^Move 3 of a variation, Black G3/ }).click();
  await shows(page, "status", "the point is occupied");
  await button(page, "Undo").click();
  await button(page, "Black C3").click();
  await labelled(page, "C3: black");
});

test("markup in names and comments stays text: from a file, from a link and in SVG", async () => {
  const page = await open(link());
  const staysText = async () => {
    await page.locator(".comment").waitFor();
    assert.deepEqual(await page.locator("bdi, .comment").allTextContents(), [MARKUP, "Bo", MARKUP]);
    assert.equal(await page.locator("img").count(), 0);
  };
  await openSgf(page, `(;SZ[9]PB[${MARKUP}]PW[Bo]C[${MARKUP}];B[cc])`);
  await staysText();
  await page.reload();
  await staysText();
  const svg = await saved(page, "Save SVG");
  assert(svg.includes("&lt;img") && !svg.includes("<img"));
});

test("a bad file names the cause and changes nothing", async () => {
  const page = await open(link("size=9&steps=E5"));
  for (const [content, cause] of [
    ["", "the file is empty"],
    ["a shopping list", "no SGF game found"],
    ["(;SZ[99];B[aa])", "SZ[99] is not a board size"],
    ["(;GM[3];B[aa])", "GM[3] is not Go"],
    [`(${";B[];W[]".repeat(5001)})`, "more than 10000 moves"],
    [" ".repeat(5 << 20), "it is larger than 4 MiB"],
  ]) {
    await openSgf(page, content, "<b>.sgf");
    await shows(page, "alert", cause);
    await shows(page, "alert", "<b>.sgf cannot be opened");
    await labelled(page, "E5: black");
  }
});

test("a damaged game, the second in its file, is shown as far as it goes", async () => {
  const page = await open(link());
  await openSgf(page, "(;SZ[9];B[aa])(;SZ[9];B[cc];W[g");
  await page.getByLabel("2 games in this file").selectOption("Game 2");
  await shows(page, "region", "the game is cut off here");
  await button(page, "To the end").click();
  await labelled(page, "C7: black");
});
