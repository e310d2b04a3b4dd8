"""Short questions beside the card, in the coach's place."""

from typing import TYPE_CHECKING

from game.model.modes import Mode
from game.model.people import Person
from game.ui.actions.board import (
    AnswerBackupOffer,
    AnswerUndoWarning,
    CloseHint,
    HearCoach,
    Insist,
    ShowHint,
    ThinkAgain,
)
from game.ui.actions.page import ReadAs
from game.ui.text.words import _
from game.ui.widgets.markup import Child, Html, button, h

if TYPE_CHECKING:
    from game.session.coaching import Doubt


def panel(*children: Child) -> Html:
    """The coach's place on the board."""
    return h("section.panel", *children, aria_label=_("Coach"))


def thinking() -> Html:
    """Stands in for a hint whose table is on its way."""
    return panel(h("p", _("Thinking…")))


def hint_warning_sentence() -> str:
    """What a hint costs."""
    return _("With a hint, this game won't count for your high scores.")


def hint_warning() -> Html:
    """The question before the first hint."""
    choices = h(
        "div.choices",
        button(".pill", CloseHint(), _("No, thanks")),
        button(".pill.strong", ShowHint(), _("Show the hint")),
    )
    return panel(h("p", hint_warning_sentence()), choices)


def undo_warning_sentence(mode: Mode) -> str:
    """What an Undo costs, once the player has seen what came of the move."""
    if mode.answers:
        return _("If you undo now, your friend is told, and it won't count for your high scores.")
    return _("If you undo now, this game won't count for your high scores.")


def undo_warning(mode: Mode) -> Html:
    """The question before such an Undo."""
    choices = h(
        "div.choices",
        button(".pill", AnswerUndoWarning(wanted=True), _("Undo anyway")),
        button(".pill.strong", AnswerUndoWarning(wanted=False), _("Leave it")),
    )
    return panel(h("p", undo_warning_sentence(mode)), choices)


def coach_warning_sentence() -> str:
    """What the coach's first question in a game costs."""
    return _("The coach has a tip. With it, this game won't count for your high scores.")


def coach_warning(move: str) -> Html:
    """The question before that, about the move with this name."""
    choices = h(
        "div.choices",
        button(".pill", Insist(move), _("No, thanks")),
        button(".pill.strong", HearCoach(), _("Show the tip")),
    )
    return panel(h("p", coach_warning_sentence()), choices)


def sender_question(sender: Person, welcome: str) -> Html:
    """For an invitation that its sender may have opened, in a browser that does not know them."""
    text = _("Are you {name}?", name=sender.name) if sender.name else _("Did you send this link?")
    choices = h(
        "div.choices",
        button(".pill", ReadAs(sender.id), _("That was me")),
        button(".pill.strong", ReadAs(""), _("Someone else")),
    )
    return panel(h("p", f"{welcome} {text}"), choices)


def backup_offer() -> Html:
    """The offer of a backup, after a game."""
    choices = h(
        "div.choices",
        button(".pill", AnswerBackupOffer(wanted=False), _("Not now")),
        button(".pill.strong", AnswerBackupOffer(wanted=True), _("Save a backup")),
    )
    return panel(h("p", _("This browser may clear your games one day."), role="status"), choices)


def doubt_sentence(doubt: "Doubt") -> str:
    """What the coach says about a costly move. It does not give the answer away."""
    from game.ui.text.reasons import move_text
    from game.ui.text.verdicts import rough_points

    move = move_text(doubt.state, doubt.move)
    if doubt.lost is None:
        return _("{move}: the coach can't check that, as its data has not loaded.", move=move)
    points = rough_points(doubt.lost)
    if doubt.to_win:
        return _(
            "Well played: that gives up {points} for a better chance of winning.", points=points
        )
    return _("{move}: are you sure? Another move averages {points} more.", move=move, points=points)


def doubt_panel(doubt: "Doubt") -> Html:
    """The coach's question, or its praise."""
    choices = h(
        "div.choices",
        button(".pill.strong", ThinkAgain(), _("Try again")),
        doubt.lost is not None and button(".pill", ShowHint(), _("Show me")),
        button(".pill", Insist(doubt.move.name), _("Play it")),
    )
    return panel(h("p", doubt_sentence(doubt)), not doubt.to_win and choices)
