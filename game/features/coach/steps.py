"""Stepping through a reviewed game's decisions on the board."""

from itertools import starmap

from game.engine.dice import NONE_HELD, holding
from game.engine.state import Keep, State
from game.features.coach.decisions import DecisionScene, Players
from game.features.coach.hint_panel import copy_button, suggesting
from game.features.coach.verdicts import decision_sentence, grade_name, rough_points, situation
from game.strategy.coach.review import Decision
from game.ui.actions.codec import Action
from game.ui.board.panels import panel
from game.ui.board.view import Board, Controls, DiceRow, LatestTurns
from game.ui.context import Context
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, classes, h, join

_TALLEST = 12  # Points.


class StepOn(Action):
    """Go this many decisions on, or back."""

    repeatable = True
    by: int


class BackToReview(Action):
    pass


class StepScene(DecisionScene):
    """One decision of a review on the board, with the move made and the better one."""

    def __init__(
        self, ctx: Context, players: Players, decisions: list[Decision], index: int
    ) -> None:
        super().__init__(ctx, players, _("Review"))
        self._decisions = decisions
        self._index = index

    def position(self) -> State:
        return self._decisions[self._index].state

    def compose(self) -> Board:
        decision = self._decisions[self._index]
        move, state = decision.move, decision.state
        held = holding(state.dice, move.faces) if isinstance(move, Keep) else NONE_HELD
        dice = DiceRow(state.dice, held)
        steps = _steps(self._index + 1, len(self._decisions))
        said = panel(
            h("p.step", situation(state), " ", _grade(decision)),
            _cost_strip(self._decisions, self._index),
            h("div.said", h("p", self._why()), copy_button()),
        )
        best = move if decision.grade in ("best", "to-win") else decision.best
        return self.bare_board()._replace(
            dice=dice,
            latest=LatestTurns(None if isinstance(move, Keep) else (state.seat, move.box)),
            controls=Controls(review=BackToReview(), instead_of_roll=steps),
            beside=suggesting(said, best, dice),
        )

    def sentence(self) -> str:
        decision = self._decisions[self._index]
        return f"{situation(decision.state)}. {_grade_text(decision)}. {self._why()}"

    def handle(self, action: Action) -> None:
        match action:
            case StepOn(by):
                self._index = max(0, min(self._index + by, len(self._decisions) - 1))
                self.say(self.sentence())
            case BackToReview():
                self.ctx.router.back()
            case _:
                super().handle(action)

    def _why(self) -> str:
        decision = self._decisions[self._index]
        bonuses = self.ctx.tables.loaded_bonuses.get(decision.state.rules)
        return decision_sentence(decision, bonuses)


def _grade_text(decision: Decision) -> str:
    if decision.grade == "best":
        return _("The best move")
    return _(
        "{grade}: cost {points}", grade=grade_name(decision), points=rough_points(decision.lost)
    )


def _grade(decision: Decision) -> Html:
    return h("b.faulty" if decision.faulty else "b", _grade_text(decision))


def _cost_strip(decisions: list[Decision], index: int) -> Html:
    """The whole game, with a bar for each decision that is as tall as its cost."""

    def bar(place: int, decision: Decision) -> Html:
        height = 1 + min(round(decision.lost), _TALLEST - 1)
        look = classes(faulty=decision.faulty, now=place == index)
        return h(f"rect{look}", x=place + 0.15, y=_TALLEST - height, width=0.7, height=height)

    return h(
        "svg.cost-strip",
        h("rect.here", x=index, width=1, height=_TALLEST),
        starmap(bar, enumerate(decisions)),
        viewBox=f"0 0 {len(decisions)} {_TALLEST}",
        preserveAspectRatio="none",
        aria_hidden=True,
    )


def _steps(number: int, count: int) -> Html:
    back = join(icon("back"), h("span", _("Previous")))
    place = h("small", _("{number} of {count}", number=number, count=count))
    onward = join(h("b", _("Next")), " ", place)
    return join(
        button(".side-button", StepOn(-1), back, enabled=number > 1, id="earlier"),
        button(".main-button", StepOn(1), onward, enabled=number < count, id="later"),
    )
