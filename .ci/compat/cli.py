"""`cli.py PLYWISE` holds a binary to the release's flags and answers; `--record` saves them."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

RELEASED = Path(__file__).parent / "released/cli.jsonl"

GRID = "...Y...\n...R...\n..YY...\n..RRY..\n..YYR..\n.YRRR..\n"
QUERIES = "2 3 5\n.BW\nBW.\nW 1 1\nB 2 3\nB 1 1\nB 1 2\nB 9 9\n"
KO = "(;SZ[4]KM[6.5]PB[Ann]PW[Bo]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]"
SUPERKO = "(;SZ[2]RU[Tromp-Taylor];B[aa];W[bb];B[ba];W[ab];B[aa];W[ba];B[aa])"
# Commands and their input. Between them they give each JSON field, null and not.
RUNS = [
    ("connect4 wins", GRID),
    ("connect4 wins --json", f"{GRID}\n{GRID.replace('Y', 'G').replace('R', 'B')}\n..R\n"),
    ("connect4 wins --json --size 4x3 --connect 3 --player Y", "R..Y\n...R\nYY.R\n"),
    ("connect4 wins --json --size 4x1", "RROO\n"),
    ("connect4 solve", "4453\n"),
    ("connect4 solve --all", "444444\n"),
    ("connect4 solve --json", "4453\n4444444\n"),
    ("connect4 solve --json --all --weak --zero-based", "333333\n"),
    ("connect4 solve --json --grid", GRID),
    ("connect4 analyze --json 44444433335255", ""),
    ("connect4 analyze --json 1212121", ""),
    ("connect4 review --json --size 4x4", "1212131\n1\n11111\n"),
    ("connect4 book verify --json --sample 0", ""),
    ("go query", QUERIES),
    ("go query --json", QUERIES),
    ("go query --json --rules tromp-taylor", QUERIES),
    ("go check --json", f"{KO};W[bb]){SUPERKO}(;KM[375];B[aa];W[aa])(;B[aa"),
    ("go analyze --json", f"{KO})"),
    ("go analyze --json --at C3 --move 0", f"{KO})"),
    ("go analyze --json --at B3", f"{KO})"),
    ("go analyze --json --at A1 --nodes 1", f"{KO})"),
    ("go analyze --json --move 6", SUPERKO),
    ("go gtp", "1 protocol_version\n2 boardsize 9\n3 play b E5\n"),
]
# Values that no flag's help lists.
UNLISTED = ["connect4 play --side red", "connect4 play --side yellow"]
UNLISTED += [f"completions {shell}" for shell in ("bash", "elvish", "fish", "powershell", "zsh")]
# Wording, a search's course and effort, and a book's extent may change, so only types are compared.
FREE = {
    "best_line",
    "depth",
    "error",
    "nodes",
    "positions",
    "readings",
    "remarks",
    "summary",
    "text",
    "warning",
    "warnings",
}
# A value for a flag that lists none, by the flag's placeholder.
VALUES = {"COLOUR": "white", "NAME": "GBK", "PIECE": "Y", "POINT": "D4", "WxH": "5x4"}


def run(plywise: str, command: str, text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([plywise, *command.split()], input=text, text=True, capture_output=True)


def flags(plywise: str, command: str = "") -> Iterator[str]:
    """Yield the command with each flag and each listed value, and the same for its subcommands."""
    page = run(plywise, f"{command} -h").stdout
    sections = dict(re.findall(r"^(\w+):\n(.*?)(?:\n\n|\Z)", page, re.MULTILINE | re.DOTALL))
    for entry in re.split(r"\n(?= {2,6}-)", sections["Options"]):
        heading, _, about = entry.strip().partition("  ")
        placeholder = re.search(r"<(\w+)>", heading)
        values = [VALUES.get(placeholder[1], "4") if placeholder else ""]
        if listed := re.search(r"\[possible values: (.*?)]", " ".join(about.split())):
            values = listed[1].split(", ")
        for flag in re.findall(r"-[-\w]+", heading):
            yield from (f"{command} {flag} {value}".strip() for value in values)
    for name in re.findall(r"^  (\w+)", sections.get("Commands", ""), re.MULTILINE):
        if name != "help":
            yield from flags(plywise, f"{command} {name}".strip())


def answer(plywise: str, command: str, text: str) -> dict[str, Any]:
    done = run(plywise, command, text)
    output = [json.loads(it) if "--json" in command else it for it in done.stdout.splitlines()]
    return {"command": command, "input": text, "status": done.returncode, "output": output}


def differences(old: Any, new: Any, place: str, free: bool = False) -> Iterator[str]:
    """Yield what `new` lacks or has otherwise. It may have more fields."""
    if type(old) is not type(new):
        yield f"{place} was {json.dumps(old)}, and is {json.dumps(new)}"
    elif isinstance(old, dict):
        for key in old:
            if key not in new:
                yield f"{place}.{key} is gone"
                continue
            # `line` is a search's main line where it is a list, and a place in a file otherwise.
            is_free = key in FREE or (key == "line" and isinstance(old[key], list))
            yield from differences(old[key], new[key], f"{place}.{key}", free or is_free)
    elif isinstance(old, list):
        if len(old) != len(new) and not (free and new):
            yield f"{place} had {len(old)} entries, and has {len(new)}"
        for number, (was, now) in enumerate(zip(old, new, strict=False)):
            yield from differences(was, now, f"{place}[{number}]", free)
    elif old != new and not free:
        yield f"{place} was {json.dumps(old)}, and is {json.dumps(new)}"


def main(plywise: str, *options: str) -> None:
    if options == ("--record",):
        lines = [*flags(plywise), *UNLISTED, *(answer(plywise, *it) for it in RUNS)]
        RELEASED.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
        return
    broken: list[str] = []
    promises = [json.loads(line) for line in RELEASED.read_text().splitlines()]
    for old in promises:
        if isinstance(old, dict):
            new = answer(plywise, old["command"], old["input"])
            broken += differences(old, new, f"{old['command']}: ")
        # The flags before `--help` are parsed, and nothing is run.
        elif (done := run(plywise, f"{old} --help")).returncode:
            broken.append(f"{old}: {done.stderr.splitlines()[0]}")
    if broken:
        sys.exit("\n".join(["A script written against the release would break:", *broken]))
    print(f"The command line keeps the release's {len(promises)} flags, values and answers")


if __name__ == "__main__":
    main(*sys.argv[1:])
