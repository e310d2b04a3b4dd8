"""A game as a player has it: the record, and what is on the table besides."""

import os
import time
from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.engine.dice import DICE, NONE_HELD, Dice, Holds, holding, new_seed
from game.engine.errors import IllegalError
from game.engine.record import HUMAN, Player, Record
from game.engine.rules import OFFICIAL, Rules
from game.engine.state import Entry, Event, Roll, Score, State
from game.strategy.levels import LEVELS

Mode = Literal["play", "daily", "challenge", "practice", "pad", "replay"]

KINDS = (HUMAN, *LEVELS)
MAX_NAME = 20
_INVISIBLE = {
    *range(0x20),
    *range(0x7F, 0xA0),
    *range(0x202A, 0x202F),  # These and the next would turn the text around a name back to front.
    *range(0x2066, 0x206A),
}
_SURROGATES = range(0xD800, 0xE000)


def clean_name(text: str) -> str:
    """A name on one line, without control characters, of at most MAX_NAME characters."""
    line = " ".join(text[: MAX_NAME * 10].split())
    visible = "".join(c for c in line if ord(c) not in _INVISIBLE and ord(c) not in _SURROGATES)
    return " ".join(visible[:MAX_NAME].split())


def seated(players: Iterable[tuple[str, str]]) -> tuple[Player, ...]:
    """Players from (kind, name) pairs, each with dice of their own."""
    return tuple(
        Player(kind, clean_name(name) if kind == HUMAN else "", lane)
        for lane, (kind, name) in enumerate(players)
    )


FIRST_PLAYERS = seated([(HUMAN, ""), ("optimal", "")])


def new_id() -> str:
    """An id that no other game has, on this device or another."""
    return os.urandom(8).hex()


class Game(NamedTuple):
    """One game. Every method returns a new one, or raises IllegalError and changes nothing."""

    id: str
    record: Record
    mode: Mode = "play"
    started: int = 0
    finished: int = 0
    held: Holds = NONE_HELD
    assisted: bool = False
    address: str = ""
    """The options or position link that opened it, and that resumes it."""
    day: str = ""
    """A daily game's date."""
    rival: Record | None = None
    """A finished solo game on the same dice, shown beside this one at the end."""
    draft: Dice = ()
    """The real dice tapped into the score pad so far."""
    mistakes: tuple[float, ...] = ()
    """The points that each seat's decisions lost, once the finished game has been reviewed."""

    @classmethod
    def new(
        cls,
        players: tuple[Player, ...] = FIRST_PLAYERS,
        rules: Rules = OFFICIAL,
        *,
        seed: str = "",
        mode: Mode = "play",
        first: int = 0,
    ) -> "Game":
        """A game in which nobody has rolled; seat `first` begins."""
        start = State.new(rules, len(players))._replace(seat=first)
        seed = "" if mode == "pad" else seed or new_seed()
        return cls(new_id(), Record.replay(players, seed, start), mode, int(time.time()))

    @classmethod
    def practice(cls, position: State) -> "Game":
        """An unranked game that begins in mid-turn."""
        players = seated([(HUMAN, "")] * len(position.cards))
        record = Record.replay(players, new_seed(), position)
        return cls(new_id(), record, "practice", int(time.time()))

    @property
    def state(self) -> State:
        """The cards and dice now."""
        return self.record.state

    @property
    def mover(self) -> Player:
        """The player whose turn it is."""
        return self.record.players[self.state.seat]

    @property
    def shown(self) -> Record:
        """The record to display: at the end, a rival's game stands beside the player's."""
        return self.record.beside(self.rival) if self.rival and self.state.over else self.record

    @property
    def touched(self) -> bool:
        """Whether it would be missed. A daily game or a challenge counts from its opening."""
        begun = self.record.events or self.draft or any(self.held)
        return bool(begun) or self.mode in ("daily", "challenge")

    @property
    def can_hold(self) -> bool:
        """Whether holding a die can still make a difference in this turn."""
        return bool(self.state.dice and self.state.rolls_left)

    @property
    def can_roll(self) -> bool:
        """Whether a roll is left, and a die to roll."""
        return not self.state.over and self.state.rolls_left > 0 and not all(self.held)

    @property
    def undo_point(self) -> int | None:
        """The index of the last box that a person filled, unless a person has rolled since."""
        players, events = self.record.players, self.record.events
        seat = self.state.seat
        for index in reversed(range(len(events))):
            rolled = isinstance(events[index], Roll)
            if not rolled:
                seat = (seat - 1) % len(players)
            if players[seat].human:
                return None if rolled else index
        return None

    def roll(self) -> "Game":
        """Roll the dice that are not held."""
        return self._after(self.record.next_roll(self.held))

    def toggle(self, slot: int) -> "Game":
        """Hold a die, or release it."""
        return self._holding(tuple(self.held[die] != (die == slot) for die in range(DICE)))

    def keep(self, faces: Dice) -> "Game":
        """Hold exactly these faces."""
        return self._holding(holding(self.state.dice, faces, self.held))

    def score(self, box: str) -> "Game":
        """Score the dice in a box, which ends the turn."""
        return self._after(Score(box))

    def enter(self, entry: Entry) -> "Game":
        """Write a turn played with real dice on the score pad."""
        return self._after(entry)

    def correct(self, index: int, entry: Entry) -> "Game":
        """Replace an earlier entry on the score pad. Later jokers and bonuses follow."""
        players, seed, start, events, _state = self.record
        events = (*events[:index], entry, *events[index + 1 :])
        return self._replace(record=Record.replay(players, seed, start, events))

    def undo(self) -> "Game":
        """Take back the last box that a person filled, and any computer turns after it."""
        index = self.undo_point
        if index is None:
            raise IllegalError("nothing-to-undo")
        record, undone = self.record.until(index), self.record.events[index]
        last = record.events[-1] if record.events else None
        return self._replace(
            record=record,
            held=last.held if isinstance(last, Roll) else NONE_HELD,
            draft=undone.dice if isinstance(undone, Entry) else (),
            finished=0,
            mistakes=(),
        )

    def rematch(self) -> "Game":
        """A new game for the same players and rules, with the next player starting."""
        players = seated((player.kind, player.name) for player in self.record.players)
        first = (self.record.start.seat + 1) % len(players)
        mode: Mode = "pad" if self.mode == "pad" else "play"
        return Game.new(players, self.state.rules, mode=mode, first=first)

    def second_course(self, game_id: str) -> "Game":
        """This game under another id and unranked, to keep beside one that went another way."""
        if self.mode == "pad":
            return self._replace(id=game_id, assisted=True)
        return self._replace(id=game_id, mode="practice", day="", rival=None)

    def _holding(self, held: Holds) -> "Game":
        if not self.can_hold:
            raise IllegalError("no-rolls-left" if self.state.dice else "roll-first")
        return self._replace(held=held)

    def _after(self, event: Event) -> "Game":
        record = self.record.then(event)
        return self._replace(
            record=record,
            held=event.held if isinstance(event, Roll) else NONE_HELD,
            draft=(),
            finished=int(time.time()) if record.state.over else 0,
        )
