import assert from "node:assert/strict";
import { testWithoutHints as test } from "./site.js";

// Links that people have shared. Never edit these: add to them.
const VERSION_1 = {
  connect4: "#game=connect4&moves=444444333352556&at=14&v=1",
  connect4Grid:
    "#game=connect4&grid=.......-.......-.......-.......-.......-..YRY..&moves=4&hints=off&v=1",
  connect4Edit: "#game=connect4&mode=edit&grid=......G-.......-.......-.......-.......-.RRR...&v=1",
  go: "#game=go&size=13&rules=aga&steps=b-D4.w-K10.e-K10.white.C3.pass.G7&at=6&v=1",
  goRecord:
    "#game=go&rules=japanese&sgf=KDtGRls0XUNBW1VURi04XUdNWzFdU1pbOV1QQltab8OrXTtCW2NjXSg7V1tnZ10pKDtXW2NnXTtCW2VlXSkp&node=3&steps=J1&v=1",
  goSetupAndMove:
    "#game=go&sgf=KDtTWls5XTtBQlthYV1XW2JiXSg7QltjY107V1tkZF0pKDtCW2VlXSkp&node=2&at=2&v=1",
};

const VERSION_2 = {
  connect4: "#game=connect4&size=6x5&moves=3344_2.25_5.1&at=5&end=7&opponent=easy&solver=first&v=2",
  connect4Puzzle:
    "#game=connect4&grid=.......-.......-.......-.......-..RR...-..YY...&hints=off&opponent=perfect&solver=second&puzzle=2&v=2",
  connect4Edit:
    "#game=connect4&mode=edit&grid=.......-.......-.......-.......-.......-..RY...&first=Y&v=2",
  go: "#game=go&size=5&rules=chinese&komi=0.5&steps=C3.B2.pass_2.w-E5.white.D4&at=6&count=on&dead=B2&v=2",
  goMarked: "#game=go&size=5&rules=japanese&steps=C3.B2.D4&marked=1198y8a.B2&v=2",
  goRecord:
    "#game=go&sgf=KDtGRls0XUNBW1VURi04XUdNWzFdU1pbOV1QQltab8OrXTtCW2NjXSg7V1tnZ10pKDtXW2NnXUNbSGVyZS5dO0JbZWVdKSk&at=3&v=2",
  goProblem:
    "#game=go&sgf=KDtGRls0XUNBW1VURi04XUdNWzFdU1pbOV1SVVtKYXBhbmVzZV1BQlthaF1bYmhdW2NoXVtkaF1bZGldQVdbYWddW2JnXVtjZ11bZGddW2VnXVtlaF1bZWldUExbV11UUlthaF1bYmhdKQ&problem=A2.B2&v=2",
  goSolution:
    "#game=go&sgf=KDtGRls0XUNBW1VURi04XUdNWzFdU1pbOV1SVVtKYXBhbmVzZV1BV1thZ11bYmddW2NnXVtkZ11bZWddW2VoXVtlaV1BQlthaF1bYmhdW2NoXVtkaF1bZGldUExbV10pCg&solution=KDtGRls0XUNBW1VURi04XUdNWzFdU1pbOV1SVVtKYXBhbmVzZV1BV1thZ11bYmddW2NnXVtkZ11bZWddW2VoXVtlaV1BQlthaF1bYmhdW2NoXVtkaF1bZGldUExbV10KO1dbYmldQ1tSSUdIVF0pCg&problem=any&sum=62jpjo&v=2",
};

test("Connect Four links of version 1 open", async (open) => {
  const user = await open(VERSION_1.connect4);
  await user.status("Best: column 6.");
  await user.press("Redo");
  await user.status("Red wins");
  await user.follow(VERSION_1.connect4Grid);
  await user.labels("Column 4. From the bottom: Red, Red");
  await user.status("Yellow to play");
  await user.follow(VERSION_1.connect4Edit);
  await user.status("Red has 2 winning drops: columns 1 and 5.");
  await user.labels("Column 7, row 6: G");
});

