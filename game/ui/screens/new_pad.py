"""Setting up the score pad."""

from typing import TYPE_CHECKING

from game.engine.rules import RULES
from game.model.game import Game
from game.model.modes import PAD
from game.session.opening import Opening
from game.ui.markup import Child, h
from game.ui.screens import new_game
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Screen(new_game.Screen):
    """Like a new pass-and-play game, but for people only."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.kind, self.players = "group", list(stage.preferences.settings.pad_players)

    def title(self) -> str:
        return _("Score pad")

    def body(self) -> Child:
        intro = _("Roll your own dice, and let the pad do the sums, the bonuses and the jokers.")
        return [h("p", intro), self.seats(computers=False), self.rules_choice()]

    def on_start(self, _arg: str) -> None:
        players = self.chosen_players()
        self.stage.preferences.change({"pad_players": players, "rules": self.rules})
        self.stage.navigation.start(Opening(Game.new(players, RULES[self.rules], mode=PAD)))
