"""What milestones and the colours that they unlock are called."""

from game.storage.stats.milestones import Milestone
from game.ui.text.words import N_, _

_FEATS = {
    "first-game": N_("Finish a game"),
    "bonus": N_("Win the upper bonus"),
    "first-win": N_("Beat a rival"),
    "five-alike": N_("Score five alike"),
    "three-days": N_("Play the daily game {goal} days in a row"),
    "ten-games": N_("Finish {goal} games"),
    "good-score": N_("Score {goal} or more"),
    "no-zero": N_("Fill a card without a zero"),
    "seven-days": N_("Play the daily game {goal} days in a row"),
    "extra": N_("Earn the bonus for an extra Yahtzee"),
    "great-score": N_("Score {goal} or more"),
    "all-rivals": N_("Beat all five rivals"),
}
_COLOURS = {
    "ivory": N_("Ivory dice"),
    "ruby": N_("Ruby dice"),
    "gold": N_("Gold dice"),
    "jade": N_("Jade dice"),
    "navy": N_("Navy dice"),
    "amethyst": N_("Amethyst dice"),
    "onyx": N_("Onyx dice"),
    "green": N_("Green table"),
    "ocean": N_("Ocean table"),
    "wine": N_("Wine table"),
    "cocoa": N_("Cocoa table"),
    "plum": N_("Plum table"),
    "slate": N_("Slate table"),
    "midnight": N_("Midnight table"),
}


def feat(milestone: Milestone) -> str:
    """What reaches it."""
    return _(_FEATS[milestone.id], goal=milestone.goal)


def colour_name(colour: str) -> str:
    """A colour of dice or felt."""
    return _(_COLOURS[colour])