test("Go links of version 1 open", async (open) => {
  const user = await open(VERSION_1.go);
  await user.status("Black passed.");
  await user.labels("D4: black", "K10: empty", "C3: white", "G7: empty", "N13: empty");
  assert.equal(await user.setting("Rules"), "aga");
  await user.press("Redo");
  await user.labels("G7: white");
  await user.follow(VERSION_1.goRecord);
  await user.sees(".players", "Zoë");
  await user.labels("C7: black", "C3: white", "J1: black", "G3: empty", "E5: empty");
  assert.match(await user.save("Save SGF"), /W\[gg\].*W\[cg\].*B\[ee\].*B\[ii\]/s);
  await user.follow(VERSION_1.goSetupAndMove);
  await user.labels("A9: black", "B8: white", "C7: black", "D6: empty");
});

test("links of version 2 open, and are written as they were", async (open) => {
  const user = await open();
  for (const [name, status, label] of [
    ["connect4", "Yellow to play", /^Column 2.*From the bottom: Red$/],
    ["connect4Puzzle", "Yellow to playOne column", "Column 3. From the bottom: Yellow, Red"],
    ["connect4Edit", "Winning drops", "Column 4, row 1: Yellow"],
    ["go", "0.5 komi", /^B2: white, dead/],
    ["goRecord", "Move 2: White C3", "G3: empty"],
    ["goProblem", "White to kill", "D1: black, in question"],
  ]) {
    await user.follow(VERSION_2[name]);
    await user.status(status);
    await user.labels(label);
    const link = await user.copyLink();
    // A record's link has gained a sum, and its text the line breaks of a saved file.
    const bare = (link) =>
      link
        .replace(/&sum=\w+/, "")
        .replace(/sgf=([^&]*)/, (_, text) =>
          `${Buffer.from(text, "base64url")}`.replaceAll("\n", ""),
        );
    assert.equal(bare(link), bare(VERSION_2[name]));
  }
  await user.follow(VERSION_2.goMarked);
  await user.labels("D4: black");
  await user.press("Undo", "Count");
  await user.status(/by your marks/i);
  await user.follow(VERSION_2.goSolution);
  await user.play("B1");
  await user.status("That is the file's solution.");
});

test("a bad link names the cause, changes nothing, and stays to be mended", async (open) => {
  const user = await open("#game=go&size=9&steps=E5&v=2).");
  for (const [link, cause] of [
    ["#game=connect4&moves=44", "it may have been cut short"],
    ["#game=go&v=3", "it is of version 3"],
    ["#game=chess&v=1", "neither connect4 nor go"],
    ["#game=connect4&moves=4444444&v=1", "move 7 (4)"],
    ["#game=connect4&moves=44&at=3&v=1", "at must be a number from 0 to 2"],
    ["#game=connect4&moves=44_1.8&v=2", "the board has only 7 columns"],
    ["#game=connect4&moves=44_9.1&v=2", "variation 1 starts at no earlier step"],
    ["#game=connect4&opponent=me&v=2", "opponent must be one of"],
    ["#game=go&size=9999&v=1", "with sides up to 52"],
    ["#game=go&steps=D4.D4&at=0&v=1", "step 2 (D4): the point is occupied"],
    ["#game=go&steps=%3Cb%3E&v=1", "step 1 (<b>)"],
    ["#game=go&size=9&steps=C3.T19&v=2", "step 2 (T19)"],
    ["#game=go&steps=D4&dead=D5&v=2", "dead names D5, which is no stone"],
    ["#game=go&komi=x&v=2", "komi is no number"],
    ["#game=go&sgf=%25&v=1", "sgf is not base64url"],
    [VERSION_2.goSolution.replace("thaF1bYm", ""), "part of the link may have been lost"],
    [VERSION_2.goRecord.replace("1pbOV1Q", ""), "part of the link may have been lost"],
    [VERSION_1.goRecord.replace("node=3", "node=9"), "the record has no node 9"],
  ]) {
    await user.follow(link);
    await user.alert(cause);
    await user.labels("E5: black");
    assert.equal(await user.address(), link);
  }
  const newcomer = await open("#game=go&rules=mine&v=1");
  await newcomer.alert("This link cannot be opened");
  await newcomer.address("rules=mine");
});
