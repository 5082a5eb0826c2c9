"""What is answered about life and death. A point is named as in "E5"."""

import json
from dataclasses import dataclass, field

from .._pickling import Result


@dataclass(frozen=True)
class _Fate(Result):
    verdict: str
    seki: bool
    first_threat: str | None
    proved: bool
    gets_out: bool
    line: list[tuple[str, str]]


@dataclass(frozen=True)
class LifeTry(_Fate):
    """One first move. Its other attributes are as for `Life`, with this move played.

    Attributes:
        point: The move, or "pass" for any move elsewhere.
        best: Whether it gets as much as the answer's move does.
        line: The move and what follows, which for a wrong try is its refutation.
    """

    point: str
    best: bool


@dataclass(frozen=True)
class LifeFinding(_Fate):
    """A flaw in a problem's tree. Its other attributes are as for `Life`, after `moves`.

    Attributes:
        kind: "fails" for a right line that fails, "works" for a wrong one that works, or
            "missing" for a second solution.
        moves: The way from the start to the move in question, which is the last.
        better: What to play in place of a move that fails.
        text: The same in words.
    """

    kind: str
    moves: list[tuple[str, str]]
    better: str | None
    text: str


@dataclass(frozen=True)
class LifeCheck(Result):
    """How a problem's own tree compares with the solver's proofs.

    Attributes:
        findings: The disagreements.
        checked: How many of the mover's moves were judged.
        skipped: How many lines leave the region, are illegal, or could not be proved.
        obstacle: Why the tree could not be checked at all.
    """

    findings: list[LifeFinding]
    checked: int
    skipped: int
    obstacle: str | None


@dataclass(frozen=True)
class RaceCount(Result):
    """One side's liberties in a race.

    Attributes:
        color: Whose chain it is.
        outside: Those that are neither shared nor in an eye.
        approach: Those of them that the opponent cannot fill yet, for it would be in atari there.
        shared: The liberties of both chains.
        eye: The points of its eye, with any opposing stones in it; 0 if it has none.
    """

    color: str
    outside: int
    approach: int
    shared: int
    eye: int


@dataclass(frozen=True)
class Life(_Fate):
    """What becomes of a group. It prints as a report, and a notebook draws it.

    Attributes:
        verdict: "alive", "dead", "ko", or "unknown" if the budget ran out.
        seki: Whether it is alive but cannot get two eyes.
        first_threat: In a ko, the side that must find the first threat.
        proved: Whether it holds with every doubt given to the loser. If not, it is an estimate.
        gets_out: Whether the verdict rests on the group's getting out to open board.
        line: The main line, as (color, move).
        defender: Whose group it is.
        to_move: The side that moves first.
        first_move: Its best move, unless all fail.
        group: The stones that the verdict is about.
        given_up: Those of them that are lost though the group is proved alive.
        region: The points in play.
        wall: The stones around the region, which are taken to be safe.
        gaps: The empty points around the region.
        text: The answer in words.
        nodes: How many positions the answer took.
        what_if: Each move in the region and the pass, if that was asked for.
        tree: The solution as SGF, if that was asked for.
        check: How the record's own tree holds up, if that was asked for.
        report: What `plywise go life` prints.
        svg: A picture of the group, its wall, and the line or the tries.
        to_move_assumed: Whether nothing said who moves.
        goal: "life", "capture", "race" or "connect". A connection's verdict is "connected" or
            "cut" in place of "alive" or "dead".
        other: The chain that the group races against, or is to be joined with.
        race: In a race, the liberties of the group and then of the other chain.
        estimated_move: What the network would play, where no fate was found to hang on the move.
        difficulty: From 0 to about 10, for sorting a set. None in a pickle that does not hold it.
    """

    defender: str
    to_move: str
    first_move: str | None
    group: list[str]
    region: list[str]
    wall: list[str]
    gaps: list[str]
    text: str
    nodes: int
    what_if: list[LifeTry] | None = field(repr=False)
    tree: str | None = field(repr=False)
    check: LifeCheck | None
    report: str = field(repr=False)
    svg: str = field(repr=False)
    to_move_assumed: bool = False
    given_up: list[str] = field(default_factory=list)
    goal: str = "life"
    other: list[str] = field(default_factory=list)
    race: list[RaceCount] | None = None
    estimated_move: str | None = None
    difficulty: float | None = None

    def __str__(self) -> str:
        return self.report.rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True)
class LifeEntry(Result):
    """One problem of a batch.

    Attributes:
        index: The place, from 0, of the item that it came from.
        file: The path, or "ARCHIVE/MEMBER", if that item was a path.
        game: Its number in its file or text, from 1.
        answer: What `life` gives, or None if that would have raised an error.
        error: That error's message.
    """

    index: int
    file: str | None
    game: int
    answer: Life | None
    error: str | None


@dataclass(frozen=True)
class Ruling(Result):
    """How a pupil's attempt stands.

    Attributes:
        standing: "open" (right so far), "solved", "failed", "unjudged", or "unposed" if there is
            nothing to find.
        task: Such as "Black to live".
        group: The stones that the problem is about, unless it has a tree of its own.
        text: The ruling in words, with what it rests on.
        reply: The other side's move, if it has one to make.
        by_tree: Whether it is the file's word, and not the solver's.
        comment: What the file says of the position.
        dispute: In words, that the solver accepts a move which the file lacks.
    """

    standing: str
    task: str
    group: list[str]
    text: str
    reply: str | None
    by_tree: bool
    comment: str | None
    dispute: str | None


def _line(moves: list[dict[str, str]]) -> list[tuple[str, str]]:
    return [(move["color"], move["point"]) for move in moves]


def read_life(text: str) -> Life:
    fields = json.loads(text)
    fields["race"] = fields["race"] and [RaceCount._from_json(side) for side in fields["race"]]
    tries, check = fields["what_if"], fields["check"]
    if tries is not None:
        tries = [LifeTry._from_json(it, line=_line(it["line"])) for it in tries]
    if check is not None:
        findings = [
            LifeFinding._from_json(it, line=_line(it["line"]), moves=_line(it["moves"]))
            for it in check["findings"]
        ]
        check = LifeCheck._from_json(check, findings=findings)
    return Life._from_json(fields, line=_line(fields["line"]), what_if=tries, check=check)
