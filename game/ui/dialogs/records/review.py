"""The review of a finished game: luck and play, apart."""

from game.model.game import Game
from game.model.modes import Mark
from game.session.session import Session
from game.session.tables import Tables
from game.strategy.review import Decision, SeatReview, review, weigh_wins, win_chances
from game.strategy.table import Table
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName
from game.ui.board.hint_panel import move_picture
from game.ui.dialogs.records.review_charts import expectation_chart, win_chart
from game.ui.platform import Page
from game.ui.scenes.decisions import DecisionScene, Reviewed
from game.ui.scenes.puzzle import PuzzleScene
from game.ui.scenes.walk import WalkScene
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.routing.router import Router
from game.ui.shell.tasks import Tasks
from game.ui.text.names import player_names
from game.ui.text.ranking import caveats_line
from game.ui.text.verdicts import contest_verdict, grade_name
from game.ui.text.words import _, number, percent
from game.ui.widgets.forms import chart_width, grid, tabs, waiting
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import NOTHING, Child, Html, button, h, join, unseen

_PUZZLES = 5


class ReviewSeat(Action):
    seat: int


class WalkFrom(Action):
    """Step through the decisions on the board, from this one."""

    decision: int


class RetryMistakes(Action):
    pass


class _Findings:
    """A finished game's review, as far as it has been worked out.

    The points come first. Grades wait for the chances of winning, so that none is taken back.
    """

    def __init__(self, game: Game) -> None:
        self.game, self.record = game, game.shown
        self.names = player_names(self.record.players, game.mode)
        # Players who share their dice played apart, and could not play to win.
        self.is_contest = len({player.lane for player in self.record.players}) > 1
        self.table: Table | None = None
        self.seats: list[SeatReview] = []
        self.is_graded = not self.is_contest
        self.wins: list[tuple[float, ...]] = []

    @property
    def is_whole(self) -> bool:
        return bool(self.seats) and (bool(self.wins) or not self.is_contest)

    async def work_out(self, tables: Tables, tasks: Tasks) -> None:
        rules = self.record.state.rules
        self.table = await tables.values(rules)
        self.seats = self.seats or await review(self.record, self.table)
        if self.is_contest:
            tasks.redraw()
            await tasks.painted()
            try:
                odds = await tables.odds(rules)
                await weigh_wins(self.seats, odds)
                self.wins = await win_chances(self.record, odds)
            finally:
                self.is_graded = True


