"""The base class of endings."""

from typing import TYPE_CHECKING

from game.model.game import Game
from game.model.marks import Mark
from game.model.origins import PositionGame, Replay, is_own
from game.model.players import people_count
from game.model.summary import summarise
from game.storage.backends import StorageError
from game.storage.catalogue import Listing
from game.storage.stats.comparison import Comparison, look_back
from game.storage.stats.milestones import Milestone
from game.ui.actions.board import EndingAction, FoldResult
from game.ui.actions.codec import Action, UnknownActionError
from game.ui.actions.page import PlayAgain
from game.ui.backups import BackupOffer
from game.ui.board.result_card import result_card
from game.ui.board.result_facts import facts
from game.ui.board.view import Board, Panel, Result
from game.ui.board.ways import way_to_unlocked
from game.ui.part import Part
from game.ui.text.outcome import best_person
from game.ui.text.words import _
from game.ui.widgets.markup import Child, h

if TYPE_CHECKING:
    from game.ui.context import Context


class Ending(Part):
    """The end of one game: its result card, and now and then the offer of a backup.

    Each kind of game has a subclass, which says what leads on from it.
    """

    def __init__(self, ctx: "Context", *, just_played: bool) -> None:
        super().__init__(ctx)
        self.finished = self.game.finished
        self.just_played = just_played
        """A move in this tab ended the game."""
        self.folded = ctx.session.visiting  # Whoever looks a game up wants its card.
        self.past: Comparison | None = None
        """How the game compares with earlier ones, once they have been read."""
        self._unlocked: list[Milestone] = []
        if not isinstance(self.game.origin, (Replay, PositionGame)):
            ctx.tasks.spawn(self._look_back(self.game))

    def main_button(self) -> tuple[Action, str]:
        """What it does, and its label."""
        if self.ctx.navigation.away:
            return PlayAgain(), _("Back to my game")
        return PlayAgain(), _("Rematch") if len(self.game.record.players) > 1 else _("Play again")

    def ways(self, _board: Board) -> Child:
        """Where else to go from here."""
        return None

    def story(self, board: Board) -> Child:
        """What stands under the totals."""
        return h("ul.facts", facts(self.game, board, self.past))

    def note(self) -> str:
        """A few words under the headline."""
        return ""

    async def post(self) -> Child:
        """A result to paste into a chat, for the Share screen."""
        return None

    async def read_history(self, listing: Listing) -> None:
        """Take what the card needs from the stored games."""

    def game_changed(self) -> None:
        """Something about the finished game has changed, such as a name."""

    def handle(self, action: EndingAction) -> None:
        """Do what a control of the card asks for. Subclasses pass on what they don't know."""
        if not isinstance(action, FoldResult):
            raise UnknownActionError(action)
        self.folded = action.folded

    def result(self, board: Board, panel: Panel | None) -> Result:
        """The result card, and any words beside it."""
        past = self.past
        notes = [self.note(), _("New high score!") if past and past.breaks_record else ""]
        onward = h("div.onward", way_to_unlocked(self._unlocked), self.ways(board))
        card = result_card(self.game, board, notes, [self.story(board), onward], folded=self.folded)

        return Result(card, self.folded, *self.main_button(), panel)

    async def _look_back(self, game: Game) -> None:
        ctx = self.ctx
        await ctx.tasks.painted()
        try:
            listing = await ctx.games.listing()
        except StorageError:
            return  # Without the history, nothing is claimed.
        seat = best_person(game)
        if is_own(game.origin) and seat is not None:
            races = await ctx.games.races(listing) if people_count(game.record.players) > 1 else {}
            self.past = await look_back(summarise(game), seat, listing, races)
        if not self._is_on_the_board(game):
            return
        if self.past and self.just_played:
            self._announce_once(self.past.milestones)
        await self.read_history(listing)
        ctx.painter.request()
        finished = sum(1 for each in listing.games if each.finished)
        is_first_end = self.just_played and Mark.REOPENED not in game.marks
        is_due = is_first_end and await ctx.backup_reminder.backup_is_due(finished)
        if is_due and ctx.allowed.downloads and self._is_on_the_board(game):
            ctx.notices.add(BackupOffer())
            ctx.backup_reminder.put_off(finished)

    def _announce_once(self, reached: tuple[Milestone, ...]) -> None:
        """An Undo or a deleted game lets a milestone be reached again."""
        notes = self.ctx.settings
        self._unlocked = [each for each in reached if not notes.noted(f"milestone:{each.id}")]
        for each in self._unlocked:
            notes.note(f"milestone:{each.id}")

    def _is_on_the_board(self, game: Game) -> bool:
        return (self.game.id, self.game.finished) == (game.id, game.finished)
