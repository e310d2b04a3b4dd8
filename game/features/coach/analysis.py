"""Setting up any position by hand."""

from functools import partial

from game.engine.card import Card
from game.engine.dice import FACES, ROLLS
from game.engine.position import fields_text, position_fields, possible_points, read_position
from game.engine.rules import RULES, Rules
from game.engine.state import State
from game.features.coach.links import hints_on_the_board
from game.model.marks import Mark
from game.ui.actions.codec import Action
from game.ui.context import Context
from game.ui.routing.screen import Screen
from game.ui.text.names import box_name, rolls_left_text
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, rules_field, select, tabs
from game.ui.widgets.markup import Child, Html, button, h

_SOME_DICE = (1, 2, 3, 3, 6)
_MOST_EXTRAS = 12


class SetRules(Action):
    rules: str


class SetFace(Action):
    slot: int
    face: int


class SetRollsLeft(Action):
    rolls_left: int


class EditCard(Action):
    """Show the player's card (seat 0) or the opponent's."""

    seat: int


class AddOpponent(Action):
    pass


class DropOpponent(Action):
    pass


class SetPoints(Action):
    box: int
    points: int | None


class SetExtras(Action):
    count: int


class Analyse(Action):
    pass


class AnalysisScreen(Screen):
    """The analysis board: a form for a card and dice, which opens like a position link."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._cards: list[Card] = []
        self._dice: list[int] = []
        self._rolls_left = self._editing = 0
        self._is_edited = False
        self._under_other_rules: dict[Rules, list[Card]] = {}

    def opened(self) -> None:
        """Start from the board, but only if that has had help: this is a hint by another door."""
        if self._is_edited:
            return
        game, state = self.game, self.ctx.router.position()
        is_own_turn = bool(state.dice) and self.ctx.router.scene.board().players[state.seat].human
        if not (is_own_turn and (Mark.HELPED in game.marks or game.state.over)):
            if self._cards:
                return
            state = State((Card.empty(state.rules),), 0, _SOME_DICE, ROLLS - 1)
        self._cards = [state.card]
        if len(state.cards) == 2:
            self._cards.append(state.cards[1 - state.seat])
        self._dice, self._rolls_left, self._editing = list(state.dice), state.rolls_left, 0

    def body(self) -> Child:
        faces = {face: str(face) for face in FACES}
        dice = (
            select(
                partial(SetFace, slot), faces, face, aria_label=_("Die {number}", number=slot + 1)
            )
            for slot, face in enumerate(self._dice)
        )
        left = {n: rolls_left_text(n) for n in reversed(range(ROLLS))}
        whose = {0: _("Your card"), 1: _("Opponent's card")}
        return [
            rules_field(SetRules, self._cards[0].rules.id),
            h("h3", _("Dice")),
            h("div.faces", dice, role="group", aria_label=_("Dice")),
            tabs(SetRollsLeft, _("Rolls left"), left, self._rolls_left),
            len(self._cards) > 1 and tabs(EditCard, _("Scorecard"), whose, self._editing),
            self._card_fields(),
            len(self._cards) == 1 and button(".pill", AddOpponent(), _("Add an opponent")),
            self._editing == 1 and button(".pill", DropOpponent(), _("No opponent")),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", Analyse(), _("Show the best moves"))

    def handle(self, action: Action) -> None:
        self._is_edited, card = True, self._cards[self._editing]
        match action:
            case SetRules(rules):
                self._change_rules(RULES[rules])
            case SetFace(slot, face):
                self._dice[slot] = face
            case SetRollsLeft(rolls_left):
                self._rolls_left = rolls_left
            case EditCard(seat):
                self._editing = seat
            case AddOpponent():
                self._cards, self._editing = [card, card], 1
            case DropOpponent():
                self._cards, self._editing = self._cards[:1], 0
            case SetPoints(box, points):
                written = (*card.points[:box], points, *card.points[box + 1 :])
                self._cards[self._editing] = card._replace(points=written)
            case SetExtras(count):
                self._cards[self._editing] = card._replace(extras=count)
            case Analyse():
                self.ctx.tasks.spawn(self._analyse())
            case _:
                super().handle(action)

    async def _analyse(self) -> None:
        fields = position_fields(State(tuple(self._cards), 0, tuple(self._dice), self._rolls_left))
        read_position(fields)  # Refuses an impossible position, with the cause.
        if await self.ctx.links.follow(fields_text(fields)):
            self._is_edited = False
            if hints := hints_on_the_board(self.ctx):
                hints.unfolded = True

    def _change_rules(self, rules: Rules) -> None:
        """What these rules have no place for is still there on the way back."""
        self._under_other_rules[self._cards[0].rules] = self._cards
        earlier = self._under_other_rules.get(rules, [])
        self._cards = [
            _under(earlier[seat] if seat < len(earlier) else Card.empty(rules), card)
            for seat, card in enumerate(self._cards)
        ]

    def _card_fields(self) -> Html:
        card = self._cards[self._editing]
        rules = card.rules

        def box_field(box: int) -> Html:
            scores: dict[int | None, str] = {None: "–"}
            scores |= {points: str(points) for points in possible_points(rules, box)}
            choice = select(partial(SetPoints, box), scores, card.points[box])
            return labelled(box_name(rules.boxes[box].id), choice)

        counts = {count: str(count) for count in range(_MOST_EXTRAS + 1)}
        extras = labelled(_("Extra Yahtzees"), select(SetExtras, counts, card.extras))
        return h(
            "div.two-columns",
            h("div", map(box_field, rules.upper), bool(rules.extra_bonus) and extras),
            h("div", map(box_field, rules.lower)),
        )


def _under(earlier: Card, card: Card) -> Card:
    """A card under the rules of an `earlier` one, which stands wherever the two games differ."""
    rules = earlier.rules
    same = dict(zip(card.rules.boxes, card.points, strict=True))
    points = tuple(map(same.get, rules.boxes, earlier.points))
    keeps_extras = rules.extra_bonus and card.rules.extra_bonus
    return Card(rules, points, card.extras if keeps_extras else earlier.extras)
