"""The paper scorecard: two sections, with one column or more for each player."""

from typing import NamedTuple

from game.engine.boxes import kind_of
from game.engine.dice import Dice
from game.engine.record import Player
from game.engine.rules import Placement, Rules
from game.engine.state import State
from game.ui.actions.board import Explain, ScoreBox, ViewSeat
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreenAbout
from game.ui.board.sums import last_row, lower_rows, saved_row, upper_rows
from game.ui.board.view import Advice, Board, LatestTurns, Question
from game.ui.text.boxes import box_caption
from game.ui.text.initials import initials
from game.ui.text.names import box_name, spoken
from game.ui.text.words import _, cached_per_language, ngettext, pgettext
from game.ui.widgets.badges import badge, name_or_initials, tint
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import NOTHING, Html, button, classes, h, join, unseen

# The roles repeat the tags' own, which some browsers drop when a table is laid out with flex.


class _Cell(NamedTuple):
    """One box of one player."""

    seat: int
    box_id: str
    written: int | None
    offer: Placement | None
    look: str
    owner: str
    mark: str
    editing: Action | None
    """What a tap does on the score pad, unless points are on offer."""

    @property
    def element_id(self) -> str:
        return f"{self.box_id}-{self.seat}"


def scorecard(board: Board) -> dict[str, Html]:
    """The contents of its two tables."""
    # What does not change them is left out, so that a hold finds them in the cache.
    state, beside = board.state, board.beside
    saved = min(state.rolls_left, state.card.saved)
    points_at_box = isinstance(beside, (Advice, Question)) and beside.box
    return _scorecard(
        Board(
            board.players,
            board.names,
            state if board.controls.can_score else State(state.cards, state.seat, (), saved),
            "",
            latest=LatestTurns(board.latest.filled, rivals_dice=board.latest.rivals_dice),
            beside=beside if points_at_box else None,
            viewed=board.viewed,
            entry_screen=board.entry_screen,
            label=board.label,
            unranked_label=board.unranked_label,
            last_row=board.last_row,
        )
    )


