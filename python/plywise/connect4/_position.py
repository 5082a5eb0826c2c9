"""A game of Connect Four."""

import operator
from collections.abc import Iterable
from typing import Literal, Self, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import one_of, sides, whole
from .._pickling import State, Versioned
from ._layouts import MAX_SIDE, STANDARD, Layout, Size, checked, shape_of, to_played

Moves = str | Iterable[SupportsIndex]


class Position(Versioned):
    """A board in a game of Connect Four, and the moves that led to it.

    Positions are equal if their boards are.

    Args:
        moves: Text such as "4453", which counts columns from 1, or integers, which count from 0.
            Past nine columns, text has commas: "4,12,3".
        size: (columns, rows), where columns * (rows + 1) is at most 128.
        connect: The length of a winning line.

    Raises:
        MoveError: For the first move that cannot be made.
    """

    def __init__(self, moves: Moves = "", *, size: Size = STANDARD, connect: int = 4) -> None:
        if not isinstance(moves, Iterable) or getattr(moves, "ndim", 1) > 1:
            raise TypeError(
                "moves must be text such as '4453', or columns; a board needs from_array"
            )
        text = moves.strip() if isinstance(moves, str) else ""
        self._now, self._moves = empty_board(size, connect).parse(text)
        # Where the moves start, if that is not the empty board.
        self._start: _native.Position | None = None
        if not isinstance(moves, str):
            for column in moves:
                self.play(column)

    @classmethod
    def from_array(
        cls, board: ArrayLike, *, layout: Layout = "plain", size: Size = STANDARD, connect: int = 4
    ) -> Self:
        """Return the position on `board`, which has shape (6, 7) in the plain layout.

        Player 1 began. A PettingZoo observation must be that of the player to move.
        """
        size = sides(size, MAX_SIDE)
        array = checked("board", board, layout, size, batch=False)
        position = cls(size=size, connect=connect)
        start = native_position(to_played("board", array, layout, size, batch=False), position._now)
        if start is None:
            raise ValueError("the game is over, and no last drop could have ended it so")
        position._start = position._now = start
        return position

    def play(self, column: SupportsIndex) -> None:
        """Drop a piece into `column`, from 0. If that raises `MoveError`, nothing has changed."""
        column = operator.index(column)
        self._now = self._now.after(column)
        self._moves.append(column)

    def what_if(self, column: SupportsIndex) -> Self:
        """Return the position after a drop into `column`, and leave this one as it is."""
        after = self.copy()
        after.play(column)
        return after

    def undo(self) -> None:
        """Take back the last move. Raise `IndexError` if there is none."""
        if not self._moves:
            raise IndexError("there is no move to undo")
        self._moves.pop()
        self._now = self._start or empty_board(self.size, self.connect)
        for column in self._moves:
            self._now = self._now.after(column)

    def mirrored(self) -> Self:
        """Return the position with left and right exchanged, in its moves too."""
        other, last = self.copy(), self.size[0] - 1
        other._now, other._start = self._now.mirrored(), self._start and self._start.mirrored()
        other._moves = [last - column for column in self._moves]
        return other

    def copy(self) -> Self:
        """Return a position that can be played on without changing this one."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _moves=self._moves.copy())
        return other

    __copy__ = copy

    def legal_mask(self) -> NDArray[np.bool_]:
        """Return, for each column, whether it can be played."""
        return self._now.legal_mask()

    def to_array(self, *, layout: Layout = "plain") -> NDArray[np.int8]:
        """Return the board. In a layout that has an observer, that is the player to move."""
        shape = shape_of(layout, self.size)
        return self._now.cells(layout).reshape(shape)

    def to_svg(self, *, first: Literal["red", "yellow"] = "red") -> str:
        """Return a picture of the board. `first` is the colour of player 1."""
        return self._now.svg(one_of("first", first, ["red", "yellow"]) == "yellow")

    _repr_svg_ = to_svg

    @property
    def size(self) -> Size:
        """(columns, rows)."""
        return self._now.size()

    @property
    def connect(self) -> int:
        """The length of a winning line."""
        return self._now.connect()

    @property
    def moves(self) -> list[int]:
        """The columns played, from 0. After `from_array`, only those played since."""
        return self._moves.copy()

    @property
    def key(self) -> int:
        """A number that only this board and its mirror image have. Another release may differ."""
        return self._now.key()

    @property
    def to_move(self) -> int:
        """1 or 2: whose turn it is, or would be if the game went on."""
        return self._now.to_move()

    @property
    def winner(self) -> int | None:
        """The player who has made a line, if one has."""
        return self._now.winner()

    @property
    def is_over(self) -> bool:
        """Whether the game is won or the board is full."""
        return self._now.is_over()

    def __eq__(self, other: object) -> bool:
        return self._now == other._now if isinstance(other, Position) else NotImplemented

    def __str__(self) -> str:
        return self._now.text().rstrip("\n")

    def __repr__(self) -> str:
        size = "" if self.size == STANDARD else f", size={self.size}"
        size += "" if self.connect == 4 else f", connect={self.connect}"
        if self._start:
            return f"Position.from_array({self.to_array().tolist()}{size})"
        return f"Position('{self._now.spell(self._moves)}'{size})"

    def _state(self) -> State:
        start = self._start.cells("plain").tobytes() if self._start else None
        return {"size": self.size, "connect": self.connect, "start": start, "moves": self.moves}

    def _restore(self, state: State) -> None:
        size, connect, start = state["size"], state.get("connect", 4), state["start"]
        if start is None:
            origin = Position(size=size, connect=connect)
        else:
            origin = Position.from_array(list(start), layout="kaggle", size=size, connect=connect)
        vars(self).update(vars(origin))
        for column in state["moves"]:
            self.play(column)


def empty_board(size: Size, connect: int) -> _native.Position:
    """Return the start of a game."""
    return _native.Position(sides(size, MAX_SIDE), whole("connect", connect, 1, MAX_SIDE))


def native_position(cells: NDArray[np.uint8], start: _native.Position) -> _native.Position | None:
    """Return the position on a board from `to_played`; None if play went on after the end."""
    data = cells.tobytes()
    if data.count(2) > data.count(1):
        raise ValueError("player 2 has more pieces than player 1, who begins")
    return start.with_cells(cells.ravel())
