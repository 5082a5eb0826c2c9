"""Life and death, of one problem or a batch."""

import json
import logging
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .. import _native
from .._arguments import limit, thread_count, whole
from .._progress import Progress
from ._arguments import Color, existing_paths, optional_color
from ._game import Game, Move
from ._life_results import Life, LifeEntry, Ruling, read_life

Problem = Game | str | bytes | os.PathLike[str]

_MAX_COUNT = (1 << 63) - 1

_log = logging.getLogger("plywise")


def life(
    problem: Problem,
    at: Move | Iterable[Move] = (),
    player: Color | None = None,
    *,
    goal: str | None = None,
    region: Iterable[Move] = (),
    what_if: bool = False,
    tree: bool = False,
    check: bool = False,
    moves: int | None = None,
    rules: str | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
) -> Life:
    """Solve whether a group lives, a chain is captured, a race is won, or two chains connect.

    Args:
        problem: A game as it stands, or SGF or a diagram as text, bytes or a `pathlib.Path`. Of
            those the first problem is taken.
        at: A stone of the group, or a list of them. By default, those that are marked (in SGF, with
            MA or TR), or else the group that the problem is about.
        player: Who plays, in place of the side to move.
        goal: "life", "capture", "race" or "connect"; by default it is found. For a race or a
            connection, `at` has a stone of each chain, and the verdict is about the first.
        region: The points to keep play to. By default the solver draws them.
        what_if: Also judge each move in the region.
        tree: Also write the solution as SGF.
        check: Also hold the record's own tree against the solver.
        moves: Take it after this many moves: by default none of a record's, and all of a diagram's.
        rules: In place of the record's.
        seconds: The most time for all of it: by default 10, or no limit with `nodes`.
        nodes: The most positions, which gives the same answer on every run.

    Raises:
        ValueError: If the group or region is badly chosen, or no group is in question.
        SgfError: If the record or diagram cannot be read.
        MoveError: For an illegal move among `moves`.
    """
    question = _question(player, goal, what_if, tree, check, moves, rules, seconds, nodes)
    if isinstance(region, str):
        raise TypeError(f"region must be a list of points, such as [{region!r}]")
    return read_life(question.solve(_first(problem), _stones(at), list(region)))


def attempt(
    problem: Problem, moves: list[Move], *, seconds: float | None = None, nodes: int | None = None
) -> Ruling:
    """Judge a pupil's attempt: by the record's own tree as far as that goes, else by the solver.

    Args:
        problem: As for `life`.
        moves: The pupil's moves, with the replies between them.
        seconds: The most time for each search: by default 10, or no limit with `nodes`.
        nodes: The most positions for each search.

    Raises:
        SgfError: If the record or diagram cannot be read.
        MoveError: For an illegal move.
    """
    if isinstance(moves, str):
        raise TypeError(f"moves must be a list, such as {moves.split()}")
    question = _question(None, None, False, False, False, None, None, seconds, nodes)
    return Ruling._from_json(json.loads(question.judge(_first(problem), list(moves))))


def life_all(
    problems: Problem | Iterable[Problem],
    *,
    player: Color | None = None,
    goal: str | None = None,
    what_if: bool = False,
    tree: bool = False,
    check: bool = False,
    moves: int | None = None,
    rules: str | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> list[LifeEntry]:
    """Solve many problems on all cores, and return an entry for each, in order.

    A bad problem has an `error` in its entry, and does not stop the rest. The arguments that are
    not listed here are as for `life`, and hold for each problem, the limits too.

    Args:
        problems: One item or several, each as for `life`. Every problem in an item is solved, and
            a `pathlib.Path` may also be a folder or an archive of records.
        threads: The most threads to use; by default, one for each core.
        progress: Whether to show a bar; by default, for long work in a terminal or a notebook.

    Raises:
        FileNotFoundError: If a path does not exist.
    """
    question = _question(player, goal, what_if, tree, check, moves, rules, seconds, nodes)
    items = [problems] if isinstance(problems, Game | str | bytes | os.PathLike) else problems
    if isinstance(problems, str) and not set(problems) & set("\n(["):
        raise TypeError(
            f"for a file or folder, pass pathlib.Path({problems!r}); a str is a problem"
        )
    threads, places, found = thread_count(threads), [], []
    for index, item in enumerate(items):
        for file, in_file in _files(item):
            for game, problem in enumerate(in_file, 1):
                if warning := problem.warning():
                    _log.warning("%s, problem %d: %s", file or f"item {index}", game, warning)
                places.append((index, file, game))
                found.append(problem)
    with Progress(len(found), "problems", progress) as report:
        answers = question.solve_all(found, threads, report)
    return [
        LifeEntry(*place, None if text is None else read_life(text), error)
        for place, (text, error) in zip(places, answers, strict=True)
    ]


def _question(
    player: Color | None,
    goal: str | None,
    what_if: bool,
    tree: bool,
    check: bool,
    moves: int | None,
    rules: str | None,
    seconds: float | None,
    nodes: int | None,
) -> _native.LifeQuestion:
    if check and moves:
        raise ValueError("a tree is checked from the start, so leave out moves")
    options = {
        "player": optional_color(player),
        "goal": goal,
        "what_if": bool(what_if),
        "tree": bool(tree),
        "check": bool(check),
        "moves": None if moves is None else whole("moves", moves, 0, _MAX_COUNT),
        "rules": rules,
        "limit": limit(nodes, seconds),
    }
    return _native.LifeQuestion(options)


def _first(problem: Problem) -> _native.Problem:
    [first] = _split(Path(problem).read_bytes() if isinstance(problem, os.PathLike) else problem, 1)
    if warning := first.warning():
        _log.warning("%s", warning)
    return first


def _files(item: Problem) -> Iterable[tuple[str | None, list[_native.Problem]]]:
    if not isinstance(item, os.PathLike):
        return [(None, _split(item, _MAX_COUNT))]
    files, notes = _native.Problem.read(existing_paths(item))
    for note in notes:
        _log.warning("%s", note)
    return files


def _split(problem: Game | str | bytes, most: int) -> list[_native.Problem]:
    if isinstance(problem, Game):
        return [_native.Problem(problem._game)]
    if isinstance(problem, str):
        return _native.Problem.split(problem.encode(), "UTF-8", most)
    if isinstance(problem, bytes):
        return _native.Problem.split(problem, None, most)
    raise TypeError(f"a problem is a Game or SGF or a diagram, not {type(problem).__name__}")


def _stones(at: Move | Iterable[Move]) -> list[Move]:
    """A tuple of two numbers is one point."""
    if isinstance(at, str) or not isinstance(at, Iterable):
        return [at]
    stones: list[Any] = list(at)
    is_point = isinstance(at, tuple) and len(at) == 2 and hasattr(stones[0], "__index__")
    return [(stones[0], stones[1])] if is_point else stones
