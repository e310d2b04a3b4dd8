"""How a game ended, in words."""

from game.engine.record import Record
from game.model.game import Game
from game.ui.text.names import player_names, your_seat
from game.ui.text.words import _, ngettext, number


def headline(game: Game, shown: Record) -> str:
    """The winner, a draw, or a solo score."""
    state, winners = shown.state, shown.state.winners
    if len(shown.players) == 1 or game.mode.dated:
        return ngettext("{n} point", "{n} points", state.cards[0].total)
    if len(winners) > 1:
        return _("It's a draw")
    if winners[0] == your_seat(shown.players, game.mode):
        return _("You win!")
    return _("{name} wins!", name=player_names(shown.players, game.mode)[winners[0]])


def detail(game: Game, shown: Record) -> str:
    """The line under the headline."""
    totals = [card.total for card in shown.state.cards]
    if game.mode.dated and len(totals) > 1:
        return _("Optimal play scored {score} with these dice.", score=number(totals[1]))
    if len(totals) == 1:
        return _("Game over")
    return " – ".join(map(number, sorted(totals, reverse=True)))
