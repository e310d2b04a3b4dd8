"""Rounding figures that are shown with their sum."""

from collections.abc import Mapping
from math import floor
from typing import TypeVar

Key = TypeVar("Key")


def rounded_to_add_up(terms: Mapping[Key, float], decimals: int = 0) -> dict[Key, float]:
    """Each term rounded up or down, so that together they make their rounded sum."""
    scaled = {key: term * 10**decimals for key, term in terms.items()}
    whole = {key: floor(term) for key, term in scaled.items()}
    short = round(sum(scaled.values())) - sum(whole.values())
    for key in sorted(terms, key=lambda key: whole[key] - scaled[key])[:short]:
        whole[key] += 1
    return {key: term / 10**decimals for key, term in whole.items()}
