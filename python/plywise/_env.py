"""What both games' environments share."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import seed_or_random, whole
from ._arrays import integers, shaped
from ._pickling import Result, State, Versioned

_MAX_BYTES = 1 << 32


@dataclass(frozen=True, eq=False)
class EnvState(Result):
    """How n games stand after a step. Each state has new arrays.

    Where a game is `done`, the first three fields are those of the game that takes its place.

    Attributes:
        observation: What the side to move sees, in the environment's layout.
        legal: Shape (n, actions): whether each action is legal.
        to_move: 1 for the side that begins, and 2 for the other.
        reward: For the side that has just moved: 1 if that ended the game and it won, -1 if it
            lost, and otherwise 0.
        done: Whether the step ended the game.
        winner: Of a game that is done, 1 or 2. It is 0 for a draw, and if play goes on.
    """

    observation: NDArray[Any]
    legal: NDArray[np.bool_]
    to_move: NDArray[np.int8]
    reward: NDArray[np.float32]
    done: NDArray[np.bool_]
    winner: NDArray[np.int8]

    def __repr__(self) -> str:
        return (
            f"<EnvState of {len(self.done)} games, {self.done.sum()} done, "
            f"observation {self.observation.shape}>"
        )


def game_count(games: int, shape: list[int], bytes_held: int) -> int:
    """Return `games`, if so many fit in memory with observations of `shape`."""
    return whole("games", games, 1, _MAX_BYTES // (math.prod(shape) + bytes_held))


class BaseEnv(Versioned):
    """Steps the games. A subclass's `_build` makes them from the options that a pickle holds."""

    _env: _native.Connect4Env | _native.GoEnv
    _options: State
    _shape: list[int]
    _type: type[np.generic]
    _actions: int

    def reset(self, seed: int | None = None) -> EnvState:
        """Start all games again. With a `seed`, all that follows is as in a new environment."""
        if seed is not None:
            self._env.set_seed(seed_or_random(seed))
        self._env.reset()
        return self.observe()

    def step(self, actions: ArrayLike) -> EnvState:
        """Take one action in each game. A game that ends starts again in its place.

        Raises:
            MoveError: For the first illegal action, with its `index`. No game has changed.
        """
        self._env.step(integers("actions", shaped("actions", actions, (len(self),))))
        return self.observe()

    def observe(self) -> EnvState:
        """Return what the latest `step` or `reset` did, in new arrays."""
        observation = np.empty((len(self), *self._shape), np.uint8)
        legal = np.empty((len(self), self._actions), np.uint8)
        outcomes = self._env.observe(observation, legal)
        return EnvState(observation.view(self._type), legal.view(np.bool_), *outcomes)

    def random_actions(self) -> NDArray[np.int64]:
        """Return an action for each game, drawn evenly from its legal ones."""
        return self._env.random_actions()

    def __len__(self) -> int:
        games: int = self._options["games"]
        return games

    def __repr__(self) -> str:
        options = (f"{name}={it!r}" for name, it in self._options.items() if it is not None)
        return f"Env({', '.join(options)})"

    def _build(self, options: State) -> None:
        raise NotImplementedError

    def _start(self, options: State, seed: int | None) -> None:
        self._build(options)
        self._env.set_seed(seed_or_random(seed))
        self._env.reset()

    def _index(self, index: int) -> int:
        return range(len(self))[index]

    def _state(self) -> State:
        moves = [self._env.moves(index) for index in range(len(self))]
        return {"options": self._options, "seed": self._env.seed(), "moves": moves}

    def _restore(self, state: State) -> None:
        self._build(state["options"])
        for index, actions in zip(range(len(self)), state["moves"], strict=True):
            self._env.set_moves(index, actions)
        self._env.set_seed(state["seed"])
