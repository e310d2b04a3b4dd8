"""Setting up any position by hand."""

from typing import TYPE_CHECKING

from game.engine.card import Card
from game.engine.dice import FACES, ROLLS
from game.engine.position import fields_text, position_fields, possible_points, read_position
from game.engine.rules import RULES
from game.engine.state import State
from game.model.modes import Mark
from game.ui.dialog import Dialog
from game.ui.forms import labelled, rules_field, select, tabs
from game.ui.markup import Child, Html, button, h
from game.ui.names import box_name
from game.ui.text.words import _
from game.ui.tray import rolls_left_text

if TYPE_CHECKING:
    from game.ui.stage import Stage

_SOME_DICE = (1, 2, 3, 3, 6)
_MOST_EXTRAS = 12


class Screen(Dialog):
    """Starts from the board only if that has had help already: this is a hint by another door."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        game, state = stage.session.game, stage.scene.position()
        if not (state.dice and (Mark.HELPED in game.marks or game.state.over)):
            state = State((Card.empty(state.rules),), 0, _SOME_DICE, ROLLS - 1)
        self._cards = [
            state.card,
            *(state.cards[1 - state.seat :][:1] if len(state.cards) == 2 else ()),
        ]
        self._dice, self._rolls_left = list(state.dice), state.rolls_left
        self._editing = 0

    def title(self) -> str:
        return _("Analysis board")

    def body(self) -> Child:
        faces = {str(face): str(face) for face in FACES}
        dice = (
            select("face", slot, faces, face, aria_label=_("Die {number}", number=slot + 1))
            for slot, face in enumerate(self._dice)
        )
        left = {str(n): rolls_left_text(n) for n in reversed(range(ROLLS))}
        whose = {"0": _("Your card"), "1": _("Opponent's card")}
        return [
            rules_field("rules", self._cards[0].rules.id),
            h("div.faces", dice, role="group", aria_label=_("Dice")),
            tabs("rolls_left", _("Rolls left"), left, self._rolls_left),
            tabs("edit", _("Scorecard"), whose, self._editing),
            self._card_fields(),
            self._editing == 1 and button(".pill", "alone", _("No opponent")),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", "analyse", _("Show the best moves"))

    def on_rules(self, _arg: str, rules_id: str) -> None:
        rules = RULES[rules_id]
        self._cards = [
            card._replace(rules=rules, extras=card.extras * bool(rules.extra_bonus))
            if card.rules.boxes is rules.boxes
            else Card.empty(rules)
            for card in self._cards
        ]

    def on_face(self, slot: str, face: str) -> None:
        self._dice[int(slot)] = int(face)

    def on_rolls_left(self, left: str) -> None:
        self._rolls_left = int(left)

    def on_edit(self, seat: str) -> None:
        self._editing = int(seat)
        if self._editing == len(self._cards):
            self._cards.append(self._cards[0])

    def on_alone(self, _arg: str) -> None:
        self._cards, self._editing = self._cards[:1], 0

    def on_points(self, box: str, points: str) -> None:
        card = self._cards[self._editing]
        written = list(card.points)
        written[int(box)] = int(points) if points else None
        self._cards[self._editing] = card._replace(points=tuple(written))

    def on_extras(self, _arg: str, count: str) -> None:
        self._cards[self._editing] = self._cards[self._editing]._replace(extras=int(count))

    async def on_analyse(self, _arg: str) -> None:
        self.stage.notices.clear_passing()
        fields = position_fields(State(tuple(self._cards), 0, tuple(self._dice), self._rolls_left))
        read_position(fields)  # Refuses an impossible position, with the cause.
        await self.stage.navigation.follow(fields_text(fields))

    def _card_fields(self) -> Html:
        card = self._cards[self._editing]
        rules = card.rules

        def box_field(box: int) -> Html:
            choices = {"": "–"} | {
                str(points): str(points) for points in possible_points(rules, box)
            }
            value = "" if card.points[box] is None else card.points[box]
            return labelled(box_name(rules.boxes[box].id), select("points", box, choices, value))

        counts = {str(n): str(n) for n in range(_MOST_EXTRAS + 1)}
        extras = labelled(_("Extra Yahtzees"), select("extras", "", counts, card.extras))
        return h(
            "div.two-columns",
            h("div", map(box_field, rules.upper), bool(rules.extra_bonus) and extras),
            h("div", map(box_field, rules.lower)),
        )
