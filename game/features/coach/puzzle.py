"""Positions to solve: a review's mistakes, a drill, or one that a link poses."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.dice import NONE_HELD, holding, kept, toggled
from game.engine.position import fields_text, position_fields
from game.engine.state import Keep, Move, Score, State
from game.features.coach.decisions import DecisionScene, Players
from game.features.coach.hint_panel import suggesting
from game.features.coach.reasons import reason
from game.features.coach.verdicts import rough_points
from game.model.game import Game
from game.strategy.coach.advice import ranked_moves
from game.strategy.coach.drills import Problem
from game.ui.actions.board import RollDice, ScoreBox, ToggleDie, toggles
from game.ui.actions.codec import Action
from game.ui.board.panels import panel
from game.ui.board.view import Board, Controls, DiceRow, Prompt
from game.ui.context import Context
from game.ui.text.words import _
from game.ui.widgets.markup import Html, button, h

_NEAR_ENOUGH = 0.5


class Lesson(NamedTuple):
    """Some problems, and the way out of them."""

    players: Players
    problems: list[Problem]
    way_out: str
    """The name of the button that calls `leave`."""
    leave: Callable[[], None]
    title: str = ""


class Reveal(Action):
    """Give the answer."""


class NextPuzzle(Action):
    index: int


class LeavePuzzles(Action):
    pass


class PuzzleScene(DecisionScene):
    """A row of puzzles on the board. The answer stays hidden until it is found or asked for."""

    def __init__(self, ctx: Context, lesson: Lesson, link: str = "") -> None:
        super().__init__(ctx, lesson.players, _("Puzzle"))
        self._lesson = lesson
        self.problems = list(lesson.problems)
        self._link = link
        self._held = NONE_HELD
        self._pose(0)

    def position(self) -> State:
        return self.problems[self.index].state

    def compose(self) -> Board:
        state, unsolved = self.position(), self._answer is None
        can_hold = unsolved and state.rolls_left > 0
        dice = DiceRow(state.dice, self._held, toggles(state) if can_hold else ())
        can_roll = can_hold and len(self._held) < len(state.dice)
        roll = RollDice(state.rolls_left) if can_roll else None
        said = panel(h("p", self._reply or self.sentence()), self._choices())
        return self.bare_board()._replace(
            turn=str(state.seat),
            linked=self._link,
            dice=dice,
            controls=Controls(roll, can_score=unsolved),
            beside=Prompt(said) if self._answer is None else suggesting(said, self._answer, dice),
        )

    def sentence(self) -> str:
        if self.position().rolls_left:
            task = _("What is best for your score? Hold dice and roll, or tap a box.")
        else:
            task = _("Which box is best for your final score?")
        count = len(self._lesson.problems)
        place = _("{number} of {count}", number=self.index + 1, count=count)
        place = place if self.index < count else _("Once more")
        heading = " · ".join(filter(None, (self._lesson.title, place)))
        return f"{heading}. {task}" if count > 1 else task

    def handle(self, action: Action) -> None:
        match action:
            case ToggleDie(slot):
                self._held = toggled(self._held, slot)
            case RollDice():
                self.ctx.tasks.spawn(self._try(Keep(kept(self.position().dice, self._held))))
            case ScoreBox(box=box):
                self.ctx.tasks.spawn(self._try(Score(box)))
            case Reveal():
                self.ctx.tasks.spawn(self._try(None))
            case NextPuzzle(index):
                self._pose(index)
                self.say(self.sentence())
            case LeavePuzzles():
                self._lesson.leave()
            case _:
                super().handle(action)

    def first_try(self, *, solved: bool) -> None:
        """The puzzle on the board has had its first answer."""

    def after_last(self) -> Html:
        """The button that leads on once the last puzzle is answered."""
        return button(".pill.strong", LeavePuzzles(), self._lesson.way_out)

    def _pose(self, index: int) -> None:
        self.index, self._held, self._reply = index, NONE_HELD, ""
        self._wrong = self.problems[index].trap
        self._answer: Move | None = None

    def _choices(self) -> Html:
        if self._answer is None:
            onward = button(".pill", Reveal(), _("Show me"))
        elif self.index + 1 < len(self.problems):
            onward = button(".pill.strong", NextPuzzle(self.index + 1), _("Next puzzle"))
        else:
            return h("div.choices", self.after_last())
        can_leave = not self._link  # Playing on would show the answer.
        return h(
            "div.choices",
            can_leave and button(".pill", LeavePuzzles(), self._lesson.way_out),
            onward,
        )

    async def _try(self, move: Move | None) -> None:
        """Judge a move; or with none, give the answer."""
        index, state = self.index, self.position()
        table, bonuses = await self.ctx.tables.for_coach(state.rules)
        if index != self.index or self._answer is not None:
            return
        ranked = ranked_moves(table, state)
        lost = next((entry.lost for entry in ranked if entry.move == move), _NEAR_ENOUGH)
        if not self._reply:
            self.first_try(solved=lost < _NEAR_ENOUGH)
        if move and lost:
            self._wrong = move
        if move and lost >= _NEAR_ENOUGH:
            reply = _("Not quite: that costs {points}. Try again.", points=rough_points(lost))
        else:
            self._answer = answer = move if move and not lost else ranked[0].move
            self._held = (
                holding(state.dice, answer.faces) if isinstance(answer, Keep) else NONE_HELD
            )
            praise = "" if not move else _("Nearly the best!") if lost else _("Right!")
            reply = f"{praise} {reason(bonuses, state, answer, self._wrong)}".strip()
            if self.problems[index] in self.problems[index + 1 :]:
                reply += " " + _("This one will come again.")
        self._reply = reply
        self.say(reply)


def linked_puzzle(ctx: Context, game: Game) -> PuzzleScene:
    """The one problem of a link. Playing on opens it as a practice game."""
    fields = position_fields(game.state)

    async def play_on() -> None:
        await ctx.links.follow(fields_text(fields))

    def leave() -> None:
        ctx.tasks.spawn(play_on())

    players = Players.nameless(len(game.state.cards))
    lesson = Lesson(players, [Problem(game.state)], _("Play on"), leave)
    return PuzzleScene(ctx, lesson, link=fields["position"])
