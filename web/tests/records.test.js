import assert from "node:assert/strict";
import { goLink as link, sgfCase, testWithoutHints as test } from "./site.js";

const MARKUP = '<img src="x" onerror="throw 1"><b>Ann</b>';

test("a GBK file is read, stepped through, shared and saved as UTF-8", async (open) => {
  const user = await open(link());
  await user.upload(sgfCase("gbk-no-ca"));
  await user.sees(".players", "黑方棋手");
  await user.keys("ArrowRight");
  await user.labels("C7: black");
  assert.match(await user.save("Save SGF"), /CA\[UTF-8\].*PW\[白方棋手\].*W\[gg\]/s);
  const other = await open(await user.copyLink());
  await other.sees(".players", "白方棋手");
  await other.labels("C7: black", "G3: empty");
});

test("a Fox record shows its names, ranks, komi, handicap and result", async (open) => {
  const user = await open(link());
  await user.upload(
    "(;GM[1]FF[4]SZ[19]PB[黎明]PW[心之焰]BR[5段]WR[9段]KM[375]HA[2]RU[Chinese]RE[W+R]TC[3]TT[60]AP[foxwq];AB[pd][dp];W[cd])",
  );
  await user.sees(".players", /黎明 5段.*心之焰 9段/);
  await user.sees(".terms", "Komi 7.5 · Handicap 2 · Result W+R");
  await user.upload(Buffer.from("(;SZ[9]PB[\xe5\xb0?\xe6\xb2\x88]PW[Bo]AP[foxwq])", "latin1"));
  await user.sees(".players", "□沈");
  await user.press("New");
  await user.sees(".recent", "□沈 – Bo");
});

test("a record's marks and letters are drawn", async (open) => {
  const user = await open(link());
  await user.upload("(;SZ[9]AB[cc]TR[cc]SQ[aa:ba]CR[dd]MA[ee]LB[ff:a][gg:12][zz:x];W[hh])");
  await user.labels(
    "C7: black, marked triangle",
    "B9: empty, marked square",
    "F4: empty, marked a",
  );
  await user.counts(".board .sign", 5);
  assert.deepEqual(await user.texts(".board .letter"), ["a", "12"]);
  assert.match(await user.save("Save SVG"), />a<.*>12</s);
  await user.press("Redo");
  await user.counts(".board .sign, .board .letter", 0);
});

test("another encoding, or another game of the file, keeps what was added", async (open) => {
  const user = await open(link());
  const game = "(;CA[KOI8-R]SZ[9]PB[\xc6\xe5\xca\xbf];B[cc]C[\xc6\xe5])";
  await user.openFile(Buffer.from(`${game}(;SZ[9];B[aa])`, "latin1"));
  await user.play("E5");
  await user.choose("Komi", "0.5");
  await user.choose("2 games in this file", "1");
  await user.labels("E5: empty");
  await user.play("D4");
  await user.go(-1);
  await user.choose("2 games in this file", "1");
  await user.labels("D4: black");
  await user.press(/^Encoding/);
  await user.choose(/read the file as/, "GBK");
  await user.choose("2 games in this file", "0");
  await user.sees(".players", "棋士");
  await user.labels("E5: black");
  assert.match(await user.save("Save SGF"), /KM\[0.5\].*C\[棋\].*B\[ee\]/s);
});

test("a dropped file has its faults flagged, in variations too", async (open) => {
  const user = await open("#game=connect4&hints=off&v=2");
  await user.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "game.sgf"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    `${sgfCase("illegal-in-variation")}`,
  );
  await user.press(/^Move 3 of a variation, Black G3/);
  await user.status("the point is occupied");
  await user.press("Undo", /^Black C3/);
  await user.labels("C3: black");
});

test("markup in names and comments stays text: from a file, from a link and in SVG", async (open) => {
  const user = await open(link());
  const staysText = async () => {
    await user.counts(".comment", 1);
    assert.deepEqual(await user.texts("bdi, .comment"), [MARKUP, MARKUP, "Bo"]);
    await user.counts("img", 0);
  };
  await user.upload(`(;SZ[9]PB[${MARKUP}]PW[Bo]C[${MARKUP}]LB[aa:<b>];B[cc])`);
  await staysText();
  await user.reload();
  await staysText();
  const svg = await user.save("Save SVG");
  assert(svg.includes("&lt;img") && !svg.includes("<img"));
});

test("a bad file names the cause and changes nothing", async (open) => {
  const user = await open(link("size=9&steps=E5"));
  for (const [content, cause] of [
    ["", "the file is empty"],
    ["a shopping list", "no SGF game found"],
    [Buffer.from("\x89PNG\r\n\x1a\n\0\0(;B[aa])\0(;W[bb])", "latin1"), "it is a picture"],
    ["%PDF-1.7\n(;SZ[9];B[aa]) Tj", "it is a PDF"],
    ["(;SZ[99];B[aa])", "SZ[99] is not a board size"],
    ["(;GM[3];B[aa])(;GM[3])", "GM[3] is not Go"],
    [`(${";B[];W[]".repeat(5001)})`, "more than 10000 moves"],
    [" ".repeat(5 << 20), "it is larger than 4 MiB"],
  ]) {
    await user.upload(content, "a&amp;.sgf");
    await user.alert(cause);
    await user.alert("a&amp;.sgf cannot be opened");
    await user.labels("E5: black");
  }
});

test("a damaged game, the second in its file, is shown as far as it goes", async (open) => {
  const user = await open(link());
  await user.upload("(;SZ[9];B[aa])(;SZ[9];B[cc];W[g");
  await user.choose("2 games in this file", "1");
  await user.sees(".panel", "the game is cut off here");
  await user.press("To the end");
  await user.labels("C7: black");
});
