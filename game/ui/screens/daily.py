"""Today's daily game: play it, or see how it went."""

from datetime import date

from game.model.game import Game
from game.session import daily, opening
from game.session.completion import completed
from game.storage.statistics import streak
from game.storage.store import Listing
from game.ui.forms import table, tiles, waiting
from game.ui.listing_dialog import ListingDialog
from game.ui.markup import Child, button, h
from game.ui.names import level_name, player_names
from game.ui.ranking import caveats_line
from game.ui.sharing import SharingDialog, how_to_open, link
from game.ui.text.words import _, ngettext, number


class Screen(ListingDialog, SharingDialog):
    """Always about today, whatever is on the board."""

    _game: Game | None = None
    _today: Game | None = None

    def subject(self, todays: Game) -> Game:
        """The game whose result is shown."""
        return todays

    async def read(self) -> None:
        stage, self._today = self.stage, None
        name = stage.preferences.settings.own_name
        self._today = await daily.daily_game(stage.games, daily.today(), name)
        game = self.subject(self._today)
        self._game = await completed(game, stage.tables) if game.finished else game
        await super().read()

    def title(self) -> str:
        return _("Daily game")

    def listed(self, listing: Listing) -> Child:
        if not (game := self._game):
            return waiting()
        day = date.fromisoformat(game.day) if game.day else daily.today()
        days = ngettext("{n} day", "{n} days", streak(listing.games, daily.today()))
        figures = tiles({_("Date"): str(day), _("Streak"): days})
        if not game.mode.dated:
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
        name = player_names(game.record.players, game.mode)[0]
        rows: list[list[Child]] = [[name, game.state.card.total, lost]]
        if game.rival:
            rows.append([level_name("optimal"), game.rival.state.card.total, number(0, 1)])
        return [
            day != daily.today() and h("p.lead", _("This game is from an earlier day.")),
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
        if game.finished:
            label = _("Review today's game")
        else:
            label = _("Resume") if game.journal else _("Play today's game")
        return button(".pill.strong.wide", "play", label)

    async def on_play(self, _arg: str) -> None:
        await self.refresh()  # Another tab may have played it, or midnight may have passed.
        if game := self._today:
            if game.id != self.stage.session.game.id or self.stage.detour:
                self.stage.navigation.start(opening.stored(game))
            self.stage.show(None)
            if game.finished:
                self.stage.show_screen("review")


def _text(game: Game, lost: str, days: str) -> str:
    """The result to share: totals only, so nothing about any turn."""
    score = number(game.state.card.total)
    if game.rival:
        score = _(
            "{score} (optimal play: {optimal})",
            score=score,
            optimal=number(game.rival.state.card.total),
        )
    lines = [
        _("Daily Yahtzee {date}: {score}", date=game.day, score=score),
        caveats_line(game),
        _("Mistakes: {lost} points. Streak: {days}.", lost=lost, days=days),
        link("daily"),
    ]
    return "\n".join(filter(None, lines))
