"""SGF collections as arrays."""

import logging
import math
from dataclasses import dataclass
from typing import Any, NoReturn, Self

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arguments import whole
from .._pickling import Result
from ._arguments import Paths, Size, board_size, existing_paths
from ._layouts import Layout, stone_type

_MAX_SGF_SIDE = 52
_MAX_BATCH_BYTES = 1 << 30

_log = logging.getLogger("plywise")


@dataclass(frozen=True, eq=False)
class Batch(Result):
    """n positions, each as it stood before a move. `len` gives n.

    Attributes:
        stones: As `Game.to_array`; in the plain layout, shape (n, rows, columns).
        liberties: As `Game.liberties`; shape (n, rows, columns).
        legal: As `Game.legal_mask`; shape (n, rows * columns + 1).
        to_move: 1 for Black and 2 for White.
        move: The action that was played.
        result: 1 if the side to move won, -1 if it lost, and 0 if the record names no winner.
    """

    stones: NDArray[Any]
    liberties: NDArray[np.uint8]
    legal: NDArray[np.bool_]
    to_move: NDArray[np.int8]
    move: NDArray[np.int64]
    result: NDArray[np.int8]

    def __len__(self) -> int:
        return len(self.move)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} positions, stones {self.stones.shape}>"


@dataclass(frozen=True)
class Skipped(Result):
    """A game that gave no positions.

    Attributes:
        file: The path, or "ARCHIVE/MEMBER".
        game: Its number in the file, from 1; 0 if the file cannot be read.
        reason: "unreadable", "damaged", "size", or "illegal" for a move of the main line.
        message: The place and the cause, in words.
    """

    file: str
    game: int
    reason: str
    message: str


class Batches:
    """An iterator of `Batch`es with every main-line move of a collection, in a fixed order.

    Memory stays flat, however large the collection. Each batch has new arrays.

    Args:
        paths: One path or several: records, folders, and .zip, .tar or .tar.gz archives. Files in
            them that are not named as records are skipped, and logged at the end.
        batch_size: The positions in each batch. Only the last may have fewer.
        size: A side, or (columns, rows). Games on other boards are skipped.
        rules: In place of each record's own, or else "japanese".
        layout: "pettingzoo" or "openspiel", for all arrays and actions.
        symmetries: Give each position eight times in a row, turned and mirrored, the original
            first; four times if the board is not square.
        drop_last: Leave out a last batch that has fewer positions.
        encoding: Such as "GBK", in place of each record's own, or else a guess.

    Attributes:
        skipped: The games skipped so far. Their number is also logged at the end.
    """

    def __init__(
        self,
        paths: Paths,
        batch_size: int = 256,
        *,
        size: Size = 19,
        rules: str | None = None,
        layout: Layout = "plain",
        symmetries: bool = False,
        drop_last: bool = False,
        encoding: str | None = None,
    ) -> None:
        columns, rows = board_size(size, _MAX_SGF_SIDE)
        source = _native.Batches(
            existing_paths(paths), (columns, rows), layout, bool(symmetries), rules, encoding
        )
        fields: list[tuple[list[int], type[np.generic]]] = [
            (source.shape, stone_type(layout)),
            ([rows, columns], np.uint8),
            ([rows * columns + 1], np.bool_),
            ([], np.int8),
            ([], np.int64),
            ([], np.int8),
        ]
        row_bytes = sum(math.prod(shape) * np.dtype(kind).itemsize for shape, kind in fields)
        self._batch_size = whole("batch_size", batch_size, 1, _MAX_BATCH_BYTES // row_bytes)
        self._forms = [((self._batch_size, *shape), np.dtype(kind)) for shape, kind in fields]
        self._drop_last = drop_last
        self._source: _native.Batches | None = source
        # The batch under way, which a call that was interrupted leaves to the next.
        self._arrays: list[NDArray[Any]] = []
        self.skipped: list[Skipped] = []

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Batch:
        if self._source is None:
            raise StopIteration
        arrays = self._arrays = self._arrays or [np.empty(*form) for form in self._forms]
        stones, liberties, legal, *others = arrays
        count = self._source.fill(stones.view(np.uint8), liberties, legal.view(np.uint8), *others)
        self._arrays = []
        self.skipped += [Skipped(*fields) for fields in self._source.take_skipped()]
        if count == self._batch_size:
            return Batch(*arrays)
        for note in self._source.notes():
            _log.warning("%s", note)
        self._source = None
        if self.skipped:
            _log.warning("games skipped: %d; see Batches.skipped", len(self.skipped))
        if count == 0 or self._drop_last:
            raise StopIteration
        return Batch(*(array[:count] for array in arrays))

    def __repr__(self) -> str:
        return f"<Batches of {self._batch_size} positions, {len(self.skipped)} games skipped>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("Batches reads open files, and cannot be pickled; send the paths instead")
