"""The end of an ordinary game."""

from game.engine.rules import Rules
from game.model.origins import OrdinaryGame
from game.model.players import is_duel_or_solo
from game.strategy.coach.rating import closest_level, rating
from game.strategy.evaluators import evaluator
from game.strategy.levels import LEVELS
from game.ui.actions.page import PlayRival
from game.ui.board.view import Board
from game.ui.board.ways import way
from game.ui.scenes.ending import Ending
from game.ui.text.outcome import best_person
from game.ui.text.rivals import rival_name, strength
from game.ui.text.words import _
from game.ui.widgets.faces import face
from game.ui.widgets.markup import Child

_FEW_GAMES = 3


class PlayEnding(Ending):
    """An ordinary game's ending, which may offer another rival."""

    def ways(self, _board: Board) -> Child:
        game = self.game
        players, winners = game.record.players, game.state.winners
        levels = [player.kind for player in players if player.computer]
        if not (isinstance(game.origin, OrdinaryGame) and is_duel_or_solo(players)):
            return None
        match = self._matching_level()
        if match and match not in levels:
            label = _("A good match: play {name}", name=rival_name(match))
            return way(PlayRival(match), face(match), label, _("Plays about as well as you do."))
        if not levels or len(winners) > 1:
            return None
        has_won = players[winners[0]].human
        if match and not has_won:
            return None
        return _next_on_the_ladder(levels[0], game.state.rules, has_won=has_won)

    def _matching_level(self) -> str:
        """The level that plays most like the player, once a few games show that."""
        game, table = self.game, self.ctx.tables.loaded_values.get(self.game.state.rules)
        lost = [*(self.past.mistakes if self.past else ())]
        if game.ranked and game.mistakes:
            lost.append(game.mistakes[best_person(game) or 0])
        if not table or len(lost) < _FEW_GAMES:
            return ""
        return closest_level(table, rating(table.par, lost).score)


def _next_on_the_ladder(level: str, rules: Rules, *, has_won: bool) -> Child:
    step = LEVELS.index(level) + (1 if has_won else -1)
    if not 0 <= step < len(evaluator(rules).levels):
        return None
    level, name = LEVELS[step], rival_name(LEVELS[step])
    if has_won:
        label = _("Step up: play {name}", name=name)
    else:
        label = _("Go easier: play {name}", name=name)
    return way(PlayRival(level), face(level), label, strength(level, rules))
