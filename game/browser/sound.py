"""Playing notes through Web Audio, and vibrating."""

from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from game.ui.platform import Note

_SILENT = 0.0001  # Exponential fades cannot reach zero.


class BrowserSpeaker:
    """The `Speaker`. It is silent until it has been woken."""

    def __init__(self) -> None:
        self.can_vibrate = hasattr(window.navigator, "vibrate")
        self._context: Any = None

    def wake(self) -> None:
        if self._context is None and hasattr(window, "AudioContext"):
            if hasattr(window.navigator, "audioSession"):
                # Ambient sound obeys a phone's silent switch, and lets music play on.
                window.navigator.audioSession.type = "ambient"
            self._context = window.AudioContext.new()
        if self._context and self._context.state != "running":
            self._context.resume()

    def play(self, notes: list[Note]) -> None:
        if not (context := self._context):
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

    def vibrate(self, pattern: tuple[int, ...]) -> None:
        if self.can_vibrate:
            window.navigator.vibrate(to_js(list(pattern)))
