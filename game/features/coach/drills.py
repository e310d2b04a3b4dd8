"""Putting a drill together, and on the board."""

from random import Random

from game.engine.dice import new_seed
from game.engine.errors import RefusedError
from game.engine.state import State
from game.features.coach.decisions import Players
from game.features.coach.puzzle import Lesson, PuzzleScene
from game.strategy.coach.drills import Problem, fresh_problem
from game.strategy.coach.habits import HabitCost
from game.strategy.table import Table
from game.ui.part import Part
from game.ui.registry import ScreenName
from game.ui.text.habits import habit_name
from game.ui.text.words import _

_LENGTH, _MOST_MISSED, _MOST_OWN = 6, 3, 2


class DrillMaker(Part):
    """The maker of drills, from missed puzzles, the player's own mistakes and new ones."""

    def waiting(self, cost: HabitCost, table: Table) -> list[State]:
        """The missed positions that are to come back."""
        return [
            state for state in self.ctx.games.drills.of(cost.habit) if state.rules is table.rules
        ]

    async def start(self, cost: HabitCost, table: Table) -> None:
        """Begin one, unless the player has gone elsewhere by the time that it is ready."""
        screen, luck = self.ctx.router.screen, Random(new_seed())
        problems = [Problem(state) for state in self.waiting(cost, table)[:_MOST_MISSED]]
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

        def note(state: State, solved: bool) -> None:
            self.ctx.games.drills.note(cost.habit, state, solved=solved)

        if screen and screen is self.ctx.router.screen:
            lesson = Lesson(
                Players.nameless(1),
                problems,
                _("Back"),
                self.ctx.router.back,
                note,
                habit_name(cost.habit),
            )
            scene = PuzzleScene(self.ctx, lesson)
            self.ctx.router.detour(scene, back_to=ScreenName.PROGRESS)
            scene.say(scene.sentence())
