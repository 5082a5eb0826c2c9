"""Connect Four: winning drops of whole batches, perfect play, and self-play.

A column that is an integer counts from 0. Moves that are text, such as "4453", count from 1. The
players are 1, who begins, and 2.

A score is from the mover's side: 0 draws, a positive score wins, and a sooner win scores more.
"""

from .._pickling import publish as _publish
from ._accuracy import Accuracy
from ._env import Env
from ._position import Position
from ._results import (
    FULL_COLUMN,
    UNKNOWN,
    Analysis,
    GradedMove,
    Outlook,
    Puzzle,
    Reason,
    Review,
    Story,
)
from ._samples import all_positions, random_positions
from ._solver import (
    Solver,
    analyze,
    best_move,
    choose,
    column_scores,
    outlook,
    puzzle,
    review,
    solve,
    story,
)
from ._wins import winning_moves

__all__ = [
    "FULL_COLUMN",
    "UNKNOWN",
    "Accuracy",
    "Analysis",
    "Env",
    "GradedMove",
    "Outlook",
    "Position",
    "Puzzle",
    "Reason",
    "Review",
    "Solver",
    "Story",
    "all_positions",
    "analyze",
    "best_move",
    "choose",
    "column_scores",
    "outlook",
    "puzzle",
    "random_positions",
    "review",
    "solve",
    "story",
    "winning_moves",
]

_publish(__name__)
