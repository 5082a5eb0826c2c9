"""The network that judges a whole board, and how it is held to the teacher's labels."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .layers import Layout, Trunk, planes_of
from .planes import LEGAL, NAMES, Inputs


class Outputs(NamedTuple):
    """From the mover's side, a row for each position."""

    policy: Tensor
    """Logits, row by row, and last the pass."""
    soft_policy: Tensor
    """A flatter policy. It is only there to teach the trunk about second-best moves."""
    ownership: Tensor
    """Before the tanh."""
    lead: Tensor
    spread: Tensor


def tensors(inputs: Inputs) -> list[Tensor]:
    """Return the bits and the chains."""
    return [torch.tensor(field.astype(np.int32)) for field in inputs]


class Student(Trunk):
    """A sheet for each position."""

    def __init__(self) -> None:
        super().__init__(len(NAMES))

    def judge(self, inputs: Inputs) -> Outputs:
        """Judge positions of one size."""
        return self.outputs(*tensors(inputs))

    def outputs(self, bits: Tensor, chains: Tensor) -> Outputs:
        """Take the fields of `Inputs`."""
        (count, rows, columns), planes = bits.shape, planes_of(bits, len(NAMES))
        mask, firsts = torch.ones(*bits.shape, 1), columns * torch.arange(count)[:, None]
        chains = (chains.flatten(1) + rows * firsts).flatten()
        channels = self(planes, Layout(mask, chains, firsts.expand(-1, columns).flatten()))
        moves, soft, passing, ownership, extra, doubt, *_ = channels.flatten(1, 2).unbind(2)
        illegal, passing = (planes[..., LEGAL].flatten(1) - 1) * 1e4, passing.mean(1, keepdim=True)
        return Outputs(
            torch.cat([moves + illegal, 4 * passing], 1),
            torch.cat([soft + illegal, passing], 1),
            ownership,
            ownership.tanh().sum(1) + 8 * extra.mean(1),
            ((doubt + 0.25).square().sum(1) + 0.01).sqrt(),
        )

    def losses(
        self, inputs: Inputs, ownership: Tensor, policy: Tensor, lead: Tensor
    ) -> dict[str, Tensor]:
        """Return each head's loss. That of the lead is about its mean error in points."""
        ours, policy, lead = self.judge(inputs), policy.float(), lead.float()
        policy[:, :-1] -= 1e4 * torch.tensor(inputs.bits >> LEGAL & 1 == 0).flatten(1)
        shares = (ownership.flatten(1).float() + 1) / 2
        owners = functional.binary_cross_entropy_with_logits(
            2 * ours.ownership, shares, reduction="sum"
        )
        error = (ours.lead - lead).detach().abs()
        return {
            "policy": functional.cross_entropy(ours.policy, policy.softmax(1)),
            "soft": functional.cross_entropy(ours.soft_policy, (policy / 3).softmax(1)),
            "ownership": owners / len(lead),
            "lead": functional.smooth_l1_loss(ours.lead, lead, beta=2),
            "spread": (error / ours.spread + ours.spread.log()).mean(),
        }
