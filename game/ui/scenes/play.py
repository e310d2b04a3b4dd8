"""A game with the game's own dice."""

from typing import TYPE_CHECKING

from game.engine.dice import kept
from game.engine.errors import RefusedError
from game.engine.state import Keep, Move, Score
from game.model.game import Game
from game.model.modes import Mark
from game.session.session import making
from game.storage.backends import StorageError
from game.ui import browser
from game.ui.board import Board
from game.ui.game_board import game_board
from game.ui.scenes.live import LiveScene
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.session.coaching import Doubt
    from game.ui.stage import Stage


class PlayScene(LiveScene):
    """Passes moves to the session, by way of the coach if that is on."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self._doubt: Doubt | None = None
        self._ranked_at = 0
        self._record_broken = self._shared = False

    def compose(self) -> Board:
        """The game, with whatever help is open."""
        visiting = self.stage.session.visiting
        board = game_board(self.game, visiting=visiting, record_broken=self._record_broken)
        if self._sharing:
            board = board._replace(again_label=self._sharing[1])
        if self._doubt:
            from game.ui.hint import doubt_panel

            return self.with_help(board)._replace(coach=doubt_panel(self._doubt))
        return self.with_help(board)

    def game_changed(self) -> None:
        """Drop the coach's question, and rank a game that has just ended."""
        super().game_changed()
        if not (self._doubt and self._doubt.to_win and self.stage.session.busy):
            self._doubt = None  # Praise stays in sight while the computer plays.
        if self.game.finished != self._ranked_at:
            self._ranked_at, self._record_broken = self.game.finished, False
            if self.game.finished and not self.stage.session.visiting:
                self.stage.spawn(self._rank(self.game))

    def on_roll(self, _arg: str) -> None:
        """Roll the dice that are not held."""
        if dice := self.game.state.dice:
            self._attempt(Keep(kept(dice, self.game.held)))
        else:
            self.stage.session.act(Game.roll)

    def on_die(self, slot: str) -> None:
        """Hold a die, or release it."""
        self.stage.session.act(lambda game: game.toggle(int(slot)))

    def on_box(self, cell: str) -> None:
        """Score a box."""
        self._attempt(Score(cell.split()[1]))

    def on_review(self, _arg: str) -> None:
        """Open the review."""
        self.stage.show_screen("review")

    def on_rematch(self, arg: str) -> None:
        """Go on to the next game; but first show what a daily game or a challenge has to share."""
        if self._sharing:
            self.stage.show_screen(self._sharing[0])
            self._shared = True
        else:
            super().on_rematch(arg)

    def on_hint(self, arg: str) -> None:
        """Open the hint, which also answers the coach's question; or close it."""
        self._doubt = None
        super().on_hint(arg)

    def on_think_again(self, _arg: str) -> None:
        """Withdraw the move that the coach asked about."""
        self._doubt = None

    def on_insist(self, _arg: str) -> None:
        """Make the move that the coach asked about."""
        if self._doubt:
            self.stage.session.act(making(self._doubt.move))

    @property
    def _sharing(self) -> tuple[str, str] | None:
        """The screen and the label with which the main button first offers to share the result."""
        mode = self.game.mode
        if self._shared or self.stage.session.visiting or not mode.shared_dice:
            return None
        if mode.answers:
            return "share", _("Send your answer")
        return "daily_result", _("Share your result")

    def _attempt(self, move: Move) -> None:
        limit = self.stage.preferences.settings.coach
        if limit and self.game.mode.allows_help and not self.hint:
            self.stage.session.mark(Mark.HELPED)  # Even the coach's silence tells something.
            self.stage.spawn(self._consult(self.game, move, limit))
        else:
            self.stage.session.act(making(move))

    async def _consult(self, game: Game, move: Move, limit: int) -> None:
        from game.session.coaching import doubt_about

        try:
            doubt = await doubt_about(self.stage.tables, game.state, move, limit)
        except RefusedError as trouble:
            self.stage.report(trouble)
            doubt = None
        if (
            self.game.journal != game.journal
            or self.game.held != game.held
            or self.stage.scene is not self
        ):
            return
        if doubt is None or doubt.to_win:
            self.stage.session.act(making(move))
        if doubt is None:
            return
        from game.ui.hint import doubt_sentence

        self._doubt = doubt
        browser.announce(doubt_sentence(doubt))
        self.stage.render()
        if browser.has_focus() and not doubt.to_win:
            browser.focus("#coach button")

    async def _rank(self, game: Game) -> None:
        from game.model.summary import summarise
        from game.storage.statistics import breaks_record

        await browser.painted()
        try:
            games = (await self.stage.games.listing()).games
        except StorageError:
            return  # Without the history, no record is claimed.
        if self._ranked_at == game.finished:
            self._record_broken = breaks_record(summarise(game), games)
            self.stage.redraw()
