"""Times plywise and OpenSpiel from Python, and prints the figures that python.rs reads.

Times are the whole process's processor time, so a second thread gains nothing.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation
from sgfmill import sgf

from plywise import connect4, go

GAMES = 200
BATCH = 256
PLANES = ["liberties", "capture-size", "self-atari", "ladder-capture", "ladder-escape"]
SPIEL = pyspiel.load_game("go")


def race(runs: int, *works: Callable[[], object]) -> list[float]:
    """Return the best time of each. They take turns, so a busy spell slows them all alike."""

    def once(work: Callable[[], object]) -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    rounds = [[once(work) for work in works] for _ in range(runs)]
    return [min(times) for times in zip(*rounds, strict=True)]


def read_actions(path: str) -> list[int]:
    nodes = sgf.Sgf_game.from_bytes(Path(path).read_bytes()).main_sequence_iter()
    moves = (node.get_move() for node in nodes)
    return [361 if point is None else 19 * point[0] + point[1] for color, point in moves if color]


def suits_openspiel(report: go.Report) -> bool:
    """OpenSpiel needs an even game with alternate moves, which ends at a repetition."""
    if not report.is_sound or report.warnings or (report.width, report.height) != (19, 19):
        return False
    data = Path(report.file).read_bytes()
    moves = go.Game.from_sgf(data).moves
    is_even = not go.Game.from_sgf(data, moves=0).to_array().any()
    black_begins = bool(moves) and moves[0][0] == "black"
    return is_even and black_begins and all(name != "pass" for _, name in moves)


def spiel_batches(games: Iterator[list[int]]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """An observer writes into an array, and is OpenSpiel's quickest way to the planes."""
    observation, row = make_observation(SPIEL), 0
    for actions in games:
        state = SPIEL.new_initial_state()
        for action in actions:
            if row == 0:
                planes, legal = np.empty((BATCH, 4 * 361), np.float32), np.empty((BATCH, 362), bool)
            observation.set_from(state, 0)
            planes[row] = observation.tensor
            legal[row] = np.frombuffer(bytes(state.legal_actions_mask()), bool)
            state.apply_action(action)
            if (row := (row + 1) % BATCH) == 0:
                yield planes, legal


def play_ours(games: list[list[int]]) -> None:
    for actions in games:
        game = go.Game(layout="openspiel")
        for action in actions:
            game.play(action)
            game.legal_mask()


def play_spiel(games: list[list[int]]) -> None:
    for actions in games:
        state = SPIEL.new_initial_state()
        for action in actions:
            state.apply_action(action)
            state.legal_actions_mask()


def planes_by_hand(actions: list[int]) -> Iterator[np.ndarray]:
    """As a user would from `Game`'s calls. Of the escapes it tries only the extension."""
    game, steps = go.Game(rules="chinese", layout="openspiel"), np.arange(1, 9)[:, None, None]
    for action in actions:
        previews, liberties, ladders = game.previews(), game.liberties(), np.zeros((2, 361), bool)
        is_own = game.to_array()[int(game.to_move == "white")] == 1
        for at in np.flatnonzero(previews.ataris):
            ataris = game.what_if(at).ataris
            game.play(at)
            ladders[0, at] = any(game.read_ladder(it.stone).verdict == "captured" for it in ataris)
            game.undo()
        weak = np.pad(is_own & (liberties == 1), 1)
        beside = weak[:-2, 1:-1] | weak[2:, 1:-1] | weak[1:-1, :-2] | weak[1:-1, 2:]
        for at in np.flatnonzero(beside & previews.legal):
            game.play(at)
            ladders[1, at] = game.read_ladder(at).verdict == "escapes"
            game.undo()
        self_ataris = previews.chain_size * (previews.liberties == 1)
        counts: list[np.ndarray] = [liberties, previews.captured, self_ataris]
        yield np.vstack(
            [*(np.minimum(it, 8) == steps for it in counts), ladders.reshape(2, 19, 19)]
        )
        game.play(action)


def race_planes(paths: list[str], games: list[list[int]], runs: int) -> None:
    def ours() -> go.Batches:
        return go.Batches(paths, BATCH, rules="chinese", layout="openspiel", planes=PLANES)

    def by_hand() -> np.ndarray:
        return np.stack([planes for actions in few for planes in planes_by_hand(actions)])

    few = games[: GAMES // 10]
    expected = by_hand()
    found = np.vstack([it.planes for it in islice(ours(), 100) if it.planes is not None])
    assert np.array_equal(found[: len(expected), :-1], expected[:, :-1])
    assert (found[: len(expected), -1] >= expected[:, -1]).all()
    seconds = race(runs, lambda: sum(1 for _ in ours()), by_hand)
    print(sum(map(len, games)) / seconds[0], len(expected) / seconds[1])


def main(folder: str, boards_file: str, runs: int) -> None:
    reports = filter(suits_openspiel, go.check(folder, rules="chinese-ogs"))
    paths = [report.file for report in reports][:GAMES]
    games = [read_actions(path) for path in paths]

    def our_batches() -> go.Batches:
        return go.Batches(paths, BATCH, rules="chinese", layout="openspiel", drop_last=True)

    for ours, (planes, legal) in zip(our_batches(), spiel_batches(iter(games)), strict=True):
        assert np.array_equal(ours.stones.reshape(BATCH, -1), planes)
        assert np.array_equal(ours.legal, legal)
    seconds = race(
        runs,
        lambda: sum(1 for _ in our_batches()),
        lambda: sum(1 for _ in spiel_batches(map(read_actions, paths))),
        lambda: sum(1 for _ in spiel_batches(iter(games))),
        lambda: play_ours(games),
        lambda: play_spiel(games),
    )
    print(*(sum(map(len, games)) / each for each in seconds))
    race_planes(paths, games, runs)

    boards = np.fromfile(boards_file, np.int8).reshape(-1, 6, 7)
    for typed in (boards, boards.astype(np.int64)):
        print(*race(4 * runs, partial(connect4.winning_moves, typed, threads=1)))
    print(connect4.winning_moves(boards).sum())


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