class ReviewDialog(Dialog):
    """Splits each score into par, luck and mistakes, and leads to each decision on the board."""

    name = DialogName.REVIEW

    def __init__(
        self, session: Session, tables: Tables, router: Router, tasks: Tasks, page: Page
    ) -> None:
        self._session = session
        self._tables = tables
        self._router = router
        self._tasks = tasks
        self._page = page
        self._seat = 0
        self._begin_with(session.game)

    @property
    def is_loaded(self) -> bool:
        return bool(self._found.seats) and self._found.is_graded

    def opened(self) -> None:
        game = self._session.game
        if game.ranked:
            self._session.mark(Mark.REVIEWED)
        if (game.id, game.shown) != (self._found.game.id, self._found.record):
            self._begin_with(game)
        self.load()

    def load(self) -> None:
        if not self._found.is_whole:
            self._tasks.spawn(self._found.work_out(self._tables, self._tasks))

    def title(self) -> str:
        return _("Review")

    def body(self) -> Child:
        found = self._found
        if not found.table or not found.seats:
            return waiting()
        mine, width = found.seats[self._seat], chart_width(self._page.width())
        terms = _(
            "Expected is what perfect play averages. "
            "Luck is what the dice added or took away, roll by roll."
        )
        caveats, seats = caveats_line(found.game), dict(enumerate(found.names))
        decisions = h("ol.decisions", map(self._row, range(len(mine.decisions))))
        return [
            _verdict(found.seats),
            self._identity(),
            caveats and h("p.note", caveats),
            h("p.note", terms),
            len(seats) > 1 and tabs(ReviewSeat, _("Player"), seats, self._seat),
            not found.game.mode.from_position and h("p", _standing(found.table, mine.score)),
            expectation_chart(mine, width),
            bool(found.wins) and win_chart(found.wins, self._seat, found.record.start, width),
            h("h3", _("Decisions")),
            decisions if found.is_graded else waiting(),
        ]

    def footer(self) -> Child:
        mine = self._found.seats[self._seat] if self.is_loaded else None
        has_decisions, has_mistakes = bool(mine and mine.decisions), bool(mine and mine.worst(1))
        return h(
            "div.choices",
            button(".pill", WalkFrom(0), _("Step through"), enabled=has_decisions),
            button(".pill.strong", RetryMistakes(), _("Retry your mistakes"), enabled=has_mistakes),
        )

    def handle(self, action: Action) -> None:
        found, back, say = self._found, self._router.back, self._page.announce
        match action:
            case ReviewSeat(seat):
                self._seat = seat
            case WalkFrom(index):
                decisions = found.seats[self._seat].decisions
                self._go_to(WalkScene(self._reviewed(decisions), index, back, say))
            case RetryMistakes() if found.table:
                worst = found.seats[self._seat].worst(_PUZZLES)
                self._go_to(PuzzleScene(self._reviewed(worst), found.table, back, say))
            case _:
                super().handle(action)

    def _begin_with(self, game: Game) -> None:
        self._found, self.scroll = _Findings(game), 0
        players = self._found.record.players
        self._seat = next((seat for seat, player in enumerate(players) if player.human), 0)

    def _reviewed(self, decisions: list[Decision]) -> Reviewed:
        return Reviewed(self._found.record.players, self._found.names, decisions)

    def _go_to(self, scene: DecisionScene) -> None:
        self._router.detour(scene, back_to=self.name)
        self._page.announce(scene.sentence())

    def _identity(self) -> Html:
        def row(seat: int) -> list[Child]:
            par, luck, mistakes = self._found.seats[seat].rounded()

            def term(name: str, points: float, text: str) -> Html:
                return h(
                    "span", text, data_seat=seat, data_review=name, data_points=f"{points + 0:.2f}"
                )

            return [
                self._found.names[seat],
                term("par", par, number(par, 2)),
                term("luck", luck, number(luck, 2, signed=True)),
                term("mistakes", mistakes, number(-mistakes, 2)),
                h("b", f"= {number(self._found.seats[seat].score)}"),
            ]

        head = [_("Player"), _("Expected"), _("Luck"), _("Mistakes"), _("Score")]
        return h("div.identity", grid(head, map(row, range(len(self._found.seats)))))

    def _row(self, index: int) -> Html:
        decision = self._found.seats[self._seat].decisions[index]
        row = button(
            f".decision.{decision.grade}",
            WalkFrom(index),
            h("span.when", unseen(_("Round") + " "), decision.state.card.turns_played + 1),
            small_dice(decision.state.dice),
            h("span.made", icon("next"), move_picture(decision.move)),
            h("span.grade", grade_name(decision)),
            _better(decision),
        )
        return h("li", row)


def _verdict(seats: list[SeatReview]) -> Child:
    """What decided between the two best players, if they began level."""
    ranked = sorted(seats, key=lambda seat: -seat.score)
    if len(ranked) < 2 or ranked[0].par != ranked[1].par:
        return None
    headline, margins = contest_verdict(ranked[0], ranked[1])
    return h("p", h("b.lead", headline), " ", margins)


def _standing(table: Table, score: int) -> str:
    return _(
        "A score of {score} beats {share} of games played perfectly for points.",
        score=number(score),
        share=percent(table.facts.share_below(score)),
    )


def _better(decision: Decision) -> Html:
    if decision.grade == "best":
        return NOTHING
    label = _("For points:") if decision.to_win else _("Better:")
    return join(
        h("span.better", label, " ", move_picture(decision.best)),
        h("span.cost", number(-decision.lost, 2)),
    )
