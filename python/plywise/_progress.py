"""A progress bar on standard error."""

import sys
import time
from datetime import timedelta
from typing import Self

_WIDTH = 24
_QUIET_SECONDS = 2.0
_INTERVAL = 0.25


class Progress:
    """Call it with the count so far. By default it shows long work in a terminal or a notebook."""

    def __init__(self, total: int, noun: str, is_wanted: bool | None) -> None:
        self._total, self._noun, self._start = total, noun, time.monotonic()
        self._due = 0.0 if is_wanted else _QUIET_SECONDS
        self._is_wanted = _is_watched() if is_wanted is None else is_wanted
        self._shown = ""

    def __call__(self, done: int) -> None:
        seconds = time.monotonic() - self._start
        if self._is_wanted and seconds >= self._due:
            self._due = seconds + _INTERVAL
            left = timedelta(seconds=round(seconds * (self._total - done) / max(done, 1)))
            self._show(done, f", about {left} left" if done else "")

    def __enter__(self) -> Self:
        self(0)
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if self._shown:
            if error is None:
                self._show(self._total, "")
            print(file=sys.stderr)

    def _show(self, done: int, note: str) -> None:
        bar = "#" * (_WIDTH * done // max(self._total, 1))
        line = f"[{bar:{_WIDTH}}] {done:,} of {self._total:,} {self._noun}{note}"
        self._shown = line.ljust(len(self._shown))
        print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
