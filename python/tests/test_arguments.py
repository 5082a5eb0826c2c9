"""Every form of an array gives one answer, and nothing too large is attempted."""

import re

import numpy as np
import pytest

from plywise import connect4, go

BOARDS = np.random.default_rng(3).integers(0, 3, (50, 6, 7))
TYPES = [*np.typecodes["AllInteger"], ">i4", "f4", "O"]


def forms(array):
    yield array.tolist()
    yield list(array)
    for kind in TYPES:
        typed = array.astype(kind)
        yield typed
        yield np.asfortranarray(typed)
        yield typed[::-1].copy()[::-1]
        yield typed.repeat(2, axis=-1)[..., ::2]
    unaligned = b"\0" + array.astype(np.int32).tobytes()
    yield np.frombuffer(unaligned, np.int32, offset=1).reshape(array.shape)


def test_any_type_strides_or_nesting_will_do():
    expected = connect4.winning_moves(BOARDS)
    for boards in forms(BOARDS):
        assert np.array_equal(connect4.winning_moves(boards), expected)
    points = np.argwhere(BOARDS[0] >= 0)
    expected = go.Snapshot(BOARDS[0]).what_if(points, "black").legal
    for board, where in zip(forms(BOARDS[0]), forms(points), strict=True):
        assert np.array_equal(go.Snapshot(board).what_if(where, 1).legal, expected)
        assert np.array_equal(go.Game.from_array(board).to_array(), BOARDS[0])
    assert connect4.winning_moves([]).shape == connect4.winning_moves(BOARDS[:0]).shape == (0, 7)


@pytest.mark.parametrize(
    ("kind", "value"),
    [("i1", -1), ("u1", 3), ("i2", 257), ("u8", 2**63), ("f8", 0.5), ("f8", np.nan), ("O", 2**70)],
)
def test_a_wrong_value_is_named(kind, value):
    boards = BOARDS.astype(kind)
    boards[31, 4, 5] = value
    for form in (boards, boards.tolist()):
        with pytest.raises(
            ValueError, match=r"boards\[31, 4, 5\] is .*, not an integer from 0 to 2"
        ):
            connect4.winning_moves(form)


@pytest.mark.parametrize(
    ("row", "error", "message"),
    [
        ([0] * 6, ValueError, "boards[{}, 0] has length 6, not 7"),
        (0, ValueError, "boards[{}, 0] is 0, not a sequence"),
        ([0] * 6 + [[0]], ValueError, "boards[{}, 0, 6] is a sequence"),
        ([0] * 6 + [None], TypeError, "boards[{}, 0, 6] is None"),
        ([0] * 6 + ["R"], TypeError, "boards[{}, 0, 6] is 'R'"),
    ],
)
@pytest.mark.parametrize("board", [0, 9])
def test_a_wrong_row_is_named(row, error, message, board):
    boards = BOARDS.tolist()
    boards[board][0] = row
    with pytest.raises(error, match=re.escape(message.format(board))):
        connect4.winning_moves(boards)


@pytest.mark.parametrize("shape", [(), (6, 7), (2, 7, 6), (2, 42), (1, 2, 6, 7)])
def test_a_wrong_shape_is_named(shape):
    with pytest.raises(ValueError, match=re.escape(f"shape {shape}, not (n, 6, 7)")):
        connect4.winning_moves(np.zeros(shape, int))


def test_a_huge_array_of_text_is_refused_at_once():
    with pytest.raises(TypeError, match=r"boards\[0, 0, 0\]"):
        connect4.winning_moves(np.broadcast_to("R", (10**8, 6, 7)))


@pytest.mark.parametrize("moves", [4453, BOARDS[0]])
def test_a_number_or_a_board_is_not_moves(moves):
    with pytest.raises(TypeError, match="moves must be text"):
        connect4.solve(moves)


def test_planes_that_contradict_each_other_are_named():
    planes = np.zeros((2, 6, 7, 2), bool)
    planes[1, 5, 3] = True
    with pytest.raises(ValueError, match=r"boards\[1, 5, 3\] holds a piece of each"):
        connect4.winning_moves(planes, layout="pettingzoo")
    with pytest.raises(ValueError, match=r"boards\[0, :, 0, 0\] must have exactly one"):
        connect4.winning_moves(np.zeros((1, 3, 6, 7)), layout="openspiel")


def zeros(*shape):
    return np.broadcast_to(np.int8(0), shape)


@pytest.mark.parametrize(
    "call",
    [
        lambda: connect4.winning_moves(zeros(10**12, 6, 7)),
        lambda: connect4.winning_moves([[[0] * 10**4] * 10**4] * 10**4),
        lambda: connect4.winning_moves(range(10**15)),
        lambda: connect4.winning_moves(BOARDS, 3),
        lambda: connect4.winning_moves(BOARDS, threads=10**6),
        lambda: connect4.winning_moves(BOARDS, connect=0),
        lambda: connect4.winning_moves(BOARDS, layout="gym"),
        lambda: connect4.column_scores(zeros(10**8, 6, 7)),
        lambda: connect4.Position(size=(13, 9)),
        lambda: connect4.Position(size=(10**30, -1)),
        lambda: connect4.Solver(table_mib=10**12),
        lambda: go.Game(0),
        lambda: go.Game(16_384),
        lambda: go.Game(10**30),
        lambda: go.Game(rules="chess"),
        lambda: go.Game(komi=float("nan")),
        lambda: go.Game(5, handicap=4),
        lambda: go.Game().play("A1", "red"),
        lambda: go.Game.from_array(zeros(10**4, 10**4)),
        lambda: go.Game.from_array([]),
        lambda: go.Snapshot(zeros(20_000, 20_000)),
        lambda: go.Snapshot([[0]]).what_if(zeros(10**9, 2), "black"),
        lambda: go.Batches([], 10**9),
        lambda: go.Batches([], 0),
        lambda: go.Batches([], shard=(2, 2)),
        lambda: go.Batches([], shuffle=True, buffer_size=10**9),
        lambda: go.Batches([], symmetries=True, random_symmetry=True),
        lambda: go.Batches([], planes="history:9"),
        lambda: go.Batches([], planes=[]),
        lambda: go.Batches([], min_rank="strong"),
        lambda: go.Batches([], only_results="won"),
        lambda: go.Env(10**9),
        lambda: go.Env(1, size=53),
        lambda: go.Env(1, channels="middle"),
        lambda: go.Game(2048).planes(["history"] * 20),
        lambda: connect4.Env(0),
        lambda: connect4.Env(10**9),
        lambda: connect4.Env(1, seed=-1),
        lambda: connect4.random_positions(1, 42),
        lambda: connect4.random_positions(1, (5, 4)),
        lambda: go.Batches([], size=10**4),
        lambda: go.check([], encoding="morse"),
    ],
)
def test_what_is_out_of_range_is_refused(call):
    with pytest.raises(ValueError):
        call()
