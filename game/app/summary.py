"""The few figures of a game that lists and statistics need, so that they replay nothing."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from game.app.fields import dump
from game.app.game import Game
from game.app.shelf import checksum
from game.engine.dice import FACES
from game.engine.record import HUMAN
from game.engine.state import Roll

_MARK = "1"  # Change it with the layout below: summaries are then made afresh from their games.
_HEAD = len(_MARK + checksum("") * 2)


class Seat(NamedTuple):
    """One player's result. `faces` counts the ones to sixes that they rolled."""

    kind: str
    name: str
    total: int
    upper_bonus: int
    extras: int
    mistakes: float | None
    points: list[int | None]
    faces: list[int]

    @property
    def human(self) -> bool:
        """Whether a person played this seat."""
        return self.kind == HUMAN


class Summary(NamedTuple):
    """A game in brief. `finished` is 0 while it goes on."""

    id: str
    mode: str
    rules: str
    started: int
    finished: int
    assisted: bool
    day: str
    round: int
    seats: list[Seat]


def summarise(game: Game) -> Summary:
    """The summary of a game."""
    record = game.record
    faces = [[0] * len(FACES) for _player in record.players]
    seat = record.start.seat
    for event in record.events:
        if isinstance(event, Roll):
            for face, held in zip(event.faces, event.held, strict=True):
                faces[seat][face - 1] += not held
        else:
            seat = (seat + 1) % len(faces)
    mistakes = game.mistakes or (None,) * len(faces)
    seats = [
        Seat(who.kind, who.name, c.total, c.upper_bonus, c.extras, lost, list(c.points), rolled)
        for who, c, lost, rolled in zip(
            record.players, game.state.cards, mistakes, faces, strict=True
        )
    ]
    rules, number = game.state.rules.id, game.state.card.turns_played + 1
    return Summary(
        game.id,
        game.mode,
        rules,
        game.started,
        game.finished,
        game.assisted,
        game.day,
        number,
        seats,
    )


def write_summary(game: Game, game_text: str) -> str:
    """The summary as text, behind a checksum of itself and one of the stored game."""
    body = dump(summarise(game))
    return _MARK + checksum(body) + checksum(game_text) + body


def is_sound(text: str) -> bool:
    """Whether a stored summary is undamaged and in this release's layout."""
    return text.startswith(_MARK + checksum(text[_HEAD:]))


def vouches_for(text: str, game_text: str) -> bool:
    """Whether a stored game is still the one that was summarised."""
    return is_sound(text) and text[:_HEAD].endswith(checksum(game_text))


def read_summaries(texts: Iterable[str]) -> list[Summary]:
    """The summaries in sound texts. They are parsed in one go, which is much the quickest."""
    rows = json.loads(f"[{','.join([text[_HEAD:] for text in texts])}]")
    for row in rows:
        row[-1] = list(map(Seat._make, row[-1]))
    return list(map(Summary._make, rows))
