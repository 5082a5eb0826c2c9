"""Faults in SGF collections."""

import json
import logging
from dataclasses import dataclass, field

from .. import _native
from .._arguments import thread_count
from .._pickling import Result, State
from ._arguments import Paths, existing_paths

_log = logging.getLogger("plywise")


@dataclass(frozen=True)
class Fault(Result):
    """An illegal move in a record.

    Attributes:
        move: Its number in its variation, from 1.
        color: Who played it.
        point: Where.
        reason: "occupied", "off-board", "suicide", "ko" or "superko".
        main_line: Whether it is on the main line.
        line: Its line in the file, from 1.
        column: Its character in that line, from 1.
        repeats: For superko, the move after which the position stood before.
    """

    move: int
    color: str
    point: str
    reason: str
    main_line: bool
    line: int
    column: int
    repeats: int | None = None


@dataclass(frozen=True)
class Report(Result):
    """What checking one game found. A file that cannot be read has only `file` and `error`.

    Attributes:
        file: The path, or "ARCHIVE/MEMBER".
        game: Its number in the file, from 1.
        width: The board's columns.
        height: The board's rows.
        rules: The rules that it was checked under.
        rules_assumed: Whether neither the caller nor the record named any.
        komi: If the record states it.
        black: The player's name.
        white: The player's name.
        moves: The moves of the main line, up to and including its first fault.
        stones: Each side's stones at the end of the main line, or just before its first fault.
        faults: The first illegal move of each variation.
        warnings: Repairs, and oddities that break no rule.
        error: Where and why the game is damaged, if it is.
        result: Such as "B+R". This and the next four are None unless the record states them.
        date: As it is written.
        event: The tournament or match.
        black_rank: As it is written.
        white_rank: As it is written.
        handicap: The number of stones.
        fingerprint: The same for every copy of the game, also one that is turned or mirrored;
            None if it has no stones.
    """

    file: str
    game: int = 0
    width: int = 0
    height: int = 0
    rules: str | None = None
    rules_assumed: bool = False
    komi: float | None = None
    black: str | None = None
    white: str | None = None
    moves: int = 0
    stones: dict[str, int] = field(default_factory=lambda: {"black": 0, "white": 0})
    faults: list[Fault] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    error: str | None = None
    result: str | None = None
    date: str | None = None
    event: str | None = None
    black_rank: str | None = None
    white_rank: str | None = None
    handicap: int = 0
    fingerprint: str | None = None

    def _restore(self, state: State) -> None:
        # An older pickle has fewer fields.
        super()._restore(vars(Report(**state)))

    @property
    def is_sound(self) -> bool:
        """Whether the game is undamaged and every move of every variation is legal."""
        return self.error is None and not self.faults


def check(
    paths: Paths,
    *,
    rules: str | None = None,
    encoding: str | None = None,
    threads: int | None = None,
) -> list[Report]:
    """Play every variation of every game, and return a report on each, in a fixed order.

    Args:
        paths: One path or several: records, folders, and .zip, .tar or .tar.gz archives. Files in
            them that are not named as records are skipped, and logged at the end.
        rules: In place of each record's own, or else "japanese".
        encoding: Such as "GBK", in place of each record's own, or else a guess.
        threads: The most threads to use; by default, one for each core.

    Raises:
        FileNotFoundError: If one of `paths` does not exist. Other troubles are reported.
    """
    stream = _native.Reports(existing_paths(paths), rules, encoding, thread_count(threads))
    reports = []
    while (texts := stream.next()) is not None:
        for fields in map(json.loads, texts):
            faults = [Fault._from_json(fault) for fault in fields.get("faults", ())]
            reports.append(Report._from_json(fields, faults=faults))
    for note in stream.notes():
        _log.warning("%s", note)
    return reports
