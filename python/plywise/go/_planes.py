"""Planes by name."""

from collections.abc import Iterable
from typing import Literal, get_args

from .. import _native
from .._arguments import one_of, texts

Channels = Literal["first", "last"]

_MAX_FEATURES = 64


def features(planes: str | Iterable[str] | None) -> list[str] | None:
    """Return one name or several as a list."""
    names = None if planes is None else texts("planes", planes)
    if names is not None and not 0 < len(names) <= _MAX_FEATURES:
        raise ValueError(f"planes must have 1 to {_MAX_FEATURES} names, not {len(names)}")
    return names


def stack(names: list[str] | None, channels: Channels) -> _native.Stack | None:
    """Return what makes the planes that `features` named."""
    is_last = one_of("channels", channels, get_args(Channels)) == "last"
    return None if names is None else _native.Stack(names, is_last)


def plane_names(planes: str | Iterable[str]) -> list[str]:
    """Return a name for each plane that `planes` give, such as "liberties 3+"."""
    return _native.Stack(texts("planes", planes), False).names()
