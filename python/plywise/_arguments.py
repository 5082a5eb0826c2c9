"""Checks on single arguments."""

import operator
import os
import secrets
from collections.abc import Collection, Iterable

MAX_THREADS = 1024


def whole(name: str, value: object, low: int, high: int) -> int:
    """Return `value`, which must be an integer from `low` to `high`."""
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def sides(size: object, longest: int) -> tuple[int, int]:
    """Return `size`, which must be (columns, rows)."""
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise TypeError(f"size must be (columns, rows), not {size!r}")
    return whole("the columns", size[0], 1, longest), whole("the rows", size[1], 1, longest)


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    """Return `value`, which must be among `choices`."""
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
    return value


def texts(name: str, value: str | Iterable[str]) -> list[str]:
    """Return one text or several as a list."""
    several = [value] if isinstance(value, str) or not isinstance(value, Iterable) else list(value)
    if not all(isinstance(it, str) for it in several):
        raise TypeError(f"{name} must be a name or a list of names, not {value!r}")
    return [str(it) for it in several]


def seed_or_random(seed: int | None) -> int:
    """Return `seed`, or a new one if there is none."""
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, (1 << 64) - 1)


def limit(nodes: int | None, seconds: float | None) -> tuple[int | None, float | None]:
    """Return the limits of a search."""
    if seconds is not None and not seconds > 0:
        raise ValueError(f"seconds must be above 0, not {seconds}")
    return None if nodes is None else whole("nodes", nodes, 0, (1 << 63) - 1), seconds


def thread_count(threads: int | None) -> int:
    """Return `threads`, or the number of cores that this process may use."""
    if threads is not None:
        return whole("threads", threads, 1, MAX_THREADS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
