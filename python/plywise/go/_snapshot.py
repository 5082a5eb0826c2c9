"""Independent queries on one fixed board."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arrays import at, cell_codes, first_index, narrowed, shaped
from .._pickling import Result, State, Versioned
from ._arguments import Color, color_code

_MAX_POINTS = 1 << 28
_MAX_QUERIES = 1 << 28


@dataclass(frozen=True, eq=False)
class Placements(Result):
    """The answers of `Snapshot.what_if`, as arrays with one entry for each query.

    Attributes:
        legal: Whether the rules allow the move.
        occupied: Whether the point holds a stone. If so, the other arrays hold 0.
        suicide: Whether the stone's chain is left with no liberty, which some rules allow.
        captured: How many stones it captures.
    """

    legal: NDArray[np.bool_]
    occupied: NDArray[np.bool_]
    suicide: NDArray[np.bool_]
    captured: NDArray[np.int32]


class Snapshot(Versioned):
    """A fixed position of up to 2**28 points, for many independent queries.

    Any arrangement of stones will do. There is no history, so ko is not judged.

    Args:
        board: Shape (rows, columns), top row first: 0 is empty, 1 black, and 2 or -1 white.
    """

    def __init__(self, board: ArrayLike) -> None:
        array = shaped("board", board, (None, None))
        if not 0 < array.size <= _MAX_POINTS:
            raise ValueError(f"board has shape {array.shape}, and must have 1 to 2**28 points")
        self._size = array.shape[1], array.shape[0]
        cells = cell_codes("board", array)
        self._snapshot = _native.Snapshot(self._size, cells.ravel())

    def what_if(
        self, points: ArrayLike, color: Color | ArrayLike, *, rules: str = "japanese"
    ) -> Placements:
        """Return what a stone on each of `points` would do. The board does not change.

        Args:
            points: Shape (n, 2): a row and a column, from 0 at the top left.
            color: "black" or "white" for all, or shape (n,): 1 for black and 2 for white.
            rules: A rule set, or "no-capture", under which opposing stones are not taken first.
        """
        places = self._places(shaped("points", points, (None, 2)))
        if isinstance(color, str | int | np.integer):
            code = color_code(color if isinstance(color, str) else int(color))
            colors = np.full(len(places), code, np.uint8)
        else:
            colors = narrowed("color", shaped("color", color, (len(places),)), np.uint8, 1, 2)
        answers = np.empty((len(places), 4), np.int32)
        self._snapshot.what_if(places.ravel(), colors, rules, answers.ravel())
        legal, occupied, suicide, captured = answers.T
        return Placements(legal == 1, occupied == 1, suicide == 1, captured.copy())

    def to_array(self) -> NDArray[np.int8]:
        """Return the board."""
        cells = np.empty(self._size[::-1], np.uint8)
        self._snapshot.write_cells(cells.ravel())
        return cells.view(np.int8)

    @property
    def size(self) -> tuple[int, int]:
        """(columns, rows)."""
        return self._size

    def __repr__(self) -> str:
        return f"<Snapshot {self._size[0]}x{self._size[1]}>"

    def _places(self, points: NDArray[Any]) -> NDArray[np.uint32]:
        if len(points) > _MAX_QUERIES:
            raise ValueError(f"one call takes at most 2**28 points, not {len(points)}")
        shape = self._size[::-1]
        places = narrowed("points", points, np.uint32, 0, max(shape) - 1)
        if shape[0] != shape[1] and (outside := places >= shape).any():
            index = first_index(outside)
            limit = shape[index[1]] - 1
            raise ValueError(
                f"{at('points', index)} is {places[index]}, not an integer from 0 to {limit}"
            )
        return places

    def _state(self) -> State:
        return {"size": self._size, "cells": self.to_array().tobytes()}

    def _restore(self, state: State) -> None:
        Snapshot.__init__(
            self, np.frombuffer(state["cells"], np.uint8).reshape(state["size"][::-1])
        )
