// What a Go move is worth, and the review of a game.

import assert from "node:assert/strict";
import { GoGame } from "plywise";
import { goLink, PHONE, test } from "./site.js";
import { until } from "./user.js";

/** Black's corner needs B1, and Black plays elsewhere. */
const SLIP = "(;SZ[9]PB[Ann]AB[ah:dh][di][ad:id]AW[ag:eg][eh][ei][ae:ie];B[gc];W[bi];B[])";

test("a new visitor sees the board, and then what each move is worth", async (open) => {
  const [asked, held] = [[], []];
  const respond = (name, send) => {
    asked.push(name);
    return name.includes(".network") && held.length === 0 ? held.push(send) : send();
  };
  const user = await open("", { respond });
  await user.status("Estimating the lead");
  await user.hover("A1");
  await user.status("A1: 2 liberties.");
  await until(() => held[0]());

  const game = new GoGame("9");
  for (const point of (await user.address()).match(/[A-J]\d/g)) game.play(point);
  const { moves } = game.estimate({ at: ["A1"] });
  const [best, { cost }] = [moves[0].point, moves.find(({ point }) => point === "A1")];
  await user.sees(
    ".worth:not(.rough)",
    `A1 loses about ${Math.round(cost)} points against ${best}.`,
  );
  await user.status(/After A1, White leads by about \d+ points.*It gives up about \d+ points/);
  await user.counts(".shade[d^=M]", 2);
  assert(await user.page.$(".shift .loss[d^=M]"));
  await user.page.mouse.move(0, 0);
  await user.sees(".status p > span:not(.rough)", `Best: ${best}.`);
  await user.counts(".board .hint", 5);
  assert(!asked.some((name) => /connect4|book/.test(name)), `${asked}`);

  await user.press("Hints");
  await user.reload();
  await user.hover("A1");
  await user.status("A1: 2 liberties.");
  await user.counts(".shade, .hint, .lead", 0);
});

test("the review comes into view when a game ends, with its page and its problems", async (open) => {
  const user = await open(goLink(), { viewport: PHONE });
  await user.openFile(SLIP);
  await user.press("To the end", "Pass", "Make it the main line");
  await user.sees(".panel", /mistakes? found in 4 moves/);
  await user.hasInView(".status, .graph");
  await user.sees(".mistakes", /Black, Ann.*Move 1, G7: lost 5 stones, about \d+ points.*With B1/);
  assert.match(await user.save("Page to print"), /^<!doctype html>.*Ann.*<svg/is);
  assert.match(await user.save("SGF with the mistakes"), /plywise: Move 1/);
  assert.match(await user.save("SGF of its problems"), /Black to play and live.*RIGHT/s);

  await (await user.page.$(".graph .on-black circle")).click();
  await user.status("After G7, White can kill");
  await user.hasInView(".board, .status");
  await user.press("Next", "Next");
  await user.labels("G7: black", "B1: white");
  await user.press("Better: B1", "Next");
  await user.labels("G7: empty", "B1: black");
  await user.press("Solve its problems");
  await user.status("The file has its own solution.");
  await user.play("B1");
  await user.status("Solved");
});
