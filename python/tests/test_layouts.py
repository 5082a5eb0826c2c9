"""Random games beside the real PettingZoo and OpenSpiel."""

import numpy as np
import pytest

from plywise import connect4, go

pyspiel = pytest.importorskip("pyspiel")
pettingzoo = pytest.importorskip("pettingzoo")


def environment(name, **options):
    env = pettingzoo.make("aec", f"classic/{name}", **options)
    env.reset()
    return env


def check_connect4(position, observation, layout, player):
    assert connect4.Position.from_array(observation, layout=layout) == position
    wins = [bool(ok and position.what_if(at).winner) for at, ok in enumerate(position.legal_mask())]
    assert connect4.winning_moves([observation], player, layout=layout)[0].tolist() == wins


@pytest.mark.parametrize("seed", range(10))
def test_connect4_beside_both(seed):
    rng, position = np.random.default_rng(seed), connect4.Position()
    env, state = environment("connect_four"), pyspiel.load_game("connect_four").new_initial_state()
    while not position.is_over:
        seen, tensor = env.last()[0], state.observation_tensor()
        assert np.array_equal(position.to_array(layout="pettingzoo"), seen["observation"])
        assert position.to_array(layout="openspiel").ravel().tolist() == tensor
        assert position.legal_mask().tolist() == seen["action_mask"].tolist()
        assert position.legal_mask().tolist() == state.legal_actions_mask()
        # PettingZoo keeps its board as Kaggle does.
        flat = env.unwrapped.board
        assert position.to_array(layout="kaggle").tolist() == flat
        check_connect4(position, seen["observation"], "pettingzoo", 1)
        check_connect4(position, tensor, "openspiel", position.to_move)
        check_connect4(position, flat, "kaggle", position.to_move)
        column = int(rng.choice(state.legal_actions()))
        for step in (position.play, env.step, state.apply_action):
            step(column)
    first = {1: 1, 2: -1, None: 0}[position.winner]
    assert state.is_terminal() and state.returns()[0] == env.rewards["player_0"] == first


@pytest.mark.parametrize("seed", range(10))
def test_connect4_planes_of_openspiel_1_5(seed):
    rng, position = np.random.default_rng(seed), connect4.Position()
    # This option keeps the planes of 1.5.
    state = pyspiel.load_game("connect_four", {"egocentric_obs_tensor": True}).new_initial_state()
    while not position.is_over:
        tensor = state.observation_tensor()
        check_connect4(position, tensor, "openspiel-1.5", position.to_move)
        assert position.to_array(layout="openspiel-1.5").ravel().tolist() == tensor
        if position.to_move == 2:
            with pytest.raises(ValueError, match=r"boards\[0\] has its colours swapped"):
                connect4.winning_moves([state.observation_tensor(0)], layout="openspiel")
        column = int(rng.choice(state.legal_actions()))
        position.play(column)
        state.apply_action(column)


@pytest.mark.parametrize("moves", ["44", "4455", "3333"])
def test_swapped_planes_with_equal_counts_are_refused_where_they_show_it(moves):
    position = connect4.Position(moves)
    with pytest.raises(ValueError, match="layout='openspiel-1"):
        connect4.Position.from_array(position.to_array(layout="openspiel-1.5"), layout="openspiel")
    with pytest.raises(ValueError, match="player to move"):
        connect4.Position.from_array(position.to_array(layout="openspiel"), layout="openspiel-1.5")


def test_go_planes_of_the_waiting_player():
    env, game = environment("go", board_size=5), go.Game(5, layout="pettingzoo")
    for action in range(10):
        waiting = env.agent_selection
        game.play(action)
        env.step(action)
        planes = env.observe(waiting)["observation"]
        read = go.Game.from_array(planes, game.to_move, layout="pettingzoo").to_array()
        assert np.array_equal(read[..., [0, 1, 16]], game.to_array()[..., [0, 1, 16]])
        if action < 7:
            with pytest.raises(ValueError, match="waiting player"):
                go.Game.from_array(planes, layout="pettingzoo")


@pytest.mark.parametrize("size", [4, 5, 7, 9, 19])
def test_go_beside_pettingzoo(size):
    rng, game = np.random.default_rng(size), go.Game(size, "chinese", layout="pettingzoo")
    env = environment("go", board_size=size)
    while not game.is_over:
        seen = env.last()[0]
        assert np.array_equal(game.to_array(), seen["observation"])
        assert np.array_equal(game.legal_mask(), seen["action_mask"])
        read = go.Game.from_array(seen["observation"], layout="pettingzoo").to_array()
        assert np.array_equal(read[..., [0, 1, 16]], seen["observation"][..., [0, 1, 16]])
        action = rng.choice(np.flatnonzero(game.legal_mask())) if len(game.moves) < 400 else size**2
        game.play(action)
        env.step(action)
    assert env.rewards["black_0"] == (1 if game.score().winner == "black" else -1)


@pytest.mark.parametrize("size", [4, 5, 7, 9, 19])
def test_go_beside_openspiel(size):
    rng, game = np.random.default_rng(size), go.Game(size, "chinese", layout="openspiel")
    state = pyspiel.load_game("go", {"board_size": size}).new_initial_state()
    while not state.is_terminal():
        assert game.to_array().ravel().tolist() == state.observation_tensor()
        assert game.legal_mask().tolist() == state.legal_actions_mask()
        planes = np.reshape(state.observation_tensor(), (4, size, size))
        assert np.array_equal(go.Game.from_array(planes, layout="openspiel").to_array(), planes)
        action = rng.choice(state.legal_actions())
        name = state.action_to_string(action).split()[1]
        game.play(action)
        state.apply_action(action)
        assert game.moves[-1][1].lower() == name.lower()
    if game.is_over or len(game.moves) == 2 * size**2:
        assert state.returns()[0] == (1 if game.score().winner == "black" else -1)


def test_both_let_a_superko_move_through():
    env = environment("go", board_size=2)
    state = pyspiel.load_game("go", {"board_size": 2}).new_initial_state()
    game = go.Game(2, "chinese-ogs")
    *before, repeating = [0, 3, 1, 2, 0, 1, 0]
    for action in before:
        game.play(action)
        env.step(action)
        state.apply_action(action)
    assert not game.is_legal(repeating)
    assert env.last()[0]["action_mask"][repeating] and repeating in state.legal_actions()
    state.apply_action(repeating)
    assert state.is_terminal() and state.returns() == [0, 0]
