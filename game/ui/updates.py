"""What the game does about offline play and new releases."""

from typing import TYPE_CHECKING

from game.engine.rule_sets import RULES
from game.model.game import Game
from game.strategy.files import ALWAYS_KEPT, all_files, bonuses_file
from game.ui.actions.page import Reload
from game.ui.notices import Notice, Remedy
from game.ui.part import Part
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.context import Context


class NewRelease(Notice):
    """A reload would bring a new release."""

    def text(self) -> str:
        return _("A new version of the game is ready.")

    def remedy(self, _ctx: "Context") -> Remedy:
        return Reload(), _("Update")

    def is_over(self, ctx: "Context") -> bool:
        return not ctx.updates.can_update


class Updates(Part):
    """What to keep for offline play, and the offer of a new release between games."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._offered_at: tuple[str, int] | None = None
        self._has_scored = False

    @property
    def can_update(self) -> bool:
        """Whether there is a new release, and a reload would interrupt and lose nothing."""
        game = self.game
        between_games = game.state.over or not (game.journal or game.draft)
        return (
            between_games
            and self.ctx.games.all_saved
            and self.ctx.platform.delivery.has_new_release()
        )

    def game_opened(self) -> None:
        """Someone who only has a glance gets the large files of no rules but those on the board."""
        self._has_scored, rules = False, self.game.state.rules
        files = [name for name in all_files(rules) if name != bonuses_file(rules)]
        self.ctx.platform.delivery.keep(files)

    def game_changed(self, before: Game | None) -> None:
        """Someone who has finished a game is likely to come back, and is between games."""
        if before and self.game.record.fillings and not self._has_scored:
            self._has_scored = True
            self.ctx.platform.delivery.keep(all_files(self.game.state.rules))
        if before and self.game.finished and not before.finished:
            self.keep_everything()
            self.ctx.platform.delivery.look_for_release()
        self.offer_release()

    def keep_everything(self) -> None:
        """Have every level play, and the coach explain, offline under the usual rules."""
        files = [name for rules_id in ALWAYS_KEPT for name in all_files(RULES[rules_id])]
        self.ctx.platform.delivery.keep(files)

    def offer_release(self) -> None:
        """Show the offer once before a game and once after it, and never in it."""
        game = self.game
        if self.can_update and self._offered_at != (game.id, game.finished):
            self._offered_at = game.id, game.finished
            self.ctx.notices.add(NewRelease())
