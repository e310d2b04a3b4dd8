"""Playing tones and knocks through Web Audio, and vibrating."""

from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from game.ui.drawing.sounds import KNOCK_RATE, knock_samples
from game.ui.platform import Knock, Tone

_SILENT = 0.0001  # Exponential fades cannot reach zero.


class BrowserSpeaker:
    """The browser's side of `platform.Speaker`.

    It is silent until it has been woken.
    """

    def __init__(self) -> None:
        self.can_vibrate = hasattr(window.navigator, "vibrate")
        self._context: Any = None
        self._knock: Any = None
        self._knocking: Any = None

    def wake(self) -> None:
        if self._context is None and hasattr(window, "AudioContext"):
            if hasattr(window.navigator, "audioSession"):
                # Ambient sound obeys a phone's silent switch, and lets music play on.
                window.navigator.audioSession.type = "ambient"
            self._context = window.AudioContext.new()
            samples = window.Float32Array.new(to_js(knock_samples()))
            self._knock = self._context.createBuffer(1, samples.length, KNOCK_RATE)
            self._knock.copyToChannel(samples, 0)
        if self._context and self._context.state != "running":
            self._context.resume()

    def play(self, tones: list[Tone]) -> None:
        if not (context := self._context):
            return
        now = context.currentTime + 0.01
        for tone in tones:
            start, end = now + tone.start, now + tone.start + tone.length
            source, fader = context.createOscillator(), context.createGain()
            source.frequency.value = tone.pitch
            volume = fader.gain
            volume.value = _SILENT
            volume.setValueAtTime(tone.volume, start)
            volume.exponentialRampToValueAtTime(_SILENT, end)
            source.connect(fader).connect(context.destination)
            source.start(start)
            source.stop(end)

    def clatter(self, knocks: list[Knock]) -> None:
        if not (context := self._context):
            return
        if self._knocking:
            self._knocking.disconnect()
        self._knocking = context.createGain()
        self._knocking.connect(context.destination)
        now = context.currentTime
        for knock in knocks:
            source, level = context.createBufferSource(), context.createGain()
            source.buffer = self._knock
            source.playbackRate.value = knock.pitch
            level.gain.value = knock.volume
            source.connect(level).connect(self._knocking)
            source.start(now + knock.start)

    def vibrate(self, pattern: tuple[int, ...]) -> None:
        if self.can_vibrate:
            window.navigator.vibrate(to_js(list(pattern)))
