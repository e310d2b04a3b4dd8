"""Two games on the same dice: the rounds in which they parted, and both cards."""

from game.engine.card import Card
from game.engine.dice import kept
from game.engine.record import Record
from game.engine.state import Event, Roll
from game.model.races import DifferingRound, differing_rounds
from game.ui.text.names import all_alike_name, box_name, spoken
from game.ui.text.outcome import differences_line
from game.ui.text.words import _
from game.ui.widgets.forms import grid
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Child, Html, classes, h

_SHOWN_FIRST = 3


def comparison(both: Record, names: tuple[str, ...]) -> Child:
    """For a finished game with the two in its seats."""
    return [
        h("h3", differences_line(both)),
        _rounds(both, names),
        h("h3", _("Both cards")),
        _cards(both.state.cards, names),
    ]


def _rounds(both: Record, names: tuple[str, ...]) -> Child:
    """Those that made most difference come first."""
    rounds = sorted(differing_rounds(both), key=lambda differing: -differing.swing)
    first, rest = rounds[:_SHOWN_FIRST], sorted(rounds[_SHOWN_FIRST:])
    more = h("ol.mistake-cards", (_round(each, names) for each in rest))
    return [
        bool(rest) and h("p.note", _("These made the most difference:")),
        bool(first) and h("ol.mistake-cards", (_round(each, names) for each in first)),
        bool(rest) and h("details", h("summary", _("The other rounds")), more),
    ]


def _round(differing: DifferingRound, names: tuple[str, ...]) -> Html:
    opening = differing.turns[0][0]
    dice = isinstance(opening, Roll) and small_dice(tuple(sorted(opening.faces)))
    sides = (
        h(
            "div" + classes(better=gain > min(differing.gains)),
            h("dt", name),
            h("dd", _turn(turn, gain)),
        )
        for name, turn, gain in zip(names, differing.turns, differing.gains, strict=True)
    )
    situation = h("p.situation", h("b", _("Round {round}", round=differing.round)), dice)
    return h("li.mistake-card.parting", situation, h("dl", sides))


def _turn(turn: list[Event], gain: int) -> Child:
    """What was kept at each roll, and where the dice ended."""
    rolls, last = [event for event in turn if isinstance(event, Roll)], turn[-1]
    keeps = [spoken(kept(roll.faces, roll.held)) or _("nothing") for roll in rolls[1:]]
    how = _("kept {0}").format(keeps[0]) if keeps else _("did not roll again")
    for later in keeps[1:]:
        how = _("{first}, then {second}", first=how, second=later)
    box = "" if isinstance(last, Roll) else box_name(last.box)
    return [
        h("span", _("{points} in {box}", points=gain, box=box)),
        " ",
        small_dice(tuple(sorted(rolls[-1].faces))),
        " ",
        h("small", how),
    ]


def _cards(cards: tuple[Card, ...], names: tuple[str, ...]) -> Html:
    rules = cards[0].rules

    def row(name: str, points: list[int]) -> list[Child]:
        return [name, *(h("b.earned", n) if n > min(points) else n for n in points)]

    def box_row(box: int) -> list[Child]:
        return row(box_name(rules.boxes[box].id), [card.points[box] or 0 for card in cards])

    rows = [*map(box_row, rules.upper), row(_("Bonus"), [card.upper_bonus for card in cards])]
    rows += map(box_row, rules.lower)
    if any(card.extras for card in cards):
        name = _("{all_alike} bonus", all_alike=all_alike_name(rules))
        rows.append(row(name, [card.extra_bonus for card in cards]))
    return grid([_("Box"), *names], [*rows, row(_("Total"), [card.total for card in cards])])
