"""Trains plywise's fight network on its own games, which the example `train` plays.

Run it again with the same work folder, and it goes on from its last checkpoint.
"""

import argparse
import random
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from .fit import Recipe, fit
from .layers import Layout, Trunk, planes_of

BLOCKS, ROUNDS = 6, 400
# The percentage of connections in the first rounds, which teach tactics of every kind, and after.
GENERAL_ROUNDS, CONNECTIONS = 230, (30, 85)
# In each round so many lessons are played, while the network learns from the earlier ones.
LESSONS_A_ROUND, STEPS_A_ROUND = 2000, 125
CELLS_A_STEP, LESSONS_A_STEP = 6144, 64
WEIGHTS = {"policy": 1.0, "soft": 0.5, "win": 1.5, "length": 0.05}
RECIPE = Recipe(WEIGHTS, muon_rate=0.01, adam_rate=1.5e-3, fall=0.7)
# No logit is higher, so that the sum of the odds is finite.
TOP = 40
# As in `go/proof/forecast.rs`.
PLANES, AT_STAKE, LEGAL, MAY_PASS = 32, 0b110, 3, 4


class Lesson(NamedTuple):
    """As `go/life/training/fights` writes it."""

    cells: NDArray[np.int32]
    """By column and row: the planes, how many cells on the chain's is, and the move's chance."""
    targets: NDArray[np.float32]
    """The chance of a pass, the value and the length."""


def read(path: Path) -> Iterator[Lesson]:
    """Yield the lessons of a round."""
    words, start = np.fromfile(path, "<i4"), 0
    while start < len(words):
        rows, columns = words[start : start + 2].tolist()
        targets, first = words[start + 2 : start + 5].view("<f4"), start + 5
        start = first + 3 * rows * columns
        yield Lesson(words[first:start].reshape(columns, rows, 3), targets)


def losses(network: Trunk, lessons: list[Lesson]) -> dict[str, Tensor]:
    """Return each head's loss, on as many of the lessons as fit side by side in one sheet.

    They have the same number of rows. The second policy is flatter, as the board network's is.
    """
    rows = lessons[0].cells.shape[1]
    columns, firsts = CELLS_A_STEP // rows, [0]
    cells, positions = np.zeros((columns, rows, 3), np.int32), np.arange(columns)
    for lesson in lessons:
        start, end = firsts[-1], firsts[-1] + len(lesson.cells)
        if end > columns:
            break
        cells[start:end], positions[start:end] = lesson.cells, start
        firsts.append(end)
    targets = torch.tensor(np.stack([lesson.targets for lesson in lessons[: len(firsts) - 1]]))
    passing, value, length = targets.split(1, 1)
    bits, offsets, chances = torch.tensor(cells).permute(2, 1, 0).contiguous()[:, None]
    chains = offsets + torch.arange(rows)[:, None] + rows * torch.arange(columns)
    chains = chains % rows * columns + chains // rows
    planes = planes_of(bits, PLANES)
    layout = Layout(planes[..., :1].float(), chains.flatten(), torch.tensor(positions))
    channels, chosen = network(planes, layout), torch.tensor(firsts[:-1])

    def sums(x: Tensor) -> Tensor:
        return layout.sums(x)[chosen]

    moves, means = channels[..., :2].clamp(max=TOP), layout.means(channels, layout.mask)[chosen]
    at_stake = layout.means(channels[..., 3:4], (bits & AT_STAKE != 0)[..., None])[chosen]
    passes, win = (4 * means[:, [2, 6]]).clamp(max=TOP), 2 * at_stake + 4 * means[:, 4:5]
    chances = chances.view(torch.float32)[..., None]
    chances, passing = (torch.cat([it, it**0.3], -1) for it in (chances, passing))
    odds = sums(moves.exp() * planes[..., LEGAL, None]) + 1e-20
    odds = (odds + passes.exp() * (sums(planes[..., MAY_PASS, None]) > 0)).log()
    total = sums(chances) + passing
    surprise = odds - (sums(chances * moves) + passing * passes) / total.clamp(min=1e-6)
    # Only differences count, so the logits would drift out of the integers' range.
    surprise = (surprise + 1e-3 * odds.square()) * (total > 0)
    wrong = functional.binary_cross_entropy_with_logits(win, (value + 1) / 2, reduction="none")
    far = functional.smooth_l1_loss(8 * means[:, 5:6], length, reduction="none")
    parts = torch.cat([surprise, wrong, far], 1).sum(0) / LESSONS_A_STEP
    return dict(zip(WEIGHTS, parts, strict=True))


class Club:
    """Has the rounds played, and keeps the lessons of the latest third of them."""

    def __init__(self, network: Trunk, command: list[str], work: Path, seed: int) -> None:
        self.network, self.command, self.work, self.seed = network, command, work, seed
        self.player = ThreadPoolExecutor(1)
        self.playing: Future[None] | None = None
        self.rounds: dict[int, list[Lesson]] = {}
        self.by_rows: list[list[Lesson]] = []
        self.cells: list[int] = []

    def _file(self, round_: int) -> Path:
        return self.work / f"{round_}.lessons"

    def _play(self, round_: int) -> Future[None]:
        def play() -> None:
            if not self._file(round_).exists():
                seed = (self.seed << 32) + round_
                connections = CONNECTIONS[round_ >= GENERAL_ROUNDS]
                command = [*self.command, *map(str, (player, seed, LESSONS_A_ROUND, connections))]
                part.write_bytes(subprocess.check_output(command))
                part.replace(self._file(round_))

        player, part = self.work / "player.bin", self.work / "lessons.part"
        self.network.save(player)
        return self.player.submit(play)

    def draw(self, step: int) -> list[Lesson]:
        """Return lessons with the same number of rows, more than fill a sheet."""
        round_ = step // STEPS_A_ROUND
        if round_ not in self.rounds:
            (self.playing or self._play(round_)).result()
            self.playing = self._play(round_ + 1)
            kept = range(max(0, 2 * round_ // 3 - 2), round_ + 1)
            self.rounds = {it: self.rounds.get(it) or list(read(self._file(it))) for it in kept}
            by_rows = defaultdict(list)
            for lessons in self.rounds.values():
                for lesson in lessons:
                    by_rows[lesson.cells.shape[1]].append(lesson)
            self.by_rows = list(by_rows.values())
            self.cells = [sum(lesson.cells.size for lesson in it) for it in self.by_rows]
        rng = random.Random((self.seed << 32) + step)
        return rng.choices(rng.choices(self.by_rows, self.cells)[0], k=4 * LESSONS_A_STEP)


def main() -> None:
    """Play on one core, and train on another."""
    parser = argparse.ArgumentParser("python -m training.fights", description=__doc__)
    parser.add_argument("player", help="the program train")
    parser.add_argument("records", help="a folder of SGF files")
    parser.add_argument("work", type=Path, help="the folder for the lessons and the network")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.manual_seed(args.seed)
    args.work.mkdir(parents=True, exist_ok=True)
    network = Trunk(PLANES)
    network.grow(BLOCKS)
    network.precision = torch.bfloat16
    club = Club(network, [args.player, args.records, "fights"], args.work, args.seed)
    steps, saved = args.rounds * STEPS_A_ROUND, args.work / "fight.bin"
    fit(network, lambda it: losses(network, club.draw(it)), RECIPE, steps, saved.with_suffix(".pt"))
    network.save(saved)
    print(saved)


if __name__ == "__main__":
    main()
