"""What is worth remembering of a game."""

from game.model.game import Game
from game.model.players import people_count
from game.model.races import RaceDice
from game.storage.figures.races import all_races
from game.storage.figures.retrospect import Retrospect
from game.storage.store import Listing
from game.ui.board.sums import evening_totals
from game.ui.board.view import Board
from game.ui.text import outcome
from game.ui.text.initials import initials
from game.ui.text.races import series_after
from game.ui.text.rivals import rival_name
from game.ui.text.words import _, number
from game.ui.widgets.badges import badge
from game.ui.widgets.forms import grid
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import NOTHING, Child, Html, h, join, unseen
from game.ui.widgets.standings import standings


def facts(game: Game, board: Board, past: Retrospect | None) -> Child:
    """The items of the list."""
    seat = outcome.hero(game)
    if seat is None:
        return None
    if board.earlier:
        return past and _head_to_head(board, seat, past)
    drawn = [each for each in game.state.winners if game.record.players[each].human]
    if len(drawn) > 1:
        return [[_whose(board, each), _best_turn(game, each)] for each in drawn]
    card = game.state.cards[seat]
    is_alone = people_count(game.record.players) == 1
    return [
        not is_alone and _whose(board, seat),
        _best_turn(game, seat),
        _fact("target", outcome.bonus_line(card)),
        past and _beside_the_past(game, card.total, past),
        past and (_records(game, past) if is_alone else _head_to_head(board, seat, past)),
        outcome.yardstick(game) and _fact("search", outcome.yardstick(game)),
    ]


def race_facts(game: Game) -> Child:
    """The items for a race."""
    return [game.mode.answers and h("li.whose", _("Your game")), _best_turn(game, 0)]


def race_so_far(game: Game, listing: Listing) -> Html:
    """The table, if it has more scores than the board; and how a series stands."""
    races = all_races(listing)
    if not (race := races.get(RaceDice.of(game.record).key)):
        return NOTHING
    series = series_after(race, races, listing.roster)
    return join(
        len(race.totals) > len(game.record.players) and standings(race, listing.roster),
        series and h("ul.facts", _fact("people", series)),
    )


def evening_table(board: Board) -> Html:
    """The score pad's games of this evening, and their sum."""
    letters = initials(board.players, board.names)
    heads = (
        [badge(player, seat, letters[seat]), unseen(board.names[seat])]
        for seat, player in enumerate(board.players)
    )
    games = [*board.earlier, tuple(card.total for card in board.state.cards)]
    rows: list[list[Child]] = [
        [_("Game {number}", number=at), *("–" if total is None else total for total in totals)]
        for at, totals in enumerate(games, 1)
    ]
    rows.append([h("b", _("All games")), *(h("b", number(n)) for n in evening_totals(board))])
    return h("div.evening-table", grid([unseen(_("Game")), *heads], rows))


def _whose(board: Board, seat: int) -> Html:
    return h("li.whose", _("{name}'s game", name=board.names[seat]))


def _best_turn(game: Game, seat: int) -> Child:
    turn = outcome.best_turn(game, seat)
    dice = turn and bool(turn.dice) and small_dice(tuple(sorted(turn.dice)))
    return turn and _fact("yahtzee", outcome.best_turn_line(turn), dice)


def _head_to_head(board: Board, seat: int, past: Retrospect) -> Child:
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
    return [_fact("people", line) for line in lines]


def _beside_the_past(game: Game, total: int, past: Retrospect) -> Child:
    if past.average is None or past.best is None:
        return game.ranked and _fact("chart", _("Your first score here: the one to beat"))
    best = _("Your best before this game: {best}", best=past.best)
    return _fact("chart", outcome.average_line(total, past.average), h("small", best))


def _records(game: Game, past: Retrospect) -> Child:
    at_the_table = {player.kind for player in game.record.players}
    return [
        _fact(
            "trophy",
            _("Against {name}: {tally}", name=rival_name(level), tally=outcome.tally_line(*tally)),
        )
        for level, tally in past.ladder.items()
        if level in at_the_table
    ]


def _fact(art: str, text: str, more: Child = None) -> Html:
    return h("li", icon(art), h("span", text, " ", more))
