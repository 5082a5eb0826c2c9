"""What the solver says of a position or a game. The library's JSON counts columns from 1."""

import json
from dataclasses import dataclass, field
from typing import Final

from .._pickling import Result, State

FULL_COLUMN: Final = -1000
"""What `column_scores` gives a column that cannot be played."""
UNKNOWN: Final = -999
"""What `column_scores` gives a column that a limit left unsolved."""

_PLAYERS = {"first": 1, "second": 2}


@dataclass(frozen=True)
class Reason(Result):
    """Why a drop wins or loses. It is proved.

    Attributes:
        kind: The winner's device, whoever wins: "four", "double-threat", "forcing", "zugzwang", or
            "search" if there is no short reason.
        text: What the drop does, for people: its columns and rows count from 1.
        line: The drop, then play to the end of the game, as columns from 0.
        cells: The four, the two threats that end a run, or the threat of a zugzwang. Each is
            (column, row), from 0 at the bottom left.
    """

    kind: str
    text: str
    line: list[int]
    cells: list[tuple[int, int]]


@dataclass(frozen=True)
class _Drawn(Result):
    svg: str | None = field(default=None, compare=False, repr=False, kw_only=True)

    def _repr_svg_(self) -> str | None:
        return self.svg

    def _restore(self, state: State) -> None:
        super()._restore({"svg": None} | state)


@dataclass(frozen=True)
class Outlook(Result):
    """What a search proved within a limit, and the drop to make.

    The lists have an item for each column, which is None where no drop is possible.

    Attributes:
        column: The column to play, from 0. It takes any win that was found, and avoids any loss.
        proved: Whether no column scores more. If not, the choice is an estimate.
        complete: Whether every column is solved.
        depth: Every column that wins or loses in this many drops is solved.
        score: The position's exact score; None if it is unknown.
        bounds: The least and the most that each column can score, both proved.
        verdicts: Those in words, such as "wins in 9 or sooner", "draws or loses" or "unknown".
    """

    column: int
    proved: bool
    complete: bool
    depth: int
    score: int | None
    bounds: list[tuple[int, int] | None]
    verdicts: list[str | None]


@dataclass(frozen=True)
class Story(_Drawn):
    """One drop, explained.

    Attributes:
        column: Its column, from 0.
        score: The mover's score after it.
        verdict: That score in words.
        why: Its reason.
        svg: A picture of the line, which a notebook shows.
    """

    column: int
    score: int
    verdict: str
    why: Reason


@dataclass(frozen=True)
class Analysis(_Drawn):
    """Every column's value, and the best play from here. A finished game has neither.

    What a limit left unknown is None, or missing from a list of columns.

    Attributes:
        score: The position's score.
        verdict: That score in words, such as "wins in 5", which counts the winner's own drops.
        scores: The mover's score after a drop into each column; None where none is possible.
        verdicts: Those scores in words.
        best_moves: The columns with the best score.
        best_line: Perfect play by both sides to the end.
        reasons: Each column's reason; None where no drop is possible.
        outlook: Under a limit, what is known of the unsolved columns, and a drop to make.
        svg: A picture with the verdicts, the threats and the best line, which a notebook shows.
    """

    score: int | None
    verdict: str | None
    scores: list[int | None]
    verdicts: list[str | None]
    best_moves: list[int]
    best_line: list[int]
    reasons: list[Reason | None] = field(default_factory=list, compare=False)
    outlook: Outlook | None = field(default=None, compare=False, repr=False)

    def _restore(self, state: State) -> None:
        super()._restore({"reasons": [], "outlook": None} | state)


@dataclass(frozen=True)
class GradedMove(Result):
    """One move of a `Review`. Scores are from its player's side.

    Attributes:
        move: Its number in the game, from 1.
        player: 1 or 2.
        column: The column played, from 0.
        grade: "best", "slower-win", "faster-loss", or "mistake", which changes the result.
        score: The score of that column.
        verdict: That score in words.
        best_score: The score of the best column.
        best_verdict: That score in words.
        better: A best column, if the one played is not.
        missed_win: The better column would have won at once.
        missed_block: The better column would have blocked the opponent's win at once.
        why: For a mistake, what the column played does.
        better_why: For a mistake, what the better column does.
    """

    move: int
    player: int
    column: int
    grade: str
    score: int
    verdict: str
    best_score: int
    best_verdict: str
    better: int | None
    missed_win: bool
    missed_block: bool
    why: Reason | None = field(default=None, compare=False)
    better_why: Reason | None = field(default=None, compare=False)

    def _restore(self, state: State) -> None:
        super()._restore({"why": None, "better_why": None} | state)


