"""Perfect play."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Final, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import sides, thread_count, whole
from .._pickling import State, Versioned
from ._layouts import MAX_SIDE, STANDARD, Layout, Size, checked, to_played
from ._position import Moves, Position, native_position
from ._results import (
    Analysis,
    Puzzle,
    Review,
    Story,
    read_analysis,
    read_puzzle,
    read_review,
    read_story,
)

FULL_COLUMN: Final = -1000
"""What `column_scores` gives a column that cannot be played."""

_BOOK_SIGNATURE = b"PLYWBOOK"
_MAX_TABLE_MIB = 1 << 20
_MAX_POSITIONS = 1 << 24
_MAX_PUZZLE_DROPS = 12
_MAX_SEED = (1 << 32) - 1

Positions = Sequence[str | Position] | ArrayLike
_Item = TypeVar("_Item")


def _read_book(path: str | os.PathLike[str]) -> bytes:
    """Return only the start of another kind of file, which may have no end."""
    with Path(path).open("rb") as file:
        start = file.read(len(_BOOK_SIGNATURE))
        return start + file.read() if start == _BOOK_SIGNATURE else start


class Solver(Versioned):
    """A solver with its own settings. The module's functions share one with the defaults.

    It keeps what it learns until it is given a board of another size. Threads may share it.

    Args:
        table_mib: The size of its table, in MiB.
        threads: The most threads to use; by default, one for each core.
        book: A file from `plywise connect4 book build`, in place of the built-in 7x6 book.
    """

    _latest: tuple[Size, _native.Solver] | None

    def __init__(
        self,
        *,
        table_mib: int = 64,
        threads: int | None = None,
        book: str | os.PathLike[str] | None = None,
    ) -> None:
        book_bytes = None if book is None else _read_book(book)
        self._restore({"table_mib": table_mib, "threads": threads, "book": book_bytes})

    def solve(self, moves: Moves | Position) -> int:
        """As `plywise.connect4.solve`."""
        position = _position(moves)
        return self._for(position.size).score(position._now)

    def best_move(self, moves: Moves | Position) -> int:
        """As `plywise.connect4.best_move`."""
        position = _position(moves)
        return self._for(position.size).best_column(position._now)

    def choose(self, moves: Moves | Position, strength: str = "perfect", *, seed: int = 0) -> int:
        """As `plywise.connect4.choose`."""
        position, seed = _position(moves), whole("seed", seed, 0, _MAX_SEED)
        return self._for(position.size).choose(position._now, strength, seed)

    def column_scores(
        self, positions: Positions, *, layout: Layout = "plain", size: Size | None = None
    ) -> NDArray[np.int16]:
        """As `plywise.connect4.column_scores`."""
        size, batch = _batch(positions, layout, size)
        scores = np.full((len(batch), size[0]), FULL_COLUMN, np.int16)
        self._for(size).column_scores(batch, scores.ravel())
        return scores

    def analyze(self, moves: Moves | Position) -> Analysis:
        """As `plywise.connect4.analyze`."""
        position = _position(moves)
        return read_analysis(self._for(position.size).analyze(position._now))

    def story(self, moves: Moves | Position, column: SupportsIndex) -> Story:
        """As `plywise.connect4.story`."""
        position = _position(moves)
        legal = position.what_if(column).moves[-1]
        return read_story(self._for(position.size).story(position._now, legal))

    def review(self, moves: Moves | Position) -> Review:
        """As `plywise.connect4.review`."""
        position = _position(moves)
        if position._start and position._start.ply():
            raise ValueError("a review needs every move, and this position came from an array")
        return read_review(self._for(position.size).review(position.moves))

    def puzzle(self, wins_in: int = 3, *, seed: int = 0, size: Size = STANDARD) -> Puzzle:
        """As `plywise.connect4.puzzle`."""
        drops = whole("wins_in", wins_in, 1, _MAX_PUZZLE_DROPS)
        solver = self._for(sides(size, MAX_SIDE))
        return read_puzzle(*solver.puzzle(drops, whole("seed", seed, 0, _MAX_SEED)))

    def __repr__(self) -> str:
        book = "" if self._book is None else f", book=<{len(self._book)} bytes>"
        return f"Solver(table_mib={self._table_mib}, threads={self._threads}{book})"

    def _for(self, size: Size) -> _native.Solver:
        latest = self._latest
        if latest is None or latest[0] != size:
            solver = _native.Solver(size, self._table_mib, thread_count(self._threads), self._book)
            latest = self._latest = size, solver
        return latest[1]

    def _state(self) -> State:
        return {"table_mib": self._table_mib, "threads": self._threads, "book": self._book}

    def _restore(self, state: State) -> None:
        self._table_mib = whole("table_mib", state["table_mib"], 1, _MAX_TABLE_MIB)
        self._threads = None if state["threads"] is None else thread_count(state["threads"])
        self._book: bytes | None = state["book"]
        self._latest = None


_shared = Solver()


def solve(moves: Moves | Position) -> int:
    """Return the score of the position after `moves`, for the player to move.

    0 is a draw. A win is `(cells + 1 - n) // 2`, where n pieces precede the winning drop, and a
    loss is the negative of the opponent's win.

    Args:
        moves: Text such as "4453", which counts columns from 1; integers, which count from 0; or
            a `Position`, which may have another size.

    Raises:
        MoveError: For a move that cannot be made.
        ValueError: If the game is over.
    """
    return _shared.solve(moves)


def best_move(moves: Moves | Position) -> int:
    """Return a column, from 0, with the best score: of several, the nearest to the centre.

    If every column loses at once, one that blocks a threat comes first.
    """
    return _shared.best_move(moves)


def choose(moves: Moves | Position, strength: str = "perfect", *, seed: int = 0) -> int:
    """Return the column, from 0, that the opponent of `plywise connect4 play` picks.

    Of equal columns, a side that cannot win takes one that sets the hardest task.

    Args:
        moves: As for `solve`.
        strength: "easy", "medium", "hard" or "perfect".
        seed: One seed always gives one answer.
    """
    return _shared.choose(moves, strength, seed=seed)


def column_scores(
    positions: Positions, *, layout: Layout = "plain", size: Size | None = None
) -> NDArray[np.int16]:
    """Return, for each position and column, the mover's score after a drop there.

    Args:
        positions: Games, as a list of `Position`s and texts such as "4453", or as
            boards of shape (n, 6, 7).
        layout: That of the boards.
        size: (columns, rows); by default that of the first `Position`, or else (7, 6).

    Returns:
        Scores of shape (n, 7), with `FULL_COLUMN` for a full column, and all across a finished
        game.
    """
    return _shared.column_scores(positions, layout=layout, size=size)


def analyze(moves: Moves | Position) -> Analysis:
    """Return each column's score, verdict and reason, and the best play to the end."""
    return _shared.analyze(moves)


