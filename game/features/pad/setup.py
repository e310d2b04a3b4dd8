"""Setting up the score pad."""

from game.model.game import Game
from game.model.house_rules import rules_by_id
from game.model.origins import PadGame
from game.model.players import in_lanes
from game.model.settings import Settings
from game.session.opening import Opening
from game.ui.screen_parts.setup import GameKind, Setup, SetupScreen
from game.ui.text.words import _
from game.ui.widgets.markup import Child, h


class NewPadScreen(SetupScreen):
    """The pad's set-up. It seats the people who are about to play with real dice."""

    def last_setup(self, settings: Settings) -> Setup:
        return Setup(settings.pad_players, settings.pad_rules)

    def form(self) -> Child:
        intro = _("Roll your own dice, and let the pad do the sums, the bonuses and the jokers.")
        return [
            self.kind_choice(GameKind.PAD),
            h("p", intro),
            self.seats.form(rules_by_id(self.rules)),
            self.rules_choice(),
        ]

    def start_game(self) -> None:
        players = in_lanes(self.seats.with_people())
        game = Game.new(players, rules_by_id(self.rules), origin=PadGame())
        self.ctx.navigation.start(Opening(game))
        self.ctx.preferences.change({"pad_players": players, "pad_rules": self.rules})
