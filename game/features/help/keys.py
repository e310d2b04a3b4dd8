"""The keyboard shortcuts."""

from game.ui.routing.screen import Screen
from game.ui.text.words import _, pgettext
from game.ui.widgets.forms import grid
from game.ui.widgets.markup import Child, h


class KeysScreen(Screen):
    """The list of keyboard shortcuts."""

    def body(self) -> Child:
        keys = {
            "R": _("Roll, or skip the computer's turn"),
            "1–6": _("Hold or release a die; on the score pad, add one"),
            "↑ ↓ ← →": _("Move between the boxes on offer"),
            pgettext("key", "Enter"): _("Score the box"),
            "U": _("Undo"),
            "H": _("Hint"),
            "Esc": _("Answer a question with no"),
            "D": _("Screen reader: read the dice and holds"),
            "B": _("Screen reader: read the open boxes"),
            "T": _("Screen reader: read the totals"),
            "?": _("Show this list"),
        }
        if not self.ctx.allowed.hints:
            del keys["H"]
        off = not self.ctx.preferences.settings.shortcuts
        return [
            off
            and h(
                "p",
                _("Shortcuts are turned off in Settings. Tab and Enter still reach everything."),
            ),
            grid(
                [_("Key"), _("Action")], ([h("kbd", key), action] for key, action in keys.items())
            ),
        ]
