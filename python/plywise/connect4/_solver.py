"""Perfect play."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import limit, seed_or_random, thread_count, whole
from .._pickling import State, Versioned
from .._progress import Progress
from ._layouts import STANDARD, Layout, Size, checked, to_played
from ._position import Moves, Position, empty_board, native_position
from ._results import (
    FULL_COLUMN,
    Analysis,
    Outlook,
    Puzzle,
    Review,
    Story,
    read_analysis,
    read_outlook,
    read_puzzle,
    read_review,
    read_story,
)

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

    It keeps what it learns until it is given another size or line length. Threads may share it.

    Args:
        table_mib: The size of its table, in MiB.
        threads: The most threads to use; by default, one for each core.
        book: A file from `plywise connect4 book build`, in place of the built-in 7x6 book.
    """

    _latest: tuple[tuple[Size, int], _native.Solver] | None

    def __init__(
        self,
        *,
        table_mib: int = 64,
        threads: int | None = None,
        book: str | os.PathLike[str] | None = None,
    ) -> None:
        book_bytes = None if book is None else _read_book(book)
        self._restore({"table_mib": table_mib, "threads": threads, "book": book_bytes})

    def solve(
        self,
        moves: Moves | Position,
        *,
        sign_only: bool = False,
        nodes: int | None = None,
        seconds: float | None = None,
    ) -> int:
        """As `plywise.connect4.solve`."""
        now = _position(moves)._now
        return self._for(now).score(now, bool(sign_only), limit(nodes, seconds))

    def best_move(
        self, moves: Moves | Position, *, nodes: int | None = None, seconds: float | None = None
    ) -> int:
        """As `plywise.connect4.best_move`."""
        now = _position(moves)._now
        return self._for(now).best_column(now, limit(nodes, seconds))

    def choose(
        self,
        moves: Moves | Position,
        strength: str = "perfect",
        *,
        seed: int | None = 0,
        nodes: int | None = None,
        seconds: float | None = None,
    ) -> int:
        """As `plywise.connect4.choose`."""
        now = _position(moves)._now
        return self._for(now).choose(now, strength, seed_or_random(seed), limit(nodes, seconds))

    def outlook(
        self, moves: Moves | Position, *, nodes: int | None = None, seconds: float | None = None
    ) -> Outlook:
        """As `plywise.connect4.outlook`."""
        now = _position(moves)._now
        return read_outlook(self._for(now).outlook(now, limit(nodes, seconds)), now.size()[0])

    def column_scores(
        self,
        positions: Positions,
        *,
        layout: Layout = "plain",
        size: Size | None = None,
        connect: int | None = None,
        sign_only: bool = False,
        nodes: int | None = None,
        seconds: float | None = None,
        progress: bool | None = None,
    ) -> NDArray[np.int16]:
        """As `plywise.connect4.column_scores`."""
        each, (start, batch) = limit(nodes, seconds), _batch(positions, layout, size, connect)
        scores = np.full((len(batch), start.size()[0]), FULL_COLUMN, np.int16)
        with Progress(len(batch), "positions", progress) as report:
            self._for(start).column_scores(batch, scores.ravel(), bool(sign_only), each, report)
        return scores

    def analyze(
        self, moves: Moves | Position, *, nodes: int | None = None, seconds: float | None = None
    ) -> Analysis:
        """As `plywise.connect4.analyze`."""
        now = _position(moves)._now
        return read_analysis(*self._for(now).analyze(now, limit(nodes, seconds)))

    def story(
        self,
        moves: Moves | Position,
        column: SupportsIndex,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
    ) -> Story:
        """As `plywise.connect4.story`."""
        position = _position(moves)
        now, legal = position._now, position.what_if(column).moves[-1]
        return read_story(*self._for(now).story(now, legal, limit(nodes, seconds)))

    def review(
        self, moves: Moves | Position, *, nodes: int | None = None, seconds: float | None = None
    ) -> Review:
        """As `plywise.connect4.review`."""
        position = _position(moves)
        if position._start and position._start.ply():
            raise ValueError("a review needs every move, and this position came from an array")
        return read_review(*self._for(position._now).review(position.moves, limit(nodes, seconds)))

    def puzzle(self, wins_in: int = 3, *, seed: int = 0, size: Size = STANDARD) -> Puzzle:
        """As `plywise.connect4.puzzle`."""
        drops = whole("wins_in", wins_in, 1, _MAX_PUZZLE_DROPS)
        solver = self._for(empty_board(size, 4))
        return read_puzzle(*solver.puzzle(drops, whole("seed", seed, 0, _MAX_SEED)))

    def __repr__(self) -> str:
        book = "" if self._book is None else f", book=<{len(self._book)} bytes>"
        return f"Solver(table_mib={self._table_mib}, threads={self._threads}{book})"

    def _for(self, position: _native.Position) -> _native.Solver:
        latest, game = self._latest, (position.size(), position.connect())
        if latest is None or latest[0] != game:
            threads = thread_count(self._threads)
            solver = _native.Solver(position, self._table_mib, threads, self._book)
            latest = self._latest = game, solver
        return latest[1]

    def _state(self) -> State:
        return {"table_mib": self._table_mib, "threads": self._threads, "book": self._book}

    def _restore(self, state: State) -> None:
        self._table_mib = whole("table_mib", state["table_mib"], 1, _MAX_TABLE_MIB)
        self._threads = None if state["threads"] is None else thread_count(state["threads"])
        self._book: bytes | None = state["book"]
        self._latest = None


