"""The coach, who asks before a costly move."""

from typing import TYPE_CHECKING

from game.engine.state import Keep, Move
from game.features.coach.actions import HearCoach, Insist, ShowHint, ThinkAgain
from game.model.game import Game
from game.model.marks import Mark
from game.session.session import as_change
from game.strategy.evaluators import evaluator
from game.ui.board.panels import asking, panel
from game.ui.board.view import Panel, Remark
from game.ui.context import Context
from game.ui.part import Part
from game.ui.text.words import _
from game.ui.widgets.markup import h

if TYPE_CHECKING:
    from game.session.coaching import Doubt


class CoachQuestions(Part):
    """The question that the coach asks before a costly move, while the coach is on."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._doubt: Doubt | None = None

    def panel(self) -> Panel | None:
        """The question, which points at its move; or praise."""
        doubt = self._doubt
        if not doubt:
            return None
        text, move = self._sentence(doubt), doubt.move
        if doubt.to_win:
            return Remark(panel(h("p", text)))
        if self._is_withheld(doubt):
            question = asking(
                text, (Insist(move.name), _("No, thanks")), (HearCoach(), _("Show the tip"))
            )
        else:
            show = [] if doubt.lost is None else [(ShowHint(), _("Show me"))]
            no, yes = (ThinkAgain(), _("Try again")), (Insist(move.name), _("Play it"))
            question = asking(text, no, *show, yes)
        if isinstance(move, Keep):
            return question.replace(dice=self.game.held)
        return question.replace(box=move.box)

    def attempt(self, move: Move) -> None:
        """Make a move, unless the coach has a question about it."""
        limit = self.ctx.preferences.settings.coach
        if limit and not self.game.day and evaluator(self.game.state.rules).has_values:
            self.ctx.tasks.spawn(self._consult(self.game, move, limit))
        else:
            self.ctx.session.act(as_change(move))

    def hear(self) -> None:
        """Show the question that was held back while the game counted."""
        self.ctx.session.mark(Mark.HELPED)

    def insist(self) -> None:
        """Make the move that the question is about."""
        if self._doubt:
            self.ctx.session.act(as_change(self._doubt.move))

    def withdraw(self) -> Move | None:
        """Drop the question, and give the move that it was about."""
        doubt, self._doubt = self._doubt, None
        return doubt.move if doubt else None

    def game_changed(self) -> None:
        """Drop a question whose move is past. Praise stays in sight while the computer plays."""
        doubt = self._doubt
        if doubt and doubt.to_win:
            self._doubt = doubt if self.ctx.session.busy else None
        elif doubt and doubt.state != self.game.state:
            self._doubt = None

    async def _consult(self, asked: Game, move: Move, limit: int) -> None:
        from game.session.coaching import doubt_about

        doubt = await doubt_about(self.ctx.tables, asked.record, move, limit)
        now = self.game
        if (now.id, now.journal, now.held) != (asked.id, asked.journal, asked.held):
            return
        if doubt is None or doubt.to_win:
            self.ctx.session.act(as_change(move))
        if doubt and doubt.to_win:
            self.ctx.session.mark(Mark.JUDGED)
            self.ctx.platform.page.announce(self._sentence(doubt))
        self._doubt = doubt

    def _is_withheld(self, doubt: "Doubt") -> bool:
        """A question about a move is help, so in a game that counts it waits for a yes."""
        return self.game.ranked and doubt.lost is not None and not doubt.to_win

    def _sentence(self, doubt: "Doubt") -> str:
        """What the coach says about a costly move. It does not give the answer away."""
        from game.features.coach.reasons import move_text
        from game.features.coach.verdicts import rough_points

        if self._is_withheld(doubt):
            return _("The coach has a tip. With it, this game won't count for your high scores.")
        move = move_text(doubt.state, doubt.move)
        if doubt.lost is None:
            return _("{move}: the coach can't check that, as its data has not loaded.", move=move)
        points = rough_points(doubt.lost)
        if doubt.to_win:
            return _(
                "Well played: that gives up {points} for a better chance of winning.", points=points
            )
        return _(
            "{move}: are you sure? Another move averages {points} more.", move=move, points=points
        )
