"""How a game ended."""

from game.engine.record import Record
from game.model.game import Game
from game.ui.icons import icon
from game.ui.markup import Html, button, h, join
from game.ui.names import player_names, your_seat
from game.ui.ranking import caveats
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


def result(game: Game, shown: Record, *, record_broken: bool) -> Html:
    """The banner that takes the place of the dice."""
    notes = [detail(game, shown)]
    if record_broken:
        notes.append(_("New high score!"))
    notes += caveats(game)
    figures = (
        ("daily_result", _("Daily game")) if game.mode.dated else ("statistics", _("High scores"))
    )
    return join(
        button(
            ".round-button",
            "open",
            icon("bars"),
            arg=figures[0],
            aria_label=figures[1],
            title=figures[1],
        ),
        h("div", h("h2", headline(game, shown)), h("p", " · ".join(notes))),
        button(
            ".round-button",
            "open",
            icon("share"),
            arg="share",
            aria_label=_("Share"),
            title=_("Share"),
        ),
    )
