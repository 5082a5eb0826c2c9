"""Times environments beside pgx's on one core, and prints the steps a second of each pair.

Only the steps are timed, not the choice of actions. pgx is spared the restarts, and as its steps
take the same time at any stage of a game, it takes fewer. Both sides' arrays are compared.
"""

import os
import sys
import time

import jax
import numpy as np
import pgx

from plywise import connect4, go

Env = connect4.Env | go.Env


def our_rate(env: Env, steps: int) -> float:
    env.reset(seed=1)
    seconds = 0.0
    for _ in range(steps):
        actions, start = env.random_actions(), time.process_time()
        env.step(actions)
        seconds += time.process_time() - start
    return steps * len(env) / seconds


def race(env: Env, twin: Env, name: str, steps: tuple[int, int], runs: int) -> tuple[float, float]:
    """`twin` observes what pgx does."""
    peer, (our_steps, their_steps) = pgx.make(name), steps
    begin, step = jax.jit(jax.vmap(peer.init)), jax.jit(jax.vmap(peer.step))
    start = begin(jax.random.split(jax.random.PRNGKey(1), len(env)))

    def their_rate() -> float:
        ours, theirs, seconds = twin.reset(seed=1), start, 0.0
        is_first_game = np.ones(len(env), bool)
        for _ in range(their_steps):
            actions = twin.random_actions()
            placed, before = jax.numpy.asarray(actions, "int32"), time.process_time()
            theirs = step(theirs, placed)
            theirs.observation.block_until_ready()
            seconds += time.process_time() - before
            ours = twin.step(actions)
            assert np.array_equal(ours.done[is_first_game], theirs.terminated[is_first_game])
            is_first_game &= ~ours.done
            for it, its in [
                (ours.observation, theirs.observation),
                (ours.legal, theirs.legal_action_mask),
            ]:
                assert np.array_equal(it[is_first_game], np.asarray(its)[is_first_game]), name
        return their_steps * len(env) / seconds

    rates = [(our_rate(env, our_steps), their_rate()) for _ in range(runs)]
    return max(rate for rate, _ in rates), max(rate for _, rate in rates)


def main(runs: int) -> None:
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    four = connect4.Env(4096, layout="pettingzoo")
    print(*race(four, four, "connect_four", (200, 30), runs))
    for games, side, their_steps in [(1024, 9, 20), (256, 19, 6)]:
        env = go.Env(games, size=side, layout="pettingzoo")
        twin = go.Env(games, size=side, planes=["history", "white"], channels="last")
        print(*race(env, twin, f"go_{side}x{side}", (2 * side**2, their_steps), runs))


if __name__ == "__main__":
    main(int(sys.argv[1]))
