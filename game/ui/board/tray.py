"""The dice, and the buttons under them."""

from typing import NamedTuple

from game.engine.dice import DICE, FACES, five_alike
from game.ui.actions import board as actions
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, OpenDialog
from game.ui.board.view import BUSY, Board
from game.ui.text.names import rolls_left_text
from game.ui.text.words import _, remembered
from game.ui.widgets.badges import tint
from game.ui.widgets.icons import icon, side
from game.ui.widgets.markup import Html, button, classes, h, join

_CUBE = h("span.cube", map(side, FACES))
_BODY = h("span.body", h("span.shadow"), h("span.toss", _CUBE), aria_hidden=True)


class _Die(NamedTuple):
    place: int
    face: int
    held: bool
    spin: int
    marked: bool
    asked: bool
    cheers: bool
    tint: str | None
    """The rival whose die it is."""
    action: Action | None


def die_label() -> str:
    """A rolled die's name, with `{number}` and `{face}` to fill in."""
    return _("Die {number}: {face}")


def dice(board: Board) -> dict[str, Html]:
    """The five dice, each by the id of its place, so that a hold redraws only one."""
    faces, mover = (*board.dice, *[0] * DICE), board.players[board.state.seat]
    cheers = len(board.dice) == DICE and five_alike(board.dice) and not board.flying
    shown = (
        _Die(
            place,
            faces[slot],
            held=board.held[slot],
            spin=board.spins[slot],
            marked=board.marked_dice[slot],
            asked=board.asked_dice[slot],
            cheers=cheers,
            tint=None if mover.human else tint(mover, board.state.seat),
            action=_die_action(board, slot),
        )
        for place, slot in enumerate(board.order)
    )
    return {f"place-{die.place}": _die(die) for die in shown}


def controls(board: Board) -> Html:
    """Undo, Roll and Hint; at the end, Share, Rematch and Review."""
    over, replaced = bool(board.result), bool(board.keypad)
    hint_hidden = over or board.hints_off or (replaced and not board.can_hint)
    rival = board.names[board.state.seat] if board.turn == BUSY else ""
    review = actions.OpenReview() if board.can_review else None
    return join(
        _side("share", OpenDialog(DialogName.SHARE), hidden=False) if over else undo_button(board),
        board.keypad,
        _roll(_roll_action(board), board.state.rolls_left, rival, over or replaced),
        over and button(".main-button", board.again, h("b", board.again_label), id="rematch"),
        _side("hint", _hint_action(board), hidden=hint_hidden, is_open=board.hinting),
        _side("review", review, hidden=not board.can_review),
    )


def undo_button(board: Board) -> Html:
    """At the end it moves to the result, out of the way of a thumb that aims at Rematch."""
    return _side("undo", _undo_action(board), hidden=bool(board.keypad) and not board.editable)


def key_actions(board: Board) -> dict[str, Action | None]:
    """What each shortcut does on this board: the same as the control that it stands for."""
    keys = {
        "r": actions.Skip() if board.turn == BUSY else _roll_action(board),
        "u": _undo_action(board),
        "h": _hint_action(board),
    }
    if not board.editable:
        return keys | {str(at): _die_action(board, slot) for at, slot in enumerate(board.order, 1)}
    if board.keypad and len(board.dice) < DICE:
        return keys | {str(face): actions.AddDie(face) for face in FACES}
    return keys


def _die_action(board: Board, slot: int) -> Action | None:
    if not board.can_hold or slot >= len(board.dice):
        return None
    return actions.RemoveDie(slot, len(board.dice)) if board.editable else actions.ToggleDie(slot)


def _roll_action(board: Board) -> Action | None:
    return actions.RollDice(board.state.rolls_left) if board.can_roll else None


def _undo_action(board: Board) -> Action | None:
    return None if board.undo_at is None else actions.TakeBack(board.undo_at)


def _hint_action(board: Board) -> Action | None:
    if not board.can_hint:
        return None
    if board.hinting:
        return actions.CloseHint()
    return actions.ShowHint() if board.hint_warned else actions.AskHint()


@remembered(256)
def _die(die: _Die) -> Html:
    if die.face:
        label = die_label().format(number=die.place + 1, face=die.face)
    else:
        label = _("Die {number}: not rolled", number=die.place + 1)
    return button(
        ".die" + classes(marked=die.marked, asked=die.asked, cheers=die.cheers),
        die.action,
        _BODY,
        h(
            "span.tag",
            data_text=_("Keep?") if die.marked and not die.held else _("Held"),
            aria_hidden=True,
        ),
        aria_label=_("{label}, suggested", label=label) if die.marked else label,
        aria_pressed=die.held,
        data_die=die.place,
        data_face=die.face or None,
        data_tint=die.tint,
        data_spin=die.spin or None,
    )


@remembered(16)
def _roll(action: Action | None, left: int, rival: str, hidden: bool) -> Html:
    """While a `rival` plays it does nothing itself, and a tap falls through to the table."""
    count = h(
        "small",
        _("Tap to skip") if rival else rolls_left_text(left),
        id="rolls-left",
        data_left=None if rival else left,
    )
    label = h("b", _("{name} is playing", name=rival) if rival else _("Roll Dice"))
    return button(".main-button", action, label, " ", count, id="roll", hidden=hidden)


@remembered(16)
def _side(name: str, action: Action | None, *, hidden: bool, is_open: bool | None = None) -> Html:
    art, label = {
        "undo": ("undo", _("Undo")),
        "hint": ("hint", _("Hint")),
        "share": ("share", _("Share")),
        "review": ("chart", _("Review")),
    }[name]
    content = join(icon(art), h("span", label))
    return button(".side-button", action, content, id=name, hidden=hidden, aria_expanded=is_open)