_shared = Solver()


def solve(
    moves: Moves | Position,
    *,
    sign_only: bool = False,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """Return the score of the position after `moves`, for the player to move.

    0 is a draw. A win is `(cells + 1 - n) // 2`, where n pieces precede the winning drop, and a
    loss is the negative of the opponent's win.

    Args:
        moves: Text such as "4453", which counts columns from 1; integers, which count from 0; or
            a `Position`, which may have another size and line length.
        sign_only: Give only 1, 0 or -1, which is quicker.
        nodes: The most positions to search.
        seconds: The most time.

    Raises:
        MoveError: For a move that cannot be made.
        UnsolvedError: If a limit comes first.
        ValueError: If the game is over.
    """
    return _shared.solve(moves, sign_only=sign_only, nodes=nodes, seconds=seconds)


def best_move(
    moves: Moves | Position, *, nodes: int | None = None, seconds: float | None = None
) -> int:
    """Return a column, from 0, with the best score.

    With no limit it is the nearest such column to the centre, and if every column loses at once,
    one that blocks a threat. If a limit comes first, it is an estimate; `outlook` tells which.
    """
    return _shared.best_move(moves, nodes=nodes, seconds=seconds)


def choose(
    moves: Moves | Position,
    strength: str = "perfect",
    *,
    seed: int | None = 0,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """Return the column, from 0, that the opponent of `plywise connect4 play` picks.

    Of equal columns, a side that cannot win takes one that sets the hardest task. Among the rest
    it picks at random.

    Args:
        moves: As for `solve`.
        strength: "easy", "medium", "hard" or "perfect".
        seed: One seed always gives one answer; None draws a new one.
        nodes: The most positions to search. If they run out, the column is that of `outlook`.
        seconds: The same for time.
    """
    return _shared.choose(moves, strength, seed=seed, nodes=nodes, seconds=seconds)


def outlook(
    moves: Moves | Position, *, nodes: int | None = None, seconds: float | None = None
) -> Outlook:
    """Return what can be proved of each column within the limits, and the drop to make."""
    return _shared.outlook(moves, nodes=nodes, seconds=seconds)


def column_scores(
    positions: Positions,
    *,
    layout: Layout = "plain",
    size: Size | None = None,
    connect: int | None = None,
    sign_only: bool = False,
    nodes: int | None = None,
    seconds: float | None = None,
    progress: bool | None = None,
) -> NDArray[np.int16]:
    """Return, for each position and column, the mover's score after a drop there.

    Args:
        positions: Games, as a list of `Position`s and texts such as "4453", or as boards of shape
            (n, 6, 7).
        layout: That of the boards.
        size: (columns, rows); by default that of the first `Position`, or else (7, 6).
        connect: The length of a winning line; by default that of the first `Position`, or else 4.
        sign_only: Give only 1, 0 or -1, which is quicker.
        nodes: The most positions to search for each.
        seconds: The most time for each.
        progress: Show a bar; by default, after two seconds in a terminal or a notebook.

    Returns:
        Scores of shape (n, 7). A full column has `FULL_COLUMN`, as have all of a finished game, and
        one that a limit left unsolved has `UNKNOWN`.
    """
    return _shared.column_scores(
        positions,
        layout=layout,
        size=size,
        connect=connect,
        sign_only=sign_only,
        nodes=nodes,
        seconds=seconds,
        progress=progress,
    )


def analyze(
    moves: Moves | Position, *, nodes: int | None = None, seconds: float | None = None
) -> Analysis:
    """Return each column's score, verdict and reason, and the best play, as far as limits allow."""
    return _shared.analyze(moves, nodes=nodes, seconds=seconds)


def story(
    moves: Moves | Position,
    column: SupportsIndex,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
) -> Story:
    """Return what a drop into `column`, from 0, brings and why. It raises what `solve` does."""
    return _shared.story(moves, column, nodes=nodes, seconds=seconds)


def review(
    moves: Moves | Position, *, nodes: int | None = None, seconds: float | None = None
) -> Review:
    """Grade each move of a game against perfect play, with the reasons for each mistake.

    It works back from the end, and the moves that a limit leaves are `ungraded`.
    """
    return _shared.review(moves, nodes=nodes, seconds=seconds)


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
    connect: int | None,
) -> tuple[_native.Position, list[_native.Position | None]]:
    """Return the empty board too."""
    if isinstance(positions, str | Position) or not hasattr(positions, "__len__"):
        raise TypeError(f"positions must be a list or an array, not {type(positions).__name__}")
    if len(positions) > _MAX_POSITIONS:
        raise ValueError(f"one call takes at most 2**24 positions, not {len(positions)}")
    first = next(iter(positions), "")
    model = first if isinstance(first, Position) else Position()
    start = empty_board(size or model.size, model.connect if connect is None else connect)
    board, length = start.size(), start.connect()

    def native(item: object) -> _native.Position:
        position = Position(item, size=board, connect=length) if isinstance(item, str) else item
        if not isinstance(position, Position):
            raise TypeError(f"{item!r} is neither text nor a Position")
        if position.size != board:
            raise ValueError(f"the size is {position.size}, not {board}")
        if position.connect != length:
            raise ValueError(f"connect is {position.connect}, not {length}")
        return position._now

    if isinstance(first, str | Position):
        return start, _each(positions, native)
    array = checked("positions", positions, layout, board, batch=True)
    boards = to_played("positions", array, layout, board, batch=True)
    return start, _each(boards, lambda cells: native_position(cells, start))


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
