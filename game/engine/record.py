"""The record of a game: who played and every event. All else is derived from it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.dice import NONE_HELD, Dice, Holds, die
from game.engine.errors import IllegalError
from game.engine.rules import Placement
from game.engine.state import Entry, Event, Roll, Score, State

HUMAN, FRIEND = "human", "friend"


class Player(NamedTuple):
    """`kind` is HUMAN, a computer level, or FRIEND for someone whose finished game is played out.

    Players in one `lane` of a seed get the same dice.
    """

    kind: str = HUMAN
    name: str = ""
    lane: int = 0
    person: str = ""
    """Who they are among this device's people. `name` and `colour` are then that person's."""
    colour: str = ""

    @property
    def human(self) -> bool:
        """Whether a person here plays this seat."""
        return self.kind == HUMAN

    @property
    def computer(self) -> bool:
        """Whether one of the levels plays this seat."""
        return self.kind not in (HUMAN, FRIEND)


class Filling(NamedTuple):
    """The end of a turn: a box was filled, in the state `before`."""

    before: State
    event: Score | Entry

    @property
    def seat(self) -> int:
        """Whose turn it was."""
        return self.before.seat

    @property
    def round(self) -> int:
        """Which of that player's turns it was, from 1."""
        return self.before.card.turns_played + 1

    @property
    def dice(self) -> Dice:
        """The dice that were scored. A score pad may not have been told them."""
        return self.event.dice if isinstance(self.event, Entry) else self.before.dice

    @property
    def placement(self) -> Placement:
        """What was written."""
        return self.before.placement(self.event)

    @property
    def upper_bonus(self) -> int:
        """The upper bonus, if this box won it."""
        card = self.before.card
        return card.after(self.placement).upper_bonus - card.upper_bonus

    @property
    def gain(self) -> int:
        """What it added to the total, with both bonuses."""
        card = self.before.card
        return card.after(self.placement).total - card.total


class Record(NamedTuple):
    """A legal game so far. `seed` is empty where the dice did not come from the generator."""

    players: tuple[Player, ...]
    seed: str
    start: State
    events: tuple[Event, ...]
    state: State
    fillings: tuple[Filling, ...]

    @classmethod
    def replay(
        cls, players: tuple[Player, ...], seed: str, start: State, events: Iterable[Event] = ()
    ) -> "Record":
        """Play `events` through the rules. Raises IllegalError at the first that they forbid."""
        if len(players) != len(start.cards) or not 0 <= start.seat < len(players):
            raise IllegalError("player-count", count=len(players))
        empty, played = cls(players, seed, start, (), start, ()), tuple(events)
        state, fillings = start, []
        for event in played:
            before, state = empty._step(state, event)
            if not isinstance(event, Roll):
                fillings.append(Filling(before, event))
        return cls(players, seed, start, played, state, tuple(fillings))

    def then(self, event: Event) -> "Record":
        """The record with one more event. Raises IllegalError if the rules forbid it."""
        (before, state), fillings = self._step(self.state, event), self.fillings
        if not isinstance(event, Roll):
            fillings += (Filling(before, event),)
        return Record(self.players, self.seed, self.start, (*self.events, event), state, fillings)

    @property
    def is_contest(self) -> bool:
        """Whether several play, each on their own dice, as chances of winning assume."""
        return len({player.lane for player in self.players}) > 1

    @property
    def round_order(self) -> list[int]:
        """The seats, from the one that began."""
        count = len(self.players)
        return [(self.start.seat + later) % count for later in range(count)]

    @property
    def just_filled(self) -> Filling | None:
        """The box that was filled last, until the next roll."""
        return self.fillings[-1] if self.fillings and not self.state.dice else None

    def steps(self) -> Iterator[tuple[State, Event]]:
        """Each event, with the state in which it happened."""
        state = self.start
        for event in self.events:
            before, state = self._step(state, event)
            yield before, event

    def next_roll(self, held: Holds = NONE_HELD) -> Roll:
        """What the generator gives for the next roll, with these dice held."""
        return self._roll(self.state, held)

    def follows_seed(self) -> bool:
        """Whether every roll is the one that the seed gives."""
        return bool(self.seed) and all(
            event == self._roll(state, event.held)
            for state, event in self.steps()
            if isinstance(event, Roll)
        )

    def turns(self, seat: int) -> list[list[Event]]:
        """One seat's finished turns, each as its events."""
        turns: list[list[Event]] = [[]]
        for event in self.events:
            turns[-1].append(event)
            if not isinstance(event, Roll):
                turns.append([])
        return [
            turn for turn, end in zip(turns[:-1], self.fillings, strict=True) if end.seat == seat
        ]

    def alone(self, seat: int) -> "Record":
        """One seat's part of a finished game, as a solo game."""
        events = (event for turn in self.turns(seat) for event in turn)
        start = State.new(self.state.rules, 1)
        return Record.replay((self.players[seat],), self.seed, start, events)

    @lru_cache(8)  # noqa: B019 - the screen that compares two games asks at every drawing
    def beside(self, other: "Record") -> "Record":
        """Two finished solo games on the same dice, as one game for two."""
        rounds = zip(self.turns(0), other.turns(0), strict=True)
        events = (event for mine, theirs in rounds for event in (*mine, *theirs))
        start = State.new(self.state.rules, 2)
        return Record.replay(self.players + other.players, self.seed, start, events)

    def _step(self, state: State, event: Event) -> tuple[State, State]:
        """The state in which an event happens, and the one after it.

        A table with real dice gets out of turn: an entry may be anyone's, and then whoever has
        written least is next.
        """
        if not isinstance(event, Entry):
            return state, state.apply(event)
        if event.lane is not None:
            lanes = [player.lane for player in self.players]
            if event.lane not in lanes:
                raise IllegalError("seat-gone")
            state = state._replace(seat=lanes.index(event.lane))
        cards = state.apply(event).cards
        seat = min(self.round_order, key=lambda at: cards[at].turns_played)
        return state, State.before_roll(cards, seat)

    def _roll(self, state: State, held: Holds) -> Roll:
        card = state.card
        place = (self.players[state.seat].lane, card.turns_played, card.rolls - state.rolls_left)
        faces = [
            state.dice[slot] if state.dice and slot in held else die(self.seed, *place, slot)
            for slot in range(card.rules.dice)
        ]
        return Roll(tuple(faces), held)
