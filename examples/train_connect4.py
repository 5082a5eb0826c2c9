"""Teach a tiny network Connect Four by self-play, and measure it against the solver.

Usage: python train_connect4.py [STEPS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

from plywise import connect4

Floats = NDArray[np.float32]

GAMES, HIDDEN, RATE, EXPLORATION = 256, 128, 0.003, 0.2


class Network:
    """Estimates each column's result for the mover, with one hidden layer."""

    def __init__(self, rng: np.random.Generator) -> None:
        shapes = [(2 * 6 * 7 + 1, HIDDEN), (HIDDEN, 7)]
        self.weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
        self.squares = [np.full_like(weights, 1e-4) for weights in self.weights]

    def forward(self, planes: NDArray[np.int8]) -> tuple[Floats, Floats, Floats]:
        """Return the inputs, the hidden layer and the columns' values."""
        inputs = np.ones((len(planes), 2 * 6 * 7 + 1), np.float32)
        inputs[:, 1:] = planes.reshape(len(planes), -1)
        hidden = np.maximum(inputs @ self.weights[0], 0)
        return inputs, hidden, hidden @ self.weights[1]

    def learn(self, inputs: Floats, hidden: Floats, errors: Floats) -> None:
        """Take one step of RMSProp against the squared `errors` of the values."""
        slopes = [inputs.T @ (errors @ self.weights[1].T * (hidden > 0)), hidden.T @ errors]
        for weights, squares, slope in zip(self.weights, self.squares, slopes, strict=True):
            squares += 0.01 * (slope**2 - squares)
            weights -= RATE * slope / np.sqrt(squares + 1e-8)


def main(steps: int = 10_000) -> None:
    """Learn by Q-learning: a move is worth its reward, or else minus the best reply."""
    rng, env = np.random.default_rng(1), connect4.Env(GAMES, layout="planes", seed=1, opening=2)
    network, games, state = Network(rng), np.arange(GAMES), env.reset()
    test = connect4.random_positions(1000, (16, 30), seed=2, layout="planes")
    scores = connect4.column_scores(test, layout="planes")

    for step in range(steps + 1):
        if step % max(1, steps // 5) == 0:
            print(f"step {step}:", connect4.Accuracy.of(scores, network.forward(test)[2]))
        inputs, hidden, values = network.forward(state.observation)
        best = np.where(state.legal, values, -np.inf).argmax(axis=1)
        actions = np.where(rng.random(GAMES) < EXPLORATION, env.random_actions(), best)
        state = env.step(actions)
        replies = np.where(state.legal, network.forward(state.observation)[2], -np.inf)
        targets = np.where(state.done, state.reward, -0.9 * replies.max(axis=1).clip(-1, 1))
        errors = np.zeros_like(values)
        errors[games, actions] = (values[games, actions] - targets) / GAMES
        network.learn(inputs, hidden, errors)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
