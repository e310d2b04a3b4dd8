"""The review of a finished game: what happened in a sentence, and what to learn from it."""

from game.model.game import Game
from game.model.modes import Mark
from game.session.session import Session
from game.session.tables import Tables
from game.storage.store import GameStore
from game.strategy.coach.drills import Problem
from game.strategy.table import Table
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, OpenDialog
from game.ui.dialogs.coaching.cards import mistake_card
from game.ui.dialogs.coaching.findings import Findings
from game.ui.dialogs.coaching.review_details import WalkFrom, details
from game.ui.platform import Page
from game.ui.scenes.coaching.decisions import Company, DecisionScene
from game.ui.scenes.coaching.puzzle import Lesson, PuzzleScene
from game.ui.scenes.coaching.walk import WalkScene
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.routing.router import Router
from game.ui.shell.tasks import Tasks
from game.ui.text.ranking import caveats_line
from game.ui.text.verdicts import outcome_story, own_story
from game.ui.text.words import _
from game.ui.widgets.forms import chart_width, labelled, select, tabs, waiting
from game.ui.widgets.markup import Child, button, h

_CARDS = 3


class ReviewSeat(Action):
    seat: int


class TryAgain(Action):
    """Pose the costliest decisions as puzzles, from this one."""

    card: int


class ReviewDialog(Dialog):
    """Opens on the reader's own game, and leads to each decision on the board."""

    name = DialogName.REVIEW

    def __init__(
        self,
        *,
        session: Session,
        games: GameStore,
        tables: Tables,
        router: Router,
        tasks: Tasks,
        page: Page,
    ) -> None:
        self._session = session
        self._games = games
        self._tables = tables
        self._router = router
        self._tasks = tasks
        self._page = page
        self._chosen: int | None = None
        self._begin_with(session.game)

    @property
    def is_loaded(self) -> bool:
        return bool(self._found.seats) and self._found.is_graded

    def opened(self) -> None:
        game = self._session.game
        if game.ranked:
            self._session.mark(Mark.JUDGED)
        if (game.id, game.shown) != (self._found.game.id, self._found.record):
            self._begin_with(game)
        self._router.game_scene.viewed = self._seat
        self.load()

    def load(self) -> None:
        if not self._found.is_whole:
            self._tasks.spawn(self._found.work_out(self._games, self._tables, self._tasks))

    def title(self) -> str:
        return _("Review")

    def body(self) -> Child:
        found, seat = self._found, self._seat
        if not found.table or not found.seats:
            return waiting()
        name = None if seat == found.you else found.names[seat]
        caveats = caveats_line(found.game)
        return [
            h("p.lead", h("b", outcome_story(found.seats, found.names, seat, found.you))),
            h("p", own_story(found.seats[seat], name)),
            caveats and h("p.note", caveats),
            self._seat_choice(),
            self._costliest(found.table) if found.is_graded else waiting(),
            details(found, seat, chart_width(self._page.width())),
        ]

    def footer(self) -> Child:
        has_decisions = self.is_loaded and bool(self._found.seats[self._seat].decisions)
        return h(
            "div.choices",
            button(".pill", WalkFrom(0), _("Step through"), enabled=has_decisions),
            button(".pill", OpenDialog(DialogName.PROGRESS), _("Progress")),
        )

    def handle(self, action: Action) -> None:
        found, back, say = self._found, self._router.back, self._page.announce
        company = Company(found.record.players, found.names)
        match action:
            case ReviewSeat(seat):
                self._chosen = self._router.game_scene.viewed = seat
            case WalkFrom(index) if found.table:
                decisions = found.seats[self._seat].decisions
                self._go_to(
                    WalkScene(company, decisions, index, table=found.table, back=back, say=say)
                )
            case TryAgain(card):
                worst = found.seats[self._seat].worst(_CARDS)[card:]
                problems = [Problem(decision.state, decision.move) for decision in worst]
                lesson = Lesson(company, problems, _("Back to the review"), back)
                self._go_to(PuzzleScene(lesson, self._tables, self._tasks, say))
            case _:
                super().handle(action)

    @property
    def _seat(self) -> int:
        return self._found.first_seat if self._chosen is None else self._chosen

    def _begin_with(self, game: Game) -> None:
        self._found, self.scroll = Findings(game), 0
        self._chosen = None

    def _go_to(self, scene: DecisionScene) -> None:
        self._router.detour(scene, back_to=self.name)
        self._page.announce(scene.sentence())

    def _seat_choice(self) -> Child:
        names = dict(enumerate(self._found.names))
        if len(names) > 2:
            return labelled(_("Player"), select(ReviewSeat, names, self._seat))
        return len(names) > 1 and tabs(ReviewSeat, _("Player"), names, self._seat)

    def _costliest(self, table: Table) -> Child:
        worst = self._found.seats[self._seat].worst(_CARDS)
        if not worst:
            return h("p.empty", _("No mistakes to learn from in this game."))
        cards = (mistake_card(each, table, TryAgain(card)) for card, each in enumerate(worst))
        return [h("h3", _("The costliest decisions")), h("ol.mistake-cards", cards)]
