"""Environments beside lists of games, and beside PettingZoo."""

import pickle
import threading
from typing import get_args

import numpy as np
import pytest

from plywise import MoveError, connect4, go
from plywise.connect4._layouts import Layout

ENVS = [
    lambda **options: connect4.Env(8, size=(4, 4), **options),
    lambda **options: go.Env(8, size=3, layout="pettingzoo", **options),
    lambda **options: go.Env(8, size=(4, 3), planes=["history", "ko"], **options),
]


def played(env, steps):
    return [vars(env.step(env.random_actions())) for _ in range(steps)]


@pytest.mark.parametrize("layout", get_args(Layout))
def test_connect4_is_a_list_of_positions(layout):
    env, size = connect4.Env(5, size=(5, 4), layout=layout, seed=1), (5, 4)
    state, games, winners = env.reset(), [connect4.Position(size=size) for _ in range(5)], set()
    for _ in range(150):
        assert np.array_equal(state.observation, [it.to_array(layout=layout) for it in games])
        assert np.array_equal(state.legal, [it.legal_mask() for it in games])
        assert state.to_move.tolist() == [it.to_move for it in games]
        assert (
            connect4.Position.from_array(state.observation[4], layout=layout, size=size) == games[4]
        )
        assert env.position(-1).moves == games[4].moves
        state = env.step(actions := env.random_actions())
        games = [game.what_if(action) for game, action in zip(games, actions, strict=True)]
        assert env.finished() == {at: it for at, it in enumerate(games) if it.is_over}
        assert state.done.tolist() == [it.is_over for it in games]
        assert state.winner.tolist() == [it.winner or 0 for it in games]
        assert state.reward.tolist() == [bool(it.winner) for it in games]
        winners |= set(state.winner[state.done].tolist())
        games = [connect4.Position(size=size) if it.is_over else it for it in games]
    assert winners == {0, 1, 2}


@pytest.mark.parametrize("layout", ["plain", "openspiel", "pettingzoo"])
def test_go_is_a_list_of_games(layout):
    env = go.Env(5, size=(4, 3), komi=0, layout=layout, seed=1)
    start = go.Game((4, 3), "chinese-ogs", komi=0, layout=layout)
    state, games, rewards = env.reset(), [start.copy() for _ in range(5)], set()
    for _ in range(300):
        assert np.array_equal(state.observation, [it.to_array() for it in games])
        assert np.array_equal(state.legal, [it.legal_mask() for it in games])
        assert state.observation.dtype == start.to_array().dtype and env.game(2) == games[2]
        state = env.step(actions := env.random_actions())
        for at, game in enumerate(games):
            mover = game.to_move
            game.play(actions[at])
            assert state.done[at] == (game.is_over or len(game.moves) == 24)
            if state.done[at]:
                score = game.score()
                assert state.reward[at] == {mover: 1, None: 0}.get(score.winner, -1)
                assert f"RE[{score.result}]" in env.finished()[at].to_sgf()
                games[at], rewards = start.copy(), rewards | {state.reward[at]}
    assert rewards == {-1, 0, 1}


@pytest.mark.parametrize(
    ("ours", "name", "options"), [(connect4, "connect_four", {}), (go, "go", {"board_size": 5})]
)
def test_move_for_move_beside_pettingzoo(ours, name, options):
    pettingzoo = pytest.importorskip("pettingzoo")
    rules = {"size": 5, "rules": "chinese", "max_moves": 10_000} if ours is go else {}
    env = ours.Env(3, layout="pettingzoo", seed=2, **rules)
    peers = [pettingzoo.make("aec", f"classic/{name}", **options) for _ in range(3)]
    state, ended = env.reset(), 0
    for peer in peers:
        peer.reset()
    while ended < 12:
        assert np.array_equal(state.observation, [it.last()[0]["observation"] for it in peers])
        assert np.array_equal(state.legal, [it.last()[0]["action_mask"] for it in peers])
        state = env.step(actions := env.random_actions())
        for at, peer in enumerate(peers):
            mover = peer.agent_selection
            peer.step(int(actions[at]))
            assert (state.done[at], state.reward[at]) == (
                peer.terminations[mover],
                peer.rewards[mover],
            )
            if state.done[at]:
                peer.reset()
                ended += 1


def test_superko_is_real():
    env = go.Env(1, size=2)
    for action in [0, 3, 1, 2, 0, 1]:
        state = env.step([action])
    assert not state.legal[0, 0]
    with pytest.raises(MoveError, match=r"actions\[0\] is 0") as caught:
        env.step([0])
    assert (caught.value.reason, caught.value.move) == ("superko", 7)


@pytest.mark.parametrize("make", ENVS)
@pytest.mark.parametrize("wrong", [-1, 13, 2**62])
def test_an_illegal_action_is_named_and_changes_no_game(make, wrong):
    env = make(seed=1)
    before, actions = vars(env.observe()), env.random_actions()
    actions[5:] = wrong
    with pytest.raises(MoveError, match=rf"actions\[5\] is {wrong}") as caught:
        env.step(actions)
    assert pickle.loads(pickle.dumps(caught.value)).index == 5
    for refused in (actions[:7], [0.5] * 8):
        with pytest.raises(ValueError, match="actions"):
            env.step(refused)
    np.testing.assert_equal(vars(env.observe()), before)


@pytest.mark.parametrize("make", ENVS)
def test_a_seed_or_a_pickle_repeats_a_run(make):
    env = make(seed=3, opening=2)
    first = played(env, 40)
    np.testing.assert_equal(played(make(seed=3, opening=2), 40), first)
    np.testing.assert_equal(played(pickle.loads(pickle.dumps(env)), 40), played(env, 40))
    env.reset(seed=3)
    np.testing.assert_equal(played(env, 40), first)
    assert len({it.tobytes() for it in env.reset().observation}) > 2
    assert not np.array_equal(
        make(seed=4, opening=2).observe().observation, make(seed=3, opening=2).observe().observation
    )


def test_a_step_lets_other_threads_run():
    env, refusals, is_done = go.Env(512, planes="pass-alive", opening=50), [], threading.Event()

    def meddle():
        while not refusals and not is_done.is_set():
            try:
                env._env.seed()
            except RuntimeError as error:  # Only a step under way holds the games.
                refusals.append(error)

    (thread := threading.Thread(target=meddle)).start()
    for _ in range(1000):
        if not refusals:
            env.step(env.random_actions())
    is_done.set()
    thread.join()
    assert refusals
