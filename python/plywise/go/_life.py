"""Life and death. A point is named as in "E5"."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from .. import _native
from .._arguments import limit, whole
from .._pickling import Result
from ._arguments import Color, optional_color
from ._game import Game, Move

_MAX_COUNT = (1 << 63) - 1
_SECONDS = 10.0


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
class Life(_Fate):
    """What becomes of a group. It prints as a report, and a notebook draws it.

    Attributes:
        verdict: "alive", "dead", "ko", or "unknown" if the budget ran out.
        seki: Whether it is alive but cannot get two eyes.
        first_threat: In a ko, the side that must find the first threat.
        proved: Whether every legal move in `region` was answered. If not, it is an estimate.
        gets_out: Whether the verdict rests on the group's getting out to open board.
        line: The main line, as (color, move).
        defender: Whose group it is.
        to_move: The side that moves first.
        first_move: Its best move, unless all fail.
        group: The defender's stones.
        region: The points in play.
        wall: The stones around the region, which are taken to be safe.
        gaps: The empty points around the region, where only the attacker may play.
        text: The answer in words.
        nodes: How many positions the answer took.
        what_if: Each move in the region and the pass, if that was asked for.
        tree: The solution as SGF, if that was asked for.
        check: How the record's own tree holds up, if that was asked for.
        report: What `plywise go life` prints.
        svg: A picture of the group, its wall, and the line or the tries.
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

    def __str__(self) -> str:
        return self.report.rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.svg


def life(
    problem: Game | str | bytes,
    at: Move | Iterable[Move] = (),
    to_move: Color | None = None,
    *,
    region: Iterable[Move] = (),
    what_if: bool = False,
    tree: bool = False,
    check: bool = False,
    moves: int = 0,
    rules: str | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
) -> Life:
    """Solve whether a group lives.

    Args:
        problem: A game as it stands, or the bytes or text of an SGF file, whose first game is
            taken at its start.
        at: A stone of the group, or a list of them. By default, those that the record marks with
            MA or TR, or else the group that the problem is about.
        to_move: In place of the side to move.
        region: The points to keep play to. By default the solver draws them.
        what_if: Also judge each move in the region.
        tree: Also write the solution as SGF.
        check: Also hold the record's own tree against the solver.
        moves: Take the record after this many moves.
        rules: In place of the record's.
        seconds: The most time for all of it: by default 10, or no limit with `nodes`.
        nodes: The most positions, which gives the same answer on every run.

    Raises:
        ValueError: If the group or region is badly chosen, or no group is in question.
        SgfError: If the record is damaged.
        MoveError: For an illegal move among `moves`.
    """
    most = limit(nodes, _SECONDS if seconds is None and nodes is None else seconds)
    if isinstance(region, str):
        raise TypeError(f"region must be a list of points, such as [{region!r}]")
    if check and moves:
        raise ValueError("a tree is checked from the start, so leave out moves")
    if isinstance(problem, Game):
        if check or moves or rules is not None:
            raise ValueError("check, moves and rules are for SGF, not for a Game")
        posed = _native.Problem(problem._game)
    elif isinstance(problem, str | bytes):
        data, encoding = (
            (problem.encode(), "UTF-8") if isinstance(problem, str) else (problem, None)
        )
        moves = whole("moves", moves, 0, _MAX_COUNT)
        posed = _native.Problem.from_sgf(data, encoding, moves, rules, check)
    else:
        raise TypeError(f"problem must be a Game or SGF, not {type(problem).__name__}")
    posed.choose(_stones(at), list(region), optional_color(to_move))
    return _life(json.loads(posed.solve(what_if, tree, most)))


def _stones(at: Move | Iterable[Move]) -> list[Move]:
    """A tuple of two numbers is one point."""
    if isinstance(at, str) or not isinstance(at, Iterable):
        return [at]
    stones: list[Any] = list(at)
    is_point = isinstance(at, tuple) and len(at) == 2 and hasattr(stones[0], "__index__")
    return [(stones[0], stones[1])] if is_point else stones


def _line(moves: list[dict[str, str]]) -> list[tuple[str, str]]:
    return [(move["color"], move["point"]) for move in moves]


def _life(fields: dict[str, Any]) -> Life:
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
