"""The win meter."""

from game.model.marks import Mark
from game.model.origins import has_real_dice
from game.model.players import has_chances
from game.ui.part import Part

_SLIM = 1e-4  # While a game goes on anyone may slip, so no chance reads as none or as certain.


class WinMeter(Part):
    """Each player's chance of winning, where the player has asked for it."""

    def chances(self) -> tuple[float, ...]:
        """The chances by seat; none until their data is here."""
        state = self.game.state
        if not self._is_wanted:
            return ()
        if state.over:
            seats = range(len(state.cards))
            return tuple(1 / len(state.winners) * (seat in state.winners) for seat in seats)
        odds = self.ctx.tables.loaded_odds.get(state.rules)
        chances = odds.chances(state) if odds else ()
        return tuple(min(max(chance, _SLIM), 1 - _SLIM) for chance in chances)

    def game_changed(self) -> None:
        """Fetch the data if it is needed, and note that the meter has judged the last box."""
        if self._is_wanted and not self.game.state.over:
            self.ctx.tasks.spawn(self._show())

    @property
    def _is_wanted(self) -> bool:
        return self.ctx.preferences.settings.meter and has_chances(self.game.record)

    async def _show(self) -> None:
        await self.ctx.tables.odds(self.game.state.rules)
        game = self.game
        if self._is_wanted and game.ranked and game.can_undo and not has_real_dice(game.origin):
            self.ctx.session.mark(Mark.JUDGED)
