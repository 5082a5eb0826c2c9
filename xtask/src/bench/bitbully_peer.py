"""Solves `MOVES SCORE` lines with BitBully, and prints the seconds taken and the scores that agree.

Usage: bitbully_peer.py FILE warm|cleared|book
"""

import sys
import time
from pathlib import Path

from bitbully.bitbully_core import BitBullyCore, BoardCore
from bitbully_databases import BitBullyDatabases


def main(path: str, mode: str) -> None:
    book = BitBullyDatabases.get_database_path("12-ply-dist")
    solver = BitBullyCore(book) if mode == "book" else BitBullyCore()
    seconds, agreeing = 0.0, 0
    for line in Path(path).read_text().splitlines():
        moves, score = line.split(" ")
        board = BoardCore()
        board.play([int(move) - 1 for move in moves])
        if mode == "cleared":
            solver.resetTranspositionTable()
        start = time.perf_counter()
        agreeing += solver.mtdf(board, 0) == int(score)
        seconds += time.perf_counter() - start
    print(seconds, agreeing)


if __name__ == "__main__":
    main(*sys.argv[1:])
