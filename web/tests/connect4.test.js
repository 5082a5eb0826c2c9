import assert from "node:assert/strict";
import { test } from "./site.js";

const link = (fields) => `#game=connect4&${fields}&v=2`;
const LATE = "44444433335255";
const grid = (...rows) => [...Array(6 - rows.length).fill("......."), ...rows].join("\n");

test("a game is won, undone and redone", async (open) => {
  const user = await open(link("hints=off"));
  await user.drop("1212121");
  await user.status("Red wins");
  await user.counts(".winning", 4);
  await user.drop("5");
  await user.alert("Column 5 cannot be played");
  await user.press("Undo");
  await user.status("Red to play");
  await user.counts(".threat", 0);
  await user.keys("Control+y");
  await user.status("Red wins");
  assert.equal(await user.address(), link("moves=1212121&hints=off"));
});

test("each column has its verdict and its reason, and threats are marked", async (open) => {
  const user = await open(link(`moves=${LATE}`));
  await user.status("Red wins at once. Best: column 6.");
  assert.deepEqual(await user.texts(".verdicts li"), [
    "loses in 13",
    "loses in 13",
    "draws ",
    "full ",
    "draws ",
    "bestwins at once",
    "loses in 13",
  ]);
  await user.control(/^Column 6.*Red threatens row 1/);
  await user.counts(".threat", 1);
  assert.match(await user.save("Save SVG"), /^<svg.*draws/s);
  await user.hover("Column 6");
  await user.status("Column 6 wins at once: it makes four");

  await user.follow(link("moves=4455"));
  await user.press(/^3 wins in 2: it /);
  await user.counts(".drop-number", 3);
  await user.press("Previous");
  await user.counts(".drop-number", 2);
  await user.keys("Escape");
  await user.status("Red to play");
  await user.address("moves=4455&v");
});

test("the board comes before any book, and its verdicts before the whole one", async (open) => {
  let release;
  const painted = new Promise((resolve) => {
    release = resolve;
  });
  // Nor does it wait for anything of Go's.
  const respond = (name, send) =>
    name.includes("-start") ? painted.then(send) : /\.book$|\/go/.test(name) || send();
  const user = await open("#game=connect4&v=2", { respond });
  await user.sees(".panel", "Loading the opening book");
  release();
  await user.status("Red wins in 21. Best: column 4.");
});

test("with no book the page says so, and the next move cancels a long search", async (open) => {
  const respond = (name, send, response) =>
    name.endsWith(".book") ? response.writeHead(404).end() : send();
  const user = await open("#game=connect4&v=2", { respond });
  await user.sees(".panel", "The opening book could not be loaded (the server answered 404)");
  await user.status("Solving each column");
  await user.keys(...LATE);
  await user.status("Best: column 6.");
});

test("the person keeps the side to move, and the opponent outlasts a reload", async (open) => {
  const user = await open("#game=connect4&moves=1414757&hints=off&v=1");
  await user.choose("Opponent", "perfect");
  assert.equal(await user.setting("The solver plays"), "first");
  assert.equal(
    await user.copyLink(),
    link("moves=1414757&hints=off&opponent=perfect&solver=first"),
  );
  await user.reload();
  await user.drop("3");
  await user.status("After 9 moves");
  await user.press("Undo");
  await user.status("After 7 moves");
  await user.drop("3");
  await user.status("After 9 moves");
});

test("a solver that waits takes no click for its own, and still waits in a link", async (open) => {
  const user = await open(link("moves=4455&at=3&hints=off&opponent=easy&solver=second"));
  await user.drop("1");
  await user.alert("It is the solver's turn");
  const other = await open(await user.copyLink());
  await other.status("After 3 moves");
  await other.press("Let it move");
  await other.status("After 4 moves");
});

test("the opponent keeps its colour through a paste, the editor and a new game", async (open) => {
  const user = await open(link("hints=off&opponent=easy&solver=second"));
  const isYellow = async (moves) => {
    await user.status(`Red to playAfter ${moves} moves`);
    await user.sees("select:has([value=first]) :checked", "Yellow");
  };
  for (const moves of ["4 4 5 3", "[4, 4, 5, 3]", "# mine\nddec -2"]) {
    await user.press("New game");
    await user.paste(moves);
    await user.address("moves=4453&");
  }
  await isYellow(4);
  await user.paste(grid("...R...", "..YY..."));
  await isYellow(3);
  await user.press("Edit board");
  await user.reload();
  await user.press("Play from here");
  await isYellow(3);
  await user.press("New game");
  await isYellow(0);
});

test("a link with hints hidden holds no later move", async (open) => {
  const user = await open(link("moves=4455367&at=4"));
  await user.press("Hints");
  assert.equal(await user.copyLink(), link("moves=4455&hints=off"));
  await user.alert("only the moves that are on the board");
  await user.reload();
  await user.press("Redo");
  await user.status("After 5 moves");
});