def moved_up(rules: Rules) -> tuple[int, ...]:
    """The lower boxes that stand under the upper section, where the two would be too uneven."""
    upper, lower = rules.one_column.upper, rules.one_column.lower
    return lower[: max(len(lower) - len(upper) - 2, 0) // 2]


def filled_box(board: Board, seat: int, box_id: str) -> dict[str, Html]:
    """Only the box that has just been filled, by its element's id."""
    points = board.state.cards[seat].points[board.state.rules.index[box_id]]
    cell = _Cell(seat, box_id, points, offer=None, look="", owner="", mark="fresh", editing=None)
    return {cell.element_id: _cell_button(cell)}


@cached_per_language(1)
def _scorecard(board: Board) -> dict[str, Html]:
    state, rules = board.state, board.state.rules
    offers = {placement.box: placement for placement in state.placements}
    mover = None if state.over else state.seat
    scored = {
        kind_of(box): _rivals_dice(tint(board.players[seat], seat), board.names[seat], dice)
        for seat, box, dice in board.latest.rivals_dice
        if seat == board.viewed or not board.has_columns
    }
    looks = tuple(
        classes(
            mover=seat == mover,
            far=not _is_near(board, seat),
            robot=player.computer,
        )
        for seat, player in enumerate(board.players)
    )

    def row(first: int) -> Html:
        kind = rules.boxes[first].id
        cells = [
            _Cell(
                seat,
                rules.boxes[box].id,
                written=card.points[box],
                offer=offers.get(box) if seat == mover else None,
                look=looks[seat],
                owner=board.names[seat] if len(looks) > 1 else "",
                mark=_mark(board, seat, rules.boxes[box].id),
                editing=_editing(board, seat, box),
            )
            for seat, card in enumerate(state.cards)
            for box in rules.of_kind[kind]
        ]
        label = _label(rules, first, scored.get(kind, NOTHING))
        return _box_row(label, *map(_cell, cells))

    column, moved = rules.one_column, moved_up(rules)
    upper = [
        *map(row, column.upper),
        upper_rows(state.cards, looks),
        *map(row, moved),
        saved_row(state, looks) if rules.saves_rolls and not board.editable else NOTHING,
    ]
    lower = [
        *map(row, column.lower[len(moved) :]),
        lower_rows(state.cards, looks),
        last_row(board.last_row, rules, looks),
    ]
    title = join(pgettext("section", "Upper"))
    if board.has_columns:
        seats = _column_heads(board.players, board.names, looks, rules)
        title = join(badge(board.players[board.viewed], board.viewed), unseen(title))
    else:
        seats = _seat_heads(board.players, board.names, looks)
    return {
        "upper": _section(title, seats, upper),
        "lower": _section(_lower_title(board), seats, lower),
    }


def _is_near(board: Board, seat: int) -> bool:
    """Whether a seat's scores are shown even where there is no room for all."""
    if board.has_columns:
        return seat == board.viewed
    return (
        board.is_sheet
        or seat == board.viewed
        or (seat == board.state.seat and not board.state.over)
    )


def _lower_title(board: Board) -> Html:
    """What is special about the game, if anything is, takes the place of the section's name."""
    if board.unranked_label:
        return h("span", board.unranked_label, id="unranked")
    return h("span", board.label, id="mode") if board.label else join(pgettext("section", "Lower"))


def _editing(board: Board, seat: int, box: int) -> Action | None:
    """With all dice tapped in, a tap on someone else's open box gives the dice to them."""
    state = board.state
    if not board.entry_screen:
        return None
    card = state.cards[seat]
    if card.points[box] is None and box not in state.rules.usable(card.filled):
        return None
    if card.points[box] is not None or not state.dice:
        return OpenScreenAbout(board.entry_screen, f"{seat} {state.rules.boxes[box].id}")
    return None if seat == state.seat else ViewSeat(seat)


def _mark(board: Board, seat: int, box_id: str) -> str:
    """The class that sets a cell apart, if one does."""
    if seat == board.state.seat and box_id == board.pointed_at(Advice)[1]:
        return "marked"
    if seat == board.state.seat and box_id == board.pointed_at(Question)[1]:
        return "asked"
    return "fresh" if board.latest.filled == (seat, box_id) else ""


def _section(title: Html, seats: Html, rows: list[Html]) -> Html:
    body = h("tbody", Html("".join(rows)), role="rowgroup")
    return join(_head(title, seats), body)


@cached_per_language(24)
def _head(title: Html, seats: Html) -> Html:
    corner = h("th.label", title, scope="col", role="columnheader")
    return h("thead", h("tr", corner, seats, role="row"), role="rowgroup")


@cached_per_language(12)
def _seat_heads(
    players: tuple[Player, ...], names: tuple[str, ...], looks: tuple[str, ...]
) -> Html:
    letters = initials(players, names)
    return join(
        h(
            f"th.seat{looks[seat]}",
            [badge(player, seat), h("small", letters[seat], aria_hidden=True), unseen(names[seat])]
            if player.computer
            else name_or_initials(player, names[seat], letters[seat]),
            data_tint=tint(player, seat),
            scope="col",
            role="columnheader",
        )
        for seat, player in enumerate(players)
    )


@cached_per_language(12)
def _column_heads(
    players: tuple[Player, ...], names: tuple[str, ...], looks: tuple[str, ...], rules: Rules
) -> Html:
    return join(
        h(
            f"th.seat{looks[seat]}",
            unseen(names[seat] + " "),
            h("span.times", f"×{rules.times[first]}"),
            data_tint=tint(player, seat),
            scope="col",
            role="columnheader",
        )
        for seat, player in enumerate(players)
        for first in rules.columns
    )


@cached_per_language(8)
def _rivals_dice(colour: str, name: str, dice: Dice) -> Html:
    label = _("{name} ended on {dice}.", name=name, dice=spoken(dice))
    return h("span.scored", small_dice(tuple(sorted(dice)), label), data_tint=colour)


@cached_per_language(128)
def _box_row(*cells: Html) -> Html:
    return h("tr.box", *cells, role="row")


@cached_per_language(128)
def _label(rules: Rules, index: int, scored: Html) -> Html:
    """A box's name, over what it pays or a rival's dice. A tap on it explains the box."""
    box = rules.boxes[index]
    name = button(
        ".box-name",
        Explain(box.id),
        icon(f"die{box.face}" if box.face else box.id),
        h("span", h("b", box_name(box.id)), " ", scored or h("small", box_caption(box))),
        tabindex=None if index == 0 else -1,  # The arrow keys lead on to the others.
    )
    return h("th.label", name, scope="row", role="rowheader")


@cached_per_language(1024)
def _cell(cell: _Cell) -> Html:
    return h(f"td.seat{cell.look}", _cell_button(cell), role="cell", id=cell.element_id)


def _cell_button(cell: _Cell) -> Html:
    name, written = box_name(cell.box_id), cell.written
    offer, extra = (cell.offer.points, cell.offer.extra) if cell.offer else (None, 0)
    action: Action | None
    if offer is not None:
        status, action = "offered", ScoreBox(cell.seat, cell.box_id, offer)
        label = ngettext("Score {n} point in {box}", "Score {n} points in {box}", offer, box=name)
        label = _("{label}, and {bonus} more", label=label, bonus=extra) if extra else label
    else:
        status = "open" if written is None else "filled"
        action = cell.editing
        label = _("{box}: open", box=name) if written is None else f"{name}: {written}"
        label = f"{cell.owner}, {label}" if cell.owner else label
    points = written if offer is None else offer
    return button(
        f".cell.{cell.mark}" if cell.mark else ".cell",
        action,
        h("span", points, extra > 0 and h("small", f"+{extra}")),
        tabindex=None if action else -1,
        aria_label=_("{label}, suggested", label=label) if cell.mark == "marked" else label,
        data_seat=cell.seat,
        data_box=cell.box_id,
        data_status=status,
        data_points=points,
    )
