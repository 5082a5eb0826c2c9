"""Replays the main line of each game in a folder with sgfmill, under simple ko and no suicide."""

import sys
from pathlib import Path

from sgfmill import boards, sgf


def is_legal(game: sgf.Sgf_game) -> bool:
    board = boards.Board(game.get_size())
    ko, taker = None, None
    for node in game.main_sequence_iter():
        if node.has_setup_stones():
            board.apply_setup(*node.get_setup_stones())
        color, point = node.get_move()
        if point is None:
            ko = None if color else ko
            continue
        if board.get(*point) or (point == ko and color != taker):
            return False
        ko, taker = board.play(*point, color), color
        if not board.get(*point):
            return False
    return True


def main(folder: Path) -> None:
    verdicts = [is_legal(sgf.Sgf_game.from_bytes(path.read_bytes())) for path in folder.iterdir()]
    print(f"{verdicts.count(True)} sound, {verdicts.count(False)} illegal")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
