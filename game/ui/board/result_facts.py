"""What is worth remembering of a game."""

from game.model.game import Game
from game.model.players import people_count
from game.storage.stats.comparison import Comparison
from game.ui.board.view import Board
from game.ui.text import outcome
from game.ui.text.rivals import rival_name
from game.ui.text.words import _
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import Child, Html, h


def facts(game: Game, board: Board, past: Comparison | None) -> Child:
    """The items of the list."""
    seat = outcome.best_person(game)
    if seat is None:
        return None
    drawn = [each for each in game.state.winners if game.record.players[each].human]
    if len(drawn) > 1:
        return [[_whose(board, each), best_turn_fact(game, each)] for each in drawn]
    card = game.state.cards[seat]
    is_alone = people_count(game.record.players) == 1
    return [
        not is_alone and _whose(board, seat),
        best_turn_fact(game, seat),
        fact("target", outcome.bonus_line(card)),
        past and _beside_the_past(game, card.total, past),
        past and (_records(game, past) if is_alone else head_to_head_fact(board, seat, past)),
    ]


def _whose(board: Board, seat: int) -> Html:
    return h("li.whose", _("{name}'s game", name=board.names[seat]))


def best_turn_fact(game: Game, seat: int) -> Child:
    """The turn that brought a seat most."""
    turn = outcome.best_turn(game, seat)
    dice = turn and bool(turn.dice) and small_dice(tuple(sorted(turn.dice)))
    return turn and fact("yahtzee", outcome.best_turn_line(turn), dice)


def head_to_head_fact(board: Board, seat: int, past: Comparison) -> Child:
    """Against the nearest challenger only: People has every pair."""
    others = sorted(past.head_to_head, key=lambda each: -board.state.cards[each].total)
    lines = (
        _(
            "{name} against {other}: {tally}",
            name=board.names[seat],
            other=board.names[other],
            tally=outcome.tally_line(*past.head_to_head[other]),
        )
        for other in others[:1]
    )
    return [fact("people", line) for line in lines]


def _beside_the_past(game: Game, total: int, past: Comparison) -> Child:
    if past.average is None or past.best is None:
        return game.ranked and fact("chart", _("Your first score here: the one to beat"))
    best = _("Your best before this game: {best}", best=past.best)
    return fact("chart", outcome.average_line(total, past.average), h("small", best))


def _records(game: Game, past: Comparison) -> Child:
    at_the_table = {player.kind for player in game.record.players}
    return [
        fact(
            "trophy",
            _("Against {name}: {tally}", name=rival_name(level), tally=outcome.tally_line(*tally)),
        )
        for level, tally in past.ladder.items()
        if level in at_the_table
    ]


def fact(art: str, text: str, more: Child = None) -> Html:
    """One item of the list."""
    return h("li", icon(art), h("span", text, " ", more))
