"""A game of Go."""

import json
import math
from collections.abc import Iterable
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import whole
from .._pickling import State, Versioned
from ._arguments import COLOR_NAMES, Color, Size, board_size, color_code, optional_color
from ._ending import Ending, read_ending
from ._layouts import Layout, stone_type, to_cells
from ._results import Atari, Outcome, Previews, Reading, Score

# A board takes about 20 bytes a point, so this one takes 84 MB. `Snapshot` is for larger ones.
_MAX_SIDE = 2048
_MAX_COUNT = (1 << 63) - 1
_NODES = 1_000_000
_ENDING_NODES = 3_000_000

Move = str | SupportsIndex | tuple[SupportsIndex, SupportsIndex]


def _marks(dead: Iterable[Move]) -> list[Move]:
    if isinstance(dead, str):
        raise TypeError(f"dead must be a list of points, such as [{dead!r}]")
    return list(dead)


class Game(Versioned):
    """A game of Go under one rule set.

    A move is a name, such as "E5" or "pass"; a tuple (row, column), from 0; or an action, which is
    `row * columns + column`, with the pass last. Rows count from the top, except in OpenSpiel's
    layout. Where a method takes a `color`, the default is the side to move.

    Args:
        size: A side, or (columns, rows), up to 2048.
        rules: "japanese", "korean", "chinese", "chinese-ogs", "aga", "new-zealand",
            "tromp-taylor" or "ing".
        komi: In place of the rule set's own, which with a handicap is 0 or 0.5.
        handicap: The number of black stones on the star points: 0, or 2 to 9.
        layout: "pettingzoo" or "openspiel", for all of this game's arrays and actions.
    """

    def __init__(
        self,
        size: Size = 19,
        rules: str = "japanese",
        *,
        komi: float | None = None,
        handicap: int = 0,
        layout: Layout = "plain",
    ) -> None:
        if komi is not None and not math.isfinite(komi):
            raise ValueError(f"komi must be finite, not {komi}")
        self._game = _native.Game(board_size(size, _MAX_SIDE), rules, komi, layout)
        self._layout = layout
        if whole("handicap", handicap, 0, 9):
            self._game.place_handicap(handicap, komi is not None)

    @classmethod
    def from_array(
        cls,
        board: ArrayLike,
        to_move: Color | None = None,
        *,
        rules: str = "japanese",
        komi: float | None = None,
        layout: Layout = "plain",
    ) -> Self:
        """Return a game that starts from `board`. Nothing is captured, and no ko is known.

        `board` is as `to_array` gives it. The side to move is by default the one that its planes
        name, or else Black. PettingZoo's name the observer, so for the waiting player's, pass
        `to_move`: it also says which stones are whose.
        """
        cells, mover = to_cells(board, layout, optional_color(to_move))
        game = cls((cells.shape[1], cells.shape[0]), rules, komi=komi, layout=layout)
        game._game.set_up(cells.ravel(), mover)
        return game

    @classmethod
    def from_sgf(
        cls,
        sgf: str | bytes,
        *,
        moves: int | None = None,
        rules: str | None = None,
        layout: Layout = "plain",
        encoding: str | None = None,
    ) -> Self:
        """Return the main line of the first game in an SGF, GIB, NGF or UGF file's content.

        Args:
            sgf: The bytes of the file, in any encoding, or its text.
            moves: Stop after this many.
            rules: In place of the record's.
            layout: As for `Game`.
            encoding: Of the bytes, such as "GBK", in place of the record's own, or else a guess.

        Raises:
            SgfError: If the record is damaged.
            MoveError: For an illegal move.
        """
        if not isinstance(sgf, str | bytes):
            raise TypeError(f"sgf must be a file's bytes or text, not {type(sgf).__name__}")
        data, encoding = (sgf.encode(), "UTF-8") if isinstance(sgf, str) else (sgf, encoding)
        limit = None if moves is None else whole("moves", moves, 0, _MAX_COUNT)
        game = object.__new__(cls)
        game._game = _native.Game.from_sgf(data, encoding, limit, rules, layout)
        game._layout = layout
        return game

    def play(self, move: Move, color: Color | None = None) -> None:
        """Make a move. If that raises `MoveError`, nothing has changed."""
        self._game.play(move, None if color is None else color_code(color))

    def undo(self) -> None:
        """Take back the last move. Raise `IndexError` if there is none."""
        if not self._game.undo():
            raise IndexError("there is no move to undo")

    def what_if(self, move: Move, color: Color | None = None) -> Outcome:
        """Return what a move would do, or raise the `MoveError` that `play` would."""
        text = self._game.what_if(move, optional_color(color))
        if text is None:
            return Outcome([], [], 0, 0, [], False)
        fields = json.loads(text)
        return Outcome._from_json(fields, ataris=[Atari._from_json(it) for it in fields["ataris"]])

    def previews(self, color: Color | None = None) -> Previews:
        """Return `what_if` for every point at once."""
        planes = np.zeros((5, *self.size[::-1]), np.int32)
        self._game.previews(optional_color(color), planes.ravel())
        return Previews(planes[0] == 1, *planes[1:])

    def is_legal(self, move: Move, color: Color | None = None) -> bool:
        """Return whether the rules allow a move, which must be on the board or a pass."""
        return self._game.is_legal(move, optional_color(color))

    def legal_mask(self) -> NDArray[np.bool_]:
        """Return, for each action, whether it is legal: row by row from the top, the pass last."""
        return self._game.legal_mask()

    def read_capture(
        self, stone: Move, to_move: Color | None = None, *, nodes: int = _NODES
    ) -> Reading:
        """Read whether the chain at `stone` is captured, visiting at most about `nodes` positions.

        It finds ladders, nets, snapbacks and small races. To escape is not to live: a chain
        escapes when it gets five liberties, or when no attack within a horizon captures it.
        `go.life` says whether it lives.
        """
        return self._read(stone, to_move, nodes, ladder_only=False)

    def read_ladder(
        self, stone: Move, to_move: Color | None = None, *, nodes: int = _NODES
    ) -> Reading:
        """Read whether the chain at `stone` is captured by ataris alone."""
        return self._read(stone, to_move, nodes, ladder_only=True)

    def pass_alive(self) -> NDArray[np.int8]:
        """Return the side, 1 or 2, that keeps each point even if it always passes; else 0."""
        return self._game.pass_alive().view(np.int8).reshape(self.size[::-1])

    def score(self, dead: Iterable[Move] = ()) -> Score:
        """Count the game by its rules, without the `dead` stones. One stands for its chain."""
        return Score._from_json(json.loads(self._game.score(_marks(dead))))

    def ending(self, dead: Iterable[Move] | None = None, *, nodes: int = _ENDING_NODES) -> Ending:
        """Find the dead stones and seki, fill the neutral points, and count.

        `dead` gives the players' own marks in place of the judgement. With them, a game that has
        ended in two passes is counted as `score` does.
        """
        marks = None if dead is None else _marks(dead)
        return read_ending(*self._game.ending(marks, whole("nodes", nodes, 0, _MAX_COUNT)))

    def copy(self) -> Self:
        """Return a game that can be played on without changing this one."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _game=self._game.copy())
        return other

    __copy__ = copy

    def to_array(self) -> NDArray[Any]:
        """Return the stones: in the plain layout, int8 of shape (rows, columns), top row first."""
        return self._game.stones().view(stone_type(self._layout)).reshape(self._game.shape())

    def liberties(self) -> NDArray[np.uint8]:
        """Return, for each point, the liberties of the chain there, up to 255; 0 if it is empty."""
        return self._game.liberties().reshape(self.size[::-1])

    def to_sgf(self) -> str:
        """Return the game as SGF, which holds boards up to 52x52."""
        return self._game.sgf()

    def to_svg(self) -> str:
        """Return a picture of the board; of one above 52x52, the area around the last move."""
        return self._game.svg()

    _repr_svg_ = to_svg

    @property
    def size(self) -> tuple[int, int]:
        """(columns, rows)."""
        return self._game.size()

    @property
    def rules(self) -> str:
        """The name of the rule set."""
        return self._game.rules()

    @property
    def komi(self) -> float:
        """The points added to White's score."""
        return self._game.komi()

    @property
    def to_move(self) -> str:
        """Whose turn it is: "black" or "white"."""
        return COLOR_NAMES[self._game.to_move()]

    @property
    def moves(self) -> list[tuple[str, str]]:
        """The moves so far, as in ("black", "E5") and ("white", "pass")."""
        return [(COLOR_NAMES[color], name) for color, name in self._game.moves()]

    @property
    def prisoners(self) -> dict[str, int]:
        """How many stones each side has taken."""
        return {name: self._game.prisoners(code) for code, name in COLOR_NAMES.items()}

    @property
    def is_over(self) -> bool:
        """Whether the last two moves were passes. Play may still go on."""
        return self._game.is_over()

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Game) else NotImplemented

    def __str__(self) -> str:
        return self._game.text().rstrip("\n")

    def __repr__(self) -> str:
        columns, rows = self.size
        return (
            f"<Game {columns}x{rows}, {self.rules}, komi {self.komi:g}, "
            f"{self.to_move} to play move {self._game.move_number() + 1}>"
        )

    def _read(self, stone: Move, to_move: Color | None, nodes: int, ladder_only: bool) -> Reading:
        nodes = whole("nodes", nodes, 0, _MAX_COUNT)
        fields = json.loads(self._game.read(stone, optional_color(to_move), nodes, ladder_only))
        line = [(move["color"], move["point"]) for move in fields["line"]]
        return Reading._from_json(fields, line=line)

    def _key(self) -> tuple[object, ...]:
        stones = self._game.stones().tobytes()
        return self.size, self.rules, self.komi, self._layout, self.moves, self.to_move, stones

    def _state(self) -> State:
        handicap, steps = self._game.history()
        options = {"size": self.size, "rules": self.rules, "komi": self.komi}
        return options | {"layout": self._layout, "handicap": handicap, "steps": steps}

    def _restore(self, state: State) -> None:
        Game.__init__(
            self, state["size"], state["rules"], komi=state["komi"], layout=state["layout"]
        )
        self._game.replay(state["handicap"], state["steps"])
