"""Setting up the score pad."""

from game.engine.rules import RULES
from game.model.game import Game
from game.model.modes import PAD
from game.model.players import in_lanes
from game.model.settings import Settings
from game.session.opening import Opening
from game.ui.actions.page import DialogName
from game.ui.dialogs.playing.setup import Setup, SetupDialog
from game.ui.text.words import _
from game.ui.widgets.markup import Child, h


class NewPadDialog(SetupDialog):
    """Seats the people who are about to play with real dice."""

    name = DialogName.NEW_PAD

    def last_setup(self, settings: Settings) -> Setup:
        return Setup(settings.pad_players, settings.pad_rules)

    def title(self) -> str:
        return _("Score pad")

    def body(self) -> Child:
        intro = _("Roll your own dice, and let the pad do the sums, the bonuses and the jokers.")
        return [h("p", intro), self.seats.form(), self.rules_choice()]

    def start_game(self) -> None:
        players = in_lanes(self.seats.enrolled())
        self.start(Opening(Game.new(players, RULES[self.rules], mode=PAD)))
        self.preferences.change({"pad_players": players, "pad_rules": self.rules})
