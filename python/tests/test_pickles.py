"""`pickles/vN` holds a pickle of each class, made once. Every release must read them."""

import dataclasses
import pickle
from pathlib import Path

import numpy as np
import pytest

import plywise
from plywise import connect4, go

STORED = Path(__file__).parent / "pickles"


def specimens():
    position = connect4.Position.from_array(
        connect4.Position("223", size=(4, 4)).to_array(), size=(4, 4)
    )
    position.play(0)
    game = go.Game.from_sgf("(;SZ[3]RU[AGA]KM[7.5]HA[2]AB[aa][cc];W[ba];B[];AE[cc];W[ab])")
    snapshot, fault = go.Snapshot([[2, 0]]), go.Fault(2, "white", "A5", "ko", True, 2, 2)
    rows = [np.zeros((1, 1, 1), "i1"), np.zeros((1, 1, 1), "u1"), np.array([[False, True]])]
    move = connect4.GradedMove(1, 1, 0, "best", 0, "draws", 0, "draws", None, False, False)
    fate, corner = ("dead", False, None, True, False, [("white", "B1")]), ["A2"]
    attempt = go.LifeTry(*fate, "B1", True)
    finding = go.LifeFinding(*fate, "missing", [("white", "B1")], None, "B1 kills.")
    check = go.LifeCheck([finding], 1, 0, None)
    answer = ("black", "white", "B1", corner, corner, ["A3"], [], "It dies.", 1)
    score = go.Score(1.0, 0.0, "black", "B+1", {"black": corner, "white": []})
    group = go.Group("white", corner, "dead", "proved", True)
    reason = connect4.Reason("zugzwang", "wins by zugzwang", [1, 0, 0], [(0, 2)])
    lines = [("black", "B1")], [("white", "B1")]
    slip = go.Finding(1, "black", "G7", "lost", corner, "B1", "Lost.", True, [], 1, *lines, "", "")
    objects = [
        position,
        connect4.Solver(table_mib=2, threads=1),
        connect4.Analysis(0, "draws", [0, None], ["draws", None], [0], [0]),
        move,
        reason,
        connect4.Outlook(1, False, False, 2, None, [None, (-3, 4)], [None, "unknown"]),
        connect4.Accuracy.of([[1, 2]], [0]),
        plywise.UnsolvedError("the time ran out"),
        connect4.Puzzle(7, "12", ["RY"], 1, "wins in 2", 1, reason, "<svg/>"),
        connect4.Story(1, 1, "wins in 2", reason),
        connect4.Review("unfinished", None, [move]),
        game,
        game.previews(),
        game.what_if("B2", "white"),
        dataclasses.replace(game.score(), territory=None),
        go.Ending("B+1", True, ["A2"], [], [], [], ["B", "B"], score, [group], "B+1\n", "<svg/>"),
        group,
        go.Atari("A1", 1, "A2"),
        go.Reading("A1", "white", "black", "captured", None, "A2", [("black", "A2")], 1),
        go.Life(*fate, *answer, [attempt], "(;)", check, "It dies.\n", "<svg/>"),
        go.RaceCount("black", 2, 1, 1, 0),
        go.Ruling("failed", "White to kill", corner, "A1 was a mistake.", "B1", False, None, None),
        go.LifeEntry(0, "a.sgf", 1, None, "no group is in question"),
        attempt,
        finding,
        check,
        slip,
        go.GameReview([slip], 1, True, fault, "1 finding.\n", "(;)"),
        snapshot,
        snapshot.what_if([(0, 1)], "black"),
        fault,
        go.Report("a.sgf", faults=[fault]),
        go.Batch(*rows, np.array([1], "i1"), np.array([1], "i8"), np.array([0], "i1")),
        go.Skipped("a.sgf", 1, "size", "the board is 9x9"),
        plywise.MoveError("move 3: ko", "ko", 3),
        plywise.SgfError("a stray ]", 1, 28),
    ]
    hit = go.Hit(2, "A19:G13", False, ("black", "D17"), 3, "D17")
    match = go.Match("a.sgf", 1, "Ann", None, "1995", None, "B+R", [hit])
    block = go.Continuation("black", "D17", 1, 1, 0, 0)
    found = go.SearchAnswer(1, 1, 1, [block], 0, 0, 0, 0, 0, 0, "1 hit.\n", "<svg/>", "(;)")
    vars(found)["matches"] = [match]
    objects += [hit, match, block, found, go.Collection([], rules="aga")]
    shift = go.Shift(4.5, "C3", "lower left")
    value = go.MoveValue("B1", 1.5, 2.0, [("black", "B1")], shift, None)
    estimate = ("estimated", 0, "black", "japanese", 6.5, 3.5, 1.0, [value], [[0.5]], "B+3.5\n")
    chain = go.ChainStatus("black", corner, 1, False, True, "in atari", None, None)
    status = go.GroupStatus("black", corner, "dead", "dead")
    leads = [np.array([0.5], "f4"), np.array([1], "f4"), np.zeros((1, 1, 1), "f4")]
    objects += [shift, value, go.Estimate(*estimate, "<svg/>"), chain, status]
    objects.append(go.Estimates(*leads, np.array([0], "i8")))
    envs = [connect4.Env(2, size=(3, 2), connect=3, seed=1), go.Env(2, size=2, planes="ko", seed=1)]
    for env in envs:
        state = env.step([0, 1])
    options = {"shuffle": True, "seed": 7, "shard": (1, 2), "planes": "ko", "min_rank": "1d"}
    noted = go.Game.from_sgf("(;SZ[3]PB[Ann]RE[B+R];B[aa])")
    others = {"connect4.Env": envs[0], "go.Env": envs[1], "Game-info": noted}
    others["go.Analysis"] = go.Analysis("black", [chain], [status], "Dead.\n", "<svg/>")
    told = ("B1 lives.", "It loses 2 points.", value, lines[0], [], "B1 lives.\n", "<svg/>")
    others["go.Story"] = go.Story("black", "B1", True, *told)
    others["Position-connect"] = connect4.Position("11,2", size=(12, 4), connect=3)
    return {type(it).__name__: it for it in [*objects, state, go.Batches(".", **options)]} | others


