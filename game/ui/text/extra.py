"""The one line about an extra Yahtzee: what it earns, and where it may go."""

from game.engine.state import State
from game.ui.text.names import box_name, five_alike_name
from game.ui.text.words import _


def extra_note(state: State) -> str:
    """The line for the dice on the table; none unless they are an extra Yahtzee."""
    if not state.dice or not state.rules.is_extra(state.card.filled, state.dice):
        return ""
    return f"{_earning(state)} {_destination(state)}"


def _earning(state: State) -> str:
    rules = state.rules
    if extra := max([placement.extra for placement in state.placements]):
        return _("Extra Yahtzee: +{bonus}!", bonus=extra)
    if state.card.armed:
        box = box_name(rules.boxes[rules.own_box[state.dice[0]]].id)
        return _("No +{bonus}, as {box} is already filled.", bonus=rules.extra_bonus, box=box)
    if rules.extra_bonus:
        return _("No +{bonus}, as your Yahtzee box holds 0.", bonus=rules.extra_bonus)
    return _(
        "These rules give no bonus for an extra {five_alike}.", five_alike=five_alike_name(rules)
    )


def _destination(state: State) -> str:
    """It names only a box that is on offer, and speaks of a joker only where that pays."""
    rules, placements = state.rules, state.placements
    plain = rules.plain_points(state.dice)
    as_joker = any(placement.points > plain[placement.box] for placement in placements)
    if len(placements) == 1:
        box = box_name(rules.boxes[placements[0].box].id)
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
