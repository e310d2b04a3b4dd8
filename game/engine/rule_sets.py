"""The rule sets that the game comes with."""

from game.engine.boxes import MAXI_BOXES, YAHTZEE_BOXES, YATZY_BOXES, counting
from game.engine.rules import Rules

OFFICIAL = Rules("official", extra_bonus=100, joker="own-box-filled", joker_is_forced=True)
_YATZY = Rules("yatzy", YATZY_BOXES, upper_bonus=50)

_ALL = (
    OFFICIAL,
    Rules("free-joker", extra_bonus=100, joker="own-box-filled", variant_of=OFFICIAL.id),
    Rules("wild", extra_bonus=100, joker="always", variant_of=OFFICIAL.id),
    Rules("no-joker", variant_of=OFFICIAL.id),
    _YATZY.replace(local_to=("da", "fi", "fo", "is", "nb", "nn", "no", "sv")),
    _YATZY.replace(
        id="yatzy-forced", in_order=True, upper_target=42, good_score=150, variant_of=_YATZY.id
    ),
    Rules("kniffel-free", extra_bonus=50, joker="maximum", local_to=("de",)),
    OFFICIAL.replace(
        id="kniffel", extra_bonus=50, extra_paid="in-own-box", variant_of="kniffel-free"
    ),
    Rules(
        "maxi",
        MAXI_BOXES,
        dice=6,
        saves_rolls=True,
        upper_target=84,
        upper_bonus=100,
        good_score=500,
    ),
    OFFICIAL.replace(
        id="triple",
        boxes=YAHTZEE_BOXES + counting(2, YAHTZEE_BOXES) + counting(3, YAHTZEE_BOXES),
        good_score=1650,
    ),
)

RULES = {rules.id: rules for rules in _ALL}


BOX_IDS = dict.fromkeys(box for rules in _ALL for box in rules.index).keys()
