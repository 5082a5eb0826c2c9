"""Users' arrays and nested lists, checked and turned into what the compiled module reads."""

import math
import numbers
from collections.abc import Sequence
from typing import Any, TypeGuard, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

_MAX_VALUES = 1 << 32
# NumPy reads a list into 8 bytes a value, and does not stop for Ctrl-C.
_MAX_LISTED_VALUES = 1 << 28
_MAX_DEPTH = 8
# Values are converted this many at a time: they stay in the cache, and Ctrl-C is heard.
_CHUNK = 1 << 16

Shape = tuple[int | None, ...]
"""`None` is any length."""
_Integer = TypeVar("_Integer", np.int8, np.uint8, np.uint32, np.int64)


def shaped(name: str, value: ArrayLike, *shapes: Shape) -> NDArray[Any]:
    """Return `value` as an array of numbers in one of `shapes`. An array is not copied."""
    outline = _outline(value)
    if isinstance(value, Sequence) and math.prod(outline) > _MAX_LISTED_VALUES:
        raise ValueError(f"{name} has shape {outline}, and a list has at most 2**28 values")
    if outline == (0,) and shapes[0][0] is None:
        return np.zeros([length or 0 for length in shapes[0]], np.uint8)
    try:
        array = np.asarray(value)
    except ValueError:
        shape = next((shape for shape in shapes if len(shape) == len(outline)), shapes[0])
        lengths = tuple(
            wanted or first
            for wanted, first in zip(shape, outline + (1,) * len(shape), strict=False)
        )
        _refuse_ragged(name, value, lengths)
        raise
    if not any(_fits(array.shape, shape) for shape in shapes):
        expected = " or ".join(str(shape).replace("None", "n") for shape in shapes)
        raise ValueError(f"{name} has shape {array.shape}, not {expected}")
    if array.size > _MAX_VALUES:
        raise ValueError(f"{name} has shape {array.shape}, and one call takes at most 2**32 values")
    if array.dtype.kind not in "biuf":
        # One string in a list makes NumPy turn all of it into strings, which would hide the place.
        array = np.asarray(value, dtype=object) if isinstance(value, Sequence) else array
        for index, item in np.ndenumerate(array):
            if not isinstance(item, numbers.Integral):
                raise TypeError(f"{at(name, index)} is {item!r}, not an integer")
    return array


def narrowed(
    name: str, array: NDArray[Any], dtype: type[_Integer], low: int, high: int
) -> NDArray[_Integer]:
    """Return a contiguous copy of `array`, whose values must be whole and from `low` to `high`."""
    out = np.empty(array.shape, dtype)
    step = max(1, _CHUNK // max(1, math.prod(array.shape[1:])))
    for start in range(0, len(array) if array.size else 0, step):
        part, narrow = array[start : start + step], out[start : start + step]
        if low <= part.min() and part.max() <= high:
            narrow[...] = part
            if part.dtype.kind != "f" or np.array_equal(narrow, part):
                continue
        with np.errstate(invalid="ignore"):
            first, *rest = first_index(~((part >= low) & (part <= high) & (part % 1 == 0)))
        index = (start + first, *rest)
        raise ValueError(
            f"{at(name, index)} is {array[index]}, not an integer from {low} to {high}"
        )
    return out


def integers(name: str, array: NDArray[Any]) -> NDArray[np.int64]:
    """Return `array`, whose values must be whole, as contiguous int64."""
    if array.dtype.kind == "i":
        return np.require(array, np.int64, ["C", "A"])
    return narrowed(name, array, np.int64, -(1 << 62), 1 << 62)


def cell_codes(name: str, array: NDArray[Any], *, signed: bool = False) -> NDArray[np.uint8]:
    """Return a contiguous copy of boards as 0, 1 and 2. If they have no 2, -1 may stand for it."""
    if not signed:
        try:
            return narrowed(name, array, np.uint8, 0, 2)
        except ValueError:
            if not array.min() < 0 or array.max() > 1:
                raise
    cells = narrowed(name, array, np.int8, -1, 1).view(np.uint8)
    return np.minimum(cells, 2, out=cells)


def first_index(flags: NDArray[np.bool_]) -> tuple[int, ...]:
    """Return the index of the first flag that is set."""
    return tuple(map(int, np.unravel_index(flags.argmax(), flags.shape)))


def at(name: str, index: Sequence[object]) -> str:
    """Spell an index as in `boards[2, 5, 0]`."""
    return f"{name}[{', '.join(map(str, index))}]" if index else name


def _fits(found: tuple[int, ...], shape: Shape) -> bool:
    return len(found) == len(shape) and all(
        b in (a, None) for a, b in zip(found, shape, strict=True)
    )


def _is_nested(value: object) -> TypeGuard[Sequence[object]]:
    if isinstance(value, np.ndarray):
        return value.ndim > 0
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _outline(value: object) -> tuple[int, ...]:
    """Return the shape that the first items imply, without visiting the others."""
    lengths: list[int] = []
    while _is_nested(value) and len(lengths) < _MAX_DEPTH:
        lengths.append(len(value))
        value = value[0] if len(value) else None
    return tuple(lengths)


def _refuse_ragged(
    name: str, value: object, shape: tuple[int, ...], index: tuple[int, ...] = ()
) -> None:
    if not _is_nested(value):
        if shape:
            raise ValueError(
                f"{at(name, index)} is {value!r}, not a sequence of {shape[0]}"
            ) from None
    elif not shape:
        raise ValueError(f"{at(name, index)} is a sequence, not an integer") from None
    elif len(value) != shape[0]:
        raise ValueError(f"{at(name, index)} has length {len(value)}, not {shape[0]}") from None
    else:
        for number, item in enumerate(value):
            _refuse_ragged(name, item, shape[1:], (*index, number))
