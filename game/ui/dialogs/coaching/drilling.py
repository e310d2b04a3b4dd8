"""Putting a drill together, and on the board."""

from collections.abc import Callable
from random import Random

from game.engine.dice import new_seed
from game.engine.errors import RefusedError
from game.engine.state import State
from game.storage.drills import MissedDrills
from game.strategy.coach.drills import Problem, fresh_problem
from game.strategy.coach.habits import HabitCost
from game.strategy.table import Table
from game.ui.actions.page import DialogName
from game.ui.scenes.coaching.decisions import Company
from game.ui.scenes.coaching.puzzle import Lesson, PuzzleScene
from game.ui.shell.routing.router import Router
from game.ui.text.habits import habit_name
from game.ui.text.words import _

_LENGTH, _MOST_MISSED, _MOST_OWN = 6, 3, 2


class Drilling:
    """A drill has what was missed before, some of the player's own mistakes, and fresh ones."""

    def __init__(
        self, missed: MissedDrills, router: Router, make_scene: Callable[[Lesson], PuzzleScene]
    ) -> None:
        self._missed = missed
        self._router = router
        self._make_scene = make_scene

    def waiting(self, cost: HabitCost, table: Table) -> list[State]:
        """The missed positions that are to come back."""
        return [state for state in self._missed.of(cost.habit) if state.rules is table.rules]

    async def start(self, cost: HabitCost, table: Table) -> None:
        """Begin one, unless the player has gone elsewhere by the time that it is ready."""
        dialog, luck = self._router.dialog, Random(new_seed())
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
            self._missed.note(cost.habit, state, solved=solved)

        if dialog and dialog is self._router.dialog:
            lesson = Lesson(
                Company.nameless(1),
                problems,
                _("Back"),
                self._router.back,
                note,
                habit_name(cost.habit),
            )
            scene = self._make_scene(lesson)
            self._router.detour(scene, back_to=DialogName.PROGRESS)
            scene.say(scene.sentence())
