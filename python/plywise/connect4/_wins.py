"""Winning drops of a batch."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import sides, thread_count, whole
from ._layouts import MAX_SIDE, STANDARD, Layout, Size, checked, to_plain


def winning_moves(
    boards: ArrayLike,
    player: int = 1,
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
        boards: Shape (n, 6, 7), top row first: 0 is empty, and 1 and 2 are the players.
        player: 1 or 2. In PettingZoo's layout, 1 is the observer.
        layout: "kaggle", "pettingzoo", "openspiel" or "openspiel-1.5" for those libraries' boards.
        size: (columns, rows), each up to 32.
        connect: The length of a line.
        threads: The most threads to use; by default, one for each core.

    Returns:
        Booleans of shape (n, 7).
    """
    size = sides(size, MAX_SIDE)
    options = whole("player", player, 1, 2), whole("connect", connect, 1, MAX_SIDE)
    array = checked("boards", boards, layout, size, batch=True)
    wins = np.empty((len(array), size[0]), np.bool_)

    def judge(cells: NDArray[np.uint8]) -> bool:
        out = wins.ravel().view(np.uint8)
        return _native.winning_moves(cells.ravel(), size, *options, thread_count(threads), out)

    # Bytes are judged where they lie. If one is wrong, `to_plain` names it.
    are_bytes = array.dtype in (np.uint8, np.int8) and layout in ("plain", "kaggle")
    if not (are_bytes and judge(array.view(np.uint8))):
        judge(to_plain("boards", array, layout, size, batch=True))
    return wins
