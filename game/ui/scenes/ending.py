"""The end of a game: its result card with what the history adds, and the offer of a backup."""

from typing import TYPE_CHECKING

from game.model.game import Game
from game.model.modes import Mark
from game.session.safekeeping import Safekeeping
from game.session.session import Session
from game.storage.backends import StorageError
from game.storage.store import GameStore
from game.ui.actions.page import PlayAgain
from game.ui.board.panels import backup_offer
from game.ui.board.view import Board
from game.ui.shell.backups import Backups
from game.ui.shell.tasks import Tasks
from game.ui.text.outcome import hero
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.storage.retrospect import Retrospect


class Ending:
    """Looks at the history once for each time that the game ends."""

    def __init__(
        self,
        session: Session,
        games: GameStore,
        safekeeping: Safekeeping,
        backups: Backups,
        tasks: Tasks,
        *,
        can_download: bool,
    ) -> None:
        self._can_download = can_download
        self._session = session
        self._games = games
        self._safekeeping = safekeeping
        self._backups = backups
        self._tasks = tasks
        self._ended_at = 0
        self._offers_backup = False
        self._past: Retrospect | None = None
        self.folded = False

    def onto(self, board: Board) -> Board:
        """The board with the result, if the game is over, and the offer, if there is one."""
        if not board.state.over:
            return board
        from game.ui.board.result import result_card

        board = board._replace(folded=self.folded, again=PlayAgain(), again_label=self._again())
        return board._replace(
            result=result_card(self._session.game, board, self._past),
            coach=backup_offer() if self._offers_backup else board.coach,
        )

    def game_changed(self, *, in_this_tab: bool) -> None:
        """Notice that the game has ended, or has been taken up again."""
        game = self._session.game
        if game.finished != self._ended_at:
            self._ended_at = game.finished
            self._past, self._offers_backup = None, False
            self.folded = self._session.visiting  # Whoever looks a game up wants its card.
            if game.finished and game.mode.own and not game.mode.from_position:
                first_time = in_this_tab and Mark.REOPENED not in game.marks
                self._tasks.spawn(self._look_back(game, may_offer=first_time))

    def answer_offer(self, *, wanted: bool) -> None:
        """Put the offer away, and save the backup if it is wanted."""
        self._offers_backup = False
        if wanted:
            self._tasks.spawn(self._backups.save())

    def _again(self) -> str:
        game = self._session.game
        if self._session.visiting or game.mode.from_position:
            return _("Back to my game")
        return _("Rematch") if len(game.record.players) > 1 else _("Play again")

    async def _look_back(self, game: Game, *, may_offer: bool) -> None:
        from game.model.summary import summarise
        from game.storage.retrospect import look_back

        await self._tasks.painted()
        try:
            games = (await self._games.listing()).games
        except StorageError:
            return  # Without the history, nothing is claimed.
        if self._is_on_the_board(game) and (seat := hero(game)) is not None:
            self._past = look_back(summarise(game), seat, games)
            self._tasks.redraw()
        finished = sum(1 for each in games if each.finished)
        is_due = may_offer and await self._safekeeping.backup_is_due(finished)
        if is_due and self._can_download and self._is_on_the_board(game):
            self._offers_backup = True
            self._safekeeping.put_off(finished)

    def _is_on_the_board(self, game: Game) -> bool:
        now = self._session.game
        return (now.id, now.journal) == (game.id, game.journal)
