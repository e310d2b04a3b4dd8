"""Who sits at the table."""

from collections.abc import Iterable

from game.engine.record import HUMAN, Player
from game.model.names import clean_name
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


FIRST_PLAYERS = seated([(HUMAN, ""), ("optimal", "")])
SOMEONE = Player()
