"""High scores, a player's figures, and whether the dice are fair."""

from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.engine.rules import RULES
from game.storage.statistics import Result, finished_games, high_scores, results_by_player
from game.storage.store import Listing
from game.ui import browser
from game.ui.figures import fair_dice, player_figures
from game.ui.forms import chart_width, labelled, rules_field, select, table, tabs
from game.ui.listing_dialog import ListingDialog, date_of
from game.ui.markup import Child, Html, h, join
from game.ui.names import numbered
from game.ui.screens.history import dice_kinds
from game.ui.text.words import _, ngettext, number, pgettext

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Screen(ListingDialog):
    """Opens on the rules of the game on the board, and on whoever has played them most."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        game = stage.session.game
        self._view = str(game.mode.real_dice)
        self._rules = game.state.rules.id
        self._player: str | None = None
        self._drawn: tuple[object, Html] | None = None

    async def read(self) -> None:
        await super().read()
        self.stage.redraw()
        await self._fetch_table()

    def title(self) -> str:
        return _("High scores and statistics")

    def listed(self, listing: Listing) -> Child:
        # Thousands of games are not gone through again each time the computer rolls behind this.
        key = (
            self._view,
            self._rules,
            self._player,
            RULES[self._rules] in self.stage.tables.loaded_values,
        )
        if self._drawn is None or self._drawn[0] != key:
            views = dice_kinds() | {"fair": _("Fair dice?")}
            content = fair_dice(listing.games) if self._view == "fair" else self._scores(listing)
            self._drawn = key, join(tabs("show", _("Kind of game"), views, self._view), content)
        return self._drawn[1]

    def on_show(self, view: str) -> None:
        self._view = view

    def on_rules(self, _arg: str, rules: str) -> None:
        self._rules = rules
        self.stage.spawn(self._fetch_table())

    def on_player(self, _arg: str, player: str) -> None:
        self._player = player

    async def _fetch_table(self) -> None:
        with suppress(RefusedError):  # Without it, only the optimal player's column is missing.
            await self.stage.tables.values(RULES[self._rules])

    def _scores(self, listing: Listing) -> Child:
        rules = RULES[self._rules]
        games = finished_games(listing.games, rules.id, real_dice=self._view == "True")
        results, unranked = results_by_player(games), sum(not game.ranked for game in games)
        left_out = ngettext(
            "{n} unranked game is left out.", "{n} unranked games are left out.", unranked
        )
        choice = [rules_field("rules", rules.id), unranked > 0 and h("p.note", left_out)]
        if not results:
            return [
                choice,
                h("p.empty", _("Finish a game under these rules, and its figures appear here.")),
            ]
        player = (
            self._player if self._player in results else max(results, key=lambda p: len(results[p]))
        )
        names = {key: _player_name(key) for key in results}
        best = high_scores(chain.from_iterable(results.values()))
        values = self.stage.tables.loaded_values.get(rules)
        return [
            choice,
            h("h3", _("High scores")),
            _ranking(best),
            labelled(_("Figures for"), select("player", "", names, player))
            if len(names) > 1
            else h("h3", _("Your figures")),
            player_figures(results[player], rules, values, chart_width(browser.width())),
        ]


def _player_name(key: str) -> str:
    return numbered(int(key)) if key.startswith("\t") else key or pgettext("player", "You")


def _ranking(best: list[Result]) -> Html:
    rows = (
        [
            f"{place}. {_player_name(result.player)}",
            date_of(result.game.finished),
            h("b", number(result.seat.total)),
        ]
        for place, result in enumerate(best, 1)
    )
    return table([_("Player"), _("Date"), _("Score")], rows)
