"""The keyboard shortcuts."""

from game.ui.dialog import Dialog
from game.ui.forms import table
from game.ui.markup import Child, h
from game.ui.text.words import _, pgettext


class Screen(Dialog):
    """A list, and whether it is in force."""

    def title(self) -> str:
        return _("Keys")

    def body(self) -> Child:
        keys = {
            "R": _("Roll, or skip the computer's turn"),
            "1–5": _("Hold or release a die"),
            "↑ ↓ ← →": _("Move between the boxes on offer"),
            pgettext("key", "Enter"): _("Score the box"),
            "U": _("Undo"),
            "H": _("Hint"),
            "1–6": _("Add a die on the score pad"),
            "?": _("Show this list"),
        }
        off = not self.stage.preferences.settings.shortcuts
        return [
            off
            and h(
                "p",
                _("Shortcuts are turned off in Settings. Tab and Enter still reach everything."),
            ),
            table(
                [_("Key"), _("Action")], ([h("kbd", key), action] for key, action in keys.items())
            ),
        ]
