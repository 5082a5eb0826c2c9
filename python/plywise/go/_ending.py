"""A finished game, judged and counted."""

import json
from dataclasses import dataclass, field

from .._pickling import Result
from ._results import Score


@dataclass(frozen=True)
class Group(Result):
    """Stones of one colour and status that are joined or share liberties.

    Attributes:
        color: Whose they are.
        stones: Row by row from the top left.
        status: "alive", "dead" or "seki".
        basis: "proved", "estimated", or "given" by the players' marks or the rules.
        settled: False if their fate hangs on the next move, or is too close to call.
    """

    color: str
    stones: list[str]
    status: str
    basis: str
    settled: bool


@dataclass(frozen=True)
class Ending(Result):
    """Who won. It prints as a diagram with the sum, and a notebook draws it.

    Attributes:
        result: As in SGF. It is only an estimate unless the game is `settled`.
        settled: Whether the game is over, and the nodes sufficed.
        dead: The dead stones.
        seki: The stones that live in seki.
        unsettled: Points where a border is open, and stones whose fate hangs on the next move.
        connections: Under territory scoring, the points of its own that a side must fill.
        ownership: One string a row, from the top: "B", "W", or "." for nobody.
        score: Each side's total and territory.
        groups: Every stone's status, and what that rests on.
        report: What `plywise go score` prints.
        svg: A picture of the same.
    """

    result: str
    settled: bool
    dead: list[str]
    seki: list[str]
    unsettled: list[str]
    connections: list[str]
    ownership: list[str] = field(repr=False)
    score: Score = field(repr=False)
    groups: list[Group] = field(repr=False)
    report: str = field(repr=False)
    svg: str = field(repr=False)

    def __str__(self) -> str:
        return self.report.rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.svg


def read_ending(text: str, report: str, svg: str) -> Ending:
    fields = json.loads(text)
    groups = [Group._from_json(group) for group in fields["groups"]]
    score = Score._from_json(fields["score"])
    return Ending._from_json(fields, score=score, groups=groups, report=report, svg=svg)
