"""Playing notes through Web Audio, and vibrating."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import js

from game.ui.browser import plain
from game.ui.sounds import Note

_SILENT = 0.0001  # Exponential fades cannot reach zero.


@cache
def _context() -> Any:
    if hasattr(js.navigator, "audioSession"):
        # Ambient sound obeys a phone's silent switch, and lets music play on.
        js.navigator.audioSession.type = "ambient"
    return js.AudioContext.new() if hasattr(js, "AudioContext") else None


def wake() -> None:
    """Get sound going. Safari allows that only during a tap or a key press."""
    if (context := _context()) and context.state != "running":
        context.resume()


def play(notes: Iterable[Note]) -> None:
    """Play notes, once `wake` has been called."""
    if not (context := _context()):
        return
    now = context.currentTime + 0.01
    for note in notes:
        start, end = now + note.start, now + note.start + note.length
        tone, fader = context.createOscillator(), context.createGain()
        tone.type = note.wave
        tone.frequency.value = note.pitch
        volume = fader.gain
        volume.value = _SILENT
        volume.setValueAtTime(note.volume, start)
        volume.exponentialRampToValueAtTime(_SILENT, end)
        tone.connect(fader).connect(context.destination)
        tone.start(start)
        tone.stop(end)


def can_vibrate() -> bool:
    """Whether the browser offers haptics."""
    return hasattr(js.navigator, "vibrate")


def vibrate(pattern: tuple[int, ...]) -> None:
    """Vibrate and rest in turn, in milliseconds."""
    if can_vibrate():
        js.navigator.vibrate(plain(pattern))
