"""What the board says when a box's name is tapped."""

from game.engine.boxes import ALL_ALIKE_KINDS, kind_of
from game.engine.card import Card
from game.engine.record import Record
from game.strategy import upper_plan
from game.ui.actions.board import BONUS
from game.ui.board.view import Board
from game.ui.notices import Lasts, Notice
from game.ui.text.boxes import bonus_rule, box_need, example, working
from game.ui.text.names import box_name
from game.ui.text.words import _
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Child, Html, h, join


class Explanation(Notice):
    """A box's example, or the player's own dice in it."""

    html: Html

    lasts = Lasts.UNTIL_A_MOVE

    def text(self) -> str:
        return self.html


def explanation(box_id: str, board: Board, record: Record) -> Explanation:
    """For the player's own card. Its filled boxes show their dice, if `record` has them."""
    seat = board.own_seat
    card = board.state.cards[seat]
    if box_id == BONUS:
        return Explanation(_bonus(card))
    box = card.rules.boxes[card.rules.index[box_id]]
    dice, lead = example(card.rules, box), _("For example:")
    points = box.points(dice)
    for filling in record.fillings if record.state.cards == board.state.cards else ():
        if (filling.seat, kind_of(filling.event.box)) == (seat, box_id) and filling.dice:
            dice, points = tuple(sorted(filling.dice)), filling.placement.points
            lead = _("Scored with:")
    shown = h("span.example", lead, " ", small_dice(dice), " ", working(box, dice, points))
    need = box_need(box)
    if card.rules.extra_bonus and box.kind in ALL_ALIKE_KINDS:
        need += " " + _("Another one can earn {bonus} more.", bonus=card.rules.extra_bonus)
    return Explanation(join(h("b", box_name(box_id)), " · ", need, " ", shown))


def _bonus(card: Card) -> Html:
    if len(card.columns) > 1:
        return join(bonus_rule(card.rules))
    counts = upper_plan.plan(card)
    way: Child = _("Bonus won!") if card.upper_bonus else _("The bonus is out of reach.")
    if counts:
        dice = [[" ", f"{count}×", small_dice((face,))] for face, count in counts.items()]
        way = [_("Earn it with"), dice]
    return join(bonus_rule(card.rules), " ", h("span.example", way))
