"""Compressing every position's distribution into the file that game.strategy.forecast reads.

The aim is the least squared error in win chances for the bytes spent. So errors are measured after
blurring by a typical opponent's distribution, positions count by how often games pass them, and
every stored number is rounded until it adds the same error, NOISE.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.strategy.forecast import CERTAIN, block_name, odds_label
from tools.solver.model import Floats, Ints, Model, fingerprint
from tools.solver.packed_arrays import pack, whole
from tools.solver.spread import Spread, Stage
from tools.solver.values import locate

NOISE = 5e-10
LAST_TURN_NOISE = NOISE / 1000  # Few positions, and players can check these chances by hand.
WORTH_KEEPING = 5  # A factor must remove this many times the error that rounding it adds.
EVEN_SHARE = 0.25  # The weight spread evenly, for positions that best-average play avoids.
WIDEST = 600  # Points to come beyond this count as this many.
_PERIOD = 2048

Arrays = dict[str, NDArray[Any]]


class Block(NamedTuple):
    """The positions with given numbers of upper and lower boxes filled, and their weights."""

    name: str
    above: Spread  # [row, column, points]: the chance of gaining more than that
    row_weights: Floats
    column_weights: Floats

    @property
    def weights(self) -> Floats:
        """By [row, column]. All the blocks of a stage add up to 1."""
        return np.outer(self.row_weights, self.column_weights)


class OddsWriter:
    """Takes the stages in order, from 0 turns left, and packs them."""

    def __init__(self, model: Model, visits: Floats) -> None:
        self._model = model
        self._visits = visits
        uppers = np.bitwise_count(np.arange(len(model.row_of)))
        self._row_filled = np.repeat(uppers, np.diff(model.first_row))
        self._column_filled = np.bitwise_count(np.nonzero(model.column_of >= 0)[0])
        self._row_at, self._column_at = _ranks(self._row_filled), _ranks(self._column_filled)
        self._arrays: Arrays = {"row_at": self._row_at, "column_at": self._column_at}
        self._power = np.ones(_PERIOD // 2 + 1)  # A finished opponent blurs nothing.

    def add(self, turns_left: int, stage: Stage) -> None:
        """Compress one stage."""
        if not turns_left:
            return
        blocks = self._blocks(turns_left, stage)
        noise = LAST_TURN_NOISE if turns_left == 1 else NOISE
        later, self._power = self._power, _power(blocks)
        weigh, curves, scales = _curves(blocks, (later + self._power) / 2, noise)
        self._arrays |= {f"{turns_left}/curves": curves, f"{turns_left}/scales": scales}
        for block in blocks:
            self._arrays |= _factors(block, block.above @ weigh, noise)

    def pack(self) -> bytes:
        """The file."""
        return pack(odds_label(fingerprint(self._model)), {}, self._arrays)

    def _blocks(self, turns_left: int, stage: Stage) -> list[Block]:
        width = min(WIDEST, max(spread.shape[1] for spread in stage.values()) - 1)
        positions = sum(map(len, stage.values()))
        groups: dict[int, Stage] = {}
        for card, spread in stage.items():
            groups.setdefault((card[0] % len(self._model.row_of)).bit_count(), {})[card] = spread
        blocks = []
        for upper, cards in groups.items():
            lower = next(iter(cards))[0].bit_count() - upper
            seen = self._visits[self._column_filled == lower][:, self._row_filled == upper].T
            weights = (1 - EVEN_SHARE) * seen + EVEN_SHARE / positions
            above = self._above(cards, (*seen.shape, width))
            rows, columns = weights.sum(axis=1) / weights.sum(), weights.sum(axis=0)
            blocks.append(Block(block_name(turns_left, upper), above, rows, columns))
        return blocks

    def _above(self, cards: Stage, shape: tuple[int, ...]) -> Spread:
        above = np.zeros(shape, np.float32)
        for card, spread in cards.items():
            column, rows = locate(self._model, *card)
            tails = np.cumsum(spread[:, :0:-1], axis=1)[:, ::-1][:, : shape[-1]]
            above[self._row_at[rows], self._column_at[column], : tails.shape[1]] = tails
        return above


def _ranks(groups: NDArray[Any]) -> Ints:
    """Each entry's place among those equal to it."""
    return np.array([np.sum(groups[:at] == group) for at, group in enumerate(groups)], np.int32)


def _power(blocks: list[Block]) -> Floats:
    """How much of each frequency survives blurring by these distributions, on average."""
    total = np.zeros(_PERIOD // 2 + 1)
    for block in blocks:
        for above, weights in zip(block.above[::4], block.weights[::4], strict=True):
            chances = np.diff(above, prepend=1, append=0)
            total += weights @ np.abs(np.fft.rfft(chances, _PERIOD)) ** 2
    return total / float(total[0])


def _curves(blocks: list[Block], power: Floats, noise: float) -> tuple[Floats, Ints, Spread]:
    """A stage's principal curves: the matrix that finds their weights, the curves, their scales."""
    width = blocks[0].above.shape[-1]
    moments = np.zeros((width, width))
    for block in blocks:
        weighted = (block.above * np.sqrt(block.weights)[..., None]).reshape(-1, width)
        moments += weighted.T @ weighted
    points = np.arange(width)
    blur = np.fft.irfft(np.sqrt(power))[points[:, None] - points]
    energies, axes = np.linalg.eigh(blur @ moments @ blur)
    count = np.sum(energies > WORTH_KEEPING * noise * width)
    energies, weigh = energies[::-1][:count], blur @ axes[:, ::-1][:, :count]
    curves = (moments @ weigh / energies).T
    # The finest step leaves the page's whole-number weights enough digits of their own.
    steps = np.maximum(np.sqrt(12 * noise / energies), np.abs(curves).max(axis=1) / 2**14)
    moves = -np.diff(np.rint(curves / steps[:, None]), prepend=0, append=0)
    return weigh, whole(moves, np.int32), (steps * CERTAIN).astype(np.float32)


def _factors(block: Block, mixes: Floats, noise: float) -> Arrays:
    """The curves' weights [row, column, curve] as a vector a row and a matrix a column."""
    rows, columns, curves = mixes.shape
    row_roots = np.sqrt(block.row_weights)[:, None]
    weighted = (mixes * np.sqrt(block.weights)[..., None]).reshape(rows, -1)
    energies, axes = np.linalg.eigh(weighted @ weighted.T)
    rank = max(1, int(np.sum(energies > WORTH_KEEPING * noise * sum(weighted.shape))))
    energies, axes = energies[::-1][:rank], axes[:, ::-1][:, :rank]
    vectors, row_steps = _rounded(axes / row_roots, np.sqrt(12 * noise * rows / energies))
    # Fitting the matrices to the vectors as rounded takes back part of the rounding error.
    fit = np.linalg.pinv(vectors * row_steps * row_roots) * row_roots.T
    step = np.sqrt(12 * noise / block.column_weights.mean())
    matrices, steps = _rounded((fit @ mixes.reshape(rows, -1)).T, np.full(rank, step))
    return {
        f"{block.name}/rows": vectors.T,
        f"{block.name}/columns": matrices.reshape(columns, curves, rank).transpose(1, 2, 0),
        f"{block.name}/scales": (row_steps * steps).astype(np.float32),
    }


def _rounded(vectors: Floats, steps: Floats) -> tuple[NDArray[np.int16], Floats]:
    """Each column as whole multiples of its step, and the steps, widened where 16 bits need it."""
    steps = np.maximum(steps, np.abs(vectors).max(axis=0) / np.iinfo(np.int16).max)
    return whole(vectors / steps, np.int16), steps
