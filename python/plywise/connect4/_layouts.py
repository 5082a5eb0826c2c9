"""Other libraries' boards, to and from plain ones: top row first, with 0, 1 and 2."""

from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arguments import one_of
from .._arrays import at, first_index, narrowed, shaped

Layout = Literal["plain", "kaggle", "pettingzoo", "openspiel", "openspiel-1.5"]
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
    shapes["openspiel-1.5"] = shapes["openspiel"]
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
        if layout == "openspiel-1.5":
            # The waiting player comes first, and began only if a piece ahead.
            began = (_count(first) > _count(second))[..., None, None]
            first, second = np.where(began, first, second), np.where(began, second, first)
        _refuse_swapped(name, first, second, layout)
    return np.ascontiguousarray(first + second + second, np.uint8)


def _count(planes: NDArray[np.uint8]) -> NDArray[np.int16]:
    return np.asarray(planes.sum(axis=(-2, -1), dtype=np.int16))


def _refuse_swapped(
    name: str, first: NDArray[np.uint8], second: NDArray[np.uint8], layout: Layout
) -> None:
    """Refuse a board that a game could reach only if the player in `second` had begun."""
    ahead = _count(second) - _count(first)
    filled = first | second
    on_top = filled.copy()
    on_top[..., 1:, :] &= 1 - filled[..., :-1, :]
    stands = (filled[..., 1:, :] >= filled[..., :-1, :]).all(axis=(-2, -1))

    def could_begin(one: NDArray[np.uint8], other: NDArray[np.uint8]) -> NDArray[np.bool_]:
        """With equal counts, the first piece is at the bottom and the last on top of a column."""
        return np.asarray(one[..., -1, :].any(axis=-1) & (other & on_top).any(axis=(-2, -1)))

    level = (ahead == 0) & could_begin(second, first) & ~could_begin(first, second)
    if (swapped := np.asarray(stands & ((ahead == 1) | level))).any():
        remedy = (
            "OpenSpiel 1.5's planes need layout='openspiel-1.5'"
            if layout == "openspiel"
            else "take the observation of the player to move"
        )
        raise ValueError(f"{at(name, first_index(swapped))} has its colours swapped: {remedy}")


def from_plain(board: NDArray[np.uint8], layout: Layout, to_move: int) -> NDArray[np.int8]:
    """Return one plain board in `layout`, as the player `to_move` sees it."""
    one_of("layout", layout, _LAYOUTS)
    if layout == "pettingzoo":
        return np.stack([board == to_move, board == 3 - to_move], axis=-1).view(np.int8)
    if layout in ("openspiel", "openspiel-1.5"):
        order = (1, 2, 0) if layout == "openspiel" else (3 - to_move, to_move, 0)
        return np.stack([board[::-1] == cell for cell in order]).astype(np.int8)
    return (board.ravel() if layout == "kaggle" else board).view(np.int8)
