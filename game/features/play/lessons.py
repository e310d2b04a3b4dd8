"""The lessons of a first game: which idea is due, and its sentence for the dice on the table.

Nothing is stored. Whether an idea has been said follows from the game so far.
"""

from collections.abc import Callable
from functools import lru_cache

from game.engine.boxes import ALL_ALIKE_KINDS
from game.engine.dice import Dice
from game.engine.record import Record
from game.engine.state import State
from game.model.game import Game
from game.strategy.coach.shapes import is_run, main_face, set_face, wants_straight
from game.ui.text.boxes import box_need, special_rules, working
from game.ui.text.extra import extra_note
from game.ui.text.names import box_name, spoken
from game.ui.text.rivals import rival_name
from game.ui.text.status import best_hand, hand_line, turn_line
from game.ui.text.words import _

Lesson = Callable[[State], str]
"""An idea. It gives its sentence if it matters in this state, and otherwise nothing."""

_WORTH_STOPPING = (
    *ALL_ALIKE_KINDS,
    "villa",
    "tower",
    "full-straight",
    "large-straight",
    "full-house",
)
_HARD_TO_GET = (*ALL_ALIKE_KINDS, "ones", "four-kind", "large-straight", "twos")
_ZERO_BY_ROUND = 5
_FAIR_SUM = 20


def lesson(game: Game) -> str:
    """What to tell the learner now, if anything."""
    record, state = game.record, game.state
    if state.over:
        return ""
    if record.fillings and not (game.mover.human and state.dice):
        return f"{_why(record)} {turn_line(game) if game.mover.human else ''}".strip()
    due = _due(record)
    is_first_hold = not state.card.turns_played and state.rolls_left == state.card.rolls - 1
    if is_first_hold and game.can_roll and len(game.held) >= max(len(_to_hold(state)), 1):
        return _("Held dice stay as they are. Hold more if you like, then roll the others.")
    return due(state) if due else ""


def _goal(state: State) -> str:
    if state.dice or state.card.turns_played:
        return ""
    return _(
        "Fill your {boxes} boxes with more points than {name}, the computer. Tap Roll Dice.",
        name=rival_name("easy"),
        boxes=len(state.rules.boxes),
    )


def _hand(box_id: str) -> Lesson:
    """The idea of one hand, for when the dice first make it."""

    def sentence(state: State) -> str:
        if best_hand(state) != box_id:
            return ""
        need = box_need(state.rules.boxes[state.rules.index[box_id]])
        is_rich = state.rules.plain_points(state.dice)[state.rules.index[box_id]] >= _FAIR_SUM
        is_done = (box_id in _WORTH_STOPPING and is_rich) or not state.rolls_left
        next_step = _("Tap its gold box.") if is_done else _("Score it, or roll for more.")
        return f"{hand_line(state)} {need} {next_step}"

    return sentence


def _to_hold(state: State) -> Dice:
    """What a beginner should hold: four in a row, or else the largest set with a use."""
    if not (state.dice and state.rolls_left):
        return ()
    if (box := state.card.next_box) and box.face:
        return (box.face,) * state.dice.count(box.face)
    runs = (tuple(range(low, low + 4)) for low in (2, 3, 1) if wants_straight(state.card))
    if run := next((each for each in runs if set(each) <= set(state.dice)), None):
        return run
    face = main_face(state.dice)
    is_useful = state.card.wants(face)
    return (face,) * state.dice.count(face) if is_useful else ()


def _holding_a_set(state: State) -> str:
    faces = _to_hold(state)
    if len(faces) < 2 or not set_face(faces):
        return ""
    return _("Dice that match score well. Tap your {face}s to hold them.", face=faces[0])


def _holding_a_run(state: State) -> str:
    faces = _to_hold(state)
    if not is_run(faces):
        return ""
    return _("Numbers in a row score well. Hold the dice with {dice}.", dice=spoken(faces))


def _holding_one(state: State) -> str:
    faces = _to_hold(state)
    if len(faces) != 1 or state.card.turns_played:
        return ""
    return _("Tap a die to hold it for your next roll. Try the {face}.", face=faces[0])


