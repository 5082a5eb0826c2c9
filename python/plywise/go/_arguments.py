"""Sizes, sides and paths, as users give them."""

import os
from collections.abc import Iterable
from pathlib import Path

from .._arguments import sides, whole

Size = int | tuple[int, int]
Color = str | int
Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

MAX_SGF_SIDE = 52
COLOR_NAMES = {1: "black", 2: "white"}
_COLOR_CODES: dict[Color, int] = {"black": 1, "b": 1, 1: 1, "white": 2, "w": 2, 2: 2}


def board_size(size: Size, longest: int) -> tuple[int, int]:
    """Return (columns, rows)."""
    if isinstance(size, tuple | list):
        return sides(size, longest)
    side = whole("size", size, 1, longest)
    return side, side


def color_code(color: Color) -> int:
    """Return 1 for Black and 2 for White."""
    code = _COLOR_CODES.get(color.lower() if isinstance(color, str) else color)
    if code is None:
        raise ValueError(f"a color is 'black' or 'white', or 1 or 2, not {color!r}")
    return code


def optional_color(color: Color | None) -> int | None:
    """As `color_code`; None stands for the side to move."""
    return None if color is None else color_code(color)


def existing_paths(paths: Paths) -> list[str]:
    """Return one path or several as a list. A mistyped one raises `FileNotFoundError` now."""
    several = [paths] if isinstance(paths, str | bytes | os.PathLike) else paths
    names = [os.fsdecode(path) for path in several]
    for name in names:
        try:
            os.stat(name)
        except OSError:
            # "ARCHIVE/MEMBER" is looked up as it is read.
            if not any(above.is_file() for above in Path(name).parents):
                raise
    # To the library, "-" is standard input.
    return [os.path.join(os.curdir, name) if name == "-" else name for name in names]
