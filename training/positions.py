"""Makes the positions to learn from, and has the teacher label them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

import plywise
from plywise import go

from .planes import LEGAL, Inputs, inputs_of
from .student import Student
from .teacher import Teacher

GAMES_AT_ONCE, LABELS_A_GAME = 32, 32
MOVES_BETWEEN_LABELS = 6


class Shard(NamedTuple):
    """Labelled positions of one size: the fields of `Inputs`, and then those of `Labels`."""

    bits: NDArray[np.uint16]
    chains: NDArray[np.uint16]
    ownership: NDArray[np.float16]
    policy: NDArray[np.float16]
    lead: NDArray[np.float32]


@dataclass
class Table:
    """A game in progress, and the way in which it is played."""

    game: go.Game
    labels_left: int
    is_played: bool
    temperature: float
    stays_local: float
    last: int = 0


class Club:
    """Games of one size. Professional records begin some, and a weak network plays them on."""

    def __init__(self, records: list[Path], player: Student | None, seed: list[int]) -> None:
        self.records, self.player = records, player
        self.random = random = np.random.default_rng(seed)
        odd_size = tuple(random.integers(5, 20, 2).tolist())
        sizes = [(19, 19), (13, 13), (9, 9), odd_size]
        self.size = sizes[random.choice(4, p=[0.7, 0.08, 0.1, 0.12]) if player else 0]
        self.area = self.size[0] * self.size[1]

    def shard(self, teacher: Teacher) -> Shard:
        """Return some labelled positions."""
        return Shard(*map(np.concatenate, zip(*self._rounds(teacher), strict=True)))

    def _rounds(self, teacher: Teacher) -> Iterator[Shard]:
        tables = [self._table() for _ in range(GAMES_AT_ONCE)]
        for _ in range(LABELS_A_GAME):
            if self.player and (played := [table for table in tables if table.is_played]):
                for _ in range(MOVES_BETWEEN_LABELS):
                    inputs = inputs_of([table.game for table in played])
                    with torch.no_grad():
                        self._play(played, inputs, self.player.judge(inputs).policy.cpu().numpy())
            inputs = inputs_of([table.game for table in tables])
            labels = teacher.label(inputs.bits)
            yield Shard(*inputs, *labels)
            self._play(tables, inputs, labels.policy)
            for index, table in enumerate(tables):
                table.labels_left -= 1
                if not table.labels_left or labels.policy[index].argmax() == self.area:
                    tables[index] = self._table()

    def _table(self) -> Table:
        random, kind = self.random, self.random.random()
        style = random.uniform(0.4, 1), random.uniform(0, 2.5)
        if self.size != (19, 19) or (self.player and kind < 0.015):
            return Table(self._new_game(), self.area // 5, True, *style)
        if self.player and kind < 0.14:
            return Table(self._record(), int(random.integers(4, 24)), True, *style)
        return Table(self._corner() if kind > 0.93 else self._record(), 1, False, *style)

    def _new_game(self) -> go.Game:
        with suppress(ValueError):  # Not every board has the star points.
            return go.Game(self.size, handicap=self.random.choice([0] * 6 + [2, 2, 3, 4, 6, 9]))
        return go.Game(self.size)

    def _record(self) -> go.Game:
        """A position from a record; one in six is its last."""
        while True:
            with suppress(plywise.SgfError, plywise.MoveError):
                data = self.records[self.random.integers(len(self.records))].read_bytes()
                moves = int(self.random.uniform(0, 1.2) * data.count(b";"))
                game = go.Game.from_sgf(data, moves=moves, rules="japanese")
                if game.size == self.size:
                    return game

    def _corner(self) -> go.Game:
        """Part of a position, alone on the board, as a book prints a problem."""
        stones, (rows, columns) = self._record().to_array().copy(), self.random.integers(6, 13, 2)
        stones[rows:] = stones[:, columns:] = 0
        return go.Game.from_array(stones, "black" if self.random.random() < 0.5 else "white")

    def _play(self, tables: list[Table], inputs: Inputs, policy: NDArray[np.floating]) -> None:
        """Draw a move in each game. Weak players answer near the last move, and may just pass."""
        rows, columns = np.divmod(np.arange(self.area), self.size[0])
        last = np.array([[table.last] for table in tables])
        distance = np.square(rows - rows[last]) + np.square(columns - columns[last])
        logits = policy[:, :-1] + np.exp(distance / -12) * [[it.stays_local] for it in tables]
        logits += self.random.gumbel(size=logits.shape) * [[it.temperature] for it in tables]
        logits[inputs.bits.reshape(logits.shape) >> LEGAL & 1 == 0] = -np.inf
        for table, row in zip(tables, logits, strict=True):
            if row.max() == -np.inf or self.random.random() < 0.015:
                table.game.play("pass")
            else:
                table.last = int(row.argmax())
                table.game.play(table.last)