@dataclass(frozen=True)
class Review(_Drawn):
    """Every move of a game, graded.

    Attributes:
        result: "first" or "second", for the winner; "draw"; or "unfinished".
        turning_move: The number of the last mistake, from 1.
        moves: The graded moves, in order.
        ungraded: The numbers of the moves whose grades a limit left unknown.
        svg: A picture of the game and its mistakes, which a notebook shows.
    """

    result: str
    turning_move: int | None
    moves: list[GradedMove]
    ungraded: list[int] = field(default_factory=list)

    def _restore(self, state: State) -> None:
        super()._restore({"ungraded": []} | state)


@dataclass(frozen=True)
class Puzzle(Result):
    """A position in which one column wins, and no other. A notebook shows its picture.

    Attributes:
        seed: The seed that made it.
        moves: The moves that lead to it, as text, which counts columns from 1.
        rows: The board, top first, of "R", "Y" and ".".
        to_move: 1 or 2.
        verdict: The task, such as "wins in 3".
        solution: The column that wins, from 0.
        why: Its reason.
        svg: A picture without the answer.
    """

    seed: int
    moves: str
    rows: list[str]
    to_move: int
    verdict: str
    solution: int
    why: Reason
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def _reason(fields: State | None) -> Reason | None:
    if fields is None:
        return None
    return Reason._from_json(
        fields,
        line=[column - 1 for column in fields["line"]],
        cells=[(cell["column"] - 1, cell["row"] - 1) for cell in fields["cells"]],
    )


def read_puzzle(text: str, svg: str) -> Puzzle:
    fields = json.loads(text)
    return Puzzle._from_json(
        fields,
        to_move=_PLAYERS[fields["to_move"]],
        solution=fields["solution"] - 1,
        why=_reason(fields["why"]),
        svg=svg,
    )


def _outlook(fields: State, width: int) -> Outlook:
    legal = {column["column"] - 1: column for column in fields["columns"]}
    columns = [legal.get(column) for column in range(width)]
    return Outlook._from_json(
        fields,
        column=fields["column"] - 1,
        bounds=[it and (it["at_least"], it["at_most"]) for it in columns],
        verdicts=[it and it["text"] for it in columns],
    )


def read_outlook(text: str, width: int) -> Outlook:
    return _outlook(json.loads(text), width)


def read_story(text: str, svg: str) -> Story:
    fields = json.loads(text)
    return Story._from_json(
        fields, column=fields["column"] - 1, why=_reason(fields["why"]), svg=svg
    )


def read_analysis(text: str, svg: str) -> Analysis:
    fields = json.loads(text)
    return Analysis._from_json(
        fields,
        scores=[column["score"] for column in fields["columns"]],
        verdicts=[column["verdict"] for column in fields["columns"]],
        best_moves=[column - 1 for column in fields["best"]],
        best_line=[column - 1 for column in fields["best_line"]],
        reasons=[_reason(column["why"]) for column in fields["columns"]],
        outlook=fields.get("outlook") and _outlook(fields["outlook"], len(fields["columns"])),
        svg=svg,
    )


def read_review(text: str, svg: str) -> Review:
    fields = json.loads(text)
    moves = [
        GradedMove._from_json(
            move,
            player=_PLAYERS[move["player"]],
            column=move["column"] - 1,
            better=None if move["better"] is None else move["better"] - 1,
            why=_reason(move["why"]),
            better_why=_reason(move["better_why"]),
        )
        for move in fields["moves"]
    ]
    ungraded = [move["move"] for move in fields.get("ungraded", [])]
    return Review._from_json(fields, moves=moves, ungraded=ungraded, svg=svg)
