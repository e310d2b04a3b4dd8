"""Making the arrays that game.strategy.matrix reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.strategy.matrix import Layout
from tools.solver.model import Floats
from tools.solver.packed_arrays import whole


def matrix_arrays(matrix: Floats, layout: Layout, rank: int) -> dict[str, NDArray[Any]]:
    """The arrays, by name, for a matrix by [column, row]."""
    scale = layout.product_scale
    columns, rows = (whole(factor, np.int16) for factor in _factors(matrix * scale, rank))
    estimate = columns.astype(float) @ rows.astype(float).T / scale
    corrections = whole((matrix - estimate) * layout.steps, np.int8)
    return dict(zip(layout.names, (rows, columns, corrections), strict=True))


def _factors(matrix: Floats, rank: int) -> tuple[Floats, Floats]:
    """Two thin matrices, with entries of like size, whose product is closest to `matrix`."""
    left, sizes, right = np.linalg.svd(matrix, full_matrices=False)
    left, right = left[:, :rank] * sizes[:rank], right[:rank].T
    peaks = np.maximum(np.abs(left).max(axis=0), 1e-9)  # A small matrix may have fewer factors.
    balance = np.sqrt(peaks / np.abs(right).max(axis=0))
    return left / balance, right * balance
