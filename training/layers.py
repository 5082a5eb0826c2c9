"""The layers of plywise's networks, and their files. plywise-network runs them in integers."""

import struct
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

MAGIC = b"plywise1"
ONE = 1 << 12
OUTPUTS = 8

# A field is the channels that the board's turns shuffle among themselves: one for each of these
# steps (row, column), and for each of their images. So (0, 1) has four channels, and (1, 2) eight.
PLAIN = (0, 0)
TRUNK = [PLAIN] * 16 + [(0, 1)] * 3 + [(1, 1)] + [(1, 2)] * 2
BY_CHAIN, BY_BOARD = 8, 4

Step = tuple[int, int]


class Layout(NamedTuple):
    """How positions lie in a tensor of (sheets, rows, columns, channels)."""

    mask: Tensor
    """1 at a point that is in play and else 0, with one channel."""
    chains: Tensor
    """For each cell, the one that stands for its chain."""
    positions: Tensor
    """For each column, the first column of its position."""

    def sums(self, x: Tensor) -> Tensor:
        """Sum each channel over each position. The result is in the position's first column."""
        columns = x.float().sum(1).flatten(0, 1)
        return torch.zeros_like(columns).index_add(0, self.positions, columns)

    def means(self, x: Tensor, mask: Tensor) -> Tensor:
        """The same for the mean over the points of `mask`."""
        return self.sums(x * mask) / self.sums(mask).clamp(min=1)


def _turn(step: Step, turn: int) -> Step:
    row, column = step[::-1] if turn & 4 else step
    return -row if turn & 2 else row, -column if turn & 1 else column


def _shuffle(fields: list[Step], turn: int) -> list[int]:
    """Where a turn of the board takes each channel."""
    channels = [
        (field, image)
        for field, step in enumerate(fields)
        for image in sorted({_turn(step, it) for it in range(8)})
    ]
    return [channels.index((field, _turn(step, turn))) for field, step in channels]


class Layer(torch.nn.Module):
    """A 3x3 convolution after a ReLU, whose weights no turn of the board changes."""

    ties: Tensor
    """For each weight and then each bias, the first that it must equal."""
    equals: Tensor
    """How many are equal to it."""

    def __init__(self, inputs: list[Step], outputs: list[Step], gain: float) -> None:
        super().__init__()
        shape = len(_shuffle(outputs, 0)), len(_shuffle(inputs, 0)), 3, 3
        places = torch.arange(shape[0] * shape[1] * 9).reshape(shape[0], shape[1], 9)
        taps = [(row, column) for row in (-1, 0, 1) for column in (-1, 0, 1)]
        images = []
        for turn in range(8):
            rows, turned = _shuffle(outputs, turn), [taps.index(_turn(it, turn)) for it in taps]
            weights = places[rows][:, _shuffle(inputs, turn)][:, :, turned]
            images.append(torch.cat([weights.flatten(), places.numel() + torch.tensor(rows)]))
        self.register_buffer("ties", torch.stack(images).amin(0), persistent=False)
        self.register_buffer("equals", torch.bincount(self.ties)[self.ties], persistent=False)
        weight = torch.randn(places.numel()) * gain / (9 * shape[1]) ** 0.5
        self.weight = torch.nn.Parameter(weight[self.ties[: places.numel()]].reshape(shape))
        self.bias = torch.nn.Parameter(torch.zeros(shape[0]))

    def tie(self, weight: Tensor, bias: Tensor) -> None:
        """Give the entries that must be equal their mean."""
        values = torch.cat([weight.flatten(), bias])
        sums = torch.zeros_like(values).index_add_(0, self.ties, values)
        self._unflatten(sums.index_select(0, self.ties) / self.equals, weight, bias)

    def pack(self) -> bytes:
        """Return the first of each set of equal weights, in fixed point."""
        values = torch.cat([self.weight.flatten(), self.bias]).detach()[self.ties.unique()]
        return np.asarray((values * ONE).round().clamp(-32767, 32767).cpu(), "<i2").tobytes()

    def unpack(self, data: bytes) -> bytes:
        """Take its weights from the start of `data`, and return the rest."""
        free, places = self.ties.unique(return_inverse=True)
        values = torch.tensor(np.frombuffer(data, "<i2", len(free))) / ONE
        self._unflatten(values[places], self.weight.data, self.bias.data)
        return data[2 * len(free) :]

    @staticmethod
    def _unflatten(values: Tensor, weight: Tensor, bias: Tensor) -> None:
        weight.copy_(values[: weight.numel()].view_as(weight))
        bias.copy_(values[weight.numel() :])


