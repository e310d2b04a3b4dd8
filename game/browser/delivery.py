"""The offline copy and new releases, which assets/loader/delivery/offline.js looks after."""

from pyscript import window
from pyscript.ffi import to_js

from game.ui.platform import Offline


class BrowserDelivery:
    """The browser's side of `platform.Delivery`."""

    def __init__(self) -> None:
        self._loader = window.yahtzee
        self._state = self._loader.delivery

    def offline(self) -> Offline:
        return Offline(self._state.offline)

    def has_new_release(self) -> bool:
        return bool(self._state.hasNewRelease)

    def keep(self, names: list[str]) -> None:
        self._loader.keepExtras(to_js(names))

    def look_for_release(self) -> None:
        self._loader.lookForRelease()
