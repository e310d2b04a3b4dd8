"""What each box needs, and what it pays. The engine scores every example."""

from functools import cache
from itertools import combinations

from game.engine.boxes import Box
from game.engine.dice import ALL_ROLLS, Dice
from game.engine.rules import Rules
from game.ui.text.names import spoken
from game.ui.text.words import N_, _, ngettext

_NEEDS = {
    "one-pair": N_("Two dice with the same number."),
    "two-pairs": N_("Two dice of one number, and two of another."),
    "three-kind": N_("Three dice with the same number."),
    "four-kind": N_("Four dice with the same number."),
    "full-house": N_("Three dice of one number, and two of another."),
    "small-straight": N_("Four numbers in a row."),
    "large-straight": N_("Five numbers in a row."),
    "yahtzee": N_("All five dice the same."),
    "yatzy": N_("All five dice the same."),
    "chance": N_("Any dice at all."),
}
_EXAMPLES = {
    "one-pair": (6, 6, 1, 3, 4),
    "two-pairs": (5, 5, 3, 3, 1),
    "three-kind": (5, 5, 5, 2, 1),
    "four-kind": (4, 4, 4, 4, 6),
    "full-house": (3, 3, 3, 5, 5),
    "small-straight": (1, 2, 3, 4, 6),
    "large-straight": (2, 3, 4, 5, 6),
    "yahtzee": (6, 6, 6, 6, 6),
    "yatzy": (6, 6, 6, 6, 6),
    "chance": (2, 4, 5, 6, 6),
}


def example(box: Box) -> Dice:
    """Dice that score in a box."""
    if box.face:
        return (box.face,) * 3 + (box.face % 6 + 1, (box.face + 2) % 6 + 1)
    return box.only_run or _EXAMPLES[box.id]


@cache
def fixed_points(box: Box) -> int:
    """What a box pays whichever dice make it; or 0, if that depends on the dice."""
    amounts = set(map(box.points, ALL_ROLLS)) - {0}
    return amounts.pop() if len(amounts) == 1 else 0


def box_caption(box: Box) -> str:
    """What a box pays, in the few words that stand under its name."""
    if box.face:
        return _("add the {face}s", face=box.face)
    if points := fixed_points(box):
        return ngettext("{n} point", "{n} points", points)
    return _("add those dice") if box.matching_only else _("add all five")


def box_need(box: Box) -> str:
    """What a box needs, in a sentence."""
    if box.face:
        return _("Only the {face}s count.", face=box.face)
    if box.only_run:
        return _("Exactly {dice}.", dice=spoken(box.only_run))
    return _(_NEEDS[box.id])


def working(box: Box, dice: Dice, points: int) -> str:
    """How dice come to their points in a box: a sum, or else just the points."""
    counted = _counted(box, tuple(sorted(dice, reverse=True)))
    total = ngettext("{n} point", "{n} points", points)
    is_sum = len(counted) > 1 and sum(counted) == points and not fixed_points(box)
    return " + ".join(map(str, counted)) + f" = {total}" if is_sum else total


def bonus_rule(rules: Rules) -> str:
    """How the upper bonus is won."""
    return _(
        "Score {target} or more in the six upper boxes for a bonus of {bonus}.",
        target=rules.upper_target,
        bonus=rules.upper_bonus,
    )


def _counted(box: Box, dice: Dice) -> Dice:
    """The dice that a box adds up, from dice in falling order."""
    if box.face:
        return (box.face,) * dice.count(box.face)
    if not box.matching_only:
        return dice
    size = {"one-pair": 2, "three-kind": 3}.get(box.id, 4)
    sets = (each for each in combinations(dice, size) if box.points(each) == box.points(dice))
    return next(sets, ())
