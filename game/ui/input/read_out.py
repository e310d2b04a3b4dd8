"""The keys with which a blind player asks how things stand."""

from enum import StrEnum
from typing import TYPE_CHECKING

from game.engine.dice import kept
from game.ui.actions.codec import Command
from game.ui.board.view import Board
from game.ui.text.names import box_name, rolls_left_text, spoken
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.context import Context


class Topic(StrEnum):
    """What can be asked for."""

    DICE = "dice"
    BOXES = "boxes"
    TOTALS = "totals"


class ReadOut(Command):
    """Have a screen reader say one thing about the board."""

    repeatable = True

    topic: Topic

    def run(self, ctx: "Context") -> None:
        words = {Topic.DICE: _dice, Topic.BOXES: _open_boxes, Topic.TOTALS: _totals}[self.topic]
        ctx.platform.page.announce(words(ctx.router.scene.board()))


def _dice(board: Board) -> str:
    row, left = board.dice, rolls_left_text(board.state.rolls_left)
    if not row.faces:
        return f"{_('No dice.')} {left}."
    faces = tuple(row.faces[slot] for slot in row.slots(len(row.faces)))
    held = kept(row.faces, row.held)
    holds = _("Holding {dice}.", dice=spoken(held)) if held else _("No dice held.")
    return f"{_('Rolled {dice}.', dice=spoken(faces))} {holds} {left}."


def _open_boxes(board: Board) -> str:
    """With dice to score, each with its points and the richest first."""
    state = board.state
    names = [box_name(box.id) for box in state.rules.boxes]
    if board.controls.can_score and state.dice:
        offers = sorted(state.placements, key=lambda each: -each.points - each.extra)
        listed = [f"{names[box]} {points + extra}" for box, points, extra in offers]
    else:
        points = state.cards[board.own_seat].points
        listed = [name for name, each in zip(names, points, strict=True) if each is None]
    return _("Open boxes: {boxes}.", boxes=", ".join(listed) or _("none"))


def _totals(board: Board) -> str:
    cards, own = board.state.cards, board.state.cards[board.own_seat]
    totals = ", ".join(
        f"{name} {card.total}" for name, card in zip(board.names, cards, strict=True)
    )
    uppers = ", ".join(map(str, own.uppers))
    bonus = _("Bonus: {points} of {target}.", points=uppers, target=own.rules.upper_target)
    return f"{totals}. {bonus}"
