"""The dice, and the buttons under them."""

from game.engine.dice import DICE, ROLLS
from game.ui.board import Board
from game.ui.icons import icon
from game.ui.markup import Html, button, h, join
from game.ui.text.words import _, ngettext, remembered

_PIPS = h("span.cube", [h("i")] * 7)


def die_label() -> str:
    """A rolled die's name, with `{number}` and `{face}` to fill in."""
    return _("Die {number}: {face}")


def rolls_left_text(left: int) -> str:
    """How many rolls are left."""
    return ngettext("{n} roll left", "{n} rolls left", left) if left else _("No rolls left")


def dice(board: Board) -> Html:
    """The five dice."""
    faces = (*board.dice, *[0] * DICE)
    return Html(
        "".join(
            _die(s, faces[s], board.held[s], board.spins[s], board.marked_dice[s], board.can_hold)
            for s in range(DICE)
        )
    )


@remembered(256)
def _die(slot: int, face: int, held: bool, spin: int, marked: bool, enabled: bool) -> Html:
    if face:
        label = die_label().format(number=slot + 1, face=face)
    else:
        label = _("Die {number}: not rolled", number=slot + 1)
    return button(
        ".die.marked" if marked else ".die",
        "die",
        _PIPS,
        h("span.tag", data_text=_("Held"), aria_hidden=True),
        arg=slot,
        enabled=enabled and bool(face),
        aria_label=_("{label}, suggested", label=label) if marked else label,
        aria_pressed=held,
        data_die=slot,
        data_face=face or None,
        data_spin=spin or None,
    )


def controls(board: Board) -> Html:
    """Undo, Roll and Hint; at the end, Undo, Rematch and Review."""
    over, replaced = bool(board.result), bool(board.keypad)
    return join(
        _side("undo", "undo", _("Undo"), board.can_undo, replaced and not board.editable, None),
        board.keypad,
        _roll(
            board.roll_label or _("Roll Dice"),
            board.roll_note,
            board.state.rolls_left,
            board.can_roll,
            over or replaced,
        ),
        over and button(".main-button", "rematch", h("b", board.again_label), id="rematch"),
        _side(
            "hint",
            "hint",
            _("Hint"),
            board.can_hint,
            over or (replaced and not board.can_hint),
            board.hinting,
        ),
        _side("review", "chart", _("Review"), board.can_review, not board.can_review, None),
    )


@remembered(16)
def _roll(label: str, note: str, left: int, enabled: bool, hidden: bool) -> Html:
    count = h(
        "small",
        note or rolls_left_text(left),
        id="rolls-left",
        data_left=None if note else left,
        data_after_first=rolls_left_text(ROLLS - 1),
    )
    return button(
        ".main-button", "roll", h("b", label), " ", count, id="roll", enabled=enabled, hidden=hidden
    )


@remembered(16)
def _side(
    name: str, art: str, label: str, enabled: bool, hidden: bool, is_open: bool | None
) -> Html:
    return button(
        ".side-button",
        name,
        icon(art),
        h("span", label),
        id=name,
        enabled=enabled,
        hidden=hidden,
        aria_expanded=is_open,
    )
