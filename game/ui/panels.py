"""Short questions beside the card, in the coach's place."""

from game.ui.markup import Child, Html, button, h
from game.ui.text.words import _


def panel(*children: Child) -> Html:
    """The coach's place on the board."""
    return h("section.panel", *children, aria_label=_("Coach"))


def hint_warning_sentence() -> str:
    """What a hint costs."""
    return _("With a hint, this game won't count for your high scores.")


def hint_warning() -> Html:
    """The question before the first hint."""
    choices = h(
        "div.choices",
        button(".pill", "no_hint", _("No, thanks")),
        button(".pill.strong", "hint", _("Show the hint")),
    )
    return panel(h("p", hint_warning_sentence()), choices)


def backup_offer() -> Html:
    """The offer of a backup, after a game."""
    choices = h(
        "div.choices",
        button(".pill", "decline_backup", _("Not now")),
        button(".pill.strong", "accept_backup", _("Save a backup")),
    )
    return panel(h("p", _("This browser may clear your games one day."), role="status"), choices)
