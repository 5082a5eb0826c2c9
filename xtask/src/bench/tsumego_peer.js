// Answers score_life.py with npm's tsumego.js, as `plywise go life --json` would.
//
// Usage: node tsumego_peer.js PACKAGE_FOLDER ... --seconds S < PROBLEMS
const fs = require("node:fs");
const vm = require("node:vm");

const tsumego = require(process.argv[2]);
const seconds = Number(process.argv[process.argv.indexOf("--seconds") + 1]);
const MAX_SIDE = 16;

const points = (sgf, key) =>
  (sgf.match(`${key}((?:\\[..\\])+)`)?.[1].match(/[a-s]{2}/g) ?? []).map((name) =>
    [...name].map((letter) => letter.charCodeAt(0) - 97),
  );
const name = (point) => String.fromCharCode(...point.map((axis) => axis + 97));

/** The problem on a board that tsumego.js takes, with the diagonal gaps of its wall filled. */
function prepare(sgf) {
  const stones = new Map(["B", "W"].flatMap((c) => points(sgf, `A${c}`).map((p) => [name(p), c])));
  const [target] = points(sgf, "MA");
  const defender = stones.get(name(target));
  const attacker = defender === "B" ? "W" : "B";
  const around = ([x, y], diagonals) =>
    [-1, 0, 1]
      .flatMap((right) => [-1, 0, 1].map((down) => [right, down]))
      .filter(([right, down]) => diagonals || !right !== !down)
      .map(([right, down]) => [x + right, y + down])
      .filter((point) => point.every((axis) => axis >= 0 && axis < 19));
  const inside = new Map([[name(target), target]]);
  for (const point of inside.values()) {
    for (const next of around(point, false)) {
      if (stones.get(name(next)) !== attacker) inside.set(name(next), next);
    }
  }
  for (const corner of [...inside.values()].flatMap((point) => around(point, true))) {
    const isClosed = around(corner, false).every((next) => stones.has(name(next)));
    if (!inside.has(name(corner)) && !isClosed) stones.set(name(corner), attacker);
  }
  const list = (color) => [...stones].filter(([, c]) => c === color).map(([at]) => `[${at}]`);
  const setup = `AB${list("B").join("")}AW${list("W").join("")}MA[${name(target)}]`;
  return { defender, attacker, text: `(;FF[4]SZ[${MAX_SIDE}]${setup})` };
}

function solve(sgf) {
  const { defender, attacker, text } = prepare(sgf);
  const mover = sgf.match(/PL\[(.)/)[1];
  const solver = new tsumego.Solver(text);
  const sign = mover === "B" ? 1 : -1;
  const clean = solver.solve(mover, -sign);
  const move = clean || solver.solve(mover, sign);
  const winner = clean ? mover : mover === defender ? attacker : defender;
  const [x, y] = points(move, mover)[0] ?? [];
  return {
    verdict: move && !clean ? "ko" : winner === defender ? "alive" : "dead",
    first_move: x === undefined ? null : `${"ABCDEFGHJKLMNOPQRST"[x]}${19 - y}`,
  };
}

for (const [index, sgf] of fs.readFileSync(0, "utf8").split("\n").entries()) {
  try {
    const answer = vm.runInNewContext("solve(sgf)", { solve, sgf }, { timeout: seconds * 1000 });
    console.log(JSON.stringify({ game: index + 1, ...answer }));
  } catch (error) {
    console.error(`problem ${index + 1}: ${error.message}`);
  }
}
