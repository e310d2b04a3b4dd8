"""The buttons on a result card that lead on from the game."""

from game.storage.stats.milestones import Milestone
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen
from game.ui.registry import ScreenName
from game.ui.text.milestones import colour_name, feat
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


def way(action: Action, art: Html, label: str, about: str) -> Html:
    """One such button."""
    return button(
        ".way", action, art, h("span", h("b", label), " ", h("small", about)), icon("next")
    )


def way_to_unlocked(milestones: list[Milestone]) -> Child:
    """The way to the colours that this game has unlocked."""
    if not milestones:
        return None
    latest = milestones[-1]
    colours = ", ".join([colour_name(each.colour) for each in milestones])
    return way(
        OpenScreen(ScreenName.MILESTONES),
        h(f"span.swatch.{latest.setting}", data_colour=latest.colour),
        _("Unlocked: {colours}", colours=colours),
        _("Reached: {feats}", feats=" · ".join(map(feat, milestones))),
    )
