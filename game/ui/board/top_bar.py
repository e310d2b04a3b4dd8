"""The menu button, each player's total, and the round."""

from typing import NamedTuple

from game.engine.card import Card
from game.engine.record import Player
from game.ui.actions.board import ViewSeat
from game.ui.actions.page import DialogName, OpenDialog
from game.ui.board.view import Board
from game.ui.text.names import level_name
from game.ui.text.words import _, number, percent, remembered
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, classes, clipped, h, join, unseen


class _Bar(NamedTuple):
    """All that the bar shows, which changes far less often than the board."""

    players: tuple[Player, ...]
    names: tuple[str, ...]
    cards: tuple[Card, ...]
    mover: int | None
    viewed: int
    chances: tuple[float, ...]
    label: str


def top_bar(board: Board) -> Html:
    """The bar as it stands."""
    bar = _Bar(
        board.players,
        board.names,
        board.state.cards,
        mover=None if board.state.over else board.state.seat,
        viewed=board.viewed,
        chances=board.chances,
        label=board.label,
    )
    return _top_bar(bar)


@remembered(1)
def _top_bar(bar: _Bar) -> Html:
    rounds = len(bar.cards[0].points)
    now = rounds if bar.mover is None else bar.cards[bar.mover].turns_played + 1
    counter = h(
        "span", h("small", _("Round")), h("b", now, h("small", f"/{rounds}")), aria_hidden=True
    )
    said = _("Round {now} of {rounds}", now=now, rounds=rounds)
    menu = OpenDialog(DialogName.MENU)
    return join(
        button(".round-button", menu, icon("menu"), id="menu", aria_label=_("Menu")),
        h("div.chips", (_chip(bar, seat) for seat in range(len(bar.players)))),
        h("p.round", counter, unseen(f"{bar.label}, {said}" if bar.label else said), id="round"),
    )


def _chip(bar: _Bar, seat: int) -> Html:
    player, name, total = bar.players[seat], bar.names[seat], bar.cards[seat].total
    level = level_name(player.kind)
    note = "" if player.human or level in name else level
    content = join(
        h("span.who", h("b", clipped(name)), note and " ", note and h("small", note)),
        " ",
        h("span.total", number(total), data_seat=seat, data_total="grand", data_points=total),
        bool(bar.chances) and _meter(bar.chances[seat]),
        seat == bar.mover and unseen(", " + _("to play")),
    )
    look = ".chip" + classes(mover=seat == bar.mover, robot=not player.human)
    if len(bar.players) <= 2:
        return h(f"div{look}", content)
    return button(look, ViewSeat(seat), content, aria_pressed=seat == bar.viewed, title=name)


def _meter(chance: float) -> Html:
    return h(
        "span.meter",
        h("progress", max=1, value=f"{chance:.3f}", aria_hidden=True),
        unseen(", " + _("chance of winning") + " "),
        h("small", percent(chance)),
    )
