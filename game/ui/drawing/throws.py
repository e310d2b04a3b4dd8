"""Holds a roll's result back while its dice are in the air. The game itself has long moved on."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.dice import NONE_HELD
from game.engine.state import Roll
from game.model.game import Game
from game.ui.board.view import Board, DiceRow, Panel
from game.ui.part import Part
from game.ui.text.status import turn_line

if TYPE_CHECKING:
    from game.ui.context import Context


class Throws(Part):
    """The dice while they are in the air.

    A throw begins with a roll in this tab, and ends as it lands, at a tap, or at any move.
    """

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._thrown: Game | None = None
        """The game as the roll left it."""
        self._is_launched = False

    @property
    def in_the_air(self) -> bool:
        """Whether there is a result to hold back."""
        return self._thrown is not None

    def game_changed(self, before: Game | None) -> None:
        """Notice a roll, or a move that overtakes the dice."""
        session = self.ctx.session
        game, events = session.game, session.game.record.events
        if self._thrown and self._thrown.record != game.record:
            self.cut_short()
        rolled = before and len(events) > len(before.record.events) and isinstance(events[-1], Roll)
        is_skipped = session.busy and session.hurried
        if (
            rolled
            and session.pace != "instant"
            and not is_skipped
            and self.ctx.platform.motion.is_wanted()
        ):
            self._thrown, self._is_launched = game, False

    def without_result(self, board: Board, last: Board) -> Board:
        """The board without what would give the result away. `last` is the one on screen."""
        if not self._thrown:
            return board
        beside = board.beside and last.beside
        if isinstance(beside, Panel):
            beside = beside.replace(dice=NONE_HELD, box="")
        dice = board.dice._replace(held=self._thrown.held, actions=(), order=last.dice.order)
        return board._replace(
            dice=dice._replace(flying=True),
            controls=board.controls._replace(roll=None, hint=None, can_score=False),
            beside=beside,
            status=turn_line(self._thrown),
            is_tip=False,
            urgent=False,
            chances=last.chances,
        )

    def drawn(self, now: DiceRow, last: DiceRow) -> None:
        """These dice are now on the page: throw them, or slide them into their new order."""
        slots, before = now.slots(len(now.faces)), last.slots(len(now.faces))
        if self._thrown and not self._is_launched:
            self._is_launched = True
            faces = tuple(0 if slot in now.held else now.faces[slot] for slot in slots)
            self.ctx.effects.thrown(
                self.ctx.platform.motion.throw(faces, partial(self._landed, self._thrown))
            )
        elif last.flying and now.faces and now.order != last.order:
            self.ctx.platform.motion.slide(
                [before.index(slot) - at for at, slot in enumerate(slots)]
            )

    def cut_short(self) -> None:
        """End the throw, and whatever else is moving."""
        self._thrown = None
        self.ctx.platform.motion.finish()

    def _landed(self, thrown: Game) -> None:
        if thrown is self._thrown:
            self._thrown = None
            self.ctx.tap_rule.answer_comes(self.ctx.platform.page.now())
            self.ctx.painter.draw()
