"""The game's sounds, as notes to synthesise, and the haptics that go with them."""

from game.ui.platform import Tone


def _knocks(*knocks: tuple[float, float]) -> list[Tone]:
    """Dice on a table: dry knocks that die away."""
    return [Tone(at, pitch, 0.05, 0.2 - 0.4 * at, "triangle") for at, pitch in knocks]


def _chime(step: float, *semitones: int) -> list[Tone]:
    """Bell-like notes, counted up from the C above middle C."""
    return [Tone(n * step, 523.25 * 2 ** (up / 12), 0.45, 0.12) for n, up in enumerate(semitones)]


SOUNDS = {
    "roll": _knocks((0, 940), (0.05, 1320), (0.12, 760), (0.2, 1180), (0.29, 870)),
    "hold": _knocks((0, 700)),
    "release": _knocks((0, 520)),
    "score": _chime(0.07, 4, 7),
    "zero": _chime(0.09, -8, -12),
    "bonus": _chime(0.08, 0, 4, 7, 12),
    "five-alike": _chime(0.08, 0, 4, 7, 12, 16, 19),
    "win": _chime(0.13, 0, 0, 7, 4, 12),
}
HAPTICS = {
    "roll": (10, 40, 8),
    "hold": (6,),
    "release": (6,),
    "score": (12,),
    "bonus": (15, 60, 25),
    "five-alike": (20, 50, 20, 50, 40),
}
