"""What each box needs, and what it pays. The engine scores every example."""

from game.engine.boxes import ALL_ALIKE_KINDS, Box, best_groups
from game.engine.dice import MOST_DICE, Dice
from game.engine.rules import Rules
from game.ui.text.names import spoken
from game.ui.text.words import N_, _, ngettext

_NEEDS = {
    "one-pair": N_("Two dice with the same number."),
    "two-pairs": N_("Two dice of one number, and two of another."),
    "three-pairs": N_("Three pairs, each of a different number."),
    "three-kind": N_("Three dice with the same number."),
    "four-kind": N_("Four dice with the same number."),
    "five-kind": N_("Five dice with the same number."),
    "villa": N_("Three dice of one number, and three of another."),
    "tower": N_("Four dice of one number, and two of another."),
    "full-house": N_("Three dice of one number, and two of another."),
    "small-straight": N_("Four numbers in a row."),
    "large-straight": N_("Five numbers in a row."),
    "yahtzee": N_("All five dice the same."),
    "yatzy": N_("All five dice the same."),
    "maxi-yatzy": N_("All six dice the same."),
    "chance": N_("Any dice at all."),
}
_EXAMPLES = {
    "one-pair": (6, 6, 1, 3, 4, 2),
    "two-pairs": (5, 5, 3, 3, 1, 2),
    "three-pairs": (6, 6, 4, 4, 3, 3),
    "three-kind": (5, 5, 5, 2, 1, 3),
    "four-kind": (4, 4, 4, 4, 6, 1),
    "five-kind": (5, 5, 5, 5, 5, 2),
    "full-house": (3, 3, 3, 5, 5, 1),
    "villa": (5, 5, 5, 4, 4, 4),
    "tower": (6, 6, 6, 6, 3, 3),
    "small-straight": (1, 2, 3, 4, 6),
    "large-straight": (2, 3, 4, 5, 6),
    "chance": (2, 4, 5, 6, 6, 3),
} | dict.fromkeys(ALL_ALIKE_KINDS, (6,) * MOST_DICE)
"""With five dice, the first five."""


def example(rules: Rules, box: Box) -> Dice:
    """Dice that score in a box."""
    if box.face:
        others = (box.face % 6 + 1, (box.face + 2) % 6 + 1)
        return (box.face,) * (rules.dice - len(others)) + others
    return (box.only_run * 2 or _EXAMPLES[box.kind])[: rules.dice]


def box_caption(box: Box) -> str:
    """What a box pays, in the few words that stand under its name."""
    if box.face:
        return _("add the {face}s", face=box.face)
    if box.fixed:
        return ngettext("{n} point", "{n} points", box.fixed)
    return _("add those dice") if box.groups else _("add all dice")


def box_need(box: Box) -> str:
    """What a box needs, in a sentence."""
    if box.face:
        return _("Only the {face}s count.", face=box.face)
    if box.only_run:
        return _("Needs {dice}.", dice=spoken(box.only_run))
    return _(_NEEDS[box.kind])


def working(box: Box, dice: Dice, points: int) -> str:
    """How dice come to their points in a box: a sum, or else just the points."""
    counted = _counted(box, tuple(sorted(dice, reverse=True)))
    total = ngettext("{n} point", "{n} points", points)
    is_sum = len(counted) > 1 and sum(counted) == points and not box.fixed
    return " + ".join(map(str, counted)) + f" = {total}" if is_sum else total


def bonus_rule(rules: Rules) -> str:
    """How the upper bonus is won."""
    rule = _(
        "Score {target} or more in the six upper boxes for a bonus of {bonus}.",
        target=rules.upper_target,
        bonus=rules.upper_bonus,
    )
    return " ".join([rule, _("Each column has its own.")]) if len(rules.columns) > 1 else rule


def special_rules(rules: Rules) -> list[str]:
    """A sentence for each thing that most games do not have."""
    sentences = {
        _("Rolls that you do not use are saved for later turns."): rules.saves_rolls,
        _("The boxes are filled in order, from the top."): rules.in_order,
        _("Points and bonuses count double in the ×2 column, and triple in ×3."): len(rules.columns)
        > 1,
    }
    return [sentence for sentence, holds in sentences.items() if holds]


def _counted(box: Box, dice: Dice) -> Dice:
    """The dice that a box adds up."""
    if box.face:
        return (box.face,) * dice.count(box.face)
    return best_groups(dice, box.groups) if box.groups else dice
