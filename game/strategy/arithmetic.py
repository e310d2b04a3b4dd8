"""The little linear algebra that reading the tables takes. The page has no NumPy."""

import math
from collections.abc import Callable, Iterable, Sequence
from operator import mul

dot: Callable[[Iterable[float], Iterable[float]], float] = getattr(
    math, "sumprod", lambda left, right: sum(map(mul, left, right))
)
"""The sum of products of two equally long sequences; `math.sumprod` came with Python 3.12."""


def in_rows(numbers: Sequence[float], size: int) -> list[list[float]]:
    """The numbers as floats, cut into rows of this size."""
    return [list(map(float, numbers[at : at + size])) for at in range(0, len(numbers), size)]
