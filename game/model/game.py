"""A game as a player has it: the record, and what is on the table besides."""

import os
import time
from datetime import date
from typing import NamedTuple

from game.engine.dice import NONE_HELD, Dice, Holds, holding, new_seed, toggled
from game.engine.errors import IllegalError
from game.engine.record import FRIEND, HUMAN, Player, Record
from game.engine.rule_sets import OFFICIAL
from game.engine.rules import Rules
from game.engine.state import Entry, Event, Roll, Score, State
from game.model.house_rules import rules_by_id
from game.model.journal import Correction, Journal, Undo, events_of, steps_in_force
from game.model.marks import UNRANKING, Caveat, Mark
from game.model.origins import (
    ORDINARY,
    DailyGame,
    Origin,
    PositionGame,
    PracticeGame,
    RaceGame,
    RaceReplay,
    Replay,
    SeededGame,
    can_count,
    has_real_dice,
    is_race,
)
from game.model.players import FIRST_PLAYERS, SOMEONE, in_lanes, seated
from game.model.races import RaceDice, next_of_friend, with_friend

DAILY_ID = "daily-"
"""A daily game's id is this and its date."""


def new_id() -> str:
    """An id that no other game has, on this device or another."""
    return os.urandom(8).hex()


class Game(NamedTuple):
    """One game. Every method returns a new one, or raises IllegalError and changes nothing."""

    id: str
    origin: Origin
    record: Record
    journal: Journal
    """How `record` came about, with what was undone or corrected; but no turn of a friend's."""
    started: int = 0
    finished: int = 0
    revision: int = 0
    """Counts its saves, which orders copies that differ only in holds or a draft."""
    marks: frozenset[Mark] = frozenset()
    held: Holds = NONE_HELD
    held_at_score: Holds = NONE_HELD
    """The holds when a person last scored, for Undo."""
    draft: Dice = ()
    """The real dice tapped into the score pad so far."""
    address: str = ""
    """The options or position link that opened it, and that resumes it."""
    mistakes: tuple[float, ...] = ()
    """The points that each seat's decisions lost, once the finished game has been reviewed."""

    @classmethod
    def of(cls, record: Record, origin: Origin) -> "Game":
        """A new game that has got as far as `record`."""
        now = int(time.time())
        finished = now if record.state.over else 0
        return cls(new_id(), origin, record, record.events, started=now, finished=finished)

    @classmethod
    def new(
        cls,
        players: tuple[Player, ...] = FIRST_PLAYERS,
        rules: Rules = OFFICIAL,
        *,
        seed: str = "",
        origin: Origin = ORDINARY,
        first: int = 0,
    ) -> "Game":
        """A game in which nobody has rolled; seat `first` begins."""
        start = State.new(rules, len(players))._replace(seat=first)
        seed = "" if has_real_dice(origin) else seed or new_seed()
        return cls.of(Record.replay(players, seed, start), origin)

    @classmethod
    def daily(cls, day: date, player: Player = SOMEONE) -> "Game":
        """A new attempt at that day's game. Every attempt has the same id."""
        game_id = f"{DAILY_ID}{day}"
        game = cls.new(in_lanes([player]), seed=game_id, origin=DailyGame(str(day)))
        return game._replace(id=game_id)

    @classmethod
    def against(
        cls, rival: Record, caveat: Caveat, friend: str, player: Player = SOMEONE
    ) -> "Game":
        """A race on the dice of a finished solo game, which the person with id `friend` played."""
        name, lane = rival.players[0].name, rival.players[0].lane
        players = player._replace(lane=lane), Player(FRIEND, name, lane, friend)
        return cls.new(players, rival.state.rules, seed=rival.seed, origin=RaceGame(rival, caveat))

    @classmethod
    def in_race(cls, dice: RaceDice, player: Player) -> "Game":
        """A race that nobody has finished yet."""
        players = (player._replace(lane=dice.lane),)
        return cls.new(players, rules_by_id(dice.rules), seed=dice.seed, origin=RaceGame())

    @classmethod
    def from_position(cls, position: State) -> "Game":
        """An unranked game that begins in mid-turn."""
        players = seated([(HUMAN, "")] * len(position.cards))
        return cls.of(Record.replay(players, new_seed(), position), PositionGame())

    @property
    def state(self) -> State:
        """The cards and dice now."""
        return self.record.state

    @property
    def mover(self) -> Player:
        """The player whose turn it is."""
        return self.record.players[self.state.seat]

    @property
    def ranked(self) -> bool:
        """Whether it counts for high scores."""
        return can_count(self.origin) and self.marks.isdisjoint(UNRANKING)

    @property
    def day(self) -> str:
        """A daily game's date; none for any other."""
        return self.origin.day if isinstance(self.origin, DailyGame) else ""

    @property
    def rival(self) -> Record | None:
        """A finished solo game on the same dice: a friend's, or the optimal player's."""
        return self.origin.rival if isinstance(self.origin, (DailyGame, RaceGame)) else None

    @property
    def friends_game(self) -> Record | None:
        """The game that is played out in the second seat of a race."""
        return self.origin.rival if isinstance(self.origin, RaceGame) else None

    @property
    def shown(self) -> Record:
        """The record to display. At a daily game's end, the optimal player's stands beside it."""
        is_beside = self.day and self.state.over
        return self.record.beside(self.rival) if self.rival and is_beside else self.record

    @property
    def shown_caveats(self) -> tuple[Caveat, ...]:
        """What has to be said of each seat in `shown`."""
        origin = self.origin
        if isinstance(origin, (Replay, RaceReplay)):
            return origin.caveats
        caveats = {HUMAN: self._own_caveat}
        if isinstance(origin, RaceGame):
            caveats[FRIEND] = origin.rival_caveat
        return tuple(caveats.get(player.kind, Caveat.NONE) for player in self.shown.players)

    @property
    def touched(self) -> bool:
        """Whether it would be missed. Holds on a linked position are only a way to look at it."""
        is_held = bool(self.held) and not isinstance(self.origin, PositionGame)
        return bool(self.journal or self.draft or is_held) or bool(self.day) or is_race(self.origin)

    @property
    def can_hold(self) -> bool:
        """Whether holding a die can still make a difference in this turn."""
        return bool(self.state.dice and self.state.rolls_left)

    @property
    def can_roll(self) -> bool:
        """Whether a roll is left, and a die to roll."""
        has_free_die = len(self.held) < self.state.rules.dice
        return not self.state.over and self.state.rolls_left > 0 and has_free_die

    @property
    def can_undo(self) -> bool:
        """Whether a person has written something, and no person has rolled since."""
        return (
            bool(steps_in_force(self.journal))
            if has_real_dice(self.origin)
            else self.last_box is not None
        )

    @property
    def last_box(self) -> int | None:
        """The place of the last box that a person filled, unless a person has rolled since."""
        players, events = self.record.players, self.record.events
        seat = self.state.seat
        for place in reversed(range(len(events))):
            rolled = isinstance(events[place], Roll)
            if not rolled:
                seat = (seat - 1) % len(players)
            if players[seat].human:
                return None if rolled else place
        return None

    def marked(self, *marks: Mark) -> "Game":
        """The game with these marks too."""
        return self._replace(marks=self.marks.union(marks))

    def revised(self) -> "Game":
        """The game as its next save has it."""
        return self._replace(revision=self.revision + 1)

    def roll(self) -> "Game":
        """Roll the dice that are not held."""
        marks = self.marks - {Mark.JUDGED} if self.mover.human else self.marks
        return self._after(self.record.next_roll(self.held))._replace(held=self.held, marks=marks)

    def holding(self, held: Holds) -> "Game":
        """Hold the dice in exactly these places."""
        if not self.can_hold:
            raise IllegalError("no-rolls-left" if self.state.dice else "roll-first")
        return self._replace(held=held)

    def toggle(self, slot: int) -> "Game":
        """Hold a die, or release it."""
        return self.holding(toggled(self.held, slot))

    def keep(self, faces: Dice) -> "Game":
        """Hold exactly these faces."""
        return self.holding(holding(self.state.dice, faces, self.held))

    def score(self, box: str) -> "Game":
        """Score the dice in a box, which ends the turn."""
        held = self.held if self.mover.human else self.held_at_score
        return self._after(Score(box))._replace(held_at_score=held)

    def friends_next(self) -> Event:
        """What the friend, whose turn it is, did next."""
        if not self.friends_game or self.mover.human:
            raise IllegalError("not-your-turn")
        return next_of_friend(self.record, self.friends_game)

    def play_friend(self) -> "Game":
        """Make the friend's next move."""
        event = self.friends_next()
        held = event.held if isinstance(event, Roll) else NONE_HELD
        return self._after(event)._replace(journal=self.journal, held=held)

    def enter(self, entry: Entry) -> "Game":
        """Write a turn played with real dice: the mover's, unless it says whose it is."""
        return self._after(entry._replace(lane=self.mover.lane) if entry.lane is None else entry)

    def seating(self, players: tuple[Player, ...]) -> "Game":
        """Other people in these seats; or on the score pad, other seats.

        In a new order the first begins. Someone's coming or going leaves that to whoever had it.
        """
        old = self.record
        lanes, before = [each.lane for each in players], [each.lane for each in old.players]
        if lanes == before:
            return self._replace(record=old._replace(players=players))
        staying = [lane for lane in lanes if lane in before]
        is_reordered = staying != [lane for lane in before if lane in staying]
        began = [] if is_reordered else [before[seat] for seat in old.round_order]
        first = next((lanes.index(lane) for lane in began if lane in lanes), 0)
        start = State.new(self.state.rules, len(players))._replace(seat=first)
        return self._with(Record.replay(players, old.seed, start, old.events))

    def under(self, rules: Rules) -> "Game":
        """A new game with these players and dice, for one in which no box has been filled."""
        game = Game.new(self.record.players, rules, seed=self.record.seed, origin=self.origin)
        for event in self.record.events:
            game = game._after(event)
        return game._replace(held=self.held, marks=self.marks)

    def drafting(self, dice: Dice) -> "Game":
        """Show these real dice as tapped into the score pad."""
        return self._replace(draft=dice)

    def correct(self, place: int, entry: Entry | None) -> "Game":
        """Replace an earlier entry on the score pad, or erase it. Later jokers and bonuses follow.

        If a later entry could then not have been made, the refusal names its box. So it does if
        erasing would take a later bonus away, which writing the box again would not bring back.
        """
        filling = self.record.fillings[place]
        lane = self.record.players[filling.seat].lane
        if entry:
            filling.before.placement(entry)
        try:
            game = self._amended(Correction(place, entry and entry._replace(lane=lane)))
        except IllegalError as error:
            raise IllegalError("correction-blocked", box=error.facts["box"]) from error
        later = zip(self.record.fillings[place + 1 :], game.record.fillings[place:], strict=False)
        for was, now in () if entry else later:
            if was.placement != now.placement:
                raise IllegalError("correction-blocked", box=was.event.box)
        return game

    def undo(self) -> "Game":
        """Take back the last thing a person did: a correction, or a box and all turns after it."""
        if self.can_undo and isinstance(steps_in_force(self.journal)[-1], Correction):
            return self._amended(Undo(1))
        place = self.last_box
        if place is None or not self.can_undo:
            raise IllegalError("nothing-to-undo")
        undone, since = self.record.events[place], len(self.record.events) - place
        game = self._amended(Undo(1 if self.friends_game else since))._replace(
            held=self.held_at_score,
            held_at_score=NONE_HELD,
            draft=undone.dice if isinstance(undone, Entry) else (),
            mistakes=(),
        )
        # Someone else's turn on the same dice is a verdict too: a friend's, or the daily rival's.
        was_compared = since > 1 if self.friends_game else self.day and self.state.over
        was_told = Mark.JUDGED in self.marks or was_compared
        return game.marked(Mark.UNDONE) if was_told and not has_real_dice(self.origin) else game

    def rematch(self) -> "Game":
        """A new game for the same players and rules, with the next player starting."""
        players = in_lanes(self.record.players)
        first = (self.record.start.seat + 1) % len(players)
        origin = self.origin if has_real_dice(self.origin) else ORDINARY
        return Game.new(players, self.state.rules, origin=origin, first=first)

    @property
    def _own_caveat(self) -> Caveat:
        if Mark.HELPED in self.marks:
            return Caveat.HELPED
        was_chosen = isinstance(self.origin, (SeededGame, PracticeGame))
        is_known = was_chosen or not self.marks.isdisjoint(UNRANKING)
        return Caveat.KNOWN_DICE if is_known and not has_real_dice(self.origin) else Caveat.NONE

    def _amended(self, step: Correction | Undo) -> "Game":
        journal, old = (*self.journal, step), self.record
        events = events_of(journal)
        if self.friends_game:
            events = with_friend(events, self.friends_game)
        record = Record.replay(old.players, old.seed, old.start, events)
        return self._with(record)._replace(journal=journal)

    def _with(self, record: Record) -> "Game":
        """The game at another record, which may end it or open it again."""
        finished = (self.finished or int(time.time())) if record.state.over else 0
        game = self._replace(record=record, finished=finished)
        return game.marked(Mark.REOPENED) if self.finished and not finished else game

    def _after(self, event: Event) -> "Game":
        game = self._with(self.record.then(event))
        return game._replace(journal=(*self.journal, event), held=NONE_HELD, draft=())
