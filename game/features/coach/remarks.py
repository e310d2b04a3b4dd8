"""The coach's word after each turn. It comes too late to help, so the game stays ranked."""

from game.model.game import Game
from game.model.marks import Mark
from game.ui.board.view import Remark
from game.ui.context import Context
from game.ui.part import Part


class TurnRemarks(Part):
    """The coach's remark on a turn. It stays until a person rolls, undoes or closes it."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.panel: Remark | None = None
        self._scored: Game | None = None
        """The game as the person's box left it."""

    def game_changed(self, before: Game | None) -> None:
        """Notice the end of a person's turn, and the start of the next."""
        game = self.game
        is_current = self._scored and self._scored.last_box == game.last_box
        if not (is_current and self.ctx.preferences.settings.feedback) or game.state.over:
            self.dismiss()
        if not (before and before.mover.human and self.ctx.preferences.settings.feedback):
            return
        if len(game.record.fillings) > len(before.record.fillings) and not game.state.over:
            self._scored = game
            self.ctx.tasks.spawn(self._look_back(game))

    def dismiss(self) -> None:
        """Put the remark away."""
        self.panel = self._scored = None

    async def _look_back(self, scored: Game) -> None:
        from game.features.coach.remark_panel import remark
        from game.session.coaching import worst_of_turn

        await self.ctx.tasks.painted()
        worst = await worst_of_turn(self.ctx.tables, scored.record)
        _table, bonuses = await self.ctx.tables.for_coach(scored.state.rules)
        if self._scored is scored:
            self.ctx.session.mark(Mark.JUDGED)  # An Undo would now turn it into help.
            sentence, html = remark(scored, worst, bonuses)
            self.panel = Remark(html)
            self.ctx.platform.page.announce(sentence)
