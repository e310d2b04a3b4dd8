"""What best-average games are like, from their exact distribution."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple


class Facts(NamedTuple):
    """Averages and shares (from 0 to 1) over all games. `shares` is indexed by final score."""

    shares: Sequence[float]
    box_averages: tuple[float, ...]
    upper_bonus_rate: float
    all_alike_rate: float

    def share_below(self, score: int) -> float:
        """The share of games that end on less than this score."""
        return fsum(self.shares[: max(score, 0)]) / fsum(self.shares)
