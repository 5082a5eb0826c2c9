// Go problems, against the solver and against their files' own trees.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { GoRecord } from "plywise";
import { goLink, PHONE, setUp, THREE, test } from "./site.js";
import { until } from "./user.js";

/** White kills with E1 or with B1. */
const FIVE = "PL[W]AB[ah:eh]AW[ag:fg][fh][fi]";

test("a problem is played out against the solver, and shared without its answer", async (open) => {
  const teacher = await open(goLink());
  await teacher.openFile("(;SZ[19]PL[W]AB[ar:er]AW[aq:fq][fr][fs])");
  await teacher.press("Play it as a problem");
  await teacher.status("White to kill");
  await teacher.play("C1");
  await teacher.status("Not solvedC1 was a mistake. Black lives (proved).");
  await teacher.control(/^B1: black/);
  const shared = await teacher.copyLink();
  const sgf = Buffer.from(new URLSearchParams(shared).get("sgf"), "base64url");
  assert.doesNotMatch(`${sgf}`, /;[BW]\[/);

  const user = await open(shared);
  await user.status("White to kill");
  await user.counts(".targets button", 81);
  await user.hover("E1");
  await user.status("E1: ");
  assert.doesNotMatch((await user.texts("main"))[0], /kills|dies|[Bb]est:|loses/);
  await user.play("E1");
  await user.status("Right so far");
  await user.press("Undo");
  await user.labels("E1: empty", "B1: empty");
  await user.play("E1");
  await user.status("Right so far");
  await user.reload();
  await user.status("Right so far");
  await user.play("D1");
  await user.status("SolvedBlack dies (proved).");
  await user.press("Show the answer");
  await user.status("White first: after E1 it dies (proved)");
});

test("a picked group becomes a problem, unless there is nothing to find", async (open) => {
  const user = await open(THREE);
  await user.play("B2");
  await user.press(/^Black first/, "Play it as a problem");
  await user.status("Black to live");
  await user.play("B1");
  await user.status("SolvedBlack lives (proved).");
  await user.follow(setUp("A2 B2 C2 D2 D1 B1", "A3 B3 C3 D3 E3 E2 E1", "black"));
  await user.play("B2");
  await user.press("Play it as a problem");
  await user.status("(6 stones) fares the same whoever moves first (proved)");
  await user.follow(goLink());
  await user.press("Play it as a problem");
  await user.status("Not a problemNo group is in question");
});

test("a sheet's problems follow their own trees, and the solver says where it disagrees", async (open) => {
  const user = await open(goLink(), { viewport: PHONE });
  const sound = `;${FIVE}(;W[ei];B[di]C[Now what?]LB[ai:A];W[bi]C[RIGHT])(;W[ci];B[bi])`;
  const flawed = `;${FIVE}(;W[ci]C[Correct])(;W[ai])`;
  const ladder = ";PL[B]AB[bg][ch][dh]AW[cg](;B[cf]C[RIGHT])";
  await user.openFile(`(;SZ[9](${sound})(${flawed})(${ladder}))`);
  await user.status("This is a problem");
  await user.counts(".hint, .variations", 0);
  await user.press("Play it as a problem");
  await user.sees(".panel", "Problem 1 of 3");
  await user.play("E1");
  await user.sees(".comment", "Now what?");
  await user.labels("A1: empty, marked A");
  await user.play("B1");
  await user.status("SolvedThat is the file's solution.");
  await user.sees(".status", "Next problem");
  await user.hasInView(".board, .status");
  await user.press("Try again");
  await user.play("B1");
  await user.status("The file's solution does not have B1, but the solver finds no fault in it.");
  await user.press("Try again");
  await user.play("A1");
  await user.status("Not solvedA1 was a mistake. Black lives (proved).");

  await user.press("Next problem");
  await user.play("C1");
  await user.status(/Solved.*The solver disagrees, with a proof: White C1 is given as right/);
  await user.press("Next problem");
  const pupil = await open(await user.copyLink());
  await pupil.play("C4");
  await pupil.status("Solved");
  await pupil.upload(gzipSync("(;SZ[9];B[cc])"), "game.sgf.gz");
  await pupil.sees(".panel", "1 game loaded");
  await pupil.press("Show the answer", "Redo");
  await pupil.sees(".comment", "RIGHT");
});

/** The first move of a line of `record` from `node` on that its comment calls correct. */
function rightChild(record, node) {
  const isRight = (child) =>
    /^(also )?correct/i.test(record.node(child).comment ?? "") || rightChild(record, child);
  return record.node(node).children.find(isRight);
}

const GURU = process.env.PLYWISE_GO_PROBLEMS;

test(
  "each of gogameguru's easy problems is solved by its right line",
  async (open) => {
    const [user, folder] = [await open(goLink()), join(GURU, "weekly-go-problems/easy")];
    const names = readdirSync(folder).filter((name) => name.endsWith(".sgf"));
    assert.equal(names.length, 140);
    for (const name of names) {
      const record = new GoRecord(readFileSync(join(folder, name)));
      await user.openFile(readFileSync(join(folder, name)));
      await user.press("Play it as a problem");
      for (let node = rightChild(record, 0); node; node = rightChild(record, node)) {
        const { color, point } = record.node(node).move;
        if (color === "black") await user.play(point);
        const played = () => user.page.$eval("input[type=range]", (it) => it.ariaValueText);
        await until(async () =>
          assert.equal(await played(), `Move ${record.replay(node).state().move}`, name),
        );
      }
      await user.status(/^Solved/);
    }
  },
  { skip: !GURU && "needs PLYWISE_GO_PROBLEMS" },
);
