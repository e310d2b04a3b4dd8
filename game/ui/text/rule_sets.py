"""What each rule set is called, and what sets it apart."""

from typing import NamedTuple

from game.engine.rule_sets import RULES
from game.engine.rules import Rules
from game.model import house_rules
from game.model.house_rules import house_name, rules_by_id, settings_of
from game.model.names import clean_name
from game.ui.text.names import all_alike_name, box_name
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
    "yatzy-forced": _Words(
        N_("Forced Yatzy"), N_("The boxes are filled in order, and the bonus comes at 42.")
    ),
    "kniffel-free": _Words(
        N_("German rules, as in Kniffel"),
        N_("An extra Yahtzee earns 50, and the top score in any open box."),
        N_("Kniffel is a trademark of Schmidt Spiele, which is not affiliated with this game."),
    ),
    "kniffel": _Words(
        N_("German rules, forced joker"),
        N_("An extra Yahtzee earns 50, and only in the upper box of its number."),
    ),
    "maxi": _Words(N_("Maxi Yatzy"), N_("Six dice and 20 boxes. Unused rolls are saved.")),
    "triple": _Words(
        N_("Triple Yahtzee"), N_("Three columns, which count once, twice and three times.")
    ),
}


def rules_name(rules_id: str) -> str:
    """A rule set's name."""
    if rules_id not in RULES:
        return clean_name(house_name(rules_by_id(rules_id))) or _("House rules")
    return _(_WORDS[rules_id].name)


def game_name(rules: Rules) -> str:
    """What people say that they are playing."""
    return rules_name(rules.game) if len(rules.columns) > 1 else all_alike_name(rules)


def rules_label(rules: Rules) -> str:
    """A word for rules that differ from their game's in every turn."""
    return _("House rules") if rules.based_on else rules_name(rules.id) if rules.in_order else ""


def rules_blurb(rules_id: str) -> str:
    """What sets a rule set apart."""
    if rules_id in RULES:
        return _(_WORDS[rules_id].blurb)
    rules = rules_by_id(rules_id)
    base = rules.base
    usual = settings_of(base)
    changes = (
        _("{name}: {text}", name=setting_name(name, base), text=setting.value)
        for name, setting in settings_of(rules).items()
        if setting != usual[name]
    )
    return " · ".join([rules_name(base.id), *changes])


def setting_name(name: str, rules: Rules) -> str:
    """What one number of house rules is called."""
    names = {
        house_rules.BONUS: _("Bonus"),
        house_rules.TARGET: _("Points needed for the bonus"),
        house_rules.EXTRA: _("{all_alike} bonus", all_alike=all_alike_name(rules)),
        house_rules.ROLLS: _("Rolls in a turn"),
    }
    return names.get(name) or box_name(name)


def rules_credit(rules_id: str) -> str:
    """Whose trademark a rule set's name mentions, if it does."""
    credit = _WORDS[rules_by_id(rules_id).game].credit
    return credit and _(credit)
