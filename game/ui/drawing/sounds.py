"""The game's sounds, as knocks and notes to synthesise, and the haptics that go with them."""

import math

from game.ui.platform import Knock, Tone

KNOCK_RATE = 16000
_KNOCK_SECONDS = 0.04
# A die's click and the table's thud: pitch in hertz, seconds to fade, and volume.
_PARTIALS = ((190, 0.011, 0.45), (1130, 0.005, 0.3), (2370, 0.003, 0.3), (3910, 0.002, 0.25))
# The shares of its flight at which a die meets the table, as in assets/loader/board/throw.js.
_BOUNCES = ((0.38, 0.3), (0.9, 0.5))


def knock_samples() -> list[float]:
    """One die meeting the table, at KNOCK_RATE samples a second."""
    times = [sample / KNOCK_RATE for sample in range(int(KNOCK_RATE * _KNOCK_SECONDS))]
    waves = [
        [volume * math.exp(-time / fade) * math.sin(math.tau * pitch * time) for time in times]
        for pitch, fade, volume in _PARTIALS
    ]
    return list(map(sum, zip(*waves, strict=True)))


def clatter(landings: list[float], elapsed: float = 0) -> list[Knock]:
    """The knocks of dice whose flights take these many seconds, and began `elapsed` ago."""
    return [
        Knock(max(0, share * seconds - elapsed), 0.85 + 0.09 * (2 * die % 5), volume)
        for die, seconds in enumerate(landings)
        for share, volume in _BOUNCES
    ]


def _chime(step: float, *semitones: int) -> list[Tone]:
    """Bell-like notes, counted up from the C above middle C."""
    return [Tone(n * step, 523.25 * 2 ** (up / 12), 0.45, 0.12) for n, up in enumerate(semitones)]


KNOCKS = {
    "roll": clatter([0.04, 0.1, 0.16]),  # For dice that do not fly.
    "hold": [Knock(0, 0.8, 0.4)],
    "release": [Knock(0, 1.15, 0.25)],
}
CHIMES = {
    "score": _chime(0.07, 4, 7),
    "zero": _chime(0.09, -8, -12),
    "bonus": _chime(0.08, 0, 4, 7, 12),
    "five-alike": _chime(0.08, 0, 4, 7, 12, 16, 19),
    "win": _chime(0.13, 0, 0, 0, 4, 7, 4, 7, 12),
    "end": _chime(0.16, 7, 4, 0),
}
HAPTICS = {
    "roll": (10, 40, 8),
    "hold": (6,),
    "release": (6,),
    "score": (12,),
    "bonus": (15, 60, 25),
    "five-alike": (20, 50, 20, 50, 40),
}
