"""Many games at once."""

import numpy as np

from .. import _native
from .._arguments import sides, whole
from .._env import BaseEnv, game_count
from .._pickling import State
from ._layouts import MAX_SIDE, STANDARD, Layout, Size, shape_of
from ._position import Position

_BYTES_A_GAME = 512


class Env(BaseEnv):
    """Games that move in step, for self-play. An action is a column, from 0.

    Args:
        games: How many.
        size: (columns, rows).
        connect: The length of a winning line.
        layout: That of the observations, which are int8.
        seed: Fixes the openings and `random_actions`.
        opening: The number of random drops that each game starts with.
    """

    _env: _native.Connect4Env

    def __init__(
        self,
        games: int,
        *,
        size: Size = STANDARD,
        connect: int = 4,
        layout: Layout = "plain",
        seed: int | None = None,
        opening: int = 0,
    ) -> None:
        play = {"games": games, "size": size, "connect": connect}
        self._start(play | {"layout": layout, "opening": opening}, seed)

    def position(self, index: int) -> Position:
        """Return a copy of one game as it stands."""
        return self._after(self._env.moves(self._index(index)))

    def finished(self) -> dict[int, Position]:
        """Return the games that the latest step ended, by their index."""
        return {index: self._after(moves) for index, moves in self._env.finished()}

    def _after(self, moves: list[int]) -> Position:
        return Position(moves, size=self._options["size"], connect=self._options["connect"])

    def _build(self, options: State) -> None:
        size, layout = sides(options["size"], MAX_SIDE), options["layout"]
        self._shape, self._type, self._actions = list(shape_of(layout, size)), np.int8, size[0]
        games = game_count(options["games"], self._shape, _BYTES_A_GAME)
        opening = whole("opening", options["opening"], 0, size[0] * size[1] - 1)
        self._options = options | {"games": games, "size": size, "opening": opening}
        self._env = _native.Connect4Env(games, self._after([])._now, layout, opening)
