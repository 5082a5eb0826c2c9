"""Reading other libraries' boards as plain ones: top row first, with 0, 1 and 2."""

import math
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arguments import one_of
from .._arrays import at, cell_codes, first_index, narrowed, shaped

Layout = Literal["plain", "kaggle", "signed", "planes", "pettingzoo", "openspiel", "openspiel-1.5"]
Size = tuple[int, int]
STANDARD: Size = (7, 6)
MAX_SIDE = 32
_LAYOUTS = get_args(Layout)


def shape_of(layout: Layout, size: Size) -> tuple[int, ...]:
    """Return the shape of one board."""
    columns, rows = size
    shapes: dict[str, tuple[int, ...]] = {
        "kaggle": (rows * columns,),
        "planes": (2, rows, columns),
        "pettingzoo": (rows, columns, 2),
        "openspiel": (3, rows, columns),
        "openspiel-1.5": (3, rows, columns),
    }
    return shapes.get(one_of("layout", layout, _LAYOUTS), (rows, columns))


def checked(
    name: str, value: ArrayLike, layout: Layout, size: Size, *, batch: bool
) -> NDArray[Any]:
    """Return `value` as an array in the shape of `layout`."""
    shapes = [shape_of(layout, size)]
    if layout.startswith("openspiel"):
        shapes.append((math.prod(shapes[0]),))
    try:
        return shaped(name, value, *((None,) * batch + shape for shape in shapes))
    except ValueError as error:
        found = getattr(value, "shape", ())[batch:]
        if fitting := [it for it in _LAYOUTS if found == shape_of(it, size) not in shapes]:
            error.args = (f"{error}; that shape is for layout={fitting[0]!r}",)
        raise


def to_plain(
    name: str, array: NDArray[Any], layout: Layout, size: Size, *, batch: bool
) -> NDArray[np.uint8]:
    """Return a `checked` array as contiguous plain boards."""
    shape = (*array.shape[:batch], size[1], size[0])
    if layout in ("plain", "kaggle", "signed"):
        return cell_codes(name, array, signed=layout == "signed").reshape(shape)
    flags = narrowed(name, array, np.uint8, 0, 1)
    if layout in ("planes", "pettingzoo"):
        first, second = np.moveaxis(flags, -3 if layout == "planes" else -1, 0)
        if (both := (first & second).view(np.bool_)).any():
            *board, row, column = first_index(both)
            index = (*board, *":" * (layout == "planes"), row, column)
            raise ValueError(f"{at(name, index)} holds a piece of each player")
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


def to_played(
    name: str, array: NDArray[Any], layout: Layout, size: Size, *, batch: bool
) -> NDArray[np.uint8]:
    """As `to_plain`, with 1 for the player who began.

    Boards that are seen from the mover's side show it: the other side is a piece ahead.
    """
    cells = to_plain(name, array, layout, size, batch=batch)
    if layout in ("signed", "planes", "pettingzoo") or (array.size and array.min() < 0):
        is_seconds_view = (_count(cells >> 1) > _count(cells & 1))[..., None, None]
        return np.where(is_seconds_view, cells >> 1 | (cells & 1) << 1, cells)
    return cells


def _count(planes: NDArray[Any]) -> NDArray[np.int16]:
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
