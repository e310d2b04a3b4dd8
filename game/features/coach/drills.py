"""A drill: some puzzles on one habit, and an ending."""

from random import Random

from game.engine.dice import new_seed
from game.engine.errors import RefusedError
from game.engine.state import State
from game.features.coach.decisions import Players
from game.features.coach.puzzle import LeavePuzzles, Lesson, PuzzleScene
from game.features.coach.verdicts import rough_points
from game.strategy.coach.drills import Problem, fresh_problem
from game.strategy.coach.habits import Habit, HabitCost
from game.strategy.table import Table
from game.ui.actions.codec import Action
from game.ui.board.panels import panel
from game.ui.board.view import Board, Controls, DiceRow, Remark
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.text.habits import habit_name, rule_of_thumb
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h, join

_LENGTH, _MOST_MISSED, _MOST_OWN = 6, 3, 2


class Drill(Action):
    """Start a drill on this habit."""

    habit: Habit


class FinishDrill(Action):
    pass


class PlayAfterDrill(Action):
    pass


def missed_puzzles(ctx: Context, habit: Habit, table: Table) -> list[State]:
    """The missed positions that are to come back."""
    return [state for state in ctx.games.drills.of(habit) if state.rules is table.rules]


async def start_drill(ctx: Context, cost: HabitCost, table: Table, back_to: ScreenName) -> None:
    """Begin one, unless the player has gone elsewhere by the time that it is ready."""
    ctx.session.skip()  # A rival must not go on throwing dice behind the drill.
    started_on, luck = (ctx.router.screen, ctx.router.scene), Random(new_seed())
    problems = [Problem(state) for state in missed_puzzles(ctx, cost.habit, table)[:_MOST_MISSED]]
    own = [
        Problem(each.state._replace(cards=(each.state.card,), seat=0), each.move)
        for each in cost.mistakes
        if each.faulty
    ]
    own = [each for each in own if Problem(each.state) not in problems]
    problems += luck.sample(own, min(len(own), _MOST_OWN))
    while len(problems) < _LENGTH and (fresh := await fresh_problem(cost.habit, table, luck)):
        problems.append(fresh)
    if not problems:
        raise RefusedError("no-drill")
    if started_on == (ctx.router.screen, ctx.router.scene):
        scene = DrillScene(ctx, problems, cost, table, back_to)
        ctx.router.detour(scene, back_to)
        scene.say(scene.sentence())


class DrillScene(PuzzleScene):
    """A drill on the board. A missed puzzle comes again at its end, and in the next drill."""

    def __init__(
        self,
        ctx: Context,
        problems: list[Problem],
        cost: HabitCost,
        table: Table,
        back_to: ScreenName,
    ) -> None:
        title = habit_name(cost.habit)
        super().__init__(
            ctx, Lesson(Players.nameless(1), problems, _("Back"), ctx.router.back, title)
        )
        self._cost, self._table, self._back_to = cost, table, back_to
        self._count, self._right, self._is_over = len(problems), 0, False

    def compose(self) -> Board:
        if not self._is_over:
            return super().compose()
        again = Drill(self._cost.habit), _("Practise again")
        play = PlayAfterDrill(), _("Play a game")
        action, label = play if self._went_well else again
        buttons = join(
            button(".side-button", LeavePuzzles(), icon("back"), h("span", _("Back"))),
            button(".main-button", action, h("b", label)),
        )
        score, *rest = self._ending()
        return self.bare_board()._replace(
            dice=DiceRow(),
            urgent=False,
            controls=Controls(instead_of_roll=buttons),
            beside=Remark(panel(h("p", h("b", score), " ", " ".join(rest)))),
        )

    def handle(self, action: Action) -> None:
        match action:
            case FinishDrill():
                self._is_over = True
                self.say(" ".join(self._ending()))
            case Drill():
                self.ctx.tasks.spawn(start_drill(self.ctx, self._cost, self._table, self._back_to))
            case PlayAfterDrill():
                self.ctx.router.leave_detour()
                if self.game.finished:
                    self.ctx.navigation.play_again()
            case _:
                super().handle(action)

    def first_try(self, *, solved: bool) -> None:
        """A puzzle's second coming in one drill settles nothing: it is still fresh in the mind."""
        if self.index < self._count:
            problem = self.problems[self.index]
            self.ctx.games.drills.note(self._cost.habit, problem.state, solved=solved)
            self._right += solved
            if not solved:
                self.problems.append(problem)

    def after_last(self) -> Html:
        return button(".pill.strong", FinishDrill(), _("How did I do?"))

    @property
    def _went_well(self) -> bool:
        return self._right >= max(self._count - 1, 1)

    def _ending(self) -> list[str]:
        per_game = self._cost.per_game
        return [
            _("{right} of {count} right at the first try.", right=self._right, count=self._count),
            _(
                "Playing like that would save you {points} a game.",
                points=rough_points(per_game * self._right / self._count),
            )
            if self._right
            else _(
                "Getting these right would save you {points} a game.", points=rough_points(per_game)
            ),
            _("Now try it in a game.") if self._went_well else rule_of_thumb(self._cost.habit),
        ]
