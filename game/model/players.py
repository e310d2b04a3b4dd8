"""Who sits at the table."""

from collections.abc import Iterable

from game.engine.errors import IllegalError
from game.engine.record import HUMAN, Player, Record
from game.engine.rules import Rules
from game.model.names import clean_name
from game.strategy.evaluators import evaluator
from game.strategy.levels import LEVELS

KINDS = (HUMAN, *LEVELS)


def seated(players: Iterable[tuple[str, str]]) -> tuple[Player, ...]:
    """Players from (kind, name) pairs, each with dice of their own."""
    return in_lanes(
        Player(kind, clean_name(name) if kind == HUMAN else "") for kind, name in players
    )


def in_lanes(players: Iterable[Player]) -> tuple[Player, ...]:
    """These players, each with the dice of their seat."""
    return tuple(player._replace(lane=lane) for lane, player in enumerate(players))


def people_count(players: tuple[Player, ...]) -> int:
    """How many of these seats are played by a person here."""
    return sum([player.human for player in players])


def is_duel_or_solo(players: tuple[Player, ...]) -> bool:
    """Whether one person plays alone, or against one computer or friend."""
    return len(players) <= 2 and people_count(players) == 1


def has_chances(record: Record) -> bool:
    """Whether there are chances of winning to give in a game."""
    return record.is_contest and evaluator(record.state.rules).is_exact


def check_rivals(kinds: Iterable[str], rules: Rules) -> None:
    """Raise IllegalError if one of these is a level that cannot play by the rules."""
    levels = evaluator(rules).levels
    for kind in kinds:
        if kind in LEVELS and kind not in levels:
            raise IllegalError("level-unable" if levels else "people-only", level=kind)


def able_to_play(players: tuple[Player, ...], rules: Rules) -> tuple[tuple[Player, ...], Rules]:
    """The nearest game that can be played: without house rules, or with a weaker level."""
    if any(player.computer for player in players):
        rules = rules.base
    levels = evaluator(rules).levels
    able = (
        each._replace(kind=levels[-1]) if each.computer and each.kind not in levels else each
        for each in players
    )
    return tuple(able), rules


FIRST_PLAYERS = seated([(HUMAN, ""), ("optimal", "")])
SOMEONE = Player()
