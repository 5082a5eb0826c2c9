"""The solver within limits, on other lines and sizes, and as a judge of agents."""

import os
import pickle
import subprocess
import sys

import numpy as np
import pytest

from plywise import UnsolvedError, connect4
from plywise.connect4 import FULL_COLUMN, UNKNOWN, Accuracy, Position

HARD = Position("4455", size=(9, 8)).what_if(0).what_if(2)
LIMITS = [{"nodes": 5000}, {"seconds": 0.05}, {"seconds": 1e-9}]
BOARDS = connect4.random_positions(30, (18, 30), seed=1)


def test_the_sign_alone_is_that_of_the_score():
    scores = connect4.column_scores(BOARDS)
    signs = np.where(scores == FULL_COLUMN, scores, np.sign(scores))
    for limit in ({}, {"nodes": 10**9}):
        assert np.array_equal(connect4.column_scores(BOARDS, sign_only=True, **limit), signs)
        assert np.array_equal(connect4.column_scores(BOARDS, **limit), scores)
    found = [connect4.solve(Position.from_array(it), sign_only=True) for it in BOARDS]
    assert found == signs.max(axis=1).tolist()


@pytest.mark.parametrize("limit", LIMITS)
def test_a_proof_that_runs_out_is_an_error(limit):
    with pytest.raises(UnsolvedError, match="ran out"):
        connect4.solve(HARD, **limit)
    with pytest.raises(UnsolvedError, match="ran out"):
        connect4.story(HARD, 4, **limit)


@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_leaves_a_sound_move_and_says_what_is_unknown(limit):
    position = Position("445", size=(9, 8))
    outlook = connect4.outlook(position, **limit)
    assert not outlook.proved and outlook.score is None and outlook.column in (2, 5)
    assert outlook.verdicts[0] == "loses in 2" and outlook.bounds[0] == (-33, -33)
    assert {connect4.best_move(position, **limit), connect4.choose(position, **limit)} <= {2, 5}
    analysis = connect4.analyze(position, **limit)
    assert analysis.scores[:3] == [-33, -33, None] and not analysis.outlook.complete
    for sign_only, loss in [(False, -33), (True, -1)]:
        scores = connect4.column_scores([position] * 2, sign_only=sign_only, **limit)
        assert scores[:, 2].tolist() == [UNKNOWN] * 2 and scores[0, 0] in (loss, UNKNOWN)
    review = connect4.review(Position([*position.moves, 0, 2, 1, 5], size=(9, 8)), **limit)
    assert review.ungraded[0] == 1 and review.moves[-1].grade == "best"


def test_another_line_and_a_wide_board():
    position = Position("11,11,12", size=(12, 4), connect=3).what_if(0)
    assert position == eval(repr(position)) == pickle.loads(pickle.dumps(position))
    assert connect4.best_move(position) == 9 and position.what_if(9).winner == 1
    board, game = position.to_array(), {"size": (12, 4), "connect": 3}
    assert connect4.column_scores([board], nodes=1000, **game)[0, 9] == connect4.solve(position)
    assert Position.from_array(position.what_if(9).to_array(), **game).winner == 1
    position.undo()
    assert position.connect == 3 and position != Position("11,11,12", size=(12, 4))
    env = connect4.Env(1, connect=2)
    assert [env.step([column]).done[0] for column in (0, 6, 1)] == [False, False, True]
    assert len(connect4.all_positions(4, size=(4, 1), connect=2, finished=False)) == 0


def test_ties_are_broken_at_random_without_a_seed():
    assert {connect4.choose("44553", seed=None) for _ in range(60)} == {1, 5}


def test_progress_shows_only_if_wanted_or_watched(capsys):
    connect4.column_scores(BOARDS)
    assert capsys.readouterr() == ("", "")
    connect4.column_scores([HARD] * 2, seconds=0.3, progress=True)
    shown = capsys.readouterr().err
    assert "] 0 of 2 positions" in shown and shown.rstrip().endswith("#] 2 of 2 positions")


def test_accuracy_counts_perfect_moves_and_those_that_keep_the_result():
    full = FULL_COLUMN
    scores = [[3, 1, 0], [3, 1, 0], [0, -1, full], [-1, -2, full], [full] * 3, [1, UNKNOWN, 0]]
    accuracy = Accuracy.of(scores, [0, 1, 1, 2, 0, 0])
    assert (accuracy.perfect, accuracy.keeps_result) == (0.25, 0.5)
    assert str(accuracy) == "of 4 moves, 25.0% are perfect and 50.0% keep the result"
    assert Accuracy.of(scores, [[0.1, 0.2, 0.7]] * 6).is_kept.tolist() == [0, 0, 0, 1, 0, 0]
    best = [connect4.best_move(Position.from_array(it)) for it in BOARDS]
    assert Accuracy.of(connect4.column_scores(BOARDS), best).perfect == 1
    with pytest.raises(ValueError, match=r"moves\[1\] is 3"):
        Accuracy.of(scores[:2], [0, 3])


def test_results_have_pictures():
    game = Position("1212131", size=(4, 4))
    for result in connect4.analyze("4455"), connect4.story("4455", 2), connect4.review(game):
        assert result._repr_svg_().startswith("<svg")
    assert game.to_svg(first="yellow") != game.to_svg()


def test_the_example_learns(root):
    command = [sys.executable, root / "examples/train_connect4.py", "1500"]
    # On a busy machine, the threads of NumPy's products spend their time waiting for each other.
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    lines = subprocess.check_output(command, text=True, env=one_thread).splitlines()
    first, last = (float(line.split()[5].rstrip("%")) for line in (lines[0], lines[-1]))
    assert last > first + 15
