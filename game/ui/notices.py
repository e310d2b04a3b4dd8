"""Messages about things that went wrong."""

import time

from game.engine.errors import RefusedError
from game.ui.icons import icon
from game.ui.markup import Html, button, h, join
from game.ui.text.words import N_, _

_READING_SECONDS = 4
_REMEDIES = {
    "table-unavailable": ("retry", N_("Try again")),
    "bad-table": ("retry", N_("Try again")),
    "not-saved": ("back_up", N_("Save a backup")),
    "backup-incomplete": ("back_up_part", N_("Save those")),
    "crash": ("reload", N_("Reload")),
}
_NO_FAULT = ("unranked-by-undo", "restored")


class Notices:
    """One with a remedy stays until it is used or closed; the others pass as play goes on."""

    def __init__(self) -> None:
        self._shown: dict[str, RefusedError] = {}
        self._newest_at = 0.0

    def add(self, trouble: RefusedError) -> None:
        """Show a notice, unless the same one is showing."""
        self._shown[repr(trouble)] = trouble
        self._newest_at = time.monotonic()

    def dismiss(self, *causes: str) -> None:
        """Remove the notices with these causes."""
        self._shown = {key: t for key, t in self._shown.items() if t.cause not in causes}

    def clear_passing(self) -> None:
        """Remove the notices that offer no remedy."""
        self.dismiss(*(t.cause for t in self._shown.values() if t.cause not in _REMEDIES))

    def moved_on(self) -> None:
        """The player made a move: the notices that there has been time to read may pass."""
        if time.monotonic() - self._newest_at > _READING_SECONDS:
            self.clear_passing()

    def html(self) -> Html:
        """The notices now showing."""
        return join(map(_notice, self._shown.values()))


def _notice(trouble: RefusedError) -> Html:
    from game.ui.refusals import explain

    action, label = _REMEDIES.get(trouble.cause, ("", ""))
    fault = trouble.cause not in _NO_FAULT
    return h(
        "div.notice" if fault else "div.notice.calm",
        h("p", explain(trouble)),
        action and button(".pill", action, _(label)),
        button(".plain-icon", "dismiss", icon("close"), arg=trouble.cause, aria_label=_("Dismiss")),
        role="alert" if fault else "status",
    )
