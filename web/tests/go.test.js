import assert from "node:assert/strict";
import { goLink as link, repositoryFile, setUp, THREE, test } from "./site.js";

//   . B W .
//   B W . W
//   . B W .
const KO = link("size=5&steps=b-B5.b-A4.b-B3.w-C5.w-B4.w-D4.w-C3");

test("a capture is previewed, and the ko may not be retaken", async (open) => {
  const user = await open(KO);
  await user.labels("B4: white, in atari");
  await user.status("No moves yet");
  await user.hover("C4");
  await user.status("C4: captures 1 stone and starts a ko.");
  await user.counts(".board .cross", 1);
  await user.play("C4");
  await user.press("B4: empty, illegal");
  await user.alert("White may not play B4: ko: the stone cannot be retaken at once.");
  await user.status(/White to play.*Move 1: Black C4/);
  await user.labels("C4: black, in atari");
  await user.hover("A5");
  await user.status("A5 is illegal. Suicide: the stone would have no liberty.");
});

test("a chain in a ladder has its line, which is stepped through and saved", async (open) => {
  const user = await open(link("size=9&steps=w-C3.b-B3.b-C2.b-D2"));
  await user.play("C3");
  await user.status("Black first: after C4 it dies (proved)");
  await user.status(/White first: after \w+ it gets out/);
  assert.deepEqual((await user.texts(".board .number")).slice(0, 3), ["1", "2", "3"]);
  assert.match(await user.save("Save SVG"), /^<svg.*>12</s);
  await user.press("Next", "Next");
  await user.labels("C4: black", "D3: white");
  await user.keys("Control+z", "Control+z", "Control+z");
  await user.labels("D2: black", /^D3: empty/);
  await user.press("To the end");
  await user.labels("C3: empty, picked");
  await user.keys("Escape");
  await user.labels("C3: white", "D2: black");
});

test("a picked group lives or dies by who moves first, with each point's verdict", async (open) => {
  const user = await open(THREE);
  await user.play("B2");
  await user.status("White first: after B1 it dies (proved)");
  await user.status("Black first: after B1 it lives (proved)");
  await user.press(/^Black first/);
  await user.keys("ArrowRight");
  await user.labels("B1: black");
  await user.press("Each point");
  assert.deepEqual(await user.texts(".board .letter"), ["D", "L", "D"]);
  await user.labels(
    "B1: empty, after which it lives (proved)",
    "A1: empty, after which it dies (proved)",
  );
  await user.play("A1");
  await user.status("After A1 it dies (proved)");
  await user.labels("1: Black A1");
});

test("two picked stones ask whether they connect, or who wins the race", async (open) => {
  //   . . W W W
  //   . . B . B
  //   . . B W B
  const user = await open(setUp("C4 E4 C3 E3", "D6 C5 D5 E5 D3 D2 D1", "black"));
  await user.play("C4", "E4");
  await user.status(
    /C4 and E4.*White first: after D4 Black is cut.*Black first: after D4 Black connects/,
  );
  await user.labels("1: Black D4", "E3: black, picked");

  //   W W W W B B B B
  //   W W B B W W B B
  //   W . . B W . . B
  await user.follow(
    setUp("C2 D2 D1 E3 F3 G3 H3 G2 H2 H1", "E2 F2 E1 A3 B3 C3 D3 A2 B2 A1", "black"),
  );
  await user.play("D1", "E1");
  await user.status(
    /White first: after \w1 White wins the race.*Black first: after \w1 Black wins the race/,
  );
  await user.sees(".panel", "It is a race. Black C2 (3 stones) has 1 outside liberty");
  await user.play("H1");
  await user.status(/^Black H1/);

  await user.follow(THREE.replace("black", "w-B1.white"));
  await user.status("White to play");
  await user.play("B1", "A2");
  await user.status(/^Black A2.*it dies.*White B1 lies in its eye/);
});

test("a line with a ko has words for its passes, and goes on under superko", async (open) => {
  //   W W W . .
  //   B B W W W
  //   . B B B W
  //   . W . B W
  const bentFour = setUp("A3 B3 B2 C2 D2 D1", "A4 B4 C4 C3 D3 E3 E2 E1 B1", "black");
  const user = await open(bentFour.replace("&", "&rules=tromp-taylor&"));
  await user.play("A3");
  await user.press(/^Black first/);
  await user.status(/makes a ko threat\. \d+: \w+ answers the threat\..* \d+ at \w+\./);
  const moves = (await user.names()).filter((name) => /^\d+: /.test(name));
  for (const name of moves) {
    await user.press("Next");
    await user.status(`${name}.`);
    const [, color, point] = name.match(/: (\w+) ([A-E]\d)$/) ?? [];
    if (point) await user.control(new RegExp(`^${point}: ${color.toLowerCase()}`));
  }
  assert(moves.length >= 7);
});

