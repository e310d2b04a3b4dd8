"""The ladder: the five rivals, and how the player has done against each."""

from game.features.play.ladder import rival_row
from game.storage.stats.statistics import Tally, ladder
from game.storage.store import Listing
from game.strategy.levels import LEVELS
from game.ui.actions.page import PlayRival
from game.ui.context import Context
from game.ui.screen_parts.listing import ListingScreen
from game.ui.text.rivals import rival_name
from game.ui.text.words import _
from game.ui.widgets.markup import Child, Html, button, h


class RivalsScreen(ListingScreen):
    """The ladder of rivals. Any of them can be played at any time."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._ladder: dict[str, Tally] = {}

    async def read(self) -> None:
        await super().read()
        self._ladder = ladder(self.listing.games if self.listing else [])

    def title(self) -> str:
        return _("Rivals")

    def body_with(self, _listing: Listing) -> Child:
        beaten = sum([tally.won > 0 for tally in self._ladder.values()])
        return [
            h("p.lead", _("You have beaten {beaten} of {all}.", beaten=beaten, all=len(LEVELS))),
            h("ol.ladder", map(self._row, LEVELS)),
            h("p.note", _("Games with a hint or known dice are not counted.")),
            self.ctx.session.in_mid_game
            and h("p.note", _("The game you are in stays in History.")),
        ]

    def _row(self, level: str) -> Html:
        label = _("Play {name}", name=rival_name(level))
        play = button(".pill", PlayRival(level), _("Play"), aria_label=label)
        return h("li", rival_row(level, self._ladder.get(level)), play)
