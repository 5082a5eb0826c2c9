"""Check the installed package against the release's names and signatures, or `--record` them."""

import collections.abc
import dis
import inspect
import os
import sys
import types
import typing
from collections.abc import Iterator
from inspect import Parameter, Signature
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import numpy as np
from numpy.typing import ArrayLike, NDArray

import plywise

RELEASED = Path(__file__).parent / "released/python.txt"
# What the recorded lines may name.
SCOPE = {"collections": collections, "numpy": np, "os": os, "plywise": plywise, "typing": typing}
SCOPE_TYPES = {"ArrayLike": ArrayLike, "NDArray": NDArray}
PROTOCOLS = ["bool", "contains", "eq", "getitem", "hash", "iter", "len", "next"]
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def alternatives(hint: Any) -> list[Any]:
    if get_origin(hint) in (typing.Union, types.UnionType):
        return [one for member in get_args(hint) for one in alternatives(member)]
    if get_origin(hint) is Literal:
        return [Literal[value] for value in get_args(hint)]
    return [types.NoneType if hint is None else hint]


def is_within(narrow: Any, wide: Any) -> bool:
    """Say whether each value of one type is a value of the other."""

    def fits(one: Any, other: Any) -> bool:
        if one == other or other in (Any, object):
            return True
        if get_origin(one) is Literal:
            return fits(type(get_args(one)[0]), other)
        classes = [get_origin(hint) or hint for hint in (one, other)]
        if not all(isinstance(it, type) for it in classes) or not issubclass(*classes):
            return False
        inner, outer = get_args(one), get_args(other)
        return not outer or (len(inner) == len(outer) and all(map(is_within, inner, outer)))

    return all(any(fits(a, b) for b in alternatives(wide)) for a in alternatives(narrow))


def spell(hint: Any) -> str:
    """Write a type in public names, the same under any Python and NumPy."""
    members, array_like = alternatives(hint), alternatives(ArrayLike)
    if all(it in members for it in array_like):
        return " | ".join(["ArrayLike", *(spell(it) for it in members if it not in array_like)])
    origin, args = get_origin(hint), get_args(hint)
    if origin is Literal:
        return repr(hint)
    if len(members) > 1:
        return " | ".join(map(spell, members))
    if origin is np.ndarray:
        return f"NDArray[{spell(get_args(args[1])[0])}]"
    if origin:
        return f"{spell(origin)}[{', '.join(map(spell, args))}]"
    if members == [types.NoneType] or hint is ...:
        return "..." if hint is ... else "None"
    return f"{hint.__module__}.{hint.__qualname__}".removeprefix("builtins.")


class Spelt(str):
    """A type's name, which `Signature` prints without quotes."""

    __repr__ = str.__str__


def spell_signature(function: Any) -> str:
    def spelt(hint: Any) -> Any:
        return hint if hint is Signature.empty else Spelt(spell(hint))

    found = inspect.signature(function, eval_str=True)
    parameters = [it.replace(annotation=spelt(it.annotation)) for it in found.parameters.values()]
    written = str(Signature(parameters, return_annotation=spelt(found.return_annotation)))
    return written.replace("<factory>", "...")


def members(cls: type) -> Iterator[tuple[str, str, Any]]:
    hints = typing.get_type_hints(cls)
    for base in cls.__mro__:
        if isinstance(init := vars(base).get("__init__"), types.FunctionType):
            stored = (it.argval for it in dis.get_instructions(init) if it.opname == "STORE_ATTR")
            hints = dict.fromkeys(stored, Any) | hints
    for name in sorted({*dir(cls), *hints}):
        member = getattr(cls, name, None)
        if name.startswith("_"):
            if name.strip("_") in PROTOCOLS and member not in (None, getattr(object, name, None)):
                yield name, "exists", True
        elif isinstance(member, property):
            yield name, "attribute", typing.get_type_hints(member.fget)["return"]
            if member.fset:
                yield f"{name}.setter", "exists", True
        elif name in hints:
            yield name, "attribute", hints[name]
        elif member is not getattr(Exception, name, None):
            yield name, "call" if callable(member) else "value", member


def exports(module: types.ModuleType) -> Iterator[tuple[str, str, Any]]:
    """Yield each public name, what kind of thing it is, and the thing or its type."""
    for name in module.__all__:
        path, export = f"{module.__name__}.{name}", getattr(module, name)
        if isinstance(export, types.ModuleType):
            yield from exports(export)
            continue
        yield path, "call" if callable(export) else "value", export
        if isinstance(export, type):
            yield from ((f"{path}.{member}", kind, it) for member, kind, it in members(export))
            for base in export.__mro__[1:-1]:
                if "._" not in base.__module__:
                    yield f"{path}.is_a.{base.__name__}", "exists", True


def call_faults(old: Signature, new: Signature) -> Iterator[str]:
    positional = [it for it in new.parameters.values() if it.kind in POSITIONAL]
    matched = set()
    for place, was in enumerate(old.parameters.values()):
        now = new.parameters.get(was.name)
        if was.kind in POSITIONAL:
            now = positional[place] if place < len(positional) else None
        named = was.kind is not Parameter.POSITIONAL_ONLY
        if now is None or (named and (now.name != was.name or now.kind is now.POSITIONAL_ONLY)):
            yield f"{was.name} is gone, renamed or moved"
            continue
        matched.add(now.name)
        # `...` stands for a default that a dataclass makes anew each time.
        default = ... if repr(now.default) == "<factory>" else now.default
        if was.default is not Parameter.empty and was.default != default:
            yield f"the default of {was.name} was {was.default!r}"
        if not is_within(was.annotation, now.annotation):
            yield f"{was.name} took {spell(was.annotation)}"
    for now in new.parameters.values():
        if now.name not in matched and now.default is Parameter.empty and now.kind not in VARIADIC:
            yield f"{now.name} is new, and has no default"
    if not is_within(new.return_annotation, old.return_annotation):
        yield f"it returned {spell(old.return_annotation)}"


def faults(kind: str, recorded: str, now: Any) -> Iterator[str]:
    scope: dict[str, Any] = SCOPE | SCOPE_TYPES
    if kind == "call":
        exec(f"def released{recorded}: ...", scope)
        old = inspect.signature(scope["released"])
        yield from call_faults(old, inspect.signature(now, eval_str=True))
    elif not (
        is_within(now, eval(recorded, scope)) if kind == "attribute" else repr(now) == recorded
    ):
        yield f"it was {recorded}"


def main() -> None:
    current = {(path, kind): it for path, kind, it in exports(plywise)}
    if sys.argv[1:] == ["--record"]:
        writers = {"call": spell_signature, "attribute": spell}
        lines = (
            f"{path} {kind} {writers.get(kind, repr)(it)}\n" for (path, kind), it in current.items()
        )
        RELEASED.write_text("".join(lines))
        return
    broken = []
    promises = RELEASED.read_text().splitlines()
    for path, kind, recorded in (line.split(" ", 2) for line in promises):
        found = faults(kind, recorded, current[path, kind]) if (path, kind) in current else ["gone"]
        broken += [f"{path}: {fault}" for fault in found]
    if broken:
        sys.exit("\n".join(["A Python program written against the release would break:", *broken]))
    print(f"Python keeps the release's {len(promises)} names and signatures")


if __name__ == "__main__":
    main()
