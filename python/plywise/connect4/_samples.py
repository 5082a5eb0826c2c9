"""Positions to train and test on."""

import math

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arguments import seed_or_random, whole
from ._layouts import STANDARD, Layout, Size, shape_of
from ._position import empty_board

_MAX_POSITIONS = 1 << 24


def random_positions(
    count: int,
    plies: int | tuple[int, int],
    *,
    seed: int | None = None,
    layout: Layout = "plain",
    size: Size = STANDARD,
    connect: int = 4,
) -> NDArray[np.int8]:
    """Return `count` boards of unfinished random games. Some may be the same.

    Args:
        count: How many.
        plies: The number of pieces, or (fewest, most), between which it is drawn evenly.
        seed: One seed always gives the same boards.
        layout: That of the boards.
        size: (columns, rows).
        connect: The length of a winning line.
    """
    start = empty_board(size, connect)
    shape, last = shape_of(layout, start.size()), math.prod(start.size()) - 1
    fewest, most = plies if isinstance(plies, tuple | list) else (plies, plies)
    span = whole("plies", fewest, 0, last), whole("plies", most, fewest, last)
    count = whole("count", count, 0, _MAX_POSITIONS)
    cells = _native.random_positions(start, count, span, layout, seed_or_random(seed))
    if len(cells) < count * math.prod(shape):
        raise ValueError(f"random games on this board end before they have {most} pieces")
    return cells.reshape(count, *shape)


def all_positions(
    ply: int,
    *,
    finished: bool = True,
    mirrors: bool = True,
    layout: Layout = "plain",
    size: Size = STANDARD,
    connect: int = 4,
) -> NDArray[np.int8]:
    """Return every board that a game can have after `ply` drops, once each, in a fixed order.

    Args:
        ply: The number of pieces.
        finished: Include the boards on which the last drop ended the game.
        mirrors: Include both a board and its mirror image.
        layout: That of the boards.
        size: (columns, rows).
        connect: The length of a winning line.
    """
    start = empty_board(size, connect)
    shape, ply = shape_of(layout, start.size()), whole("ply", ply, 0, math.prod(start.size()))
    wanted = bool(finished), bool(mirrors)
    cells = _native.all_positions(start, ply, wanted, layout, _MAX_POSITIONS)
    if cells is None:
        raise ValueError(f"ply {ply}, or one before it, has more than 2**24 positions")
    return cells.reshape(-1, *shape)
