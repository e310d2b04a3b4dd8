"""What tells players apart at a glance: a colour, and initials or a face."""

from game.engine.record import Player
from game.ui.widgets.faces import Mood, face
from game.ui.widgets.markup import Html, h


def tint(player: Player, seat: int) -> str:
    """The name of a player's colour: a person has their seat's, and a rival its own."""
    return str(seat) if player.human else player.kind


def badge(player: Player, seat: int, initials: str, mood: Mood = Mood.CALM) -> Html:
    """The player's mark. It stands beside their name, so a screen reader passes over it."""
    return h(
        "span.badge",
        not player.human and face(player.kind, mood),
        h("span", initials),
        data_tint=tint(player, seat),
        aria_hidden=True,
    )
