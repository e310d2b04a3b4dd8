"""Dice, and the game's own generator."""

import os
from hashlib import blake2b
from itertools import combinations_with_replacement, count

Dice = tuple[int, ...]
Holds = tuple[bool, ...]

DICE = 5
ROLLS = 3
FACES = (1, 2, 3, 4, 5, 6)
NONE_HELD: Holds = (False,) * DICE
ALL_ROLLS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE))
"""The 252 rolls that differ by more than order, each ascending."""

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
        and all(die(seed, 0, 0, 0, slot) == faces[slot] for slot in range(1, DICE))
    )


def are_dice(faces: Dice) -> bool:
    """Whether these are five faces from 1 to 6."""
    return len(faces) == DICE and all(face in FACES for face in faces)


def five_alike(dice: Dice) -> bool:
    """Whether all five dice show one face."""
    return dice.count(dice[0]) == DICE if dice else False


def kept(dice: Dice, held: Holds) -> Dice:
    """The held faces, ascending."""
    return tuple(sorted(face for face, hold in zip(dice, held, strict=True) if hold))


def toggled(held: Holds, slot: int) -> Holds:
    """The holds after a tap on one die."""
    return (*held[:slot], not held[slot], *held[slot + 1 :])


def holding(dice: Dice, faces: Dice, already: Holds = NONE_HELD) -> Holds:
    """The holds that keep `faces`, using dice that are `already` held where there is a choice."""
    wanted = list(faces)
    held = [False] * DICE
    for slot in sorted(range(DICE), key=lambda slot: not already[slot]):
        if dice[slot] in wanted:
            wanted.remove(dice[slot])
            held[slot] = True
    return tuple(held)


def digits(dice: Dice) -> str:
    """Faces written side by side, as in `23366`."""
    return "".join(map(str, dice))
