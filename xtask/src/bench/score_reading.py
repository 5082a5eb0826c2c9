#!/usr/bin/env python3
"""Score a GTP engine's `attack` and `defend` on a table of capture problems.

score_reading.py ../shared/data/reading/problems.tsv plywise go gtp
score_reading.py ../shared/data/reading/problems.tsv gnugo --mode gtp
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Score(NamedTuple):
    verdicts: int
    verdicts_and_moves: int
    seconds: float
    misses: list[str]


def score(rows: list[list[str]], engine: list[str]) -> Score:
    with tempfile.TemporaryDirectory() as folder:
        script = ""
        for name, command, point, _, sgf in rows:
            Path(folder, f"{name}.sgf").write_text(sgf)
            script += f"loadsgf {folder}/{name}.sgf\n{name} {command} {point}\n"
        start = time.perf_counter()
        replies = subprocess.run(
            engine, input=script + "quit\n", text=True, capture_output=True, check=True
        ).stdout
        seconds = time.perf_counter() - start
    answers = dict(re.findall(r"^=(\d+) +(.*?) *$", replies, re.MULTILINE))
    verdicts, misses = 0, []
    for name, command, point, expected, _ in rows:
        got = answers.get(name, "no answer")
        verdicts += bool(re.fullmatch(expected.split()[0], got.split()[0]))
        code, _, moves = expected.partition(" ")
        if not re.fullmatch(f"{code} ({moves})" if moves else code, got, re.IGNORECASE):
            misses.append(f"{name} {command} {point}: expected {expected}, got {got}")
    return Score(verdicts, len(rows) - len(misses), seconds, misses)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    table = [line.split("\t") for line in Path(sys.argv[1]).read_text().splitlines()[1:]]
    result = score(table, sys.argv[2:])
    print(*result.misses, sep="\n")
    print(
        f"of {len(table)}: {result.verdicts} verdicts, "
        f"{result.verdicts_and_moves} with the move, {result.seconds:.2f} s"
    )
