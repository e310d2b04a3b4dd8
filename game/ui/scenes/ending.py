"""The end of a game: its result card with what the history adds, and the offer of a backup."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from game.model.game import Game
from game.model.modes import Mark
from game.model.races import RaceDice
from game.session.safekeeping import Safekeeping
from game.session.session import Session
from game.storage.backends import StorageError
from game.storage.store import GameStore
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, NextRace, OpenDialogAbout, PlayAgain
from game.ui.board.panels import backup_offer
from game.ui.board.view import Board
from game.ui.platform import Locale
from game.ui.shell.allowed import Allowed
from game.ui.shell.backups import Backups
from game.ui.shell.tasks import Tasks
from game.ui.text.outcome import hero
from game.ui.text.words import _, language
from game.ui.widgets.markup import NOTHING

if TYPE_CHECKING:
    from game.storage.figures.retrospect import Retrospect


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
        allowed: Allowed,
        locale: Locale,
        has_way_home: Callable[[], bool],
    ) -> None:
        self._allowed = allowed
        self._locale = locale
        self._has_way_home = has_way_home
        self._session = session
        self._games = games
        self._safekeeping = safekeeping
        self._backups = backups
        self._tasks = tasks
        self._ended_at = 0
        self._people: object = None
        self._offers_backup = False
        self._past: Retrospect | None = None
        self._race = NOTHING
        self.folded = False

    def onto(self, board: Board) -> Board:
        """The board with the result, if the game is over, and the offer, if there is one."""
        if not board.state.over:
            return board
        from game.ui.board.result.card import More, result_card

        again, label = self._again()
        board = board._replace(folded=self.folded, again=again, again_label=label)
        more = More(self._race, self._has_way_home(), self._allowed.printing, self._day())
        return board._replace(
            result=result_card(self._session.game, board, self._past, more),
            coach=backup_offer() if self._offers_backup else board.coach,
        )

    def game_changed(self, *, in_this_tab: bool) -> None:
        """Notice that the game has ended, or has been taken up again."""
        game = self._session.game
        people = self._games.people.read(), game.record.players
        if self._people and game.finished and game.mode.is_race and people != self._people:
            self._tasks.spawn(self._look_back(game, may_offer=False))
        self._people = people if game.finished else None
        if game.finished != self._ended_at:
            self._ended_at = game.finished
            self._past, self._offers_backup, self._race = None, False, NOTHING
            # Whoever looks a game up wants its card, unless the game is there to be sent.
            self.folded = self._session.visiting and not game.mode.invites
            if (
                game.finished
                and (game.mode.own or game.mode.answers)
                and not game.mode.from_position
            ):
                first_time = in_this_tab and Mark.REOPENED not in game.marks
                self._tasks.spawn(self._look_back(game, may_offer=first_time))

    def answer_offer(self, *, wanted: bool) -> None:
        """Put the offer away, and save the backup if it is wanted."""
        self._offers_backup = False
        if wanted:
            self._tasks.spawn(self._backups.save())

    def _day(self) -> str:
        day = self._session.game.day
        return day and self._locale.day_text(
            date.fromisoformat(day), language(), dateStyle="medium"
        )

    def _again(self) -> tuple[Action, str]:
        """What the main button does, and is called."""
        game = self._session.game
        if game.mode.is_race and game.mode.own:
            send = OpenDialogAbout(DialogName.SEND, RaceDice.of(game.record).key)
            return send, _("Send your score")
        if game.mode.is_race:
            return NextRace(RaceDice.of(game.record).key, ""), _("Next game")
        if self._session.visiting or game.mode.from_position:
            return PlayAgain(), _("Back to my game")
        is_rematch = len(game.record.players) > 1
        return PlayAgain(), _("Rematch") if is_rematch else _("Play again")

    async def _look_back(self, game: Game, *, may_offer: bool) -> None:
        from game.model.summary import summarise
        from game.storage.figures.retrospect import look_back
        from game.ui.board.result.facts import race_so_far

        await self._tasks.painted()
        try:
            listing = await self._games.listing()
        except StorageError:
            return  # Without the history, nothing is claimed.
        seat, past = hero(game), None
        if game.mode.own and seat is not None:
            past = await look_back(summarise(game), seat, listing)
        if self._is_on_the_board(game):
            self._past = past
            self._race = race_so_far(game, listing) if game.mode.is_race else NOTHING
            self._tasks.redraw()
        finished = sum(1 for each in listing.games if each.finished)
        is_due = may_offer and await self._safekeeping.backup_is_due(finished)
        if is_due and self._allowed.downloads and self._is_on_the_board(game):
            self._offers_backup = True
            self._safekeeping.put_off(finished)

    def _is_on_the_board(self, game: Game) -> bool:
        now = self._session.game
        return (now.id, now.journal) == (game.id, game.journal)
