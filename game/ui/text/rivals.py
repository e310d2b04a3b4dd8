"""The computer's five characters: their names, their strength in plain words, and what they say."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.rules import Rules
from game.strategy.evaluators import evaluator
from game.ui.text.words import N_, _


class Cue(StrEnum):
    """The rare things that a rival remarks on."""

    OWN_FIVE = "own-five"
    YOUR_FIVE = "your-five"
    FIVE_GIVEN_UP = "five-given-up"
    WON = "won"
    LOST = "lost"


class _Character(NamedTuple):
    name: str
    strength: str
    remarks: tuple[str, str, str, str, str]
    """In the order of `Cue`."""


_CHARACTERS = {
    "easy": _Character(
        "Blip",
        N_("Just learning, and grabs the first points in sight."),
        (
            N_("Ooh! Is that good?"),
            N_("Wow! They all match!"),
            N_("Oops."),
            N_("I won? I won!"),
            N_("Aww. One more game?"),
        ),
    ),
    "medium": _Character(
        "Mochi",
        N_("A fair match for a casual player."),
        (
            N_("My lucky paw!"),
            N_("My ears stood up!"),
            N_("Oh, carrots."),
            N_("A hop ahead this time!"),
            N_("Nicely done, you!"),
        ),
    ),
    "hard": _Character(
        "Zigzag",
        N_("Strong and sly, with the odd slip."),
        (
            N_("Just as I planned."),
            N_("Hey, that's my trick!"),
            N_("You saw nothing."),
            N_("Quick paws win."),
            N_("Outfoxed. Well played!"),
        ),
    ),
    "optimal": _Character(
        "Gizmo",
        N_("Never slips, and plays for the most points."),
        (
            N_("Beep! All alike."),
            N_("Unlikely. Impressive!"),
            N_("A calculated zero."),
            N_("Good game. Beep."),
            N_("Checking… yes, you won!"),
        ),
    ),
    "champion": _Character(
        "Hoot",
        N_("The hardest to beat: bold when behind, safe when ahead."),
        (
            N_("Fit for a crown."),
            N_("Now I am awake."),
            N_("A small price."),
            N_("The crown stays put."),
            N_("I bow to you."),
        ),
    ),
}


def rival_name(level: str) -> str:
    """The character's name, which is the same in every language."""
    return _CHARACTERS[level].name


def strength(level: str, rules: Rules) -> str:
    """How well it plays."""
    if level == "optimal" and not evaluator(rules).is_exact:
        return _("Very strong. In this game it goes by estimates.")
    return _(_CHARACTERS[level].strength)


def remark(level: str, cue: Cue) -> str:
    """What it says."""
    return _(_CHARACTERS[level].remarks[list(Cue).index(cue)])
