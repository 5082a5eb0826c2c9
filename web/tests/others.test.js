// What others played, in a folder or an archive of games.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { goLink, testWithoutHints as test } from "./site.js";

const FILES = {
  "a.sgf": "(;SZ[9]PB[Ann]RE[B+R];B[gc];W[gd];B[fd])",
  [`${"long".repeat(30)}.sgf`]:
    "(;SZ[9]RE[W+R];B[cg];W[cf];B[df])(;SZ[9];B[gc];W[cg];B[cc];W[gd];B[hd])",
  "cut.sgf": "(;SZ[9];B[",
  "notes.txt": "Not a game.",
};

const folder = mkdtempSync(join(tmpdir(), "plywise-"));
after(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "games"));
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, "games", name), text);
execFileSync("tar", ["-czf", "games.tgz", "games"], { cwd: folder });

test("a dropped archive shows what others played here, or in a corner", async (open) => {
  const user = await open(goLink("size=9&steps=G7.G6"));
  await user.press("Connect Four");
  await user.status("Red to play");
  const zip = zipSync(
    Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, Buffer.from(text)])),
  );
  await user.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "games.zip"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...zip],
  );
  await user.sees(
    ".panel",
    /3 games loaded.*1 other file passed over.*1 fault in the files.*cut\.sgf/,
  );
  await user.sees(".panel", /It is in 2 of 3 games.*Black F6: 2 times, won 1 and lost 1.*Ann – \?/);
  await user.choose("Look for", "top-right");
  await user.sees(".panel", /It is in 3 of 3 games.*Black H6: 1 time/);
  await user.counts(".board .continuation", 2);
  await user.press(/Black F6: 2 times/);
  await user.labels("F6: black");

  await user.press("Clear");
  const tar = readFileSync(join(folder, "games.tgz"));
  await user.upload(tar, "games.tar.gz", "archives");
  await user.sees(".panel", "3 games loaded");
  await user.upload(gzipSync(FILES["a.sgf"]), "a.sgf.gz", "archives");
  await user.sees(".panel", "4 games loaded");
  for (const name of ["bad.zip", "bad.tgz", "bad.tar"]) {
    await user.upload(tar.subarray(0, 100), name, "archives");
    await user.sees(".panel", new RegExp(`4 games loaded.*${name}: it cannot be unpacked`));
  }
});

test(
  "a dropped folder is searched, with the folders in it",
  async (open) => {
    const user = await open(goLink("size=9&steps=G7.G6"));
    const browser = await user.page.createCDPSession();
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
    await user.sees(".panel", /6 games loaded.*It is in 4 of 6 games/);
  },
  // Firefox has no way to drag a folder from a script.
  { browsers: ["chromium"] },
);
