#!/usr/bin/env python3
"""Score a GTP engine's `final_score` on games that were counted under territory scoring.

    score_endings.py ../shared/data/sgf/pro plywise go gtp
    score_endings.py ../shared/data/sgf/pro gnugo --mode gtp
    score_endings.py --games=100 ../shared/data/sgf/pro plywise go gtp

The engine sees only the komi and the moves. Records stop before the neutral points are filled,
and a few have a wrong or missing move, so no engine can match them all.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Ending(NamedTuple):
    name: str
    sgf: str
    margin: float  # Black's lead


class Score(NamedTuple):
    exact: int
    within_one: int
    winners: int
    seconds: float
    misses: list[str]


def margin(result: str) -> float | None:
    if found := re.fullmatch(r"([BW])\+(\d+(?:\.\d+)?)", result):
        return float(found[2]) if found[1] == "B" else -float(found[2])
    return 0 if result == "0" else None


def ending(path: Path) -> Ending | None:
    """An even 19x19 game with no variations, whose komi and margin both have a half point."""
    text = path.read_text("latin-1")
    info = dict(re.findall(r"\b(RE|KM|RU|SZ|HA|AB|AW)\[([^]]*)\]", text))
    moves = re.findall(r";\s*([BW]\[[a-t]{0,2}\])", text)
    lead = margin(info.get("RE", ""))
    if (
        lead is None
        or lead % 1 != 0.5
        or not re.fullmatch(r"\d\.5", info.get("KM", ""))
        or len(moves) < 200
        or info.get("RU", "Japanese") not in ("Japanese", "Korean")
        or info.get("SZ", "19") != "19"
        or info.keys() & {"HA", "AB", "AW"}
        or len(re.findall(r"\(\s*;", text)) > 1
    ):
        return None
    return Ending(
        path.name, f"(;GM[1]FF[4]SZ[19]RU[Japanese]KM[{info['KM']}];{';'.join(moves)})", lead
    )


def score(endings: list[Ending], engine: list[str]) -> Score:
    with tempfile.TemporaryDirectory() as folder:
        script = ""
        for number, game in enumerate(endings):
            Path(folder, f"{number}.sgf").write_text(game.sgf)
            script += f"clear_board\nloadsgf {folder}/{number}.sgf\n{number} final_score\n"
        start = time.perf_counter()
        replies = subprocess.run(
            engine, input=script + "quit\n", text=True, capture_output=True
        ).stdout
        seconds = time.perf_counter() - start
    answers = dict(re.findall(r"^=(\d+) +(\S+)", replies, re.MULTILINE))
    leads = [margin(answers.get(str(number), "")) for number in range(len(endings))]
    pairs = [
        (game.margin, lead) for game, lead in zip(endings, leads, strict=True) if lead is not None
    ]
    return Score(
        sum(a == b for a, b in pairs),
        sum(abs(a - b) <= 1 for a, b in pairs),
        sum(a * b > 0 for a, b in pairs),
        seconds,
        [
            f"{game.name}: Black leads by {game.margin}, got {lead}"
            for game, lead in zip(endings, leads, strict=True)
            if lead != game.margin
        ],
    )


if __name__ == "__main__":
    limits = [arg for arg in sys.argv[1:2] if arg.startswith("--games=")]
    del sys.argv[1 : 1 + len(limits)]
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    games = [game for path in sorted(Path(sys.argv[1]).rglob("*.sgf")) if (game := ending(path))]
    games = games[: int(limits[0].partition("=")[2])] if limits else games
    result = score(games, sys.argv[2:])
    print(*result.misses, sep="\n")
    print(
        f"of {len(games)}: {result.exact} exact, {result.within_one} within a point, "
        f"{result.winners} with the right winner, {result.seconds:.1f} s"
    )
