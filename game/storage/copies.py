"""The one rule for two copies of a game. It looks at what was played: no clock, store or name."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from game.formats.steps import course_words
from game.model.game import Game
from game.model.journal import Journal


class Fates(NamedTuple):
    """What becomes of each copy: both are one game, or one has become a copy under a new id."""

    stored: Game
    arriving: Game


def reconcile(stored: Game, arriving: Game) -> Fates:
    """Settle two games with one id, so that no move is lost and only one of them counts.

    A copy with no moves gives way. So does one that the other continues, which includes undoing
    and correcting it. Copies that took different courses are both kept: the one that got further
    keeps the id, and of two that got as far, the one that was stored first.
    """
    if bool(stored.journal) != bool(arriving.journal):
        played = stored if stored.journal else arriving
        return Fates(played, played)
    if later := _later(stored, arriving):
        earlier = stored if later is arriving else arriving
        merged = _with_what_was_learned(later, earlier)
        return Fates(merged, merged)
    if _progress(arriving) > _progress(stored):
        return Fates(parted(stored, arriving.journal), arriving)
    return Fates(stored, parted(arriving, stored.journal))


def parted(game: Game, other: Journal | None) -> Game:
    """`game` as a copy, having parted from the `other` course, or from one that is not known.

    Its id names the step at which they parted, so a later save of this course finds the same copy.
    """
    steps = 0 if other is None else _shared_length(game.journal, other) + 1
    course = f"{game.id} {' '.join(course_words(game.journal[:steps]))}"
    return game.second_course("copy-" + blake2b(course.encode(), digest_size=8).hexdigest())


def _later(stored: Game, arriving: Game) -> Game | None:
    """The copy that holds every move of the other, if either does."""
    if _setup(stored) != _setup(arriving):
        return None
    if _one_continues(stored.journal, arriving.journal):
        return max(stored, arriving, key=lambda game: (len(game.journal), game.revision))
    # Each took something back, or only one did, but the moves that stand do not disagree.
    if _one_continues(stored.record.events, arriving.record.events):
        return max(stored, arriving, key=lambda game: len(game.record.events))
    return None


def _with_what_was_learned(later: Game, earlier: Game) -> Game:
    same_moves = later.record.events == earlier.record.events
    return later._replace(
        revision=max(later.revision, earlier.revision),
        marks=later.marks | earlier.marks,
        rival=later.rival or earlier.rival,
        mistakes=later.mistakes or (earlier.mistakes if same_moves else ()),
    )


def _setup(game: Game) -> object:
    """What two copies of one game have in common."""
    record = game.record
    if game.mode.real_dice:
        return game.mode, game.state.rules  # Its seats can be changed.
    seats = [(player.kind, player.lane) for player in record.players]
    return game.mode, record.seed, record.start, seats


def _progress(game: Game) -> int:
    return sum(card.turns_played for card in game.state.cards)


def _one_continues(first: Sequence[object], second: Sequence[object]) -> bool:
    shorter = min(len(first), len(second))
    return first[:shorter] == second[:shorter]


def _shared_length(first: Journal, second: Journal) -> int:
    differences = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
