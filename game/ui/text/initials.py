"""A few letters for each person, which no one else at the table has."""

from game.engine.record import Player
from game.ui.text.words import pgettext, remembered

_SHORT = 3  # A name of this many letters is its own initials.


@remembered(4)
def initials(players: tuple[Player, ...], names: tuple[str, ...]) -> tuple[str, ...]:
    """By seat. A rival has its face instead, and a number only if it is there twice."""
    people = [seat for seat, player in enumerate(players) if not player.computer]
    choices = {seat: _choices(names[seat], seat + 1) for seat in people}
    while clashing := _clashing(choices):
        for seat in clashing:
            del choices[seat][0]
    return tuple(
        choices[seat][0] if seat in choices else name.partition(" ")[2]
        for seat, name in enumerate(names)
    )


def _choices(name: str, number: int) -> list[str]:
    """From the most natural to one that is sure to be the player's own."""
    first, *others = [word[0].upper() for word in name.split()]
    is_short = len(name) <= _SHORT or name == pgettext("player", "You")
    natural = name if is_short else first + "".join(others[-1:])
    word = first + name.partition(" ")[0][1:]
    return [natural, word[:2], word[:3], first + name[-1], f"{first}{number}", str(number)]


def _clashing(choices: dict[int, list[str]]) -> list[int]:
    """The seats whose first choice is taken twice, and who have another."""
    wanted = [each[0].casefold() for each in choices.values()]
    return [
        seat
        for seat, each in choices.items()
        if len(each) > 1 and wanted.count(each[0].casefold()) > 1
    ]
