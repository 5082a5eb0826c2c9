#!/usr/bin/env python3
"""Score `go score` on public sets of finished positions, read from a checkout of each.

    score_positions.py online-go goban/test/autoscore_test_files plywise
    score_positions.py goscorer goscorer/python/expected_test_output plywise

For online-go the dead stones must be exact, but for points that the set leaves open. For goscorer
the dead stones are given, and each point of territory must be exact.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from string import ascii_letters

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"


def cells(rows: list[str]) -> Iterator[tuple[int, int, str]]:
    return ((x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row))


def name(rows: list[str], x: int, y: int) -> str:
    return f"{COLUMNS[x]}{len(rows) - y}" if len(rows[0]) <= 25 else f"{y + 1},{x + 1}"


def ownership(plywise: str, rows: list[str], black: str, white: str, *flags: str) -> list[str]:
    """Each point's owner after two passes, with the stones of `rows` written as those letters."""
    setup = ""
    for key, letters in (("AB", black), ("AW", white)):
        stones = [(x, y) for x, y, cell in cells(rows) if cell in letters]
        values = "".join(f"[{ascii_letters[x]}{ascii_letters[y]}]" for x, y in stones)
        setup += key + values if values else ""
    sgf = f"(;SZ[{len(rows[0])}:{len(rows)}]RU[Japanese]KM[0]{setup};B[];W[])"
    command = [plywise, "go", "score", "--json", *flags]
    run = subprocess.run(command, input=sgf, text=True, capture_output=True, check=True)
    return list(json.loads(run.stdout)["ownership"])


def online_go(path: Path, plywise: str) -> list[str]:
    """The stones that are judged wrongly."""
    case = json.loads(path.read_text())
    rows, right = [row.upper() for row in case["board"]], case["correct_ownership"]
    found = ownership(plywise, rows, "B", "W")
    stones = [(x, y, cell) for x, y, cell in cells(rows) if cell != " " and right[y][x] != "*"]
    return [name(rows, x, y) for x, y, c in stones if (found[y][x] == c) != (right[y][x] == c)]


def goscorer(path: Path, plywise: str) -> list[str]:
    """The points that are counted otherwise: + for plywise's territory, - for goscorer's."""
    parts = re.split(r"^[A-Z ]+:\n", path.read_text(), flags=re.MULTILINE)
    rows, right = parts[1].split(), parts[2].split()
    dead = [name(rows, x, y) for x, y, cell in cells(rows) if cell in "bw"]
    found = ownership(plywise, rows, "xb", "ow", "--dead", *dead)
    return [
        ("-" if found[y][x] == "." else "+") + name(rows, x, y)
        for x, y, cell in cells(rows)
        if cell not in "xo" and found[y][x] != {"z": "B", "a": "W"}.get(right[y][x], ".")
    ]


if __name__ == "__main__":
    sets = {"online-go": (online_go, "*.json"), "goscorer": (goscorer, "*.txt")}
    if len(sys.argv) != 4 or sys.argv[1] not in sets:
        sys.exit(__doc__)
    compare, pattern = sets[sys.argv[1]]
    paths = sorted(Path(sys.argv[2]).glob(pattern))
    misses = {path.stem: points for path in paths if (points := compare(path, sys.argv[3]))}
    for case, points in misses.items():
        print(f"{case}: {' '.join(points)}")
    print(f"of {len(paths)}: {len(paths) - len(misses)} exact")
