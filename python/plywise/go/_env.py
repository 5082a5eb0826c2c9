"""Many games at once."""

from collections.abc import Iterable

import numpy as np

from .. import _native
from .._arguments import whole
from .._env import BaseEnv, game_count
from .._pickling import State
from ._arguments import MAX_SGF_SIDE, Size, board_size
from ._game import Game
from ._layouts import Layout, stone_type
from ._planes import Channels, features, stack

_MAX_MOVES = 1 << 20
_BYTES_A_POINT = 128


class Env(BaseEnv):
    """Games that move in step, for self-play. The actions are those of `Game`.

    A game ends with two passes, and is counted as it stands: no stone is taken for dead.

    Args:
        games: How many.
        size: A side, or (columns, rows), up to 52.
        rules: As for `Game`. The default has area scoring, positional superko and no suicide.
        komi: In place of the rule set's own.
        layout: That of the observations and actions.
        planes: Observe these, as for `Game.planes`, in place of the layout's stones.
        channels: "first" or "last": where `planes` have their axis.
        seed: Fixes the openings and `random_actions`.
        opening: The number of random stones that each game starts with.
        max_moves: A game also ends after so many moves; by default, two for each point.
    """

    _env: _native.GoEnv

    def __init__(
        self,
        games: int,
        *,
        size: Size = 19,
        rules: str = "chinese-ogs",
        komi: float | None = None,
        layout: Layout = "plain",
        planes: str | Iterable[str] | None = None,
        channels: Channels = "first",
        seed: int | None = None,
        opening: int = 0,
        max_moves: int | None = None,
    ) -> None:
        play = {"games": games, "size": size, "rules": rules, "komi": komi}
        view = {"layout": layout, "planes": features(planes), "channels": channels}
        self._start(play | view | {"opening": opening, "max_moves": max_moves}, seed)

    def game(self, index: int) -> Game:
        """Return a copy of one game as it stands."""
        return Game._of(self._env.game(self._index(index)), self._options["layout"])

    def finished(self) -> dict[int, Game]:
        """Return the games that the latest step ended, by their index, each with its result."""
        games = {at: Game._of(game, self._options["layout"]) for at, game in self._env.finished()}
        for game in games.values():
            game._keep_info({"RE": game.score().result}, game._game.moves())
        return games

    def _build(self, options: State) -> None:
        size, layout = board_size(options["size"], MAX_SGF_SIDE), options["layout"]
        model = Game(size, options["rules"], komi=options["komi"], layout=layout)
        planes, area = stack(options["planes"], options["channels"]), size[0] * size[1]
        self._shape = planes.shape(size) if planes else model._game.shape()
        self._type, self._actions = np.uint8 if planes else stone_type(layout), area + 1
        games = game_count(options["games"], self._shape, _BYTES_A_POINT * (area + 16))
        most = options["max_moves"]
        most = 2 * area if most is None else whole("max_moves", most, 1, _MAX_MOVES)
        opening = whole("opening", options["opening"], 0, most - 1)
        numbers = {"games": games, "komi": model.komi, "opening": opening, "max_moves": most}
        self._options = options | numbers | {"size": size}
        self._env = _native.GoEnv(games, model._game, planes, most, opening)
