"""The review of a finished game: luck and play, apart."""

from typing import TYPE_CHECKING

from game.model.modes import Mark
from game.strategy.review import Decision, SeatReview, review, weigh_wins, win_chances
from game.ui import browser
from game.ui.dialog import Dialog
from game.ui.forms import chart_width, table, tabs, waiting
from game.ui.hint import move_picture
from game.ui.icons import icon, small_dice
from game.ui.markup import NOTHING, Child, Html, button, h, join, unseen
from game.ui.names import player_names
from game.ui.ranking import caveats_line
from game.ui.review_charts import expectation_chart, win_chart
from game.ui.text.words import _, number, percent
from game.ui.verdicts import contest_verdict, grade_name

if TYPE_CHECKING:
    from game.strategy.table import Table
    from game.ui.scenes.walk import DecisionScene
    from game.ui.stage import Stage

_PUZZLES = 5


class Screen(Dialog):
    """The points come first. Grades wait for the chances of winning, so none is taken back."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        game = stage.session.game
        stage.detour = None
        self.record = game.shown
        self.names = player_names(self.record.players, game.mode)
        self._whole_game, self._caveats = not game.mode.from_position, caveats_line(game)
        if game.ranked:
            stage.session.mark(Mark.REVIEWED)
        players = self.record.players
        # Players who share their dice played apart, and could not play to win.
        self._contest = len({player.lane for player in players}) > 1
        self._seat = next((seat for seat, player in enumerate(players) if player.human), 0)
        self._table: Table | None = None
        self._seats: list[SeatReview] = []
        self._graded = not self._contest
        self._wins: list[tuple[float, ...]] = []

    def load(self) -> None:
        if not self._seats or (self._contest and not self._wins):
            self.stage.spawn(self._load())

    def title(self) -> str:
        return _("Review")

    def body(self) -> Child:
        if not self._table or not self._seats:
            return waiting()
        mine, width = self._seats[self._seat], chart_width(browser.width())
        ranked = sorted(self._seats, key=lambda seat: -seat.score)
        seats = {str(seat): name for seat, name in enumerate(self.names)}
        return [
            len(ranked) > 1 and ranked[0].par == ranked[1].par and contest_verdict(*ranked[:2]),
            self._identity(),
            self._caveats and h("p.note", self._caveats),
            h(
                "p.note",
                _(
                    "Par is what perfect play averages. "
                    "Luck is what the dice added or took away, roll by roll."
                ),
            ),
            len(seats) > 1 and tabs("seat", _("Player"), seats, self._seat),
            self._whole_game and h("p", self._standing(self._table, mine.score)),
            expectation_chart(mine, width),
            bool(self._wins) and win_chart(self._wins, self._seat, self.record.start, width),
            h("h3", _("Decisions")),
            h("ol.decisions", map(self._row, range(len(mine.decisions))))
            if self._graded
            else waiting(),
        ]

    def footer(self) -> Child:
        mine = self._seats[self._seat] if self._seats and self._graded else None
        return h(
            "div.choices",
            button(
                ".pill", "walk", _("Step through"), arg=0, enabled=bool(mine and mine.decisions)
            ),
            button(
                ".pill.strong",
                "puzzles",
                _("Retry your mistakes"),
                enabled=bool(mine and mine.worst(1)),
            ),
        )

    def on_seat(self, seat: str) -> None:
        self._seat = int(seat)

    def on_walk(self, index: str) -> None:
        from game.ui.scenes.walk import WalkScene

        self._go_to_board(WalkScene(self, self._seats[self._seat].decisions, int(index)))

    def on_puzzles(self, _arg: str) -> None:
        from game.ui.scenes.puzzle import PuzzleScene

        if self._table:
            self._go_to_board(
                PuzzleScene(self, self._seats[self._seat].worst(_PUZZLES), self._table)
            )

    def _go_to_board(self, scene: "DecisionScene") -> None:
        self.stage.detour = scene
        self.stage.show(None)
        browser.announce(scene.sentence())

    async def _load(self) -> None:
        rules = self.record.state.rules
        self._table = await self.stage.tables.values(rules)
        self._seats = self._seats or await review(self.record, self._table)
        if self._contest:
            self.stage.redraw()
            await browser.painted()
            try:
                odds = await self.stage.tables.odds(rules)
                await weigh_wins(self._seats, odds)
                self._wins = await win_chances(self.record, odds)
            finally:
                self._graded = True

    def _identity(self) -> Html:
        def row(seat: int) -> list[Child]:
            par, luck, mistakes = self._seats[seat].rounded()

            def term(name: str, points: float, text: str) -> Html:
                return h(
                    "span", text, data_seat=seat, data_review=name, data_points=f"{points + 0:.2f}"
                )

            return [
                self.names[seat],
                term("par", par, number(par, 2)),
                term("luck", luck, number(luck, 2, signed=True)),
                term("mistakes", mistakes, number(-mistakes, 2)),
                h("b", f"= {number(self._seats[seat].score)}"),
            ]

        head = [_("Player"), _("Par"), _("Luck"), _("Mistakes"), _("Score")]
        return h("div.identity", table(head, map(row, range(len(self._seats)))))

    @staticmethod
    def _standing(values: "Table", score: int) -> str:
        return _(
            "A score of {score} beats {share} of games played perfectly for points.",
            score=number(score),
            share=percent(values.facts.share_below(score)),
        )

    def _row(self, index: int) -> Html:
        decision = self._seats[self._seat].decisions[index]
        row = button(
            f".decision.{decision.grade}",
            "walk",
            h("span.when", unseen(_("Round") + " "), decision.state.card.turns_played + 1),
            small_dice(decision.state.dice),
            h("span.made", icon("next"), move_picture(decision.move)),
            h("span.grade", grade_name(decision)),
            _better(decision),
            arg=index,
        )
        return h("li", row)


def _better(decision: Decision) -> Html:
    if decision.grade == "best":
        return NOTHING
    label = _("For points:") if decision.to_win else _("Better:")
    return join(
        h("span.better", label, " ", move_picture(decision.best)),
        h("span.cost", number(-decision.lost, 2)),
    )