def story(moves: Moves | Position, column: SupportsIndex) -> Story:
    """Return what a drop into `column`, from 0, brings and why. It may raise `MoveError`."""
    return _shared.story(moves, column)


def review(moves: Moves | Position) -> Review:
    """Grade each move of a game against perfect play, with the reasons for each mistake."""
    return _shared.review(moves)


def puzzle(wins_in: int = 3, *, seed: int = 0, size: Size = STANDARD) -> Puzzle:
    """Return a position that one column wins in `wins_in` drops. One seed gives one puzzle.

    Raises:
        ValueError: If none is found on a board of this size.
    """
    return _shared.puzzle(wins_in, seed=seed, size=size)


def _position(moves: Moves | Position) -> Position:
    return moves if isinstance(moves, Position) else Position(moves)


def _batch(
    positions: Any,  # noqa: ANN401
    layout: Layout,
    size: Size | None,
) -> tuple[Size, list[_native.Position | None]]:
    if isinstance(positions, str | Position) or not hasattr(positions, "__len__"):
        raise TypeError(f"positions must be a list or an array, not {type(positions).__name__}")
    if len(positions) > _MAX_POSITIONS:
        raise ValueError(f"one call takes at most 2**24 positions, not {len(positions)}")
    first = next(iter(positions), "")
    board = sides(size or (first.size if isinstance(first, Position) else STANDARD), MAX_SIDE)

    def native(item: object) -> _native.Position:
        position = Position(item, size=board) if isinstance(item, str) else item
        if not isinstance(position, Position):
            raise TypeError(f"{item!r} is neither text nor a Position")
        if position.size != board:
            raise ValueError(f"the size is {position.size}, not {board}")
        return position._now

    if isinstance(first, str | Position):
        return board, _each(positions, native)
    array = checked("positions", positions, layout, board, batch=True)
    boards = to_played("positions", array, layout, board, batch=True)
    return board, _each(boards, lambda cells: native_position(cells, board))


def _each(
    items: Iterable[_Item], convert: Callable[[_Item], _native.Position | None]
) -> list[_native.Position | None]:
    """Convert `items`. An error names the index."""
    done = []
    for index, item in enumerate(items):
        try:
            done.append(convert(item))
        except (TypeError, ValueError) as error:
            error.args = (f"positions[{index}]: {error}",)
            raise
    return done
