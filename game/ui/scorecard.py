"""The paper scorecard: two tables, with a column for each player."""

from collections.abc import Iterable

from game.engine.card import Card
from game.engine.rules import Rules
from game.ui.board import Board
from game.ui.icons import icon
from game.ui.markup import Child, Html, button, clipped, h, join, unseen
from game.ui.names import box_name, box_need, five_alike_name
from game.ui.text.words import _, ngettext, number, remembered

# The roles repeat the tags' own, which some browsers drop when a table is laid out with flex.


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
        ".mover" * (seat == mover) + ".far" * (seat != board.viewed) + ".robot" * (not player.human)
        for seat, player in enumerate(board.players)
    )

    def row(box: int) -> Html:
        box_id = rules.boxes[box].id
        cells = [
            _cell(
                seat,
                box_id,
                card.points[box],
                offers.get(box) if seat == mover else None,
                looks[seat],
                board.names[seat] if len(looks) > 1 else "",
                "marked"
                if seat == mover and box_id == board.marked_box
                else "fresh" * (board.fresh == (seat, box_id)),
                board.editable and (seat == mover or card.points[box] is not None),
            )
            for seat, card in enumerate(state.cards)
        ]
        return _box_row(_label(rules, box, state.seat if box in offers else None), *cells)

    upper = [*map(row, rules.upper), _upper_rows(state.cards, looks)]
    lower = [*map(row, rules.lower), _extras_row(state.cards, looks)]
    return join(
        _table(_("Upper section"), board.names, looks, upper),
        _table(_("Lower section"), board.names, looks, lower),
    )


def _table(title: str, names: tuple[str, ...], looks: tuple[str, ...], rows: list[Html]) -> Html:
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


@remembered(128)
def _label(rules: Rules, index: int, offered_to: int | None) -> Html:
    """A box's name and need. While the box is offered, a tap here scores it as well."""
    box = rules.boxes[index]
    return h(
        "th.label",
        icon(f"die{box.face}" if box.face else box.id),
        h("span", h("b", box_name(box.id)), " ", h("small", box_need(rules, index))),
        scope="row",
        role="rowheader",
        data_action=None if offered_to is None else "box",
        data_arg=None if offered_to is None else f"{offered_to} {box.id}",
    )


@remembered(1024)
def _cell(
    seat: int,
    box_id: str,
    written: int | None,
    offer: int | None,
    look: str,
    owner: str,
    mark: str,
    editable: bool,
) -> Html:
    name, points = box_name(box_id), written if offer is None else offer
    if offer is not None:
        status = "offered"
        label = ngettext("Score {n} point in {box}", "Score {n} points in {box}", offer, box=name)
    else:
        status = "open" if written is None else "filled"
        label = _("{box}: open", box=name) if written is None else f"{name}: {written}"
        label = f"{owner}, {label}" if owner else label
    if mark == "marked":
        label = _("{label}, suggested", label=label)
    enabled = editable or offer is not None
    cell = button(
        f".cell.{mark}" if mark else ".cell",
        "box",
        h("span", points),
        arg=f"{seat} {box_id}",
        enabled=enabled,
        tabindex=None if enabled else -1,
        aria_label=label,
        data_seat=seat,
        data_box=box_id,
        data_status=status,
        data_points=points,
    )
    return h(f"td.seat{look}", cell, role="cell")


def _sum_row(
    kind: str, label: Child, looks: tuple[str, ...], cells: Iterable[tuple[int, Child]]
) -> Html:
    totals = (
        h(f"td.seat{look}", shown, role="cell", data_seat=seat, data_total=kind, data_points=points)
        for seat, (look, (points, shown)) in enumerate(zip(looks, cells, strict=True))
    )
    return h(
        f"tr.sum.{kind}", h("th.label", label, scope="row", role="rowheader"), totals, role="row"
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
    row = _sum_row("yahtzee-bonus", label, looks, cells)
    return row if rules.extra_bonus else Html(row.replace("<tr ", "<tr hidden ", 1))


def _not_yet() -> Html:
    return join(h("span", "–", aria_hidden=True), unseen(_("not yet")))
