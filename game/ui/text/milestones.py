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
    "green": N_("Green felt"),
    "ocean": N_("Ocean felt"),
    "wine": N_("Wine felt"),
    "cocoa": N_("Cocoa felt"),
    "plum": N_("Plum felt"),
    "slate": N_("Slate felt"),
    "midnight": N_("Midnight felt"),
}


def feat(milestone: Milestone) -> str:
    """What reaches it."""
    return _(_FEATS[milestone.id], goal=milestone.goal)


def colour_name(colour: str) -> str:
    """A colour of dice or felt."""
    return _(_COLOURS[colour])
