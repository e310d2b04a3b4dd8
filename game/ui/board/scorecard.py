"""The paper scorecard: two sections, with a column for each player."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.card import Card
from game.engine.rules import Rules
from game.ui.actions.board import ScoreBox
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenEntry
from game.ui.board.view import Board
from game.ui.text.names import box_name, box_need, five_alike_name
from game.ui.text.words import _, ngettext, number, remembered
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, acting, button, classes, clipped, h, join, unseen

# The roles repeat the tags' own, which some browsers drop when a table is laid out with flex.


class _Cell(NamedTuple):
    """One box of one player."""

    seat: int
    box_id: str
    written: int | None
    offer: int | None
    look: str
    owner: str
    mark: str
    editable: bool


def scorecard(board: Board) -> Html:
    """The card as it stands. Holding a die does not change it, so that is left out of the key."""
    return _scorecard(
        Board(
            board.players,
            board.names,
            board.state,
            "",
            viewed=board.viewed,
            marked_box=board.marked_box,
            asked_box=board.asked_box,
            fresh=board.fresh,
            can_score=board.can_score,
            editable=board.editable,
        )
    )


@remembered(1)
def _scorecard(board: Board) -> Html:
    state, rules = board.state, board.state.rules
    offers = {p.box: p.points for p in state.placements} if board.can_score else {}
    mover = None if state.over else state.seat
    looks = tuple(
        classes(mover=seat == mover, far=seat != board.viewed, robot=not player.human)
        for seat, player in enumerate(board.players)
    )

    def row(box: int) -> Html:
        box_id = rules.boxes[box].id
        cells = [
            _Cell(
                seat,
                box_id,
                written=card.points[box],
                offer=offers.get(box) if seat == mover else None,
                look=looks[seat],
                owner=board.names[seat] if len(looks) > 1 else "",
                mark=_mark(board, seat, box_id),
                editable=board.editable
                and (card.points[box] is not None or (seat == mover and not state.dice)),
            )
            for seat, card in enumerate(state.cards)
        ]
        label = _label(rules, box, state.seat, offers.get(box))
        return _box_row(label, *map(_cell, cells))

    upper = [*map(row, rules.upper), _upper_rows(state.cards, looks)]
    lower = [*map(row, rules.lower), _extras_row(state.cards, looks)]
    return join(
        _section(_("Upper section"), board.names, looks, upper),
        _section(_("Lower section"), board.names, looks, lower),
    )


def _mark(board: Board, seat: int, box_id: str) -> str:
    """The class that sets a cell apart, if one does."""
    if seat == board.state.seat and box_id == board.marked_box:
        return "marked"
    if seat == board.state.seat and box_id == board.asked_box:
        return "asked"
    return "fresh" if board.fresh == (seat, box_id) else ""


def _section(title: str, names: tuple[str, ...], looks: tuple[str, ...], rows: list[Html]) -> Html:
    body = h("tbody", Html("".join(rows)), role="rowgroup")
    return h("table", _head(title, names, looks), body, role="table", aria_label=title)


@remembered(24)
def _head(title: str, names: tuple[str, ...], looks: tuple[str, ...]) -> Html:
    columns = (
        h(
            f"th.seat{look}",
            ".robot" in look and icon("robot"),
            clipped(name),
            scope="col",
            role="columnheader",
        )
        for name, look in zip(names, looks, strict=True)
    )
    corner = h("th.label", clipped(title), scope="col", role="columnheader")
    return h("thead", h("tr", corner, columns, role="row"), role="rowgroup")


@remembered(128)
def _box_row(*cells: Html) -> Html:
    return h("tr.box", *cells, role="row")


@remembered(512)
def _label(rules: Rules, index: int, seat: int, offer: int | None) -> Html:
    """A box's name and need. While the box is offered, a tap here scores it as well."""
    box = rules.boxes[index]
    return h(
        "th.label",
        icon(f"die{box.face}" if box.face else box.id),
        h("span", h("b", box_name(box.id)), " ", h("small", box_need(rules, index))),
        scope="row",
        role="rowheader",
        **acting(None if offer is None else ScoreBox(seat, box.id, offer)),
    )


@remembered(1024)
def _cell(cell: _Cell) -> Html:
    name, offer, written = box_name(cell.box_id), cell.offer, cell.written
    action: Action | None
    if offer is not None:
        status, action = "offered", ScoreBox(cell.seat, cell.box_id, offer)
        label = ngettext("Score {n} point in {box}", "Score {n} points in {box}", offer, box=name)
    else:
        status = "open" if written is None else "filled"
        action = OpenEntry(cell.seat, cell.box_id) if cell.editable else None
        label = _("{box}: open", box=name) if written is None else f"{name}: {written}"
        label = f"{cell.owner}, {label}" if cell.owner else label
    points = written if offer is None else offer
    content = button(
        f".cell.{cell.mark}" if cell.mark else ".cell",
        action,
        h("span", points),
        tabindex=None if action else -1,
        aria_label=_("{label}, suggested", label=label) if cell.mark == "marked" else label,
        data_seat=cell.seat,
        data_box=cell.box_id,
        data_status=status,
        data_points=points,
    )
    return h(f"td.seat{cell.look}", content, role="cell")


def _sum_row(
    kind: str,
    label: Child,
    looks: tuple[str, ...],
    cells: Iterable[tuple[int, Child]],
    *,
    hidden: bool = False,
) -> Html:
    totals = (
        h(f"td.seat{look}", shown, role="cell", data_seat=seat, data_total=kind, data_points=points)
        for seat, (look, (points, shown)) in enumerate(zip(looks, cells, strict=True))
    )
    return h(
        f"tr.sum.{kind}",
        h("th.label", label, scope="row", role="rowheader"),
        totals,
        role="row",
        hidden=hidden,
    )


@remembered(8)
def _upper_rows(cards: tuple[Card, ...], looks: tuple[str, ...]) -> Html:
    rules = cards[0].rules
    target = rules.upper_target

    def progress(card: Card) -> Html:
        bar = h("progress", max=target, value=min(card.upper, target), aria_hidden=True)
        return join(h("span", card.upper, h("small", f"/{target}")), bar)

    def bonus(card: Card) -> Child:
        if card.upper_bonus:
            return h("b.earned", number(card.upper_bonus, signed=True))
        return _not_yet() if card.bonus_in_reach else 0

    need = _("+{bonus} at {target}", bonus=rules.upper_bonus, target=target)
    bonus_label = h("span", h("b", _("Bonus")), " ", h("small", need))
    return join(
        _sum_row(
            "upper", h("span", h("b", _("Sum"))), looks, [(c.upper, progress(c)) for c in cards]
        ),
        _sum_row("upper-bonus", bonus_label, looks, [(c.upper_bonus, bonus(c)) for c in cards]),
    )


@remembered(8)
def _extras_row(cards: tuple[Card, ...], looks: tuple[str, ...]) -> Html:
    """Rules without this bonus keep the row, out of sight, for programs that read its zero."""
    rules = cards[0].rules
    name = _("{five_alike} bonus", five_alike=five_alike_name(rules))
    label = h("span", h("b", name), " ", h("small", _("+{bonus} each", bonus=rules.extra_bonus)))
    cells = [
        (c.extra_bonus, h("b.earned", f"+{c.extra_bonus}") if c.extras else _not_yet())
        for c in cards
    ]
    return _sum_row("yahtzee-bonus", label, looks, cells, hidden=not rules.extra_bonus)


def _not_yet() -> Html:
    return join(h("span", "–", aria_hidden=True), unseen(_("not yet")))
