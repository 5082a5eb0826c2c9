"""Gradient descent for either network."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from .layers import Trunk

STEPS_A_SAVE = 500


class Recipe(NamedTuple):
    """How a network learns."""

    weights: dict[str, float]
    """Of each head's loss."""
    muon_rate: float
    adam_rate: float
    fall: float
    """The share of the steps over which the rates fall to 0."""


class Optimizer:
    """Muon for the trunk's weights, and Adam for the rest.

    Muon steps along the momentum with all its singular values set to about 1. It is written here
    since PyTorch's own takes no convolutions, and works in bfloat16, which most CPUs lack.
    """

    def __init__(self, network: Trunk, recipe: Recipe) -> None:
        self.recipe = recipe
        stem, *trunk, head = self.layers = network.layers
        self.trunk = [layer.weight for layer in trunk]
        self.momentum = torch.zeros_like(torch.stack(self.trunk)).flatten(2)
        rest = [stem.weight, head.weight, *(layer.bias for layer in self.layers)]
        self.adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Follow the gradients at a share of the full rate."""
        gradients = []
        for layer in self.layers:
            assert layer.weight.grad is not None and layer.bias.grad is not None
            layer.tie(layer.weight.grad, layer.bias.grad)
            gradients.append(layer.weight.grad)
        gradient = torch.stack(gradients[1:-1]).flatten(2)
        step = gradient.lerp(self.momentum.lerp_(gradient, 0.08), 0.92)
        step /= step.norm(dim=(1, 2), keepdim=True) + 1e-12
        for _ in range(4):
            square = step @ step.mT
            step = step.baddbmm(
                square.baddbmm(square, square, beta=-4.775, alpha=2.03), step, beta=3.44
            )
        stride = self.recipe.muon_rate * rate
        for weight, change in zip(self.trunk, step, strict=True):
            weight.mul_(1 - 0.02 * stride).sub_(change.view_as(weight), alpha=stride)
        self.adam.param_groups[0]["lr"] = self.recipe.adam_rate * rate
        self.adam.step()


def fit(
    network: Trunk,
    losses: Callable[[int], dict[str, Tensor]],
    recipe: Recipe,
    steps: int,
    checkpoint: Path,
) -> None:
    """Train on the `losses` of each step from 0, going on from the checkpoint if there is one."""
    optimizer, done = Optimizer(network, recipe), 0
    if checkpoint.exists():
        done, weights, optimizer.momentum, adam = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimizer.adam.load_state_dict(adam)
    totals = dict.fromkeys(recipe.weights, 0.0)
    for step in range(done + 1, steps + 1):
        network.zero_grad()
        parts = losses(step - 1)
        torch.stack([recipe.weights[name] * loss for name, loss in parts.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 50)
        optimizer.step(min(step / 100, 1, (1 - step / steps) / recipe.fall))
        totals = {name: totals[name] + loss.item() / STEPS_A_SAVE for name, loss in parts.items()}
        if step % STEPS_A_SAVE == 0:
            # Rounding would let tied weights drift apart.
            for layer in network.layers:
                layer.tie(layer.weight.data, layer.bias.data)
            state = step, network.state_dict(), optimizer.momentum, optimizer.adam.state_dict()
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            means = ", ".join(f"{name} {loss:.3f}" for name, loss in totals.items())
            print(f"step {step} of {steps}: {means}", file=sys.stderr)
            totals = dict.fromkeys(recipe.weights, 0.0)
