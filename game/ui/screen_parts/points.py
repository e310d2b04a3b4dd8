"""The choice of a box's points, on the score pad and on the analysis board."""

from collections.abc import Callable, Sequence

from game.engine.rules import Placement, Rules
from game.ui.actions.codec import Action
from game.ui.text.entries import entry_label, sum_prompt, written_text
from game.ui.widgets.markup import Child, Html, button, classes, h


class EnterPoints(Action):
    points: int


def labels_of(rules: Rules, placements: Sequence[Placement]) -> dict[Placement, str]:
    """One box's possible scores in words, with the zero last."""
    scores = [each for each in placements if each.points]
    zero = [each for each in placements if not each.points]
    return {each: entry_label(rules, each, len(scores)) for each in (*scores, *zero)}


def points_grid(
    rules: Rules, labels: dict[Placement, str], choice: Callable[[Action, str, Placement], Html]
) -> Child:
    """A button for each score, which `choice` makes."""
    are_bare = any(label == written_text(each) for each, label in labels.items())
    choices = (choice(EnterPoints(each.points), label, each) for each, label in labels.items())
    return [
        are_bare and h("h3", sum_prompt(rules.boxes[next(iter(labels)).box])),
        h("div.points" + classes(worded=not are_bare), choices),
    ]


def points_button(
    action: Action, label: Child, placement: Placement, is_written: bool | None = None
) -> Html:
    """One score's button."""
    look = ".pill" + classes(zero=not (placement.points or placement.extra))
    return button(look, action, label, aria_pressed=is_written)
