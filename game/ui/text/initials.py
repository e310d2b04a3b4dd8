"""A few letters for each person, which no one else at the table has."""

import unicodedata

from game.engine.record import Player
from game.model.names import capital, characters, is_same_name
from game.ui.text.words import cached_per_language, pgettext

_ROOM = 3  # A badge has room for so many narrow letters. A wide one takes half of that.


@cached_per_language(4)
def initials(players: tuple[Player, ...], names: tuple[str, ...]) -> tuple[str, ...]:
    """By seat. A rival's face says who it is, so it has only its number, if it is there twice."""
    people = [seat for seat, player in enumerate(players) if not player.computer]
    choices = {seat: _choices(names[seat], seat + 1) for seat in people}
    while clashing := _clashing(choices):
        for seat in clashing:
            del choices[seat][0]
    return tuple(
        choices[seat][0] if seat in choices else name.partition(" ")[2]
        for seat, name in enumerate(names)
    )


def initial(name: str) -> str:
    """The one character that stands for a name: its first, unless that is only punctuation."""
    letters = (each for each in characters(name) if unicodedata.category(each[0])[0] != "P")
    return capital(next(letters, characters(name)[0]))


def _choices(name: str, number: int) -> list[str]:
    """From the most natural to one that is sure to be the player's own."""
    first, *others = map(initial, name.split())
    rest = characters(name.partition(" ")[0])[1:]
    # Arabic letters would join up into a word.
    gap = "\u200c" if unicodedata.bidirectional(first[0]) == "AL" else ""
    natural = gap.join([first, *others[-1:]])
    if _fits(name) or name == pgettext("player", "You"):
        natural = name
    longer = ["".join([first, *rest[:more]]) for more in (1, 2)]
    ends = gap.join([first, *characters(name.rstrip(")"))[-1:]])
    return [natural, *filter(_fits, longer), ends, f"{first}{number}", str(number)]


def _fits(text: str) -> bool:
    widths = (1 if len(each) == 1 and _is_narrow(each) else 1.5 for each in characters(text))
    return sum(widths) <= _ROOM


def _is_narrow(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) not in "WF"


def _clashing(choices: dict[int, list[str]]) -> list[int]:
    """The seats whose first choice is taken twice, and who have another."""
    wanted = [each[0] for each in choices.values()]
    return [
        seat
        for seat, each in choices.items()
        if len(each) > 1 and sum(is_same_name(each[0], other) for other in wanted) > 1
    ]
