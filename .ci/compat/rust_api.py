"""Write, from rustdoc's JSON, a Rust program that uses each public item with its exact types.

A later release is compatible if that program still compiles.
"""

import json
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = Any

FEATURES = ["threads", "book", "serde", "default"]
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "UnsafeUnpin"}


def tagged(value: Json) -> tuple[str, Json]:
    """Split an enum as serde writes it into its variant and its content."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


class Crate:
    """One crate's documentation, and its types as another crate would write them."""

    def __init__(self, name: str, features: str = "") -> None:
        command = ["cargo", "rustdoc", "--quiet", "--package", name, "--no-default-features"]
        command += ["--features", features, "-Zunstable-options", "--output-format", "json"]
        subprocess.run(command, env=os.environ | {"RUSTC_BOOTSTRAP": "1"}, check=True)
        name = name.replace("-", "_")
        target = Path(os.environ.get("CARGO_TARGET_DIR", "target"))
        self.docs = json.loads((target / f"doc/{name}.json").read_text())
        self.exports = sorted(self.walk(self.item(self.docs["root"]), name), key=lambda it: it[0])
        self.names = {item["id"]: path for path, item in self.exports}

    def item(self, number: int) -> Json:
        return self.docs["index"][str(number)]

    def walk(self, item: Json, path: str) -> Iterator[tuple[str, Json]]:
        if "module" not in item["inner"]:
            yield path, item
            return
        for member in map(self.item, item["inner"]["module"]["items"]):
            use = member["inner"].get("use")
            name = (use or member)["name"]
            yield from self.walk(self.item(use["id"]) if use else member, f"{path}::{name}")

    def path(self, path: Json, constraints: tuple[str, ...] = ()) -> str:
        name = self.names.get(path["id"])
        if name is None:
            # The path of the definition, less the private modules on it.
            crate, module, *_, last = self.docs["paths"][str(path["id"])]["path"]
            name = f"{'serde' if crate == 'serde_core' else 'std'}::{module}::{last}"
        kind, given = tagged(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            inputs = ", ".join(map(self.type, given["inputs"]))
            return f"{name}({inputs}) -> {self.type(given['output'])}"
        args = [arg.get("lifetime") or self.type(arg["type"]) for arg in given["args"]]
        for it in given["constraints"]:
            args.append(f"{it['name']} = {self.type(it['binding']['equality']['type'])}")
        return name + angled([*args, *constraints])

    def type(self, written: Json) -> str:
        match tagged(written or {"tuple": []}):
            case "primitive" | "generic", name:
                return str(name)
            case "resolved_path", path:
                return self.path(path)
            case "borrowed_ref", it:
                lifetime = it["lifetime"] or "'_"
                return f"&{lifetime} {'mut ' * it['is_mutable']}{self.type(it['type'])}"
            case "tuple", members:
                return f"({', '.join(map(self.type, members))}{',' * (len(members) == 1)})"
            case "slice", member:
                return f"[{self.type(member)}]"
            case "array", it:
                return f"[{self.type(it['type'])}; {it['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
        raise NotImplementedError(written)

    def bounds(self, bounds: list[Json]) -> str:
        def one(kind: str, it: Json) -> str:
            if kind == "use":
                return f"use<{', '.join(tagged(captured)[1] for captured in it)}>"
            if kind == "trait_bound":
                return ("?" if it["modifier"] == "maybe" else "") + self.path(it["trait"])
            return str(it)

        return " + ".join(one(*tagged(bound)) for bound in bounds)

    def generics(self, generics: Json) -> tuple[list[str], list[str]]:
        """Return the parameters' names, and the clauses of a `where`."""
        names, clauses = [], []
        for parameter in generics["params"]:
            _, it = tagged(parameter["kind"])
            if not it.get("is_synthetic"):
                names.append(parameter["name"])
                if it.get("bounds"):
                    clauses.append(f"{parameter['name']}: {self.bounds(it['bounds'])}")
        for predicate in generics["where_predicates"]:
            it = predicate["bound_predicate"]
            clauses.append(f"{self.type(it['type'])}: {self.bounds(it['bounds'])}")
        return names, clauses

    def function(self, scopes: list[Json], head: str, body: str, const: bool = False) -> str:
        """Return a function with the generics of `scopes`, and any lifetimes that were unnamed."""
        parts = [self.generics(scope["generics"]) for scope in scopes]
        names = [name for name in ("'this", "'inner") if name in head]
        names += [name for part in parts for name in part[0]]
        clauses = ", ".join(clause for part in parts for clause in part[1])
        generics = angled(sorted(names, key=lambda name: name[0] != "'"))
        where = f" where {clauses}" * bool(clauses)
        return f"{'const ' * const}fn f{generics}{head}{where} {{ {body} }}".replace("&'_ ", "&")

    def call(self, path: str, function: Json, block: Json = None, owner: str = "") -> str:
        inputs = [self.type(written) for _, written in function["sig"]["inputs"]]
        output = self.type(function["sig"]["output"])
        args = [f"a{number}" for number in range(len(inputs))]
        types = angled([it for it in self.generics(function["generics"])[0] if it[0] != "'"])
        path += f"::{types}" * bool(types)
        body = f"{path}({', '.join(args)})"
        if inputs and function["sig"]["inputs"][0][0] == "self":
            if "'_" in inputs[0]:
                inputs[0], output = (it.replace("'_", "'this") for it in (inputs[0], output))
            method = path.removeprefix(f"<{owner}>::")
            body = f"if true {{ {body} }} else {{ a0.{method}({', '.join(args[1:])}) }}"
        head = f"({', '.join(map('{}: {}'.format, args, inputs))}) -> {output}"
        scopes = [block, function] if block else [function]
        const = function["header"]["is_const"]
        return self.function(scopes, head.replace("Self", owner), body, const)

    def impls(self, numbers: list[int]) -> Iterator[str]:
        traits: dict[tuple[str, str], tuple[Json, list[str]]] = {}
        for block in (self.item(number)["inner"]["impl"] for number in numbers):
            if block["blanket_impl"] or block["is_negative"]:
                continue
            owner = self.type(block["for"]).replace("'_", "'inner")
            members = [(it["name"], *tagged(it["inner"])) for it in map(self.item, block["items"])]
            if not block["trait"]:
                for name, kind, it in members:
                    if kind == "function":
                        yield self.call(f"<{owner}>::{name}", it, block, owner)
                    else:
                        written = self.type(it["type"]).replace("Self", owner)
                        yield f"const _: {written} = <{owner}>::{name};"
            elif block["trait"]["path"] not in UNSTABLE_TRAITS:
                types = (
                    f"{n} = {self.type(it['type'])}" for n, k, it in members if k != "function"
                )
                alike = traits.setdefault(
                    (owner, str(self.generics(block["generics"]))), (block, [])
                )
                alike[1].append(self.path(block["trait"], tuple(types)))
        for (owner, _), (block, names) in traits.items():
            yield self.function([block], f"(it: {owner}) -> impl {' + '.join(sorted(names))}", "it")

    def fields(self, path: str, item: Json, definition: Json, owner: str) -> Iterator[str]:
        """Read each field of a struct or a variant, and build one if another crate may."""
        kind, content = tagged(tagged(item["inner"])[1]["kind"])
        numbers = content if kind == "tuple" else content["fields"] if content else []
        fields = [self.item(number) for number in numbers if number is not None]
        types = {field["name"]: self.type(field["inner"]["struct_field"]) for field in fields}
        for name, written in types.items():
            body = f"let {path} {{ {name}: field, .. }} = it else {{ panic!() }}; field"
            yield self.function([definition], f"(it: {owner}) -> {written}", body)
        if None in numbers or (isinstance(content, dict) and content["has_stripped_fields"]):
            return
        if "non_exhaustive" in item["attrs"]:
            yield self.function([definition], f"(it: {owner})", f"if let {path} {{ .. }} = it {{}}")
            return
        args = [f"a{name}" if kind == "tuple" else name for name in types]
        listed = ", ".join(args)
        body = path + (
            "" if content is None else f"({listed})" if kind == "tuple" else f" {{ {listed} }}"
        )
        head = f"({', '.join(map('{}: {}'.format, args, types.values()))}) -> {owner}"
        yield self.function([definition], head, body)

    def variants(self, path: str, item: Json, owner: str) -> Iterator[str]:
        enum = item["inner"]["enum"]
        variants = {f"{path}::{it['name']}": it for it in map(self.item, enum["variants"])}
        for name, variant in variants.items():
            yield from self.fields(name, variant, enum, owner)
        if "non_exhaustive" not in item["attrs"]:
            arms = " | ".join(f"{name} {{ .. }}" for name in variants)
            yield self.function([enum], f"(it: {owner})", f"match it {{ {arms} => {{}} }}")
        if all(it["inner"]["variant"]["kind"] == "plain" for it in variants.values()):
            value = -1
            for name, variant in variants.items():
                stated = variant["inner"]["variant"]["discriminant"]
                value = int(stated["value"]) if stated else value + 1
                yield f"assert!({name} as isize == {value});"

    def uses(self) -> Iterator[str]:
        for path, item in self.exports:
            kind, it = tagged(item["inner"])
            if kind == "function":
                yield self.call(path, it)
            elif kind == "constant":
                yield f"const _: {self.type(it['type'])} = {path};"
            elif kind in ("struct", "enum"):
                owner = path + angled(self.generics(it["generics"])[0])
                yield self.function([it], f"(it: {owner})", "")
                if kind == "struct":
                    yield from self.fields(path, item, it, owner)
                else:
                    yield from self.variants(path, item, owner)
                yield from self.impls(it["impls"])
            else:
                raise NotImplementedError(f"{path} is a {kind}")


def main() -> None:
    print("// Written by rust_api.py. Each line uses one public item as the release allowed.")
    print("#![allow(warnings)]")
    plain = dict.fromkeys([*Crate("plywise").uses(), *Crate("plywise-io").uses()])
    for use in plain:
        print(f"const _: () = {{ {use} }};")
    for feature in FEATURES:
        for use in dict.fromkeys(Crate("plywise", feature).uses()):
            if use not in plain:
                print(f'#[cfg(feature = "with-{feature}")] const _: () = {{ {use} }};')


if __name__ == "__main__":
    main()
