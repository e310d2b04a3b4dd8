"""The one line about an extra Yahtzee: what it earns, and where it may go."""

from game.engine.boxes import UPPER_KINDS
from game.engine.state import State
from game.ui.text.names import all_alike_name, box_name
from game.ui.text.words import _


def extra_note(state: State) -> str:
    """The line for the dice on the table; none unless they are an extra Yahtzee."""
    if not state.dice or not state.rules.is_extra(state.card.filled, state.dice):
        return ""
    return f"{_earning(state)} {_destination(state)}"


def _earning(state: State) -> str:
    rules = state.rules
    if any(placement.extra for placement in state.placements):
        return _("Extra Yahtzee: +{bonus}!", bonus=rules.extra_bonus)
    if state.card.armed and rules.extra_bonus:
        box = box_name(UPPER_KINDS[state.dice[0] - 1])
        return _("No +{bonus}, as {box} is already filled.", bonus=rules.extra_bonus, box=box)
    if rules.extra_bonus:
        return _("No +{bonus}, as your Yahtzee box holds 0.", bonus=rules.extra_bonus)
    return _("These rules give no bonus for an extra {all_alike}.", all_alike=all_alike_name(rules))


def _destination(state: State) -> str:
    """It names only a box that is on offer, and speaks of a joker only where that pays."""
    rules, placements = state.rules, state.placements
    plain = rules.plain_points(state.dice)
    as_joker = any(placement.points > plain[placement.box] for placement in placements)
    if rules.joker == "maximum" and as_joker:
        return _("Pick any open box, for the most that it can score.")
    if len({rules.boxes[each.box].kind for each in placements}) == 1:
        box = box_name(rules.boxes[placements[0].box].kind)
        if as_joker:
            return _("It goes in {box}, as a joker.", box=box)
        return _("It must go in {box}.", box=box)
    match rules.limit(state.card.filled, state.dice):
        case "upper-zero":
            return _("It must go in an upper box, as a 0.")
        case "lower-box" if as_joker:
            return _("It is a joker: pick any open lower box.")
        case "lower-box":
            return _("Pick any open lower box.")
    return _("It is a joker: pick any open box.") if as_joker else _("It may go in any open box.")
