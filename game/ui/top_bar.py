"""The menu button, each player's total, and the round."""

from game.engine.card import Card
from game.engine.record import Player
from game.ui.board import Board
from game.ui.icons import icon
from game.ui.markup import Html, button, clipped, h, join, unseen
from game.ui.names import level_name
from game.ui.text.words import _, number, percent, remembered


def top_bar(board: Board) -> Html:
    """The bar as it stands."""
    state = board.state
    mover = None if state.over else state.seat
    return _top_bar(
        board.players, board.names, state.cards, mover, board.viewed, board.chances, board.label
    )


@remembered(1)
def _top_bar(
    players: tuple[Player, ...],
    names: tuple[str, ...],
    cards: tuple[Card, ...],
    mover: int | None,
    viewed: int,
    chances: tuple[float, ...],
    label: str,
) -> Html:
    def chip(seat: int) -> Html:
        player, total = players[seat], cards[seat].total
        level = level_name(player.kind)
        note = "" if player.human or level in names[seat] else level
        content = join(
            h("span.who", h("b", clipped(names[seat])), note and " ", note and h("small", note)),
            " ",
            h("span.total", number(total), data_seat=seat, data_total="grand", data_points=total),
            bool(chances) and _meter(chances[seat]),
            seat == mover and unseen(", " + _("to play")),
        )
        look = ".chip" + ".mover" * (seat == mover) + ".robot" * (not player.human)
        if len(players) <= 2:
            return h(f"div{look}", content)
        return button(
            look, "view", content, arg=seat, aria_pressed=seat == viewed, title=names[seat]
        )

    rounds = len(cards[0].points)
    now = rounds if mover is None else cards[mover].turns_played + 1
    counter = h(
        "span", h("small", _("Round")), h("b", now, h("small", f"/{rounds}")), aria_hidden=True
    )
    said = _("Round {now} of {rounds}", now=now, rounds=rounds)
    return join(
        button(".round-button", "open", icon("menu"), arg="menu", id="menu", aria_label=_("Menu")),
        h("div.chips", map(chip, range(len(players)))),
        h("p.round", counter, unseen(f"{label}, {said}" if label else said), id="round"),
    )


def _meter(chance: float) -> Html:
    return h(
        "span.meter",
        h("progress", max=1, value=f"{chance:.3f}", aria_hidden=True),
        unseen(", " + _("chance of winning") + " "),
        h("small", percent(chance)),
    )
