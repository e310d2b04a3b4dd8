"""The analysis board's two screens: its set-up, and the points of one box."""

from game.engine.card import Card
from game.engine.rule_sets import RULES
from game.engine.rules import Placement, Rules
from game.engine.state import State
from game.features.coach.analysis import AnalysisScene, empty_position
from game.model.marks import Mark
from game.ui.actions.codec import Action
from game.ui.context import Context
from game.ui.routing.screen import Screen
from game.ui.screen_parts.points import EnterPoints, labels_of, points_button, points_grid
from game.ui.text.names import box_name
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, rules_field, select, tabs
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


class SetRules(Action):
    rules: str


class SetCards(Action):
    """Have one card, or an opponent's too."""

    count: int


class ClearBoard(Action):
    pass


class StartAnalysis(Action):
    pass


class EmptyBox(Action):
    pass


class SetExtras(Action):
    count: int


class AnalysisScreen(Screen):
    """The set-up of the analysis board."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._board = ctx.part(AnalysisScene)
        self._taken_from: State | None = None
        self._under_other_rules: dict[Rules, tuple[Card, ...]] = {}

    def opened(self) -> None:
        """Start from the board, but only if that has had help: this is a hint by another door."""
        game, scene, state = self.game, self.ctx.router.scene, self.ctx.router.position()
        is_own_turn = bool(state.dice) and scene.board().players[state.seat].human
        may_see = (Mark.HELPED in game.marks or game.state.over) and not state.rules.based_on
        if is_own_turn and may_see and scene is not self._board and state != self._taken_from:
            self._taken_from = state
            rival = state.cards[1 - state.seat :][:1] if len(state.cards) == 2 else ()
            self._board.change(state._replace(cards=(state.card, *rival), seat=0))

    def body(self) -> Child:
        draft = self._board.draft
        cards = {1: _("Your card alone"), 2: _("With an opponent")}
        is_clear = not (draft.dice or any(card.filled for card in draft.cards))
        return [
            h("p", _("Set up any card and dice, and see the best moves.")),
            rules_field(SetRules, draft.rules.id),
            tabs(SetCards, _("Scorecard"), cards, len(draft.cards)),
            not is_clear
            and button(".pill", ClearBoard(), icon("bin"), _("Start from an empty card")),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", StartAnalysis(), _("Set up the position"), id="start")

    def handle(self, action: Action) -> None:
        board, draft = self._board, self._board.draft
        match action:
            case SetRules(rules):
                cards, new = self._cards_under(RULES[rules]), RULES[rules]
                left = min(draft.rolls_left, new.most_rolls_left(cards[0].turns_played))
                board.change(State(cards, 0, draft.dice[: new.dice], left))
            case SetCards(count):
                board.change(draft._replace(cards=(*draft.cards, draft.card)[:count]))
            case ClearBoard():
                empty = empty_position(draft.rules)
                board.change(empty._replace(cards=empty.cards * len(draft.cards)))
                self.handle(StartAnalysis())
            case StartAnalysis():
                self.ctx.session.skip()  # A rival must not go on throwing dice behind it.
                self.ctx.router.detour(board, back_to=self.name)
            case _:
                super().handle(action)

    def _cards_under(self, rules: Rules) -> tuple[Card, ...]:
        """What these rules have no place for is still there on the way back."""
        cards = self._under_other_rules[self._board.draft.rules] = self._board.draft.cards
        earlier = (*self._under_other_rules.get(rules, ()), *[Card.empty(rules)] * len(cards))
        return tuple(map(_under, earlier, cards))


class BoxScreen(Screen):
    """The possible scores for one box of the analysis board. `about` has the seat and the box."""

    def opened(self) -> None:
        seat, self._box_id = self.about.split()
        self._seat, self._board, self.scroll = int(seat), self.ctx.part(AnalysisScene), 0

    def title(self) -> str:
        return box_name(self._box_id)

    def body(self) -> Child:
        card = self._card
        rules, box = card.rules, card.rules.index[self._box_id]
        scores = [Placement(box, points) for points in rules.possible_points(box)]
        counts = {count: str(count) for count in range(sum(rules.times))}

        def choice(action: Action, label: str, placement: Placement) -> Html:
            is_written = placement.points == card.points[box]
            return points_button(action, label, placement, is_written)

        return [
            points_grid(rules, labels_of(rules, scores), choice),
            box in rules.all_alike_boxes
            and card.armed
            and labelled(_("Extra Yahtzees"), select(SetExtras, counts, card.extras)),
            card.points[box] is not None
            and button(".pill.wide", EmptyBox(), icon("bin"), _("Erase this entry")),
        ]

    def handle(self, action: Action) -> None:
        match action:
            case EnterPoints(points):
                self._write(points)
            case EmptyBox():
                self._write(None)
            case SetExtras(count):
                self._board.change_card(self._seat, self._card._replace(extras=count))
            case _:
                super().handle(action)

    @property
    def _card(self) -> Card:
        return self._board.draft.cards[self._seat]

    def _write(self, points: int | None) -> None:
        card = self._card
        box = card.rules.index[self._box_id]
        card = card._replace(points=(*card.points[:box], points, *card.points[box + 1 :]))
        self._board.change_card(self._seat, card if card.armed else card._replace(extras=0))
        self.ctx.router.close()


def _under(earlier: Card, card: Card) -> Card:
    """A card under the rules of an `earlier` one, which stands wherever the two games differ."""
    rules = earlier.rules
    same = dict(zip(card.rules.boxes, card.points, strict=True))
    points = tuple(map(same.get, rules.boxes, earlier.points))
    keeps_extras = rules.extra_bonus and card.rules.extra_bonus
    return Card(rules, points, card.extras if keeps_extras else earlier.extras)
