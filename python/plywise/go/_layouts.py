"""Reading other libraries' observations. The library writes them."""

import math
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arguments import one_of
from .._arrays import cell_codes, first_index, narrowed, shaped

Layout = Literal["plain", "pettingzoo", "openspiel"]


def stone_type(layout: Layout) -> type[np.generic]:
    """Return the dtype of a layout's stones."""
    return np.bool_ if layout == "pettingzoo" else np.int8


def to_cells(
    board: ArrayLike, layout: Layout, to_move: int | None
) -> tuple[NDArray[np.uint8], int]:
    """Return the stones as 0, 1 and 2, in the layout's order of rows, and the side to move."""
    if one_of("layout", layout, get_args(Layout)) == "plain":
        return cell_codes("board", shaped("board", board, (None, None))), to_move or 1
    array = (
        _unflattened(board) if layout == "openspiel" else shaped("board", board, (None, None, 17))
    )
    planes = narrowed("board", array, np.uint8, 0, 1)
    if layout == "pettingzoo":
        planes = np.moveaxis(planes, -1, 0)
    named = 2 if planes[-1].any() else 1
    if layout == "pettingzoo" and not to_move and _opener(planes, named) == 2:
        raise ValueError(
            "board shows White placing the first stone, so it may be the waiting player's "
            "observation, whose colours would be swapped; pass to_move="
        )
    to_move = to_move or named
    # PettingZoo puts the side that waits first.
    black, white = planes[1::-1] if layout == "pettingzoo" and to_move == 1 else planes[:2]
    if (both := (black & white) == 1).any():
        raise ValueError(f"the point {first_index(both)} of board holds a stone of each side")
    return np.ascontiguousarray(black + white + white, np.uint8), to_move


def _unflattened(board: ArrayLike) -> NDArray[Any]:
    """Return OpenSpiel's planes, which its `observation_tensor` gives as one list."""
    array = shaped("board", board, (4, None, None), (None,))
    if array.ndim > 1:
        return array
    side = math.isqrt(len(array) // 4)
    if len(array) != 4 * side * side:
        raise ValueError(f"board has {len(array)} values, which are not four square planes")
    return array.reshape(4, side, side)


def _opener(planes: NDArray[np.uint8], to_move: int) -> int | None:
    """Return who placed the game's first stone, if PettingZoo's eight positions reach back to it.

    Their last plane names the observer, who need not be the side to move.
    """
    counts = planes[:16].reshape(8, 2, -1).sum(axis=-1)
    shown = np.flatnonzero(counts.any(axis=1))
    if len(shown) == 0 or shown[-1] == 7 or counts[shown[-1]].tolist() != [1, 0]:
        return None
    return to_move if shown[-1] % 2 else 3 - to_move
