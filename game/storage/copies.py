"""The one rule for two copies of a game. It looks at the games alone, not at where they were."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from game.formats.steps import step_words
from game.model.game import DAILY_ID, Game
from game.model.journal import Journal
from game.model.marks import Mark
from game.model.origins import has_real_dice


class Outcome(NamedTuple):
    """Two copies after they have met: they are one game, or one of them has a new id."""

    stored: Game
    arriving: Game


def reconcile(stored: Game, arriving: Game) -> Outcome:
    """Settle two games with one id, so that no move is lost and only one of them counts.

    A copy with no moves gives way. So does one that the other continues, which includes undoing
    and correcting it. Copies that took different courses are both kept, and one keeps the id: of
    two attempts at a daily game, the first; else the one that got further; else the stored one.
    """
    if bool(stored.journal) != bool(arriving.journal):
        played = stored if stored.journal else arriving
        return Outcome(played, played)
    if later := _later(stored, arriving):
        earlier = stored if later is arriving else arriving
        merged = _with_what_was_learned(later, earlier)
        return Outcome(merged, merged)
    if (-arriving.started, _progress(arriving)) > (-stored.started, _progress(stored)):
        return Outcome(_parted(stored, arriving.journal), arriving)
    return Outcome(stored, _parted(arriving, stored.journal))


def next_id(game: Game, course: str = "") -> str:
    """The id for another game in this one's place. A daily game's still shows that it is one."""
    digest = blake2b(f"{game.id} {course}".encode(), digest_size=8).hexdigest()
    return f"{DAILY_ID if game.day else ''}copy-{digest}"


def _parted(game: Game, other: Journal) -> Game:
    """`game` as an unranked copy, having parted from the `other` course.

    Its id names the step at which they parted, so a later save of this course finds the same copy.
    """
    course = step_words(game.journal[: _shared_length(game.journal, other) + 1])
    return game._replace(id=next_id(game, " ".join(course))).marked(Mark.COPY)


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
        started=min(later.started, earlier.started),
        marks=later.marks | (earlier.marks if same_moves else earlier.marks - {Mark.JUDGED}),
        origin=later.origin if later.rival else earlier.origin,
        mistakes=later.mistakes or (earlier.mistakes if same_moves else ()),
    )


def _setup(game: Game) -> object:
    """What two copies of one game have in common."""
    record = game.record
    if has_real_dice(game.origin):
        return type(game.origin), game.state.rules  # Its seats can be changed.
    seats = [(player.kind, player.lane) for player in record.players]
    return type(game.origin), record.seed, record.start, seats


def _progress(game: Game) -> int:
    return sum(card.turns_played for card in game.state.cards)


def _one_continues(first: Sequence[object], second: Sequence[object]) -> bool:
    shorter = min(len(first), len(second))
    return first[:shorter] == second[:shorter]


def _shared_length(first: Journal, second: Journal) -> int:
    differences = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