test("a ladder across the board is shown, and so is the escape from a broken one", async (open) => {
  const ladder = "size=19&steps=w-D4.b-C4.b-D3.b-E3.b-D5";
  const user = await open(link(`${ladder}.w-Q16.white`));
  await user.play("D4");
  await user.status("White first: after E4 it gets out (an estimate)");
  await user.press("45: White Q15");
  await user.labels("D4: white, picked");
  await user.follow(link(`${ladder}.white`));
  await user.status("White to play");
  await user.play("D4");
  await user.press("58: Black T19");
  await user.status("White first: it dies");
  await user.labels("D4: empty, picked");

  await user.follow(link("size=19&steps=w-K10.b-J10.b-K9.b-L9.w-Q16"));
  await user.play("K10");
  for (const first of [/^Black first: it gets out/, /^White first: it gets out/]) {
    await user.press(first, "To the end");
    await user.labels("K10: white, picked");
  }
});

test("two passes bring the count, and a click changes a group's status", async (open) => {
  const user = await open(link());
  await user.openFile(repositoryFile("examples/ending.sgf"));
  await user.press("Count");
  await user.status("Black wins by 2.5");
  await user.status("Black: 27 territory + 0 prisoners + 1 dead stone = 28");
  await user.status("White: 18 territory + 0 prisoners + 1 dead stone + 6.5 komi = 25.5");
  await user.press("Play on", "Pass", "Pass");
  await user.status("Black wins by 2.5");
  await user.labels("C2: white, dead, Black's", "J9: empty, White's");
  await user.play("H2");
  await user.labels("H2: black", "J9: empty");
  await user.status(/Black wins by 2\d\.5.*By your marks/);
  await (await open(await user.copyLink())).labels("H2: black", "C2: white, dead, Black's");
  await user.choose("Rules", "korean");
  await user.choose("Komi", "0.5");
  await user.status(/0\.5 komi.*By your marks/);
  await user.labels("H2: black");
  await user.press("Play on");
  await user.status("Best:");
  await user.play("A9");
  await user.labels("A9: black");
  await user.reload();
  await user.labels("A9: black");
  await user.press("Undo");
  await user.status("By your marks");
  await user.play("H2");
  await user.labels("H2: black, dead, White's");
  await user.press("Drop my marks");
  await user.status("Black wins by 8.5");
  assert.match(await user.save("Save SVG"), /B\+8\.5/);
});

test("an unfinished game gets only an estimate", async (open) => {
  const user = await open(link("size=9&steps=C3.G7.pass"));
  await user.press("Review of the game", /^Move 3, pass/);
  assert(await user.setting(/^Better/), "a pass shows the better move");
  await user.press("Drop the finding", "Count");
  await user.status(/leads by about.*An estimate: the game is not over/);
  await user.play("C3");
  await user.status("by your marks");
});

test("setup stones make a pass-alive group, are never erased silently, and are saved", async (open) => {
  const user = await open(link());
  await user.choose("Size", "7");
  await user.choose("Rules", "chinese");
  await user.press("Add black", "Pass-alive");
  await user.play("A2", "B2", "C2", "D2", "B1", "D1", "D1");
  await user.alert("D1 has a black stone already");
  await user.press("Add white");
  await user.play("B1");
  await user.alert("B1 has a black stone already");
  await user.labels("A1: empty, pass-alive for Black");
  await user.press("Give White the turn", "Give Black the turn");
  assert.match(await user.save("Save SGF"), /SZ\[7\]RU\[Chinese\]KM\[7.5\]AB(\[..\]){6}PL\[B\]\)/);
});

test("giving Black the turn leaves the komi alone", async (open) => {
  const user = await open(link("size=9&steps=E5"));
  await user.press("Give Black the turn");
  await user.play("C3");
  await user.reload();
  await user.labels("C3: black");
  assert.equal(await user.setting("Komi"), "6.5");
  await user.openFile("(;SZ[9]PB[Ann])");
  await user.play("E5");
  await user.press("Give Black the turn");
  await user.play("C3");
  await user.labels("C3: black");
  assert.equal(await user.setting("Komi"), "6.5");
});

test("rules may not forbid a move on the board, but may one that is undone", async (open) => {
  const user = await open(link("size=5&rules=new-zealand&steps=w-A3.w-B2.w-B1.b-A1.A2"));
  await user.choose("Rules", "japanese");
  await user.alert("move 1, Black A2: suicide");
  assert.equal(await user.setting("Rules"), "new-zealand");
  await user.press("Undo");
  await user.choose("Rules", "japanese");
  await user.address("rules=japanese");
  await user.reload();
  await user.press("Redo");
  await user.status("Illegal move 1, Black A2: suicide");
  await user.play("C3");
  await user.labels("C3: black");
});