def convolve(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """A layer. It takes and gives the channels last."""
    y = functional.conv2d(x.relu().permute(0, 3, 1, 2), weight.to(x.dtype), bias.to(x.dtype), 1, 1)
    return y.permute(0, 2, 3, 1)


def pool(x: Tensor, layout: Layout) -> Tensor:
    """Sum the first channels over each chain, and the next over the board. Sums level off at 4."""
    by_chain, by_board, rest = x.relu().tensor_split([BY_CHAIN, BY_CHAIN + BY_BOARD], 3)
    cells = by_chain.flatten(0, 2).float()
    by_chain = torch.zeros_like(cells).index_add(0, layout.chains, cells)
    by_chain = by_chain.index_select(0, layout.chains).reshape(*x.shape[:3], -1)
    by_board = 16 * layout.means(by_board, layout.mask).index_select(0, layout.positions)
    by_board = by_board.reshape(len(x), 1, -1, BY_BOARD).expand(-1, x.shape[1], -1, -1)
    sums = torch.cat([by_chain, by_board], 3)
    return torch.cat([(4 * sums / (4 + sums)).to(x.dtype), rest], 3)


def block(x: Tensor, weights: list[Tensor], layout: Layout) -> Tensor:
    """Two layers with pooling between them, added to their input."""
    y = pool(convolve(x, *weights[:2]), layout) * layout.mask
    return x + convolve(y, *weights[2:]) * layout.mask


class Trunk(torch.nn.Module):
    """A stem, residual blocks, and a head."""

    def __init__(self, planes: int) -> None:
        super().__init__()
        stem, head = Layer([PLAIN] * planes, TRUNK, 2), Layer(TRUNK, [PLAIN] * OUTPUTS, 0)
        self.stack = torch.nn.ModuleList([stem, head])
        self.precision = torch.float32

    @property
    def layers(self) -> list[Layer]:
        """From the stem to the head."""
        return [layer for layer in self.stack if isinstance(layer, Layer)]

    def grow(self, blocks: int) -> None:
        """Add blocks until there are so many. A new block changes no output."""
        while len(self.stack) < 2 + 2 * blocks:
            for gain in (1, 0):
                self.stack.insert(len(self.stack) - 1, Layer(TRUNK, TRUNK, gain))

    def forward(self, planes: Tensor, layout: Layout) -> Tensor:
        """Return the head's channels at each cell."""
        stem, *trunk, head = ([layer.weight, layer.bias] for layer in self.layers)
        inner = layout._replace(mask=layout.mask.to(self.precision))
        x = convolve(planes.to(self.precision), *stem) * inner.mask
        for first, second in zip(trunk[::2], trunk[1::2], strict=True):
            x = block(x, first + second, inner)
        return convolve(x, *head).float()

    def save(self, path: Path) -> None:
        """Write the file that the library builds in."""
        header = MAGIC + struct.pack("<H", len(self.stack) // 2 - 1)
        path.write_bytes(header + b"".join(layer.pack() for layer in self.layers))

    def load(self, path: Path) -> Self:
        """Read such a file."""
        data = path.read_bytes()
        if not data.startswith(MAGIC):
            raise ValueError(f"{path} is not a network of plywise's")
        self.grow(*struct.unpack_from("<H", data, len(MAGIC)))
        data = data[len(MAGIC) + 2 :]
        for layer in self.layers:
            data = layer.unpack(data)
        return self


def planes_of(bits: Tensor, count: int) -> Tensor:
    """Return each of the low `bits` as a channel."""
    return bits[..., None] >> torch.arange(count).to(bits) & 1
