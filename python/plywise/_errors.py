"""The exceptions. The compiled module raises them by these names."""

import copyreg
from typing import Any

from ._pickling import Versioned


class _Error(Versioned, ValueError):  # type: ignore[misc]
    def __reduce__(self) -> tuple[Any, ...]:
        return copyreg.__newobj__, (type(self), *self.args), self.__getstate__()  # type: ignore[attr-defined]


class MoveError(_Error):
    """A move that cannot be made.

    Attributes:
        reason: "unreadable" or "off-board"; in Connect Four, "column-full" or "game-over"; in Go,
            "occupied", "suicide", "ko" or "superko".
        move: Its number in the game, from 1.
        line: Its line, if it comes from SGF.
        index: Its game, if it comes from an environment's step.
    """

    index: int | None = None

    def __init__(self, message: str, reason: str, move: int, line: int | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.move = move
        self.line = line


class UnsolvedError(_Error):
    """A call that gives only proved answers has run out of its `nodes` or `seconds`."""


class SgfError(_Error):
    """A damaged game record, or a diagram that cannot be read.

    Attributes:
        reason: What is wrong, in words.
        line: Where it first breaks, from 1.
        column: The character in that line, from 1.
    """

    def __init__(self, reason: str, line: int, column: int) -> None:
        super().__init__(f"line {line}, column {column}: {reason}")
        self.reason = reason
        self.line = line
        self.column = column