def _last_roll(state: State) -> str:
    if state.rolls_left != 1:
        return ""
    return _("You may roll once more. Tap any die to hold it or to let it go.")


def _choosing(state: State) -> str:
    if state.rolls_left:
        return ""
    boxes = state.rules.boxes
    best = max(state.placements, key=lambda each: (boxes[each.box].kind != "chance", each.points))
    if not best.points:
        return ""
    return _(
        "Now tap one gold box to score its points, such as {points} in {box}.",
        points=best.points,
        box=box_name(boxes[best.box].id),
    )


def _zero(state: State) -> str:
    if state.rolls_left:
        return ""
    zeros = [state.rules.boxes[each.box].id for each in state.placements if not each.points]
    if not zeros:
        return ""
    box = box_name(next((each for each in _HARD_TO_GET if each in zeros), zeros[0]))
    if len(zeros) == len(state.placements):
        return _("Nothing fits, so one box has to take a 0. Tap one, such as {box}.", box=box)
    is_poor = (
        state.dice.count(main_face(state.dice)) < 3
        and not best_hand(state)
        and sum(state.dice) < _FAIR_SUM
    )
    if state.card.turns_played < _ZERO_BY_ROUND or not is_poor:
        return ""
    return _("Poor dice? You may take a 0 in {box}, and save a gold box for later.", box=box)


def _special(state: State) -> str:
    """What sets the game apart, as soon as that matters."""
    is_due = bool(state.dice) and (state.card.turns_played > 0 or state.rules.in_order)
    return " ".join(special_rules(state.rules)) if is_due else ""


def _only_once(state: State) -> str:
    if state.rules.in_order or not (state.dice and state.rolls_left and state.card.turns_played):
        return ""
    return _("You can use each box only once, so aim for one that is still empty.")


def _asking(state: State) -> str:
    if not (state.dice and state.rolls_left and state.card.turns_played):
        return ""
    return _("Not sure what to aim for? Tap the name of a box to see what it needs.")


def _bonus(state: State) -> str:
    card = state.card.columns[-1]
    is_open = card.bonus_in_reach and not card.upper_bonus
    if not (state.dice and state.rolls_left and state.card.turns_played and is_open):
        return ""
    return _(
        "If Ones to Sixes add up to {target}, you get {bonus} more. {count} of each will do.",
        count=card.rules.on_course,
        target=card.rules.upper_target,
        bonus=card.rules.upper_bonus,
    )


def _chance(state: State) -> str:
    offered = [state.rules.boxes[each.box].kind for each in state.placements]
    if state.rolls_left or "chance" not in offered or best_hand(state):
        return ""
    return _("Chance takes any dice, so it is handy when nothing else scores well.")


_LESSONS: tuple[Lesson, ...] = (
    _goal,
    _special,
    *map(_hand, _WORTH_STOPPING),
    *(_holding_a_set, _holding_a_run, _holding_one, _last_roll, _choosing),
    *(_zero, _only_once, _asking, _bonus),
    *map(
        _hand,
        ("five-kind", "three-pairs", "four-kind", "small-straight", "three-kind", "two-pairs"),
    ),
    _chance,
)
"""Where several matter at once, the first is said and the others wait."""


@lru_cache(1)
def _due(record: Record) -> Lesson | None:
    unsaid, due = list(_LESSONS), None
    for state in (*(state for state, _event in record.steps()), record.state):
        if record.players[state.seat].human and not extra_note(state):
            due = next((each for each in unsaid if each(state)), None)
            unsaid = [each for each in unsaid if each is not due]
    return None if extra_note(record.state) else due


def _why(record: Record) -> str:
    """Why the learner's last box scored what it did."""
    last = next(each for each in reversed(record.fillings) if record.players[each.seat].human)
    box, points = record.state.rules.boxes[last.placement.box], last.placement.points
    if not points:
        scored = _("{name}: {text}", name=box_name(box.id), text="0.")
        return " ".join(filter(None, (scored, "" if box.face else _("It needed:"), box_need(box))))
    if box.fixed:
        return _("{box} always scores {points}.", box=box_name(box.id), points=points)
    return _(
        "You scored {points} in {box}.",
        points=working(box, last.dice, points),
        box=box_name(box.id),
    )