test("a puzzle is offered, failed, solved, and shared without its answer", async (open) => {
  const user = await open(link("hints=off"));
  await user.choose("Length", "2");
  await user.press("New puzzle");
  await user.status("One column wins in 2 drops");
  const posed = await user.address("puzzle=2");
  await user.press("Show the answer");
  await user.status("Best: column");
  const answer = (await user.texts(".status"))[0].match(/Best: column (\d)/)[1];
  const wrong = (await user.texts(".reasons button")).find(
    (text) => !text.includes("wins in 2"),
  )[0];
  await user.press("Try again");
  await user.drop(wrong);
  await user.status("Not solved");
  await user.press("Try again");
  await user.drop(answer);
  await user.status("Right so far");
  assert.equal(await user.copyLink(), posed);

  await user.follow(
    link(
      `grid=${grid("..YY...", "..RR...").replaceAll("\n", "-")}&hints=off&opponent=perfect&solver=second&puzzle=1`,
    ),
  );
  await user.drop("5");
  await user.status(/Red to play.*Right so far/);
  const [isLeftOpen] = (await user.names()).filter((name) => /^Column 2\. Empty/.test(name));
  await user.drop(isLeftOpen ? "2" : "6");
  await user.status("Solved");
});

test("a small board is solved, and a large one is given up in time", async (open) => {
  const user = await open(link("moves=4"));
  await user.choose("Size", "5x4");
  await user.status("With perfect play Red draws");
  await user.counts(".verdicts li", 5);
  await user.choose("Size", "9x7");
  await user.status(/After 5 seconds, 9 columns are not solved.*Best, by estimate: column \d/);
  await user.choose("Opponent", "perfect");
  await user.drop("5");
  await user.address(/size=9x7&moves=5\d&/);
  await user.follow(link("size=9x7&moves=5544"));
  await user.status("Red wins in 2. Best: columns 3 and 6.");
  await user.control(/^6 wins in 2: it makes a double threat/);
});

test("a review singles out the losing move, and its plot agrees with its list", async (open) => {
  const user = await open(link(`moves=${LATE}16`));
  await user.press("Review of the game");
  await user.press(/^Move 15, Red: this loses the game.*Column 6 wins at once/);
  await user.address("at=15");
  await user.sees(".entries [aria-current=true]", "Move 15");
  await user.press("To the start");
  await (await user.page.$(".plot g:nth-of-type(15) .reach")).click();
  await user.address("at=15");
  await user.sees(".plot g:nth-of-type(15)", "??");
});

test("colours and turn last through a paste, the editor and a picture", async (open) => {
  const user = await open(link("hints=off"));
  await user.paste(grid("...R...", "..YY..."));
  await user.status("Red to play");
  await user.drop("4");
  const fills = async () => (await user.save("Save SVG")).match(/fill="#\w+"/g).join();
  const yellowFirst = await fills();
  await user.press("Edit board");
  assert(await user.setting("Yellow to move"));
  await user.press("Play from here");
  await user.status("Yellow to play");
  await user.labels("Column 4. From the bottom: Yellow, Red, Red");
  assert.equal(await fills(), yellowFirst);
  await user.paste(grid("...Y...", "...Y...", "..RR..."));
  await user.status("Red to play");
  assert.notEqual(await fills(), yellowFirst);

  await user.paste(grid("...A...", "..BB..."));
  await user.status("A to play");
  await user.drop("4");
  await user.press("Edit board", "Play from here");
  await user.status("B to play");
  await user.labels("Column 4. From the bottom: B, A, A");
  assert.match(await user.save("Save SVG"), /B to move.*>B<.*>A</s);
});

test("any pasted grid shows its winning drops, and can be edited", async (open) => {
  const user = await open(link(`moves=${LATE}`));
  await user.paste(grid("YYY....", "RRR...."));
  await user.sees(".panel", "Red has 1 winning drop: column 4.");
  await user.paste(`RRRR...\n${".......\n".repeat(4)}RRR....`);
  await user.status("Red has 1 winning drop: column 4.");
  await user.press("Yellow");
  await user.play("Column 4, row 1");
  await user.status("Red has 0 winning drops.");
  await user.press("Play from here");
  await user.alert("has nothing under it");
});

test("the editor says who moves, and takes a row of four colours", async (open) => {
  const user = await open(link(`mode=edit&grid=${grid("..RY...").replaceAll("\n", "-")}`));
  await user.press("Yellow to move", "Play from here");
  await user.reload();
  await user.status("Yellow to play");
  await user.paste(grid("RY.....", "GB....."));
  await user.press("G");
  await user.play("Column 1, row 6");
  for (const [brush, column] of [
    ["B", 2],
    ["Red", 3],
    ["Yellow", 4],
  ]) {
    await user.press(brush);
    await user.play(`Column ${column}, row 6`);
  }
  await user.reload();
  await user.labels("Column 1, row 6: G", "Column 4, row 6: Yellow");
});

test("a bad paste names the cause and changes nothing", async (open) => {
  const user = await open(link("moves=44&hints=off"));
  await user.paste("448");
  await user.alert("move 3 (8): the board has only 7 columns");
  await user.paste(".......\n..RY..\n");
  await user.alert("line 2: this row has 6 cells");
  await user.status("After 2 moves.");
});
