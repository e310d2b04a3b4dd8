"""The ladder: the five rivals, and how the player has done against each."""

from collections.abc import Callable

from game.storage.figures.statistics import Tally, ladder
from game.storage.store import GameStore, Listing
from game.strategy.levels import LEVELS
from game.ui.actions.page import DialogName, PlayRival
from game.ui.dialogs.ladder import rung
from game.ui.dialogs.listing import ListingDialog
from game.ui.shell.tasks import Tasks
from game.ui.text.rivals import rival_name
from game.ui.text.words import _
from game.ui.widgets.markup import Child, Html, button, h


class RivalsDialog(ListingDialog):
    """Any of them can be played at any time."""

    name = DialogName.RIVALS

    def __init__(self, games: GameStore, tasks: Tasks, in_mid_game: Callable[[], bool]) -> None:
        super().__init__(games, tasks)
        self._in_mid_game = in_mid_game
        self._ladder: dict[str, Tally] = {}

    async def read(self) -> None:
        await super().read()
        self._ladder = ladder(self.listing.games if self.listing else [])

    def title(self) -> str:
        return _("Rivals")

    def listed(self, _listing: Listing) -> Child:
        beaten = sum([tally.won > 0 for tally in self._ladder.values()])
        return [
            h("p.lead", _("You have beaten {beaten} of {all}.", beaten=beaten, all=len(LEVELS))),
            h("ol.ladder", map(self._row, LEVELS)),
            h("p.note", _("Games with a hint or known dice are not counted.")),
            self._in_mid_game() and h("p.note", _("The game you are in stays in History.")),
        ]

    def _row(self, level: str) -> Html:
        label = _("Play {name}", name=rival_name(level))
        play = button(".pill", PlayRival(level), _("Play"), aria_label=label)
        return h("li", rung(level, self._ladder.get(level)), play)
