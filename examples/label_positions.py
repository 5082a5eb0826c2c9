"""Score every column of a file of Connect Four positions, on a Dask cluster.

Each line starts with moves, such as 4453. The result is a folder of CSV parts, with a row for each
position. Run it again after an interruption: it skips the parts that are there.
"""

import argparse
import csv
import hashlib
import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from distributed import Client, as_completed

from plywise import connect4

HEADER = ["line", "moves", *(f"column{column}" for column in range(7)), "error"]
# Parts under way at once. It bounds memory, and should exceed the cluster's threads.
WINDOW = 1024

Lines = list[tuple[int, str]]
Rows = list[list[object]]


def label(lines: Lines) -> Rows:
    """Score some lines, on a worker. A bad one keeps its row."""
    solver = connect4.Solver(threads=1)
    rows: Rows = []
    for number, moves in lines:
        try:
            rows.append([number, moves, *solver.column_scores([moves])[0].tolist(), ""])
        except ValueError as error:
            rows.append([number, moves, *[""] * 7, str(error).removeprefix("positions[0]: ")])
    return rows


def missing_parts(source: Path, folder: Path, rows: int) -> Iterator[tuple[Path, Lines]]:
    """Yield the parts that are still to be made, each with its lines."""
    with source.open(encoding="utf-8-sig", errors="replace") as file:
        fields = (line.partition("#")[0].split() for line in file)
        lines = ((number, words[0]) for number, words in enumerate(fields, 1) if words)
        for index, part in enumerate(iter(lambda: list(islice(lines, rows)), [])):
            if not (path := folder / f"part-{index:06}.csv").exists():
                yield path, part


def save(path: Path, rows: Rows) -> None:
    """Write a file that gets its name only when it is whole."""
    with (partial := path.with_suffix(".partial")).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def claim(folder: Path, source: Path, rows: int) -> None:
    """Refuse a folder with another job's parts, as rows would be lost or doubled."""
    with source.open("rb") as file:
        job = f"{hashlib.file_digest(file, 'sha256').hexdigest()} {rows}"
    folder.mkdir(parents=True, exist_ok=True)
    if not (note := folder / "job.txt").exists():
        save(note, [[job]])
    if note.read_text().strip() != job:
        raise SystemExit(f"{folder} holds the parts of another file, or of another --rows")


def main() -> None:
    """Label the file that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scheduler", help="such as tcp://127.0.0.1:8786")
    parser.add_argument("source", type=Path, help="the file of positions")
    parser.add_argument("folder", type=Path, help="where the parts go")
    parser.add_argument("--rows", type=int, default=1000, help="the rows in a part")
    args = parser.parse_args()
    if args.rows < 1:
        parser.error("--rows must be at least 1")

    claim(args.folder, args.source, args.rows)
    parts = missing_parts(args.source, args.folder, args.rows)
    with Client(args.scheduler) as client:
        paths = {client.submit(label, lines): path for path, lines in islice(parts, WINDOW)}
        for future in (running := as_completed(paths)):
            save(paths.pop(future), [list(HEADER), *future.result()])
            for path, lines in islice(parts, 1):
                paths[following := client.submit(label, lines)] = path
                running.add(following)


if __name__ == "__main__":
    main()
