"""Today's daily game: play it, or see how it went."""

from game.app import daily, opening
from game.app.completion import completed
from game.app.game import Game
from game.app.library import Listing
from game.app.words import _, ngettext, number
from game.ui.forms import table, tiles, waiting
from game.ui.listing_dialog import ListingDialog
from game.ui.markup import Child, button, h
from game.ui.names import level_name, player_names
from game.ui.sharing import SharingDialog, how_to_open, link


class Screen(ListingDialog, SharingDialog):
    """Shows the daily game that has just ended on the board, even if midnight has passed."""

    _game: Game | None = None
    _today: Game | None = None

    async def read(self) -> None:
        stage = self.stage
        name = opening.own_name(stage.preferences.settings)
        self._today = await daily.daily_game(stage.library, daily.today(), name)
        on_board = stage.session.game
        game = on_board if on_board.mode == "daily" and on_board.finished else self._today
        self._game = await completed(game, stage.tables) if game.finished else game
        await super().read()

    def title(self) -> str:
        return _("Daily game")

    def listed(self, listing: Listing) -> Child:
        if not (game := self._game):
            return waiting()
        streak = daily.streak(listing.games, daily.today())
        days = ngettext("{n} day", "{n} days", streak)
        figures = tiles({_("Date"): game.day or str(daily.today()), _("Streak"): days})
        if game.mode != "daily":
            return [
                figures,
                h("p", _("Today's attempt is no longer stored, so another one is practice.")),
            ]
        if not game.finished:
            about = _(
                "Everyone gets the same dice today. "
                "Your first attempt counts, and there are no hints."
            )
            return [figures, h("p", about)]
        lost = number(game.mistakes[0], 1) if game.mistakes else "–"
        rows: list[list[Child]] = [[self._own_name(game), game.state.card.total, lost]]
        if game.rival:
            rows.append([level_name("optimal"), game.rival.state.card.total, number(0, 1)])
        return [
            figures,
            table([_("Player"), _("Score"), _("Mistakes")], rows),
            self.offer(
                "daily",
                _("Share your result"),
                _("It gives away no dice."),
                _text(game, lost, days),
                rows=4,
            ),
            how_to_open(),
        ]

    def footer(self) -> Child:
        if not (game := self._today):
            return None
        label = (
            _("Review")
            if game.finished
            else _("Resume")
            if game.record.events
            else _("Play today's game")
        )
        return button(".pill.strong.wide", "play", label)

    async def on_play(self, _arg: str) -> None:
        await self.read()  # Another tab may have played it, or midnight may have passed.
        if game := self._today:
            if game.id != self.stage.session.game.id or self.stage.detour:
                self.stage.navigation.start(opening.stored(game))
            self.stage.show(None)
            if game.finished:
                self.stage.show_screen("review")

    @staticmethod
    def _own_name(game: Game) -> str:
        return player_names(game.record.players, game.mode)[0]


def _text(game: Game, lost: str, days: str) -> str:
    """The result to share: totals only, so nothing about any turn."""
    score = number(game.state.card.total)
    if game.rival:
        score = _(
            "{score} (optimal play: {optimal})",
            score=score,
            optimal=number(game.rival.state.card.total),
        )
    return "\n".join(
        [
            _("Daily Yahtzee {date}: {score}", date=game.day, score=score),
            _("Mistakes: {lost} points. Streak: {days}.", lost=lost, days=days),
            link("daily"),
        ]
    )
