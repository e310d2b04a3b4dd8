"""The review of a finished game: what happened in a sentence, and what to learn from it."""

from game.features.coach.decisions import DecisionScene, Players
from game.features.coach.drills import Drill, start_drill
from game.features.coach.findings import GameReview
from game.features.coach.margin import opening
from game.features.coach.mistake_card import mistake_card
from game.features.coach.puzzle import Lesson, PuzzleScene
from game.features.coach.review_details import FoldDetails, StepFrom, details
from game.features.coach.steps import StepScene
from game.features.coach.verdicts import estimate_note
from game.model.game import Game
from game.model.marks import Mark
from game.model.origins import can_be_reviewed
from game.strategy.coach.drills import Problem
from game.strategy.coach.habits import habits_in
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.routing.screen import Screen
from game.ui.text.ranking import caveats_line
from game.ui.text.words import _
from game.ui.widgets.forms import chart_width, labelled, select, tabs, waiting
from game.ui.widgets.markup import Child, button, h

_CARDS = 3


class ReviewSeat(Action):
    seat: int


class TryAgain(Action):
    """Pose the costliest decisions as puzzles, from this one."""

    card: int


class ReviewScreen(Screen):
    """The Review screen, which opens on the reader's own game."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._chosen: int | None = None
        self._unfolded = False
        self._begin_with(self.game)

    @property
    def applies(self) -> bool:
        return can_be_reviewed(self.game.origin, self.game.state.rules)

    @property
    def is_loaded(self) -> bool:
        return bool(self._found.seats) and self._found.is_graded

    def opened(self) -> None:
        game = self.game
        if game.ranked:
            self.ctx.session.mark(Mark.JUDGED)
        if (game.id, game.shown) != (self._found.game.id, self._found.record):
            self._begin_with(game)
        self.ctx.router.game_scene.viewed = self._seat
        self.load()

    def load(self) -> None:
        if not self._found.is_whole:
            self.ctx.tasks.spawn(
                self._found.work_out(self.ctx.games, self.ctx.tables, self.ctx.tasks)
            )

    def title(self) -> str:
        return _("Review")

    def body(self) -> Child:
        found, seat = self._found, self._seat
        if not found.table or not found.seats:
            return waiting()
        caveats = caveats_line(found.game)
        return [
            opening(found.seats, found.names, seat, found.you),
            caveats and h("p.note", caveats),
            estimate_note(found.table.rules),
            self._seat_choice(),
            self._costliest() if found.is_graded else waiting(),
            details(
                found, seat, chart_width(self.ctx.platform.page.width()), unfolded=self._unfolded
            ),
        ]

    def footer(self) -> Child:
        has_decisions = self.is_loaded and bool(self._found.seats[self._seat].decisions)
        return h(
            "div.choices",
            button(".pill", StepFrom(0), _("Step through"), enabled=has_decisions),
            button(".pill", OpenScreen(ScreenName.PROGRESS), _("Progress")),
        )

    def handle(self, action: Action) -> None:
        found = self._found
        players = Players(found.record.players, found.names)
        match action:
            case ReviewSeat(seat):
                self._chosen = self.ctx.router.game_scene.viewed = seat
            case FoldDetails():
                self._unfolded = not self._unfolded
            case Drill(habit) if found.table:
                costs = habits_in([found.seats[self._seat].decisions])
                cost = next(each for each in costs if each.habit is habit)
                self.ctx.tasks.spawn(start_drill(self.ctx, cost, found.table, self.name))
            case StepFrom(index):
                decisions = found.seats[self._seat].decisions
                self._go_to(StepScene(self.ctx, players, decisions, index))
            case TryAgain(card):
                worst = found.seats[self._seat].worst(_CARDS)[card:]
                problems = [Problem(decision.state, decision.move) for decision in worst]
                lesson = Lesson(players, problems, _("Back to the review"), self.ctx.router.back)
                self._go_to(PuzzleScene(self.ctx, lesson))
            case _:
                super().handle(action)

    @property
    def _seat(self) -> int:
        return self._found.first_seat if self._chosen is None else self._chosen

    def _begin_with(self, game: Game) -> None:
        self._found, self.scroll = GameReview(game), 0
        self._chosen, self._unfolded = None, False

    def _go_to(self, scene: DecisionScene) -> None:
        self.ctx.router.detour(scene, back_to=self.name)
        self.ctx.platform.page.announce(scene.sentence())

    def _seat_choice(self) -> Child:
        names = dict(enumerate(self._found.names))
        if len(names) > 2:
            return labelled(_("Player"), select(ReviewSeat, names, self._seat))
        return len(names) > 1 and tabs(ReviewSeat, _("Player"), names, self._seat)

    def _costliest(self) -> Child:
        worst = self._found.seats[self._seat].worst(_CARDS)
        if not worst:
            return h("p.empty", _("No mistakes to learn from in this game."))
        is_person = self._found.record.players[self._seat].human
        cards = (
            mistake_card(each, self._found.bonuses, TryAgain(card), with_habit=is_person)
            for card, each in enumerate(worst)
        )
        return [h("h3", _("The costliest decisions")), h("ol.mistake-cards", cards)]
