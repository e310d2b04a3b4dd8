"""What a score on the pad stands for, in the words that people use at a table."""

from game.engine.boxes import Box
from game.engine.rules import Placement, Rules
from game.ui.text.names import box_name
from game.ui.text.words import N_, _

_SO_MANY = (
    N_("one {face}"),
    N_("two {face}s"),
    N_("three {face}s"),
    N_("four {face}s"),
    N_("five {face}s"),
    N_("six {face}s"),
)


def so_many(count: int, face: int) -> str:
    """Some dice of one face."""
    return _(_SO_MANY[count - 1], face=face)


def written_text(placement: Placement) -> str:
    """A box's points, and any bonus that comes with them."""
    return f"{placement.points} + {placement.extra}" if placement.extra else str(placement.points)


def entry_label(rules: Rules, placement: Placement, choices: int) -> str:
    """What makes these points, if only one thing does. The box has so many `choices` but zero."""
    box, points = rules.boxes[placement.box], placement.points
    if not points:
        return _("Cross out")
    if choices == 1:
        what = box_name(box.kind)
    elif box.face:
        what = so_many(points // box.face, box.face)
    elif len(box.groups) == 1:
        what = so_many(box.groups[0], points // box.groups[0])
    else:
        return written_text(placement)
    return _("{name}: {text}", name=what, text=written_text(placement))


def sum_prompt(box: Box) -> str:
    """What to add up, where a box's choices are bare numbers."""
    return _("The matching dice add up to") if box.groups else _("All the dice add up to")
