"""Other libraries' boards, to and from plain ones: top row first, with 0, 1 and 2."""

from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arguments import one_of
from .._arrays import at, first_index, narrowed, shaped

Layout = Literal["plain", "kaggle", "pettingzoo", "openspiel"]
Size = tuple[int, int]
STANDARD: Size = (7, 6)
MAX_SIDE = 32
_LAYOUTS = get_args(Layout)


def checked(
    name: str, value: ArrayLike, layout: Layout, size: Size, *, batch: bool
) -> NDArray[Any]:
    """Return `value` as an array in the shape of `layout`."""
    columns, rows = size
    shapes: dict[str, list[tuple[int, ...]]] = {
        "plain": [(rows, columns)],
        "kaggle": [(rows * columns,)],
        "pettingzoo": [(rows, columns, 2)],
        "openspiel": [(3, rows, columns), (3 * rows * columns,)],
    }
    lead = (None,) if batch else ()
    return shaped(name, value, *(lead + s for s in shapes[one_of("layout", layout, _LAYOUTS)]))


def to_plain(
    name: str, array: NDArray[Any], layout: Layout, size: Size, *, batch: bool
) -> NDArray[np.uint8]:
    """Return a `checked` array as contiguous plain boards."""
    shape = (*array.shape[:batch], size[1], size[0])
    if layout in ("plain", "kaggle"):
        return narrowed(name, array, np.uint8, 0, 2).reshape(shape)
    flags = narrowed(name, array, np.uint8, 0, 1)
    if layout == "pettingzoo":
        first, second = flags[..., 0], flags[..., 1]
        if (both := (first & second).view(np.bool_)).any():
            raise ValueError(f"{at(name, first_index(both))} holds a piece of each player")
    else:
        first, second, empty = np.moveaxis(flags.reshape(*shape[:-2], 3, *shape[-2:]), -3, 0)
        if (wrong := first + second + empty != 1).any():
            *board, row, column = first_index(wrong)
            raise ValueError(f"{at(name, (*board, ':', row, column))} must have exactly one 1")
        first, second = first[..., ::-1, :], second[..., ::-1, :]
    return np.ascontiguousarray(first + second + second, np.uint8)


def from_plain(board: NDArray[np.uint8], layout: Layout, to_move: int) -> NDArray[np.int8]:
    """Return one plain board in `layout`, as the player `to_move` sees it."""
    one_of("layout", layout, _LAYOUTS)
    if layout == "pettingzoo":
        return np.stack([board == to_move, board == 3 - to_move], axis=-1).view(np.int8)
    if layout == "openspiel":
        return np.stack([board[::-1] == cell for cell in (1, 2, 0)]).astype(np.int8)
    return (board.ravel() if layout == "kaggle" else board).view(np.int8)
