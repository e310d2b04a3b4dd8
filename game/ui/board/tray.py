"""The dice, and the buttons under them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.dice import FACES, all_alike
from game.ui.actions.board import Skip
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen
from game.ui.board.view import BUSY, Advice, Board, Keypad, Question, Result
from game.ui.registry import ScreenName
from game.ui.text.names import rolls_left_text
from game.ui.text.words import _, cached_per_language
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
    """The dice, each by the id of its place, so that a hold redraws only one."""
    row, mover = board.dice, board.players[board.state.seat]
    count = board.state.rules.dice
    faces, spins = ((*each, *[0] * count) for each in (row.faces, row.spins))
    suggested, asked = board.pointed_at(Advice)[0], board.pointed_at(Question)[0]
    cheers = len(row.faces) == count and all_alike(row.faces) and not row.flying
    shown = (
        _Die(
            place,
            faces[slot],
            held=slot in row.held,
            spin=spins[slot],
            marked=slot in suggested,
            asked=slot in asked,
            cheers=cheers,
            tint=None if mover.human else tint(mover, board.state.seat),
            action=_die_action(board, slot),
        )
        for place, slot in enumerate(row.slots(count))
    )
    return {f"place-{die.place}": _die(die) for die in shown}


def controls(board: Board) -> Html:
    """Undo, Roll and Hint; at the end, Share, Rematch and Review."""
    can, replacement = board.controls, _instead_of_roll(board)
    result = board.beside if isinstance(board.beside, Result) else None
    hint_hidden = bool(result or can.hints_are_off or (replacement and not can.hint))
    rival = board.names[board.state.seat] if board.turn == BUSY else ""
    return join(
        _side("share", OpenScreen(ScreenName.SHARE), hidden=False)
        if result
        else undo_button(board),
        replacement,
        _roll(can.roll, _round(board), board.state.rolls_left, rival, bool(result or replacement)),
        result is not None
        and button(
            ".main-button",
            result.action,
            h("b", result.label),
            id="rematch",
            enabled=not board.question,
        ),
        _side("hint", can.hint, hidden=hint_hidden, is_open=can.hint_is_open),
        _side("review", can.review, hidden=not can.review),
    )


def undo_button(board: Board) -> Html:
    """At the end it moves to the result, out of the way of a thumb that aims at Rematch."""
    return _side(
        "undo",
        board.controls.undo,
        hidden=bool(board.controls.instead_of_roll) and not board.editable,
    )


def key_actions(board: Board) -> dict[str, Action | None]:
    """What each shortcut does on this board: the same as the control that it stands for."""
    can = board.controls
    keys = {"r": Skip() if board.turn == BUSY else can.roll, "u": can.undo, "h": can.hint}
    digits: Sequence[Action | None] = ()
    if isinstance(board.beside, Keypad):
        digits = board.beside.keys
    elif not board.editable:
        digits = [_die_action(board, slot) for slot in board.dice.slots(board.state.rules.dice)]
    return keys | {str(digit): action for digit, action in enumerate(digits, 1)}


def _round(board: Board) -> str:
    rounds = len(board.state.rules.boxes)
    now = min(board.state.card.turns_played + 1, rounds)
    return _("Round {now}/{rounds}", now=now, rounds=rounds)


def _die_action(board: Board, slot: int) -> Action | None:
    return board.dice.actions[slot] if slot < len(board.dice.actions) else None


def _instead_of_roll(board: Board) -> Html:
    if not isinstance(board.beside, Keypad):
        return board.controls.instead_of_roll
    keys = (
        button(".key", action, icon(f"die{face}"), aria_label=_("Add a {face}", face=face))
        for face, action in enumerate(board.beside.keys, 1)
    )
    return h("div.keypad", keys)


@cached_per_language(256)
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


@cached_per_language(16)
def _roll(action: Action | None, round_text: str, left: int, rival: str, hidden: bool) -> Html:
    """While a `rival` plays it does nothing itself, and a tap falls through to the table."""
    count = h(
        "span",
        _("Tap to skip") if rival else rolls_left_text(left),
        id="rolls-left",
        data_left=None if rival else left,
    )
    about = h("small", h("span", round_text, " · ", id="round"), count)
    label = h("b", _("{name} is playing", name=rival) if rival else _("Roll Dice"))
    return button(".main-button", action, label, " ", about, id="roll", hidden=hidden)


@cached_per_language(16)
def _side(name: str, action: Action | None, *, hidden: bool, is_open: bool | None = None) -> Html:
    art, label = {
        "undo": ("undo", _("Undo")),
        "hint": ("hint", _("Hint")),
        "share": ("share", _("Share")),
        "review": ("chart", _("Review")),
    }[name]
    content = join(icon(art), h("span", label))
    return button(".side-button", action, content, id=name, hidden=hidden, aria_expanded=is_open)
