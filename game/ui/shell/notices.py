"""Messages about things that went wrong."""

import asyncio

from game.engine.errors import RefusedError
from game.ui.actions.codec import Action
from game.ui.actions.page import (
    DialogName,
    Dismiss,
    GoHome,
    OpenDialog,
    Reload,
    Retry,
    SaveBackup,
    SavePartialBackup,
    UseLocalRules,
)
from game.ui.text.words import N_, _, percent
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h, join

_READING_SECONDS = 4
_REMEDIES: dict[str, tuple[Action, str]] = {
    "table-unavailable": (Retry(), N_("Try again")),
    "level-unavailable": (Retry(), N_("Try again")),
    "licences-unavailable": (Retry(), N_("Try again")),
    "bad-table": (Retry(), N_("Try again")),
    "not-saved": (SaveBackup(), N_("Save a backup")),
    "backup-incomplete": (SavePartialBackup(), N_("Save those")),
    "crash": (Reload(), N_("Reload")),
    "letter-waits": (OpenDialog(DialogName.READER), N_("Open")),
    "game-kept": (GoHome(), N_("Back to my game")),
    "local-rules": (UseLocalRules(), N_("Yes, please")),
    "new-release": (Reload(), N_("Update")),
}
RETRIED = tuple(cause for cause, (action, _label) in _REMEDIES.items() if isinstance(action, Retry))
_LASTING = (
    "table-unavailable",
    "level-unavailable",
    "bad-table",
    "not-saved",
    "crash",
    "upgrading",
)
_OUTLASTING_MOVES = ("local-rules", "letter-waits")
_NO_FAULT = (
    "upgrading",
    "deleted-elsewhere",
    "restored",
    "new-release",
    "game-kept",
    "rules-changed",
    *_OUTLASTING_MOVES,
)


class Notices:
    """One about a lasting fault stays until it is dealt with; others pass as play goes on."""

    def __init__(self, *, can_download: bool = True) -> None:
        self._can_download = can_download
        self._shown: dict[str, RefusedError] = {}
        self._newest_at = 0.0
        self._is_upgrading = False

    def add(self, trouble: RefusedError) -> None:
        """Show a notice, unless the same one is showing."""
        self._shown[repr(trouble)] = trouble
        self._newest_at = asyncio.get_running_loop().time()

    def show_upgrade(self, share: float) -> None:
        """Say how far an upgrade has got, until it is done or the player closes the notice."""
        if share < 1 and ("upgrading" in self._shown or not self._is_upgrading):
            self._shown["upgrading"] = RefusedError("upgrading", share=percent(share))
        else:
            self.dismiss("upgrading")
        self._is_upgrading = share < 1

    def dismiss(self, *causes: str) -> None:
        """Remove the notices with these causes."""
        self._shown = {key: t for key, t in self._shown.items() if t.cause not in causes}

    def clear_passing(self, *, but: tuple[str, ...] = ()) -> None:
        """Remove the notices that are not about a lasting fault."""
        self.dismiss(*(t.cause for t in self._shown.values() if t.cause not in _LASTING + but))

    def moved_on(self) -> None:
        """The player made a move: the notices that there has been time to read may pass."""
        self.dismiss("rules-changed")  # It only confirms what they asked for.
        if asyncio.get_running_loop().time() - self._newest_at > _READING_SECONDS:
            self.clear_passing(but=_OUTLASTING_MOVES)

    def html(self) -> Html:
        """The notices now showing."""
        return join(_notice(trouble, self._can_download) for trouble in self._shown.values())


def _notice(trouble: RefusedError, can_download: bool) -> Html:
    from game.ui.text.refusals import explain

    action, label = _REMEDIES.get(trouble.cause, (None, ""))
    if isinstance(action, SaveBackup) and not can_download:
        action = None
    fault = trouble.cause not in _NO_FAULT
    return h(
        "div.notice" if fault else "div.notice.calm",
        h("p", explain(trouble)),
        action is not None and button(".pill", action, _(label)),
        button(".plain-icon", Dismiss(trouble.cause), icon("close"), aria_label=_("Dismiss")),
        role="alert" if fault else "status",
        aria_live="off" if trouble.cause == "upgrading" else None,  # It changes too often.
    )
