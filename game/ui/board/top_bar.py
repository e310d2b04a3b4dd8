"""The menu button, each player's total, and the scene's own button."""

from typing import NamedTuple

from game.engine.record import Player
from game.ui.actions.board import ViewSeat
from game.ui.actions.page import OpenScreen
from game.ui.board.view import Board
from game.ui.registry import ScreenName
from game.ui.text.initials import initials
from game.ui.text.names import level_name
from game.ui.text.words import _, cached_per_language, number, percent
from game.ui.widgets.badges import badge, name_or_initials
from game.ui.widgets.counting import counting
from game.ui.widgets.faces import Mood
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, classes, h, join, unseen


class _Chip(NamedTuple):
    """All that is shown of one player, which changes far less often than the board."""

    seat: int
    player: Player
    name: str
    initials: str
    level: str
    mood: Mood
    total: int
    gained: int
    chance: float | None
    moves: bool
    is_compact: bool
    viewed: bool | None
    """None where all columns are always in sight."""


def top_bar(board: Board) -> Html:
    """The bar as it stands."""
    state, letters = board.state, initials(board.players, board.names)
    filled, gained = board.latest.filled, board.latest.gained
    chips = tuple(
        _Chip(
            seat,
            player,
            board.names[seat],
            letters[seat],
            level_name(player.kind, state.rules) if player.computer else "",
            board.mood(seat),
            state.cards[seat].total,
            gained=gained if filled and filled[0] == seat else 0,
            chance=board.chances[seat] if board.chances else None,
            moves=seat == state.seat and not state.over,
            is_compact=len(letters) > 2,
            viewed=seat == board.viewed if len(letters) > (1 if board.has_columns else 2) else None,
        )
        for seat, player in enumerate(board.players)
    )
    return _top_bar(
        chips,
        board.corner,
        is_assuming=bool(board.chances) and not state.over,
    )


@cached_per_language(1)
def _top_bar(chips: tuple[_Chip, ...], corner: Html, *, is_assuming: bool) -> Html:

    menu = OpenScreen(ScreenName.MENU)
    return join(
        button(".round-button", menu, icon("menu"), id="menu", aria_label=_("Menu")),
        h("div.chips", map(_chip, chips)),
        corner,
        is_assuming and h("small.assumption", _("Chances of winning, if all play perfectly")),
    )


@cached_per_language(24)
def _chip(chip: _Chip) -> Html:
    seat, player, total = chip.seat, chip.player, chip.total
    shown = counting(total - chip.gained, total) if chip.gained else number(total)
    content = join(
        badge(player, seat, chip.mood),
        h(
            "span.who",
            name_or_initials(player, chip.name, chip.initials),
            chip.level and [" ", h("small", chip.level)],
        ),
        " ",
        h("span.total", shown, data_seat=seat, data_total="grand", data_points=total),
        chip.chance is not None and _meter(chip.chance),
        chip.moves and h("span.unseen.to-play", ", " + _("to play")),
    )
    look = ".chip" + classes(mover=chip.moves, robot=player.computer, compact=chip.is_compact)
    if chip.viewed is None:
        return h(f"div{look}", content)
    return button(look, ViewSeat(seat), content, aria_pressed=chip.viewed, title=chip.name)


def _meter(chance: float) -> Html:
    return h(
        "span.meter",
        h("progress", max=1, value=f"{chance:.3f}", aria_hidden=True),
        unseen(", " + _("chance of winning") + " "),
        h("small", percent(chance)),
    )
