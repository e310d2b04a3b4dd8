"""How a game ended, in words."""

from game.engine.card import Card
from game.engine.record import Filling, Record
from game.model.game import Game
from game.model.races import differing_rounds
from game.ui.text.names import box_name, player_names, your_seat
from game.ui.text.words import _, ngettext, number

_GREAT, _FAIR = 1.28, 0.72  # As shares of a good score.


def is_solo(game: Game) -> bool:
    """Whether there is nobody to beat. In a daily game the optimal player is only a yardstick."""
    return len(game.shown.players) == 1 or bool(game.day)


def is_triumph(game: Game) -> bool:
    """Whether someone at this table has a win, or a good solo score, to celebrate."""
    if is_solo(game):
        return game.state.card.total >= game.state.rules.good_score
    return game.shown.state.winners == (best_person(game),)


def best_person(game: Game) -> int | None:
    """The seat that the result speaks of: of the people who played here, the best placed."""
    players, cards = game.record.players, game.state.cards
    people = [seat for seat, player in enumerate(players) if player.human]
    return max(people, key=lambda seat: cards[seat].total, default=None)


def headline(game: Game) -> str:
    """The winner, those who drew, or a word for a solo score."""
    shown = game.shown
    if is_solo(game):
        return _praise(game.state.card)
    names = player_names(shown.players, game.origin)
    *others, last = shown.state.winners
    if others:
        first = ", ".join([names[seat] for seat in others])
        return _("A draw: {first} and {last}", first=first, last=names[last])
    if last == your_seat(shown.players, game.origin):
        return _("You win!")
    return _("{name} wins!", name=names[last])


def detail(game: Game) -> str:
    """The totals."""
    if is_solo(game):
        return points_text(game.state.card.total)
    totals = [card.total for card in game.shown.state.cards]
    return " – ".join(map(number, sorted(totals, reverse=True)))


def points_text(points: int) -> str:
    """A score with its unit."""
    return ngettext("{n} point", "{n} points", points)


def differences_line(race: Record) -> str:
    """In how many rounds of a finished race the two did different things."""
    if not (rounds := len(differing_rounds(race))):
        return _("You made the very same moves.")
    return ngettext(
        "You played {n} round differently.", "You played {n} rounds differently.", rounds
    )


def best_turn(game: Game, seat: int) -> Filling | None:
    """The turn whose dice earned most; of equal ones the latest."""
    turns = [turn for turn in reversed(game.record.fillings) if turn.seat == seat]
    best = max(turns, key=lambda turn: turn.gain - turn.upper_bonus, default=None)
    return best if best and best.gain else None


def best_turn_line(turn: Filling) -> str:
    """What it earned, and when."""
    what = _("an extra Yahtzee") if turn.placement.extra else box_name(turn.event.box)
    return _(
        "Best moment: {points} for {what}, in round {round}",
        points=turn.gain - turn.upper_bonus,
        what=what,
        round=turn.round,
    )


def bonus_line(card: Card) -> str:
    """The upper bonus, made or missed."""
    if len(columns := card.columns) > 1:
        made = sum([column.upper >= card.rules.upper_target for column in columns])
        return _("Bonus made in {made} of {all} columns", made=made, all=len(columns))
    spare = card.upper - card.rules.upper_target
    if spare < 0:
        return _("Bonus missed by {points}", points=-spare)
    if spare:
        return _("Bonus made with {points} to spare", points=spare)
    return _("Bonus made on the dot")


def average_line(total: int, average: int) -> str:
    """A score against the player's own average."""
    if total == average:
        return _("Right on your average")
    if total > average:
        return _(
            "{points} above your average of {average}", points=total - average, average=average
        )
    return _("{points} below your average of {average}", points=average - total, average=average)


def tally_line(won: int, drawn: int, lost: int) -> str:
    """A record against one rival."""
    if drawn:
        return _("won {won}, drawn {drawn}, lost {lost}", won=won, drawn=drawn, lost=lost)
    return _("won {won}, lost {lost}", won=won, lost=lost)


def _praise(card: Card) -> str:
    share = card.total / card.rules.good_score
    if share >= _GREAT:
        return _("What a game!")
    if share >= 1:
        return _("Well played!")
    return _("A solid game") if share >= _FAIR else _("Card complete")
