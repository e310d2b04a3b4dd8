"""Compressing every position's distribution into the file that game.strategy.forecast reads.

The aim is the least squared error in win chances for the bytes spent. Each stage (a number of turns
left) is reduced to a few curves, and the curves' weights to a few factors. Below, M' is the
transpose of M, and `noise` is NOISE or LAST_TURN_NOISE.

1. The error that matters (`_power`)

A position is a vector a, where a[x] is the chance of gaining more than x points. Let the opponent
gain y with chance q[y]. Draws apart, a lead of d then wins with chance sum_y q[y] a[y - d]. So an
error e in a reaches the win chances only after blurring by q, and detail finer than q is not worth
storing. By Parseval's theorem, the squared error summed over all leads is the mean over frequencies
of |Q|^2 |E|^2, where Q and E are the Fourier transforms of q and e.

The opponent is unknown, so |Q|^2 is replaced by `power`, its mean over the positions with as many
turns left and with one fewer: those of the players after and before the mover. Let B be the
symmetric convolution whose frequency response is sqrt(power). The error is then |B e|^2, but for
the little that B, cut to the length of a, would have spread past the ends. The total to minimise is
sum w |B e|^2 over a stage, whose weights w add up to 1 and follow how often games pass a position.

2. The curves (`_curves`)

This is principal component analysis of the vectors B a, with no mean taken out. With the moments
M = sum w a a', the best few axes are the unit eigenvectors u of B M B with the largest eigenvalues,
the `energies`. For each axis:

- A position's weight on it is m = u' B a = a' (B u). The vectors B u are the columns of `weigh`.
- sum w m^2 = u' B M B u is its energy, which is thus the error added by leaving it out.
- The reader wants a, not B a, so the stored curve is the c with B c = u. B is nearly singular, but
  B M B u = energy * u gives c = M B u / energy without inverting it.

The reader also wants the chance of each gain, a[x - 1] - a[x], where a is 1 before its start and 0
after its end. So the file holds each rounded curve's differences, with 0 at both ends, and the
reader adds the 1 at x = 0. Differences of whole numbers cancel exactly: any mix sums to CERTAIN.

3. The factors (`_factors`)

The blurred curves are orthonormal, so an error in the weights m costs just sum w |error|^2. Within
a block, w is taken to be r[row] * k[column], where the r add up to 1. Lay out sqrt(w) m as a matrix
Y with a line for each row. Its best approximation of low rank uses the leading unit eigenvectors v
of Y Y' (its left singular vectors), and leaving one out again adds its eigenvalue, or energy.
Undoing the weighting, a factor is v / sqrt(r) for the rows, times g = sum_rows sqrt(r) v m for each
column and curve. It follows that sum r (v / sqrt(r))^2 = 1 and sum k g^2 = energy. The g stored are
the least-squares fit, weighted by r, to the rows' numbers as rounded; unrounded, that is the same.

4. The steps

Rounding to multiples of s leaves an error spread evenly over a width s, of mean square s^2 / 12. If
an error d in a number adds h d^2 to the total, rounding it adds h s^2 / 12. One more bit quarters
that for any number, so bits are best spent when all numbers add the same, `noise`. Hence
s = sqrt(12 * noise / h), where h is the weighted sum of squares of what the number multiplies:

    a point of a curve    h = energy (of the curve)
    a row's number        h = r * energy (of the factor), with the mean r, which is 1 / rows
    a column's number     h = k, with the block's mean k

The first errs on the fine side: it ignores that blurring also damps the curve's own rounding. A
step is widened where its numbers would not otherwise fit `_CURVE_STEPS` or 16 bits.

5. What is kept

A curve or factor of n numbers removes its energy from the total, and rounding puts n * noise back.
A curve has n = width, and a factor n = rows + columns * curves, the two sides of Y. It is kept if
energy > WORTH_KEEPING * noise * n. A threshold of 1 would break even if bytes were free. By 4, a
bit spent elsewhere removes 2 ln 2 * noise at the margin, so numbers of b bits call for 1 + 1.39 b.
WORTH_KEEPING is a choice, not a result: it allows about three bits a number.

6. Mixing in the reader (game.strategy.forecast._Curves)

A curve of signed entries x[i] is held as the one integer P = sum x[i] 2^(32 i). That is linear in
x, so for whole weights n, CERTAIN + sum n P is the same integer for the forecast: CERTAIN lands in
entry 0. Each n is round(m * step * CERTAIN), and the file's scales are the step * CERTAIN. As a
curve spans at most 2^14 steps, rounding n moves any a[x] by at most 2^13 / CERTAIN = 2^-15 a curve.

Bytes hold x[i] in two's complement, and flipping its top bit gives x[i] + 2^31, which is never
negative. So with L = sum 2^31 2^(32 i), P = (bytes XOR L) - L, and back, bytes = (P + L) XOR L. In
P + L every entry lies from 0 to 2^32 - 1, so none borrows from or carries into the next. Only the
final entries need to fit 32 bits, and CERTAIN = 2^28 leaves them room to eight times certainty.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.strategy.forecast import CERTAIN, block_name, odds_label
from tools.solver.model import Floats, Model, fingerprint
from tools.solver.packed_arrays import pack, whole
from tools.solver.spread import Spread, Stage
from tools.solver.turns import NONE, Ints
from tools.solver.values import locate

NOISE = 5e-10  # The squared error that rounding one stored number may add.
LAST_TURN_NOISE = NOISE / 1000  # Few positions, and players can check these chances by hand.
WORTH_KEEPING = 5  # A factor must remove this many times the error that rounding it adds.
EVEN_SHARE = 0.25  # The weight spread evenly, for positions that best-average play avoids.
WIDEST = 600  # Points to come beyond this count as this many.
_PERIOD = 2048  # Of the Fourier transforms: over twice WIDEST, so that no blur wraps around.
_CURVE_STEPS = 2**14  # The most steps from zero to a curve's peak; see 6 above.
_SAMPLED = 4  # One row in this many is enough to estimate the blur.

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
        self._column_filled = np.bitwise_count(np.nonzero(model.column_of != NONE)[0])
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
        """A stage split by the number of upper boxes filled."""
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
        """The chance of gaining more than each number of points, for one block's cards."""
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
        for above, weights in zip(block.above[::_SAMPLED], block.weights[::_SAMPLED], strict=True):
            chances = -np.diff(above, prepend=1, append=0)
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
    steps = np.maximum(np.sqrt(12 * noise / energies), np.abs(curves).max(axis=1) / _CURVE_STEPS)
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
