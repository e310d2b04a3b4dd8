"""Who is across the table: the rival's place, and before the first roll the choice of another."""

from game.engine.record import Player
from game.engine.rules import Rules
from game.strategy.evaluators import evaluator
from game.ui.actions.page import PlayRival
from game.ui.board.view import Board
from game.ui.text.names import level_name
from game.ui.text.rivals import rival_name
from game.ui.text.words import _, cached_per_language
from game.ui.widgets.badges import proper_name, tint
from game.ui.widgets.faces import Mood, face
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import NOTHING, Html, button, h, join


def rival_place(board: Board) -> Html:
    """The face and name of the rival who speaks or plays, or else who played last."""
    count, said = len(board.players), board.latest.reaction
    seats = [(board.state.seat - back) % count for back in range(count)]
    rivals = [seat for seat in seats if not board.players[seat].human]
    if not rivals:
        return NOTHING
    seat = said.seat if said and said.words else rivals[0]
    return _place(tint(board.players[seat], seat), board.names[seat], board.mood(seat))


def rival_choice(board: Board) -> Html:
    """Solo and the rivals, one tap each."""
    return _choice(board.players, board.state.rules) if board.controls.can_pick_rival else NOTHING


@cached_per_language(16)
def _place(head: str, name: str, mood: Mood) -> Html:
    return join(face(head, mood), h("p", proper_name(name)))


@cached_per_language(1)
def _choice(players: tuple[Player, ...], rules: Rules) -> Html:
    chosen = next((player.kind for player in players if not player.human), "")

    def pick(level: str, art: Html, label: str, full_label: str | None = None) -> Html:
        return button(
            ".pick",
            PlayRival(level),
            art,
            h("span", label),
            aria_label=full_label,
            aria_pressed=level == chosen,
            data_level=level,
        )

    names = {level: level_name(level, rules) for level in evaluator(rules).levels}
    return join(
        pick("", icon("person"), _("Solo")),
        (
            pick(level, face(level), name, f"{name}: {rival_name(level)}")
            for level, name in names.items()
        ),
    )