def assert_same(found, expected):
    assert type(found) is type(expected) and repr(found) == repr(expected)
    if dataclasses.is_dataclass(found) or isinstance(found, Exception):
        np.testing.assert_equal(vars(found), vars(expected))
    elif hasattr(found, "to_array"):
        assert np.array_equal(found.to_array(), expected.to_array())
        for name in ("moves", "info"):
            assert getattr(found, name, None) == getattr(expected, name, None)
    else:
        assert found.__getstate__() == expected.__getstate__()


def test_every_class_has_a_specimen():
    exports = [getattr(it, name) for it in (plywise, connect4, go) for name in it.__all__]
    assert {it for it in exports if isinstance(it, type)} == set(map(type, specimens().values()))


@pytest.mark.parametrize("name", specimens())
def test_new_and_stored_pickles_load(name):
    specimen = specimens()[name]
    new = pickle.dumps(specimen)
    assert_same(pickle.loads(new), specimen)
    assert_same(pickle.loads((STORED / f"v1/{name}.pickle").read_bytes()), specimen)
    assert b"plywise._" not in new and b"go._" not in new and b"connect4._" not in new
    with pytest.raises(ValueError, match="format version 2"):
        specimen.__setstate__((2, {}))


def test_arrays_that_numpy_2_pickled_in_protocol_5_load():
    stored = (STORED / "v1/Previews-protocol-5.pickle").read_bytes()
    assert_same(pickle.loads(stored), specimens()["Previews"])


def test_a_game_keeps_its_past():
    game = go.Game(2, "chinese-ogs", komi=0.5, layout="openspiel")
    for action in [0, 3, 1, 2, 0, 1]:
        game.play(action)
    loaded = pickle.loads(pickle.dumps(game))
    assert not loaded.is_legal(0) and loaded.prisoners == game.prisoners
    while game.moves:
        assert loaded == game
        game.undo()
        loaded.undo()
    handicap = go.Game(9, "chinese", handicap=3)
    assert pickle.loads(pickle.dumps(handicap)).score() == handicap.score()
