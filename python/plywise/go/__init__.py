"""Go: games under real rules, reading, life and death, huge boards, and SGF collections as arrays.

The sides are "black" and "white". In arrays they are 1 and 2, and 0 is an empty point.
"""

from .._pickling import publish as _publish
from ._analysis import Analysis, ChainStatus, GroupStatus, Story
from ._batches import Batch, Batches, Skipped
from ._check import Fault, Report, check
from ._ending import Ending, Group
from ._env import Env
from ._estimate import Estimate, MoveValue, Shift
from ._estimates import Estimates, estimate
from ._game import Game
from ._life import attempt, life, life_all
from ._life_results import Life, LifeCheck, LifeEntry, LifeFinding, LifeTry, RaceCount, Ruling
from ._planes import plane_names
from ._results import Atari, Outcome, Previews, Reading, Score
from ._review import Finding, GameReview, diagram, review
from ._search import Collection, Continuation, Hit, Match, SearchAnswer
from ._snapshot import Placements, Snapshot

__all__ = [
    "Analysis",
    "Atari",
    "Batch",
    "Batches",
    "ChainStatus",
    "Collection",
    "Continuation",
    "Ending",
    "Env",
    "Estimate",
    "Estimates",
    "Fault",
    "Finding",
    "Game",
    "GameReview",
    "Group",
    "GroupStatus",
    "Hit",
    "Life",
    "LifeCheck",
    "LifeEntry",
    "LifeFinding",
    "LifeTry",
    "Match",
    "MoveValue",
    "Outcome",
    "Placements",
    "Previews",
    "RaceCount",
    "Reading",
    "Report",
    "Ruling",
    "Score",
    "SearchAnswer",
    "Shift",
    "Skipped",
    "Snapshot",
    "Story",
    "attempt",
    "check",
    "diagram",
    "estimate",
    "life",
    "life_all",
    "plane_names",
    "review",
]

_publish(__name__)
