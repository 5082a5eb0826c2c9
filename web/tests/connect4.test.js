import assert from "node:assert/strict";
import { test } from "node:test";
import { button, saved, shows, target, useSite } from "./site.js";

const open = useSite();
const link = (fields) => `#game=connect4&${fields}&v=1`;
const LATE = "44444433335255";

async function paste(page, text) {
  await page.getByLabel("Moves or a grid").fill(text);
  await button(page, "Load").click();
}

test("a game is won, undone and redone", async () => {
  const page = await open(link("hints=off"));
  for (const column of "1212121") await target(page, `Column ${column}`).click();
  await shows(page, "status", "Red wins");
  assert.equal(await page.locator(".winning").count(), 4);
  await target(page, "Column 5").click();
  await shows(page, "alert", "Column 5 cannot be played");
  await button(page, "Undo").click();
  await shows(page, "status", "Red to play");
  assert.equal(await page.locator(".threat").count(), 0, "hints are hidden");
  await page.keyboard.press("Control+y");
  await shows(page, "status", "Red wins");
  await page.waitForURL(/#game=connect4&moves=1212121&hints=off&v=1$/);
});

test("each column has its verdict, and threats are marked", async () => {
  const page = await open(link(`moves=${LATE}`));
  await shows(page, "status", "Red wins at once. Best: column 6.");
  assert.deepEqual(await page.locator(".verdicts li").allTextContents(), [
    "loses in 13",
    "loses in 13",
    "draws ",
    "full ",
    "draws ",
    "bestwins at once",
    "loses in 13",
  ]);
  assert.match(await target(page, "Column 6").getAttribute("aria-label"), /Red threatens row 1/);
  assert.equal(await page.locator(".threat").count(), 1);
  assert.match(await saved(page, "Save SVG"), /^<svg.*draws/s);
});

test("the board is painted before the book comes, which then answers the opening", async () => {
  let release;
  const painted = new Promise((resolve) => {
    release = resolve;
  });
  const prepare = (context) =>
    context.route("**/*.book", (route) => painted.then(() => route.continue()));
  const page = await open("", { prepare });
  await page.getByText("Loading the opening book").waitFor();
  release();
  await shows(page, "status", "Red wins in 21. Best: column 4.");
});

test("with no book the page says so, and the next move cancels a long search", async () => {
  const prepare = (context) =>
    context.route("**/*.book", (route) => route.fulfill({ status: 404 }));
  const page = await open("", { prepare });
  await page.getByText("The opening book could not be loaded (the server answered 404)").waitFor();
  await shows(page, "status", "Solving each column");
  await page.keyboard.type(LATE);
  await shows(page, "status", "Best: column 6.");
});

test("the solver replies", async () => {
  const page = await open(link("moves=1122&hints=off"));
  await page.getByLabel("Opponent").selectOption("easy");
  await target(page, "Column 3").click();
  await page.waitForURL(/moves=112234&/);
});

test("a review plots each move and finds the mistake", async () => {
  const page = await open(link("hints=off"));
  await paste(page, "...Y...\n...R...\n..YY...\n..RRY..\n..YYR..\n.YRRR..");
  for (const column of "26") await target(page, `Column ${column}`).click();
  await page.getByLabel("Review of the game").check();
  await page.getByRole("button", { name: /Move 15, Red: mistake.*column 6 wins at once/ }).click();
  assert.equal(await page.locator(".plot .bar").count(), 2);
  await page.waitForURL(/moves=26&at=0/);
});

test("any arrangement shows its winning drops, and can be edited", async () => {
  const page = await open(link("hints=off"));
  await paste(page, `RRRR...\n${".......\n".repeat(4)}RRR....`);
  await page.getByLabel("Hints").check();
  await shows(page, "status", "Red has 1 winning drop: column 4.");
  await page.getByLabel("Yellow", { exact: true }).check();
  await target(page, "Column 4, row 1").click();
  await shows(page, "status", "Red has 0 winning drops.");
  await button(page, "Play from here").click();
  await shows(page, "alert", "has nothing under it");
});

test("a bad paste names the cause and changes nothing", async () => {
  const page = await open(link("moves=44&hints=off"));
  await paste(page, "448");
  await shows(page, "alert", "move 3 (8): the board has only 7 columns");
  await paste(page, ".......\n..RY..\n");
  await shows(page, "alert", "line 2: this row has 6 cells");
  await shows(page, "status", "Move 3.");
});
