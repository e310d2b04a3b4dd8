"""The end of an ordinary game."""

from game.model.game import Game
from game.model.origins import OrdinaryGame
from game.model.players import is_duel_or_solo
from game.strategy.levels import LEVELS
from game.ui.actions.page import OpenScreen, PlayRival
from game.ui.board.view import Board
from game.ui.board.ways import way
from game.ui.registry import ScreenName
from game.ui.scenes.ending import Ending
from game.ui.text.rivals import rival_name, strength
from game.ui.text.words import _
from game.ui.widgets.faces import face
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child


class PlayEnding(Ending):
    """An ordinary game's ending. It leads on to another rival, or to the daily game."""

    def ways(self, _board: Board) -> Child:
        label, about = _("Today's daily game"), _("The same dice for everyone.")
        daily = way(OpenScreen(ScreenName.DAILY), icon("calendar"), label, about)
        return [_next_rival(self.game), daily]


def _next_rival(game: Game) -> Child:
    """One step down the ladder after a loss, and one up after a win."""
    players, winners = game.record.players, game.state.winners
    levels = [player.kind for player in players if player.computer]
    is_duel = levels and is_duel_or_solo(players)
    if not (isinstance(game.origin, OrdinaryGame) and is_duel and len(winners) == 1):
        return None
    has_won = players[winners[0]].human
    step = LEVELS.index(levels[0]) + (1 if has_won else -1)
    if not 0 <= step < len(LEVELS):
        return None
    level, name = LEVELS[step], rival_name(LEVELS[step])
    if has_won:
        label = _("Step up: play {name}", name=name)
    else:
        label = _("Go easier: play {name}", name=name)
    return way(PlayRival(level), face(level), label, strength(level))
