"""A game's journal as words, one for each step. docs/formats.md lists them."""

from functools import lru_cache

from game.engine.dice import MOST_DICE, Dice, digits
from game.engine.errors import IllegalError, MalformedError
from game.engine.position import read_dice, read_number
from game.engine.rule_sets import BOX_IDS
from game.engine.state import Entry, Roll, Score
from game.model.journal import Correction, Journal, Step, Undo

_HELD_FACES = "abcdef"
_AS_DIGITS = str.maketrans(_HELD_FACES, "123456")


def write_journal(journal: Journal) -> str:
    """The journal as text."""
    return " ".join(map(_word, journal))


def step_words(journal: Journal) -> list[str]:
    """The words without whose entries they are, as every version would have written them."""
    return [word.partition("@")[0] for word in map(_word, journal)]


def read_journal(text: str) -> Journal:
    """The steps in `text`. Whether the rules allow them is not checked here."""
    return tuple(map(_step, text.split()))


@lru_cache(512)  # The whole journal is written at every move.
def _word(step: Step) -> str:
    if isinstance(step, Roll):
        faces = enumerate(step.faces)
        return "".join([_HELD_FACES[f - 1] if at in step.held else str(f) for at, f in faces])
    if isinstance(step, Score):
        return step.box
    if isinstance(step, Undo):
        return f"-{step.steps}"
    if isinstance(step, Correction):
        return f"{step.place}>{_word(step.entry) if step.entry else ''}"
    what = f":{digits(step.dice)}" if step.dice else f"={step.points}"
    return step.box + what + ("" if step.lane is None else f"@{step.lane}")


def _step(word: str) -> Step:
    faces = word.translate(_AS_DIGITS)
    if faces.isdigit():
        held = frozenset([slot for slot, letter in enumerate(word) if letter in _HELD_FACES])
        return Roll(_dice(faces), held)
    if word.startswith("-"):
        if not (steps := read_number(word[1:])):
            raise MalformedError("bad-field", text="events")
        return Undo(steps)
    if ">" in word:
        place, _arrow, entry = word.partition(">")
        return Correction(read_number(place), _entry(entry) if entry else None)
    return _entry(word) if ":" in word or "=" in word else Score(_box(word))


def _entry(text: str) -> Entry:
    word, at, owner = text.partition("@")
    lane = read_number(owner) if at else None
    if ":" in word:
        box, _colon, dice = word.partition(":")
        return Entry(_box(box), _dice(dice), lane=lane)
    box, _equals, points = word.partition("=")
    return Entry(_box(box), points=read_number(points), lane=lane)


def _dice(text: str) -> Dice:
    return read_dice(text, min(max(len(text), 1), MOST_DICE))


def _box(word: str) -> str:
    if word not in BOX_IDS:
        raise IllegalError("unknown-box", text=word)
    return word
