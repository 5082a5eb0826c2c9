"""Winning drops of a batch."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import sides, thread_count, whole
from .._arrays import at, first_index, shaped
from ._layouts import MAX_SIDE, STANDARD, Layout, Size, checked, to_plain


def winning_moves(
    boards: ArrayLike,
    player: int | ArrayLike = 1,
    *,
    layout: Layout = "plain",
    size: Size = STANDARD,
    connect: int = 4,
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """Return, for each board and column, whether a drop by `player` completes a line.

    Any arrangement of pieces will do. The piece lands in the lowest empty cell of its column, and
    the line must pass through it.

    Args:
        boards: Shape (n, 6, 7), top row first: 0 is empty, and the players are 1, and 2 or -1.
        player: 1, or 2 or -1, for all boards or for each. Of two planes, 1 has the first.
        layout: "kaggle", "planes", "pettingzoo", "openspiel" or "openspiel-1.5" for other shapes.
        size: (columns, rows), each up to 32.
        connect: The length of a line.
        threads: The most threads to use; by default, one for each core.

    Returns:
        Booleans of shape (n, 7).
    """
    size = sides(size, MAX_SIDE)
    connect, threads = whole("connect", connect, 1, MAX_SIDE), thread_count(threads)
    array = checked("boards", boards, layout, size, batch=True)
    players = _players(player, len(array))

    def judge(cells: NDArray[np.uint8]) -> NDArray[np.bool_] | None:
        answers = []
        for number in range(players.min(initial=2), players.max(initial=1) + 1) or [1]:
            wins = np.empty((len(array), size[0]), np.uint8)
            if not _native.winning_moves(
                cells.ravel(), size, number, connect, threads, wins.ravel()
            ):
                return None
            answers.append(wins.view(np.bool_))
        return answers[0] if len(answers) == 1 else np.where(players[:, None] == 1, *answers)

    # Bytes are judged where they lie. If one is wrong, `to_plain` names it.
    are_bytes = array.dtype in (np.uint8, np.int8) and layout in ("plain", "kaggle")
    wins = judge(array.view(np.uint8)) if are_bytes else None
    if wins is None:
        wins = judge(to_plain("boards", array, layout, size, batch=True))
    assert wins is not None
    return wins


def _players(player: int | ArrayLike, boards: int) -> NDArray[np.uint8]:
    """Return 1 or 2 for all boards, or for each."""
    given = shaped("player", player, (boards,)) if np.ndim(player) else np.array([player])
    if not (known := np.isin(given, (1, 2, -1))).all():
        index = first_index(~known)
        raise ValueError(
            f"{at('player', index[: np.ndim(player)])} is {given[index]}, not 1, 2 or -1"
        )
    return np.where(given == 1, 1, 2).astype(np.uint8)
