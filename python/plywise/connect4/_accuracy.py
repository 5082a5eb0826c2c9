"""An agent's moves beside the solver's."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arrays import at, first_index, integers, narrowed, shaped
from .._pickling import Result
from ._results import FULL_COLUMN, UNKNOWN


@dataclass(frozen=True, eq=False)
class Accuracy(Result):
    """How an agent's moves compare with perfect play. A drop into a full column is a mistake.

    Attributes:
        perfect: The share of the graded moves that have the best score; NaN if none was graded.
        keeps_result: The share that keep a win a win and a draw a draw. If all lose, any does.
        graded: For each position, whether it counts: its game is not over, and no score unknown.
        is_perfect: For each position, whether it is graded and its move has the best score.
        is_kept: For each position, whether it is graded and its move keeps the result.
    """

    perfect: float
    keeps_result: float
    graded: NDArray[np.bool_] = field(repr=False)
    is_perfect: NDArray[np.bool_] = field(repr=False)
    is_kept: NDArray[np.bool_] = field(repr=False)

    @classmethod
    def of(cls, scores: ArrayLike, moves: ArrayLike) -> Self:
        """Grade an agent's `moves` by the `column_scores` of their positions.

        `moves` has a column for each position, or shape (n, 7): a policy or values, of which the
        highest among the playable columns counts.
        """
        table = integers("scores", shaped("scores", scores, (None, None)))
        given, legal = shaped("moves", moves, table.shape[:1], table.shape), table != FULL_COLUMN
        if given.ndim > 1:
            if (missing := np.isnan(values := given.astype(float)) & legal).any():
                raise ValueError(f"{at('moves', first_index(missing))} is nan")
            given = np.where(legal, np.nan_to_num(values), -np.inf).argmax(axis=1)
        columns = narrowed("moves", given, np.int64, 0, table.shape[1] - 1)
        played, best = table[np.arange(len(table)), columns], table.max(axis=1, initial=FULL_COLUMN)
        graded = legal.any(axis=1) & (table != UNKNOWN).all(axis=1)
        is_perfect = graded & (played == best)
        is_kept = graded & (played != FULL_COLUMN) & (np.sign(played) == np.sign(best))
        shares = (
            float(it[graded].mean()) if graded.any() else np.nan for it in (is_perfect, is_kept)
        )
        return cls(next(shares), next(shares), graded, is_perfect, is_kept)

    def __str__(self) -> str:
        return (
            f"of {self.graded.sum():,} moves, {self.perfect:.1%} are perfect "
            f"and {self.keeps_result:.1%} keep the result"
        )
