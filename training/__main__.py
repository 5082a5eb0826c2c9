"""Labels positions with a KataGo network, and trains plywise's own on them.

Run it again with the same work folder, and it goes on where it stopped.
"""

import argparse
import itertools
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from .fit import Recipe, fit
from .planes import Inputs
from .positions import Club, Shard
from .student import Student
from .teacher import Teacher


class Stage(NamedTuple):
    """Its new shards are played by the network of the stage before, which it then trains on."""

    shards: int
    blocks: int
    steps: int


STAGES = [Stage(shards=10, blocks=2, steps=3000), Stage(shards=140, blocks=8, steps=35_000)]
BATCH = 32
WEIGHTS = {"policy": 0.6, "soft": 0.8, "ownership": 0.1, "lead": 0.015, "spread": 0.05}
RECIPE = Recipe(WEIGHTS, muon_rate=0.005, adam_rate=1e-3, fall=1)


def shard(path: Path, club: Club, teacher: Teacher) -> Shard:
    """Return the shard that is kept at `path`, after making it if there is none."""
    if not path.exists():
        with path.with_suffix(".part").open("wb") as file:
            np.savez(file, *club.shard(teacher))
        path.with_suffix(".part").replace(path)
        print(f"labelled {path}", file=sys.stderr)
    with np.load(path) as arrays:
        return Shard(*arrays.values())


def batches(shards: list[Shard], seed: int) -> Iterator[Shard]:
    """Yield batches for ever, each of one size, and every position once before any comes again."""
    sizes = defaultdict(list)
    for shard in shards:
        sizes[shard.bits.shape[1:]].append(shard)
    pools = [Shard(*map(np.concatenate, zip(*alike, strict=True))) for alike in sizes.values()]
    random = np.random.default_rng(seed)
    while True:
        epoch = [
            (pool, rows)
            for pool in pools
            for rows in random.permutation(len(pool.lead)).reshape(-1, BATCH)
        ]
        for index in random.permutation(len(epoch)):
            pool, rows = epoch[index]
            yield Shard(*(field[rows] for field in pool))


def train(student: Student, shards: list[Shard], steps: int, checkpoint: Path) -> None:
    """Fit it to the shards. A run that is resumed passes over the batches that it has had."""
    numbered = enumerate(batches(shards, steps))

    def losses(step: int) -> dict[str, Tensor]:
        _, batch = next(itertools.dropwhile(lambda it: it[0] < step, numbered))
        return student.losses(Inputs(batch.bits, batch.chains), *map(torch.tensor, batch[2:]))

    fit(student, losses, RECIPE, steps, checkpoint)


def main() -> None:
    """Run what is left of the stages."""
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("teacher", type=Path, help="a .bin.gz network of KataGo's g170 run")
    parser.add_argument("records", type=Path, help="a folder of SGF files")
    parser.add_argument("work", type=Path, help="the folder for labels, checkpoints and networks")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--device", default="cpu", help="such as cuda")
    parser.add_argument("--start", type=Path, help="a network to go on from, in the last stage")
    parser.add_argument("--scale", type=int, default=1, help="multiplies the shards and steps")
    args = parser.parse_args()

    torch.set_default_device(args.device)
    args.work.mkdir(parents=True, exist_ok=True)
    teacher, records = Teacher(args.teacher), sorted(args.records.rglob("*.sgf"))
    player = Student().load(args.start) if args.start else None
    shards: list[Shard] = []
    for number, stage in list(enumerate(STAGES, 1))[-1 if player else 0 :]:
        for index in range(stage.shards * args.scale):
            club = Club(records, player, [args.seed, number, index])
            shards.append(shard(args.work / f"shard-{number}-{index}.npz", club, teacher))
        torch.manual_seed(args.seed)
        student, saved = player or Student(), args.work / f"network-{number}.bin"
        student.grow(stage.blocks)
        train(student, shards, stage.steps * args.scale, args.work / f"checkpoint-{number}.pt")
        student.save(saved)
        player = Student().load(saved)
    print(saved)


if __name__ == "__main__":
    main()
