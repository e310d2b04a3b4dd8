"""The few figures of a game that lists and statistics need, so that they replay nothing."""

from typing import NamedTuple

from game.engine.record import HUMAN, Record
from game.engine.state import Roll
from game.model.game import Game
from game.model.ids import ids_in
from game.model.marks import Mark
from game.model.origins import Origin, RaceGame, mode_of, origin_of
from game.model.people import Roster
from game.strategy.levels import LEVELS

NOT_ROLLED = "-"
_ROLLS, _DICE = 3, 5


class Seat(NamedTuple):
    """One player's result."""

    kind: str
    name: str
    lane: int
    total: int
    upper_bonus: int
    extras: int
    mistakes: float | None
    points: list[int | None]
    faces: str
    """For each turn, its first three rolls and the first five dice: the face, or NOT_ROLLED.

    That is the same grid under all rules, so games on one seed can be laid over each other.
    """
    person: str = ""

    @property
    def human(self) -> bool:
        """Whether a person here played this seat."""
        return self.kind == HUMAN

    @property
    def computer(self) -> bool:
        """Whether one of the levels played this seat."""
        return self.kind in LEVELS


class Summary(NamedTuple):
    """A game in brief. `finished` is 0 while it goes on."""

    id: str
    mode: str
    rules: str
    seed: str
    started: int
    finished: int
    ranked: bool
    helped: bool
    day: str
    round: int
    seats: list[Seat]
    invited: str = ""

    @property
    def origin(self) -> Origin:
        """Where the game came from."""
        return origin_of(self.mode, self.day, self.invited)


def summarise(game: Game) -> Summary:
    """The summary of a game."""
    record = game.record
    mistakes = [*game.mistakes, *[None] * len(record.players)]
    faces, people = _faces(record), ids_in(record)
    seats = [
        Seat(
            player.kind,
            player.name,
            player.lane,
            total=card.total,
            upper_bonus=card.upper_bonus,
            extras=card.extras,
            mistakes=mistakes[seat],
            points=list(card.points),
            faces=faces[seat],
            person=people[seat],
        )
        for seat, (player, card) in enumerate(zip(record.players, game.state.cards, strict=True))
    ]
    return Summary(
        id=game.id,
        mode=mode_of(game.origin),
        rules=game.state.rules.id,
        seed=record.seed,
        started=game.started,
        finished=game.finished,
        ranked=game.ranked,
        helped=Mark.HELPED in game.marks,
        day=game.day,
        round=game.state.card.turns_played + 1,
        seats=seats,
        invited=game.origin.invited if isinstance(game.origin, RaceGame) else "",
    )


def as_called_now(game: Summary, roster: Roster) -> Summary:
    """The summary with its people's present names."""
    people = roster.at_one_table([seat.person for seat in game.seats])
    seats = [
        seat._replace(name=person.name) if person else seat
        for seat, person in zip(game.seats, people, strict=True)
    ]
    return game._replace(seats=seats)


def _faces(record: Record) -> list[str]:
    seats, seat, turn = [""] * len(record.players), record.start.seat, ""
    for event in record.events:
        if isinstance(event, Roll):
            faces = enumerate(event.faces[:_DICE])
            turn += "".join([NOT_ROLLED if at in event.held else str(face) for at, face in faces])
            turn = turn[: _ROLLS * _DICE]
        else:
            seats[seat] += turn.ljust(_ROLLS * _DICE, NOT_ROLLED)
            seat, turn = (seat + 1) % len(seats), ""
    seats[seat] += turn
    return [faces.rstrip(NOT_ROLLED) for faces in seats]
