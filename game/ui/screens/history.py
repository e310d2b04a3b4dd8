"""Every stored game: resume it, review it or delete it."""

from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.model.summary import Summary
from game.session import opening
from game.session.daily import today
from game.storage.backends import StorageError
from game.storage.statistics import streak
from game.storage.store import Listing
from game.ui.forms import tabs
from game.ui.icons import icon
from game.ui.listing_dialog import ListingDialog, date_of
from game.ui.markup import Child, Html, button, h
from game.ui.names import mode_name, player_names, rules_name
from game.ui.text.words import _, ngettext, number

if TYPE_CHECKING:
    from game.ui.stage import Stage

_PAGE = 25


def dice_kinds() -> dict[str, str]:
    """The two kinds of game that are kept apart, by the value of `pad`."""
    return {"False": _("Games here"), "True": _("Score pad")}


class Screen(ListingDialog):
    """Unfinished games come first. Deleting asks once, in place."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self._pad = stage.session.game.mode.real_dice
        self._shown = _PAGE
        self._deleting = ""

    def title(self) -> str:
        return _("History")

    def listed(self, listing: Listing) -> Child:
        games = [game for game in listing.games if game.mode.real_dice == self._pad]
        games.sort(key=lambda game: bool(game.finished))
        unreadable = ngettext(
            "{n} stored entry could not be read. It is kept, and goes into backups.",
            "{n} stored entries could not be read. They are kept, and go into backups.",
            listing.unreadable,
        )
        return [
            listing.unreadable > 0 and h("p.warning", unreadable, role="alert"),
            tabs("dice", _("Kind of game"), dice_kinds(), self._pad),
            h("ul.games", map(self._row, games[: self._shown]))
            if games
            else h("p.empty", _("No games yet.")),
            len(games) > self._shown and button(".pill.wide", "more", _("Show more")),
        ]

    def in_part(self) -> Child:
        games = self.stage.games.open_listing().games
        return h("ul.games", map(self._row, games)) if games else None

    def on_dice(self, pad: str) -> None:
        self._pad, self._shown = pad == "True", _PAGE

    def on_more(self, _arg: str) -> None:
        self._shown += 4 * _PAGE

    def on_ask(self, game_id: str) -> None:
        self._deleting = game_id

    async def on_game(self, game_id: str) -> None:
        stage = self.stage
        try:
            game = await stage.games.find(game_id)
        except StorageError as error:
            raise RefusedError("games-unread", why=error) from error
        if game is None:
            raise RefusedError("game-missing")
        current = game_id == stage.session.game.id and not stage.session.visiting
        stage.navigation.start(opening.Opening(game) if current else opening.stored(game))
        if game.finished and not game.mode.real_dice:
            stage.show_screen("review")

    async def on_delete(self, game_id: str) -> None:
        stage = self.stage
        try:
            await stage.games.delete(game_id)
        except StorageError as error:
            raise RefusedError("not-deleted", why=error) from error
        if game_id == stage.session.game.id:
            if stage.navigation.away:
                await stage.navigation.go_home()
            else:
                stage.navigation.start(opening.fresh(stage.preferences.settings))
            stage.show(self)
        await self.refresh()
        self.done = _("Deleted.")

    def _loss(self, daily: Summary) -> Html:
        """What else goes with a daily game."""
        games = self.listing.games if self.listing else []
        before = streak(games, today())
        after = streak((game for game in games if game.id != daily.id), today())
        if after < before:
            text = _("This cuts your streak from {before} to {after}.", before=before, after=after)
        else:
            text = _("That day cannot be played for a score again.")
        return h("span.warning", text, role="status")

    def _row(self, game: Summary) -> Html:
        names = player_names(game.seats, game.mode)
        scores = " · ".join(
            f"{name} {number(s.total)}" for name, s in zip(names, game.seats, strict=True)
        )
        notes = [
            date_of(game.finished or game.started),
            mode_name(game.mode),
            rules_name(game.rules),
        ]
        notes += [
            _("Assisted") if game.helped else "",
            _("Unranked") if not game.ranked else "",
            _("Round {round}", round=game.round) * (not game.finished),
        ]
        about = h("span.about", h("b", scores), " ", h("small", " · ".join(filter(None, notes))))
        if game.id == self._deleting:
            about = h("span.about", h("b", scores), " ", self._loss(game)) if game.day else about
            first = button(".pill.danger", "delete", _("Delete"), arg=game.id)
            second = button(".plain-icon", "ask", icon("close"), aria_label=_("Keep this game"))
        else:
            verb = (
                _("Resume")
                if not game.finished
                else _("Open")
                if game.mode.real_dice
                else _("Review")
            )
            first = button(".pill" if game.finished else ".pill.strong", "game", verb, arg=game.id)
            second = button(
                ".plain-icon",
                "ask",
                icon("bin"),
                arg=game.id,
                aria_label=_("Delete {game}", game=scores),
            )
        return h("li", about, first, second, data_game=game.id)
