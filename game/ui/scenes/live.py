"""A scene that shows the session's game, with undo, hints and the chance of winning."""

from contextlib import suppress
from typing import TYPE_CHECKING

from game.engine.state import Keep, Move, State
from game.model.game import Game
from game.model.modes import Mark
from game.storage.backends import StorageError
from game.ui import browser
from game.ui.board import Board
from game.ui.markup import h
from game.ui.panels import backup_offer, hint_warning, hint_warning_sentence
from game.ui.scenes.scene import Scene
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.hint import Hint
    from game.ui.stage import Stage

_WARNED = "hint-warning"


class LiveScene(Scene):
    """A hint is for one position; in a practice game it stays open from move to move."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.hint: Hint | None = None
        self._hint_for: State | None = None
        self._keeps_hinting = self._offers_backup = False
        self._warning_for: State | None = None
        self._linked = self._link_shown = ""

    @property
    def game(self) -> Game:
        """The session's game."""
        return self.stage.session.game

    def position(self) -> State:
        """The state in which the person to move has to decide."""
        return self.game.state

    def with_help(self, board: Board) -> Board:
        """The board with the hint and the win meter, where they are wanted."""
        odds = self.stage.tables.loaded_odds.get(board.state.rules)
        if odds and self._has_meter:
            board = board._replace(chances=odds.chances(self.game.state))
        if self._offers_backup and board.state.over:
            return board._replace(coach=backup_offer())
        if self._warning_for:
            return board._replace(coach=hint_warning())
        if self.hint:
            return self.hint.onto(board)
        if self._hint_for:
            return board._replace(hinting=True, coach=h("div.panel", h("p", _("Thinking…"))))
        return board

    def marks(self) -> dict[str, str]:
        """Attributes for <html>. A position link counts as on screen once its hint is complete."""
        return {"data-position": self._link_shown} if self._link_shown else {}

    def game_changed(self) -> None:
        """Close a hint that no longer applies, and fetch what the meter needs."""
        self.viewed = None
        state = self.position()
        if state != self._warning_for:
            self._warning_for = None
        if self._keeps_hinting and state.dice and not self.hint_is_for(state):
            self.open_hint()
        elif state != self._hint_for:
            self.hint = self._hint_for = None
        if self._has_meter and state.rules not in self.stage.tables.loaded_odds:
            self.stage.spawn(self._fetch_odds(state))

    async def game_ended(self) -> None:
        """Offer a backup, if the history is worth keeping and at risk."""
        await browser.painted()
        with suppress(StorageError):
            games = (await self.stage.games.listing()).games
            finished = sum(bool(game.finished) for game in games)
            self._offers_backup = await self.stage.safekeeping.offers_backup(finished)

    def on_decline_backup(self, _arg: str) -> None:
        """Put the offer away."""
        self._offers_backup = False

    async def on_accept_backup(self, _arg: str) -> None:
        """Save the backup that was offered."""
        from game.ui.screens.data import save_backup

        self._offers_backup = False
        await save_backup(self.stage)

    def hint_is_for(self, state: State) -> bool:
        """Whether a hint for this state is showing."""
        return self.hint is not None and self.hint.state == state

    def linked(self, position: str) -> None:
        """Open the hint, as every position link does."""
        self._linked, self._keeps_hinting = position, True
        if self.position().dice:
            self.open_hint()
        else:
            self._link_shown = position

    def open_hint(self) -> None:
        """Show the best move for the position now."""
        self.hint, self._hint_for = None, self.position()
        self._make_hint(self._hint_for)
        self.stage.spawn(self._complete_hint(self._hint_for))

    def on_hint(self, _arg: str) -> None:
        """Open the hint, or close it. The first that would unrank a game says so beforehand."""
        opening, notes = self._hint_for is None, self.stage.settings_store
        if self._warning_for:
            self._warning_for = None
            notes.note(_WARNED)
        elif opening and self.game.ranked and not notes.noted(_WARNED):
            self._warning_for = self.position()
            browser.announce(hint_warning_sentence())
            return
        self._keeps_hinting = opening and self.game.mode.from_position
        self.hint = self._hint_for = None
        if opening:
            self.open_hint()

    def on_no_hint(self, _arg: str) -> None:
        """Do without the hint, and stay ranked."""
        self._warning_for = None

    def on_move(self, name: str) -> None:
        """Set up one of the hint's moves on the board."""
        if self.hint:
            self.set_up(self.hint.choose(name))

    def set_up(self, move: Move) -> None:
        """Hold the dice that a move keeps; for a box, hold none."""
        if self.game.can_hold:
            self.stage.session.act(lambda g: g.keep(move.faces if isinstance(move, Keep) else ()))

    def on_undo(self, _arg: str) -> None:
        """Take back the last box."""
        self.stage.session.amend(Game.undo)

    def on_rematch(self, _arg: str) -> None:
        """Go on to the next game."""
        self.stage.navigation.play_again()

    @property
    def _has_meter(self) -> bool:
        state = self.game.state
        return self.stage.preferences.settings.meter and len(state.cards) > 1 and not state.over

    def _make_hint(self, state: State) -> None:
        table = self.stage.tables.loaded_values.get(state.rules)
        if table and self._hint_for == state and not self.hint:
            from game.ui.hint import Hint

            self.hint = Hint(table, state)
            self.stage.session.mark(Mark.HELPED)
            browser.announce(self.hint.sentence())

    async def _complete_hint(self, state: State) -> None:
        """The points come first; chances of winning follow when their data is here."""
        try:
            await self.stage.tables.values(state.rules)
            self._make_hint(state)
            self.stage.redraw()
            if len(state.cards) > 1:
                await browser.painted()
                odds = await self.stage.tables.odds(state.rules)
                if self.hint and self.hint_is_for(state):
                    self.hint.wins = dict(odds.moves(state))
        finally:
            self._link_shown = self._linked
            if not self.hint and self._hint_for == state:
                self._hint_for = None

    async def _fetch_odds(self, state: State) -> None:
        await self.stage.tables.odds(state.rules)
