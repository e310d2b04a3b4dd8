"""Dice, and the game's own generator."""

import os
from functools import cache
from hashlib import blake2b
from itertools import combinations_with_replacement, count

Dice = tuple[int, ...]
Holds = frozenset[int]
"""The slots of the dice that are held. A die's slot is its place in the row, from 0."""

FACES = (1, 2, 3, 4, 5, 6)
MOST_DICE = 6
NONE_HELD: Holds = frozenset()

_UNBIASED = 252  # The largest multiple of six that a byte can stay below.


def die(seed: str, seat: int, turn: int, roll: int, slot: int) -> int:
    """The face that lands in `slot`: a hash of the arguments and of nothing else.

    Seat, turn, roll and slot count from 0. Saved games and shared links rely on every detail.
    """
    key = f"{seed}/{seat}/{turn}/{roll}/{slot}".encode()
    while True:
        key = blake2b(key).digest()
        for byte in key:
            if byte < _UNBIASED:
                return byte % 6 + 1


def new_seed() -> str:
    """A seed from the system's randomness."""
    return os.urandom(8).hex()


def seed_opening_with(faces: Dice) -> str:
    """A random seed whose very first roll is `faces`.

    Drawing fair faces and then such a seed gives the same games as drawing the seed first.
    """
    stem = os.urandom(6).hex()
    seeds = (f"{stem}{attempt:04x}" for attempt in count())
    return next(
        seed
        for seed in seeds
        if die(seed, 0, 0, 0, 0) == faces[0]  # Five seeds in six fail here, cheaply.
        and all(die(seed, 0, 0, 0, slot) == faces[slot] for slot in range(1, len(faces)))
    )


@cache
def all_rolls(dice: int) -> tuple[Dice, ...]:
    """The rolls of so many dice that differ by more than order, each ascending."""
    return tuple(combinations_with_replacement(FACES, dice))


def all_alike(dice: Dice) -> bool:
    """Whether there are dice, and all show one face."""
    return len(set(dice)) == 1


def kept(dice: Dice, held: Holds) -> Dice:
    """The held faces, ascending."""
    return tuple(sorted([dice[slot] for slot in held]))


def toggled(held: Holds, slot: int) -> Holds:
    """The holds after a tap on one die."""
    return held ^ {slot}


def holding(dice: Dice, faces: Dice, already: Holds = NONE_HELD) -> Holds:
    """The holds that keep `faces`, using dice that are `already` held where there is a choice."""
    wanted, held = list(faces), set()
    for slot in sorted(range(len(dice)), key=lambda slot: slot not in already):
        if dice[slot] in wanted:
            wanted.remove(dice[slot])
            held.add(slot)
    return frozenset(held)


def digits(dice: Dice) -> str:
    """Faces written side by side, as in `23366`."""
    return "".join(map(str, dice))
