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
    return js.AudioContext.new()


def play(notes: Iterable[Note]) -> None:
    """Play notes. Call it only after the player has touched the page."""
    if not hasattr(js, "AudioContext"):
        return
    context = _context()
    if context.state != "running":
        context.resume()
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
