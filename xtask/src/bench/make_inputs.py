#!/usr/bin/env python3
"""Write a seeded benchmark input to standard output.

make_inputs.py go SHAPE SIDE QUERIES [SEED]   SHAPE: random, dense, snake, comb
make_inputs.py connect4 BOARDS [SEED]
make_inputs.py grids FORM BOARDS              FORM: comments, titles, jsonl, csv
make_inputs.py diagram SIDE
"""

import random
import sys

Grid = list[list[str]]


def scattered(side: int, empty: float, rng: random.Random) -> Grid:
    stone = (1 - empty) / 2
    return [rng.choices(".BW", (empty, stone, stone), k=side) for _ in range(side)]


def snake(side: int) -> Grid:
    """One black chain winds over the whole board; its two liberties are its two ends."""
    grid = [["B" if row % 2 == 0 else "W"] * side for row in range(side)]
    for row in range(1, side - 1, 2):
        grid[row][-1 if row % 4 == 1 else 0] = "B"
    last = (side - 1) // 2 * 2
    grid[0][0] = grid[last][-1 if last % 4 == 0 else 0] = "."
    return grid


def comb(side: int) -> Grid:
    """Two interlocked one-stone-wide combs: the most runs per row that a board can have."""
    grid = [["B" if col % 2 == 0 else "W" for col in range(side)] for _ in range(side)]
    grid[0], grid[-1] = ["B"] * side, ["W"] * side
    grid[0][0] = grid[-1][0] = grid[-1][-1] = "."
    return grid


def go(shape: str, side: int, queries: int, rng: random.Random) -> None:
    grid = {
        "random": lambda: scattered(side, 0.33, rng),
        "dense": lambda: scattered(side, 0.05, rng),
        "snake": lambda: snake(side),
        "comb": lambda: comb(side),
    }[shape]()
    empties = [
        (r + 1, c + 1) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "."
    ]
    print(side, side, queries)
    print("\n".join("".join(row) for row in grid))
    print("\n".join(f"{rng.choice('BW')} {r} {c}" for r, c in rng.choices(empties, k=queries)))


def connect4(boards: int, rng: random.Random) -> list[str]:
    """Grids drawn from a pool of at most 100,000."""

    def one() -> str:
        columns = [rng.choices("RY", k=rng.randint(0, 6)) for _ in range(7)]
        rows = (
            "".join(c[row] if row < len(c) else "." for c in columns) for row in range(5, -1, -1)
        )
        return "\n".join(rows) + "\n"

    pool = [one() for _ in range(min(boards, 100_000))]
    return rng.choices(pool, k=boards)


def dress(form: str, grids: list[str]) -> None:
    """The grids as people keep them, each with a number of its own."""
    digits = str.maketrans({".": "0,", "R": "1,", "Y": "2,", "\n": ""})
    template = {
        "comments": "# Game {number}, with red to play.\n{grid}",
        "titles": "Board {number}\n{grid}",
        "jsonl": '{{"id":{number},"board":[{cells}]}}',
        "csv": "{number},{cells}",
    }[form]
    if form == "csv":
        print("id", *(f"c{cell}" for cell in range(42)), sep=",")
    for number, grid in enumerate(grids):
        print(template.format(number=number, grid=grid, cells=grid.translate(digits)[:-1]))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["go", shape, side, queries, *seed]:
            go(shape, int(side), int(queries), random.Random(int(seed[0]) if seed else 1))
        case ["connect4", boards, *seed]:
            rng = random.Random(int(seed[0]) if seed else 1)
            sys.stdout.write("\n".join(connect4(int(boards), rng)))
        case ["grids", form, boards]:
            dress(form, connect4(int(boards), random.Random(1)))
        case ["diagram", side]:
            print(*map("".join, scattered(int(side), 0.5, random.Random(1))), sep="\n")
        case _:
            sys.exit(__doc__)
