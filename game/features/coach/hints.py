"""The one owner of a game's hint: whether it is asked for, what it says, and what is picked."""

from contextlib import suppress
from typing import TYPE_CHECKING

from game.engine.dice import NONE_HELD, kept
from game.engine.errors import RefusedError
from game.engine.state import Keep, Move, Roll, State
from game.features.coach.actions import CloseHint, ShowHint
from game.model.marks import Mark
from game.model.origins import PositionGame, has_real_dice
from game.model.players import has_chances
from game.strategy.evaluators import evaluator
from game.ui.board.panels import asking, panel
from game.ui.board.view import Advice, Board, Controls, Panel
from game.ui.context import Context
from game.ui.part import Part
from game.ui.text.words import _
from game.ui.widgets.markup import Html, h

if TYPE_CHECKING:
    from game.features.coach.hint_panel import Hint


class Hints(Part):
    """A game's hint. It is for one position, but after a position link it stays open."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._position: State | None = None
        self._hint: Hint | None = None
        self._is_warning = self._stays_open = False
        self._link = self.link_shown = ""
        self._instead_of: Move | None = None
        self._is_asked_for = self.unfolded = False

    def panel(self, board: Board, tools: Html) -> Panel | None:
        """The hint, or what stands in for it. `tools` go beside its text."""
        if self._hint:
            from game.features.coach.hint_panel import hint_panel

            return hint_panel(board, self._hint, tools, unfolded=self.unfolded)
        if self._is_warning:
            no, yes = (CloseHint(), _("No, thanks")), (ShowHint(), _("Show the hint"))
            return asking(_("With a hint, this game won't count for your high scores."), no, yes)
        return Advice(panel(h("p", _("Thinking…")))) if self._position else None

    def controls(self, controls: Controls) -> Controls:
        """These controls, with what the Hint button does now."""
        if not (self.ctx.allowed.hints and evaluator(self.game.state.rules).has_values):
            return controls._replace(hint=None, hints_are_off=True)
        if self._position and not self._is_warning:
            return controls._replace(hint=controls.hint and CloseHint(), hint_is_open=True)
        return controls

    def ask(self, position: State) -> None:
        """Open the hint. If that would stop the game from counting, ask first."""
        if self.game.ranked:
            self._position, self._is_warning = position, True
            self.ctx.tasks.spawn(self._load_ahead(position))
        else:
            self.show(position)

    def show(self, position: State, instead_of: Move | None = None) -> None:
        """Open the hint at the player's wish, and hold the dice that it keeps."""
        self._open(position, instead_of or self._own_holds(), is_asked_for=True)

    def show_for_link(self, position: State, link: str) -> None:
        """Open the hint, as every position link does. The link is on screen once that is whole."""
        self._link, self._stays_open = link, self.ctx.allowed.hints
        if position.dice and self.ctx.allowed.hints:
            self._open(position)
        else:
            self.link_shown = link

    def close(self) -> None:
        """Put the hint away."""
        self._position = self._hint = None
        self._is_warning = self._stays_open = self.unfolded = False

    def follow(self, position: State) -> None:
        """The game has changed, and is now at this position."""
        if self._stays_open and position.dice and not (self._hint and position == self._position):
            self._open(position)
        elif position != self._position:
            self._position = self._hint = None
            self._is_warning = self.unfolded = False
        elif self._hint and (own := self._own_holds()) and own not in self._hint.pair:
            is_worse = any(entry.lost for entry in self._hint.moves if entry.move == own)
            if is_worse:
                self._hint = self._hint._replace(instead_of=own, picked=None)

    def pick(self, place: int) -> None:
        """Set up the move at this place in the ranking, and compare the best with it."""
        if not self._hint:
            return
        self._hint = self._hint._replace(picked=place)
        move, game = self._hint.moves[place].move, self.game
        if has_real_dice(game.origin) or not isinstance(move, Keep):
            return
        if move.faces != kept(game.state.dice, game.held):
            self.ctx.session.act(lambda game: game.keep(move.faces))

    def _own_holds(self) -> Keep | None:
        """The dice that the player has chosen to hold since the last roll, if they are a move."""
        game, last = self.game, self.game.record.events[-1:]
        since_roll = last[0].held if last and isinstance(last[0], Roll) else NONE_HELD
        if game.held in (since_roll, NONE_HELD) or not game.can_roll:
            return None
        return Keep(kept(game.state.dice, game.held))

    def _open(
        self, position: State, instead_of: Move | None = None, *, is_asked_for: bool = False
    ) -> None:
        self._position, self._hint, self._is_warning = position, None, False
        self._instead_of, self._is_asked_for = instead_of, is_asked_for
        self._stays_open = isinstance(self.game.origin, PositionGame)
        if position.rules in self.ctx.tables.loaded_bonuses and evaluator(position.rules).is_exact:
            self._rank_moves(position)
        self.ctx.tasks.spawn(self._complete(position))

    def _rank_moves(self, position: State) -> None:
        table = self.ctx.tables.loaded_values.get(position.rules)
        if table and position == self._position and not (self._hint or self._is_warning):
            from game.features.coach.hint_panel import Hint

            bonuses = self.ctx.tables.loaded_bonuses.get(position.rules)
            self._hint = hint = Hint.of(table, bonuses, position, self._instead_of)
            self.ctx.session.mark(Mark.HELPED)
            self.ctx.platform.page.announce(hint.sentence())
            if self._is_asked_for:
                self.pick(0)

    async def _load_ahead(self, position: State) -> None:
        with suppress(RefusedError):  # The hint will say so, if it is wanted after all.
            await self.ctx.tables.bonuses(position.rules)

    async def _add_late_reason(self, position: State) -> None:
        """On a slow line the moves are shown first. Raises RefusedError if the rest never comes."""
        if self._hint and not self._hint.bonuses:
            self.ctx.painter.request()
            bonuses = await self.ctx.tables.bonuses(position.rules)
            if self._hint and position == self._position:
                self._hint = self._hint._replace(bonuses=bonuses)

    async def _complete(self, position: State) -> None:
        """The points come first; chances of winning follow when their data is here."""
        try:
            table, _bonuses = await self.ctx.tables.for_coach(position.rules)
            from game.strategy.turn import think_ahead

            await think_ahead(table, position)
            self._rank_moves(position)
            if has_chances(self.game.record):
                self.ctx.painter.request()
                await self.ctx.tasks.painted()
                odds = await self.ctx.tables.odds(position.rules)
                if self._hint and position == self._position:
                    self._hint = self._hint.with_chances(dict(odds.moves(position)))
            await self._add_late_reason(position)

        finally:
            self.link_shown = self._link
            if position == self._position and not (self._hint or self._is_warning):
                self._position = None
