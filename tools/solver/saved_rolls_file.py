"""Reducing the exact solution to the arrays that game.strategy.saved_rolls_table reads.

The vectors of an upper state are its place along the main axes (singular vectors) of all the blocks
that have it, and likewise for a lower state. Each block's curves and matrices are then fitted to
the vectors as rounded.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.solver.model import Floats
from tools.solver.packed_arrays import whole
from tools.solver.saved_rolls import Block, Solution

UPPER_RANK, LOWER_RANK, CURVES = 28, 28, 6
_VECTOR_STEP, _MATRIX_STEP = 0.008, 0.0006  # In points: what one unit of rounding is worth.
_USUAL_SAVED, _RARE_WEIGHT = 14, 0.25  # Good play seldom has more saved rolls, so they count less.
_COLUMNS_AT_A_TIME = 256

Arrays = dict[str, NDArray[Any]]


def factor_arrays(solution: Solution) -> Arrays:
    """The file's arrays, by name."""
    places, blocks = solution
    arrays = {
        "row_at": whole(places.row_at, np.int16),
        "column_at": whole(places.column_at, np.int16),
    }
    fitted: dict[tuple[int, int], Floats] = {}
    for uppers in range(len(places.rows)):
        own = {key: block for key, block in blocks.items() if key[0] == uppers}
        moments = np.mean([_row_moments(block) for block in own.values()], axis=0)
        energies, axes = np.linalg.eigh(moments)
        sizes = np.sqrt(np.abs(energies[::-1]))
        fit = _add_vectors(arrays, f"upper/{uppers}", axes[:, ::-1], sizes, UPPER_RANK)
        fitted |= {key: np.array([each @ fit.T for each in block]) for key, block in own.items()}
    for lowers in range(len(places.columns)):
        parts = {key: part for key, part in fitted.items() if key[1] == lowers}
        side_by_side = np.hstack(
            [_weighted(part).reshape(len(part), -1) for part in parts.values()]
        )
        axes, sizes, _others = np.linalg.svd(side_by_side, full_matrices=False)
        sizes /= np.sqrt(len(parts) * len(axes))
        fit = _add_vectors(arrays, f"lower/{lowers}", axes, sizes, LOWER_RANK)
        for (uppers, _lowers), part in parts.items():
            _add_block(arrays, f"{uppers}/{lowers}", np.einsum("lc,csu->sul", fit, part))
    return arrays


def _weights(saved: int) -> Floats:
    """By saved rolls. Their squares add up to 1."""
    weights = np.where(np.arange(saved) <= _USUAL_SAVED, 1, _RARE_WEIGHT)
    return np.asarray(weights / np.linalg.norm(weights))


def _weighted(block: Block | Floats) -> Floats:
    return np.asarray(block * _weights(block.shape[1])[:, None])


def _row_moments(block: Block) -> Floats:
    """The mean products of each two rows, over the number of rows."""
    columns, _saved, rows = block.shape
    moments = np.zeros((rows, rows))
    for at in range(0, columns, _COLUMNS_AT_A_TIME):
        part = _weighted(block[at : at + _COLUMNS_AT_A_TIME]).reshape(-1, rows)
        moments += part.T @ part
    return np.asarray(moments / (columns * rows))


def _add_vectors(arrays: Arrays, name: str, axes: Floats, sizes: Floats, rank: int) -> Floats:
    """Store the main axes, each as finely as its size calls for. Gives their pseudo-inverse."""
    rank = max(1, min(rank, int(np.sum(sizes > _VECTOR_STEP))))
    scales = np.minimum(_VECTOR_STEP / sizes[:rank], 0.5).astype(np.float32)
    vectors = whole(axes[:, :rank] * np.sqrt(len(axes)) / scales, np.int32)
    arrays |= {f"{name}/vectors": vectors.T, f"{name}/scales": scales}
    return np.linalg.pinv(vectors * scales.astype(float))


def _add_block(arrays: Arrays, name: str, core: Floats) -> None:
    """`core` is by [saved rolls, number in the upper vector, number in the lower]."""
    weights = _weights(len(core))[:, None]
    weighted = core.reshape(len(core), -1) * weights
    axes = np.linalg.svd(weighted, full_matrices=False)[0][:, :CURVES]
    arrays[f"{name}/curves"] = (axes / weights * _MATRIX_STEP).astype(np.float32)
    arrays[f"{name}/matrices"] = whole(axes.T @ weighted / _MATRIX_STEP, np.int32)
