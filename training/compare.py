"""Holds the library's network against the trainer's, and times it beside other back ends.

It needs onnx and onnxruntime. Each program gets one thread and one position at a time.
"""

import argparse
import io
import json
import shlex
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import Tensor

from plywise import go

from .planes import inputs_of
from .student import Student, tensors

BUILT_IN = Path(__file__).parents[1] / "crates/plywise-network/board.bin"
POSITIONS, MOVES, ROUNDS = 100, 120, 3


class Export(torch.nn.Module):
    """The network, with one output."""

    def __init__(self, student: Student) -> None:
        super().__init__()
        self.student = student

    def forward(self, bits: Tensor, chains: Tensor) -> Tensor:
        """Return the ownership."""
        return self.student.outputs(bits, chains).ownership


def milliseconds(work: Callable[[int], object]) -> float:
    """Return the time for a position, in the best of some rounds."""

    def round_time() -> float:
        start = time.perf_counter()
        for index in range(POSITIONS):
            work(index)
        return time.perf_counter() - start

    return 1000 * min(round_time() for _ in range(ROUNDS)) / POSITIONS


def onnx_runtime(student: Student, games: list[go.Game]) -> float:
    """Time the same weights in 32-bit floats. The planes are made beforehand."""
    inputs, model = inputs_of(games), io.BytesIO()
    feeds = dict(zip(["bits", "chains"], (it.numpy() for it in tensors(inputs)), strict=True))
    example = tuple(torch.from_numpy(it[:1]) for it in feeds.values())
    torch.onnx.export(Export(student), example, model, input_names=[*feeds], dynamo=False)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.getvalue(), options)
    return milliseconds(lambda at: session.run(None, {k: v[at, None] for k, v in feeds.items()}))


def katago(command: str, games: list[go.Game]) -> float:
    """Time one visit. Each query has another komi, so that none comes from its cache."""
    pipe, komis = subprocess.PIPE, iter(range(POSITIONS * ROUNDS))
    with subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True) as engine:

        def ask(index: int) -> None:
            assert engine.stdin and engine.stdout
            moves = [(color[0], point) for color, point in games[index].moves]
            query = {"id": "", "moves": moves, "rules": "japanese", "maxVisits": 1}
            query |= {"komi": next(komis) // POSITIONS, "boardXSize": 19, "boardYSize": 19}
            print(json.dumps(query), file=engine.stdin, flush=True)
            assert "rootInfo" in engine.stdout.readline()

        return milliseconds(ask)


def main() -> None:
    """Print the largest difference, and the times."""
    parser = argparse.ArgumentParser("python -m training.compare", description=__doc__)
    parser.add_argument("records", type=Path, help="a folder of even games on 19x19")
    parser.add_argument("--katago", metavar="COMMAND", help="its analysis engine")
    args = parser.parse_args()

    torch.set_num_threads(1)
    files = sorted(args.records.rglob("*.sgf"))[: 2 * POSITIONS]
    games = [go.Game.from_sgf(it.read_bytes(), moves=MOVES, rules="japanese") for it in files]
    games = [it for it in games if it.size == (19, 19) and it.to_move == "black"][:POSITIONS]
    student = Student().load(BUILT_IN)
    with torch.no_grad():
        expected = student.judge(inputs_of(games)).ownership.tanh().numpy()
    found = go.estimate(games, nodes=0).ownership.reshape(expected.shape)
    print(f"the ownership differs from the trainer's by at most {abs(found - expected).max():.3f}")
    assert np.allclose(found, expected, atol=0.1)

    print(f"plywise: {milliseconds(lambda at: games[at]._game.estimate_row(0)):.2f} ms")
    print(f"ONNX Runtime: {onnx_runtime(student, games):.2f} ms")
    if args.katago:
        print(f"KataGo: {katago(args.katago, games):.2f} ms")


if __name__ == "__main__":
    main()
