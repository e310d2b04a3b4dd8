"""What each rule set is called, and what sets it apart."""

from typing import NamedTuple

from game.engine.rules import RULES
from game.ui.text.words import N_, _


class _Words(NamedTuple):
    name: str
    blurb: str
    credit: str = ""
    """Whose trademark its name mentions."""


_WORDS = {
    "official": _Words(
        N_("Yahtzee"),
        N_("The standard rules, with the bonus and joker for extra Yahtzees."),
        N_("Yahtzee is a trademark of Hasbro. This game is not affiliated with Hasbro."),
    ),
    "free-joker": _Words(N_("Free joker"), N_("An extra Yahtzee may go in any open box.")),
    "wild": _Words(
        N_("Wild joker"), N_("An extra Yahtzee may go anywhere, and is always a joker.")
    ),
    "no-joker": _Words(N_("No joker"), N_("The simplest: an extra Yahtzee earns nothing special.")),
    "yatzy": _Words(
        N_("Yatzy"), N_("Scandinavian: 15 boxes, with pairs, and an upper bonus of 50.")
    ),
    "kniffel": _Words(
        N_("German rules, as in Kniffel"),
        N_("An extra Yahtzee earns 50, and only in the upper box of its number."),
        N_("Kniffel is a trademark of Schmidt Spiele, which is not affiliated with this game."),
    ),
}


def rules_name(rules_id: str) -> str:
    """A rule set's name."""
    return _(_WORDS[rules_id].name)


def house_rule_name(rules_id: str) -> str:
    """A rule set's name among the variants of its game."""
    return _("Official") if RULES[rules_id].game == rules_id else rules_name(rules_id)


def rules_blurb(rules_id: str) -> str:
    """What sets a rule set apart."""
    return _(_WORDS[rules_id].blurb)


def rules_credit(rules_id: str) -> str:
    """Whose trademark a rule set's name mentions, if it does."""
    credit = _WORDS[rules_id].credit
    return credit and _(credit)
