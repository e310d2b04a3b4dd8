"""A race: people's games on the same dice, played far apart."""

from hashlib import blake2b
from typing import NamedTuple

from game.engine.record import Record
from game.engine.state import Event, Roll, Score
from game.model.marks import Caveat

KEY_BYTES = 4


class RaceDice(NamedTuple):
    """The dice that everyone in a race gets, and the id of its rules."""

    rules: str
    seed: str
    lane: int

    @classmethod
    def of(cls, record: Record, seat: int = 0) -> "RaceDice":
        """The dice of one seat in a game."""
        return cls(record.state.rules.id, record.seed, record.players[seat].lane)

    @property
    def key(self) -> str:
        """The race's name, which is the same on every device and gives no dice away."""
        text = f"{self.rules}/{self.seed}/{self.lane}"
        return blake2b(text.encode(), digest_size=KEY_BYTES).hexdigest()


class RaceCard(NamedTuple):
    """One person's card in one race."""

    race: str
    """The key of its dice."""
    person: str
    name: str = ""
    """The name on it in a link. What its player is called here may differ."""
    total: int | None = None
    """None until they have played."""
    caveat: Caveat = Caveat.NONE
    dice: RaceDice | None = None
    moves: bytes = b""
    """As formats/moves.py writes them. Of earlier games, a link has neither dice nor moves."""
    given_from: str = ""
    """In a link, the id that was on this card before someone put that right."""
    when: int = 0
    """When it was played here, or else when word of it came."""
    game_id: str = ""
    seat: int = 0
    """The stored game that has this card, if one does, and its seat there."""
    played_here: bool = False

    @property
    def id(self) -> str:
        """What all copies of this card have in common, in whichever links they come."""
        return f"{self.race}/{self.person}/{'' if self.total is None else self.total}"

    def joined(self, other: "RaceCard") -> "RaceCard":
        """The one rule for two copies of a card: each adds what the other lacks."""
        return self._replace(
            name=self.name or other.name,
            caveat=self.caveat or other.caveat,
            dice=self.dice or other.dice,
            moves=self.moves or other.moves,
        )


class DifferingRound(NamedTuple):
    """A round in which two people did different things with the same dice."""

    round: int
    turns: tuple[list[Event], list[Event]]
    gains: tuple[int, int]
    """What the dice earned each, an upper bonus aside."""

    @property
    def swing(self) -> int:
        """How far apart they ended it."""
        return abs(self.gains[0] - self.gains[1])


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


def differing_rounds(record: Record) -> list[DifferingRound]:
    """Those of a finished race, in order."""
    gains = [filling.gain - filling.upper_bonus for filling in record.fillings]
    rounds = enumerate(zip(record.turns(0), record.turns(1), strict=True))
    return [
        DifferingRound(at + 1, (first, second), (gains[2 * at], gains[2 * at + 1]))
        for at, (first, second) in rounds
        if first != second
    ]
