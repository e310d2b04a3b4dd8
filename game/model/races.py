"""A race: two people's games on the same dice, played far apart."""

from hashlib import blake2b
from typing import NamedTuple

from game.engine.record import Record
from game.engine.state import Event, Roll, Score

KEY_BYTES = 4


class Race(NamedTuple):
    """How one ended, between a person here and a friend. Both are given by their ids."""

    key: str
    own: str
    friend: str
    scores: tuple[int, int]
    """The person's, then the friend's."""
    when: int = 0
    """When it ended here, or else when word of it came."""
    signed: str = ""
    """What the friend called themselves, which is all that goes back to them."""
    code: str = ""
    """Both games as a replay, the person's first, unless only the scores have come."""
    game_id: str = ""
    """The stored game, if it was played out here."""


class Parting(NamedTuple):
    """A round in which two people did different things with the same dice."""

    round: int
    turns: tuple[list[Event], list[Event]]
    gains: tuple[int, int]
    """What the dice earned each, an upper bonus aside."""

    @property
    def swing(self) -> int:
        """How far apart they ended it."""
        return abs(self.gains[0] - self.gains[1])


def race_key(rules_id: str, seed: str, lane: int) -> str:
    """Names some dice under some rules, alike on every device and without giving them away."""
    return blake2b(f"{rules_id}/{seed}/{lane}".encode(), digest_size=KEY_BYTES).hexdigest()


def key_of(record: Record) -> str:
    """The key of the first seat's dice."""
    return race_key(record.state.rules.id, record.seed, record.players[0].lane)


def with_friend(own: list[Event], friends: Record) -> list[Event]:
    """A person's events, with the friend's turn after each of theirs that has ended."""
    turns, events = iter(friends.turns(0)), []
    for event in own:
        events.append(event)
        if isinstance(event, Score):
            events += next(turns, [])
    return events


def next_of_friend(record: Record, friends: Record) -> Event:
    """What the friend did next, in the turn that `record` has got to."""
    state = record.state
    rolled = next(
        n for n, event in enumerate(reversed(record.events)) if not isinstance(event, Roll)
    )
    return friends.turns(0)[state.card.turns_played][rolled]


def partings(record: Record) -> list[Parting]:
    """Those of a finished race, in order."""
    gains = [filling.gain - filling.upper_bonus for filling in record.fillings]
    rounds = enumerate(zip(record.turns(0), record.turns(1), strict=True))
    return [
        Parting(at + 1, (first, second), (gains[2 * at], gains[2 * at + 1]))
        for at, (first, second) in rounds
        if first != second
    ]
