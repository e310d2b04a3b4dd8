"""The end of a game in a race."""

from contextlib import suppress

from game.features.friends.links import NextRace
from game.features.friends.table import score_table
from game.features.friends.words import series_after
from game.model.origins import is_own
from game.model.races import RaceDice
from game.storage.backends import StorageError
from game.storage.catalogue import Listing
from game.ui.actions.codec import Action
from game.ui.actions.page import GoHome, OpenScreenAbout
from game.ui.board.result_facts import best_turn_fact, fact
from game.ui.board.view import Board
from game.ui.board.ways import way
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.scenes.ending import Ending
from game.ui.text import outcome
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import NOTHING, Child, h


class RaceEnding(Ending):
    """A race's ending: the other scores on these dice, and the way to send one's own."""

    def __init__(self, ctx: Context, *, just_played: bool) -> None:
        super().__init__(ctx, just_played=just_played)
        self._key = RaceDice.of(self.game.record).key
        self._has_friend = len(self.game.record.players) > 1
        self._table, self._series = NOTHING, ""
        self._people = self.roster, self.game.record.players
        self.folded &= self._has_friend  # A game that nobody has answered is there to be sent.

    def main_button(self) -> tuple[Action, str]:
        if is_own(self.game.origin):
            return OpenScreenAbout(ScreenName.SEND, self._key), _("Send your score")
        return NextRace(self._key, ""), _("Next game")

    def ways(self, _board: Board) -> Child:
        game, table = self.game, OpenScreenAbout(ScreenName.RACE, self._key)
        return [
            is_own(game.origin)
            and way(NextRace(self._key, ""), icon("die5"), _("Next game"), _("New dice for all.")),
            way(table, icon("search"), _("Round by round"), outcome.differences_line(game.record))
            if self._has_friend
            else way(table, icon("people"), _("All scores"), _("Who has played these dice.")),
            self.ctx.navigation.has_own_game_waiting
            and way(GoHome(), icon("back"), _("Back to my game"), ""),
        ]

    def story(self, _board: Board) -> Child:
        whose = self._has_friend and h("li.whose", _("Your game"))
        return [
            self._table,
            self._series and h("ul.facts", fact("people", self._series)),
            h("ul.facts", whose, best_turn_fact(self.game, 0)),
        ]

    async def read_history(self, listing: Listing) -> None:
        races = await self.ctx.games.races(listing)
        race, self._table, self._series = races.get(self._key), NOTHING, ""
        if race and len(race.totals) > len(self.game.record.players):
            self._table = score_table(race, listing.roster)
        if race:
            self._series = series_after(race, races, listing.roster)

    def game_changed(self) -> None:
        before, self._people = self._people, (self.roster, self.game.record.players)
        if before != self._people:
            self.ctx.tasks.spawn(self._read_again())

    async def _read_again(self) -> None:
        with suppress(StorageError):  # The table stays as it was.
            await self.read_history(await self.ctx.games.listing())
