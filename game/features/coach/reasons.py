"""One plain sentence on why a move is better than another. Every figure in it is computed."""

from game.engine.dice import DICE
from game.engine.state import Keep, Move, Score, State
from game.strategy.coach import grounds
from game.strategy.coach.goals import Goal, is_for_joker
from game.strategy.coach.reasons import Reason, reason_for
from game.strategy.table import Table
from game.ui.text.names import box_name, course_text, move_name, spoken
from game.ui.text.words import _, cached_per_language, number, percent

_SURE = 1 - 1e-9


@cached_per_language(16)
def reason(table: Table, state: State, move: Move, other: Move | None = None) -> str:
    """What to do in place of `other`, or of the obvious move, and why."""
    found = reason_for(table, state, move, other)
    line = _("{advice} (a close call): {why}.") if found.is_close else _("{advice}: {why}.")
    return line.format(advice=_advice(state, found), why=_why(state, found))


@cached_per_language(16)
def why(table: Table, state: State, move: Move, other: Move) -> str:
    """Only why `move` is better than `other`, for where both are on show."""
    text = _why(state, reason_for(table, state, move, other))
    return f"{text[0].upper()}{text[1:]}."


def move_text(state: State, move: Move) -> str:
    """A move as an instruction."""
    if isinstance(move, Keep):
        return move_name(move)
    return _("Take {points} in {box}", points=state.placement(move).points, box=box_name(move.box))


def _advice(state: State, found: Reason) -> str:
    move, other, text = found.move, found.other, move_text(state, found.move)
    if other == move:
        return text
    if isinstance(other, Score):
        facts = {"move": text, "points": state.placement(other).points, "box": box_name(other.box)}
        if isinstance(move, Score):
            return _("{move}, not {points} in {box}", **facts)
        return _("{move} rather than take {points} in {box}", **facts)
    if not other.faces:
        return _("{move} rather than roll all five", move=text)
    if isinstance(move, Keep) and move.faces:
        return _("{move}, not {dice}", move=text, dice=spoken(other.faces))
    return _("{move} rather than keep {dice}", move=text, dice=spoken(other.faces))


def _why(state: State, found: Reason) -> str:  # noqa: C901 - one case for each ground
    match found.ground:
        case grounds.NoChoice(is_forced):
            return _("no other box is allowed") if is_forced else _("no move does better")
        case grounds.Likelier() as ground:
            return _likelier(state, found.move, ground)
        case grounds.Safer() as ground:
            return _safer(state, found.move, ground)
        case grounds.HigherSet():
            return _("you match them just as often, and they score more")
        case grounds.Richer(mine, theirs, filled):
            return _after_filled(state, filled, _richer(found, mine, theirs))
        case grounds.HardToGet(theirs):
            return _("you would get it again only {chance} of the time", chance=percent(theirs))
        case grounds.WinsBonus(points):
            return _("it wins the bonus of {bonus}", bonus=points)
        case grounds.KeepsBonus(points):
            return _("it keeps the bonus of {bonus} within reach", bonus=points)
        case grounds.OnCourse(mine, 0):
            return _("it puts you {points} ahead for the bonus", points=mine)
        case grounds.OnCourse(mine, theirs):
            return _(
                "for the bonus it leaves you {mine}, not {theirs}",
                mine=course_text(mine),
                theirs=course_text(theirs),
            )
        case grounds.Trade() as ground:
            text = _trade(found, ground)
            if isinstance(found.move, Keep) or isinstance(found.other, Keep):
                return _("{why}, on average", why=text)
            return _("{why}, even without the bonus", why=text) if ground.ends_bonus else text


def _likelier(state: State, keep: Move, ground: grounds.Likelier) -> str:
    goal, chance = _goal(state, ground.goal), percent(ground.mine)
    if ground.theirs is None:
        text = _("you get {goal} {chance} of the time", goal=goal, chance=chance)
    elif ground.mine > _SURE:
        text = _(
            "you are sure of {goal}; the other way, the chance is {other}",
            goal=goal,
            other=percent(ground.theirs),
        )
    else:
        text = _(
            "you get {goal} {chance} of the time, against {other}",
            goal=goal,
            chance=chance,
            other=percent(ground.theirs),
        )
    if ground.points is not None:
        text = _(
            "{chances}, and {points} points on average", chances=text, points=number(ground.points)
        )
    if isinstance(keep, Keep) and is_for_joker(state.rules, ground.goal, keep):
        return _("five alike would be a joker, so {chances}", chances=text)
    if ground.safe is not None:
        return _("{chances}, and {box} is safe", chances=text, box=_name(state, ground.safe))
    return _after_filled(state, ground.filled, text)


def _after_filled(state: State, box: int | None, text: str) -> str:
    if box is None:
        return text
    return _("{box} is filled, and {chances}", chances=text, box=_name(state, box))


def _goal(state: State, goal: Goal) -> str:
    name = _name(state, goal.box)
    if state.card.points[goal.box] is not None:
        return _("an extra Yahtzee (+{bonus})", bonus=state.rules.extra_bonus)
    if not goal.least:
        return name
    text = _("{count} {box}") if goal.least == DICE else _("{count} or more {box}")
    text = text.format(count=goal.least, box=name)
    short = state.rules.upper_target - state.card.upper
    wins_bonus = 0 < short <= goal.least * state.rules.boxes[goal.box].face
    return _("{goal} for the bonus", goal=text) if wins_bonus else text


def _safer(state: State, move: Move, ground: grounds.Safer) -> str:
    if ground.box is None:
        mishap = _("taking a zero")
    elif ground.under is None:
        mishap = _("using up {box}", box=_name(state, ground.box))
    else:
        box = _name(state, ground.box)
        mishap = _("taking under {points} in {box}", points=ground.under, box=box)
    facts = {"mishap": mishap, "chance": percent(ground.mine), "other": percent(ground.theirs)}
    if isinstance(move, Score) and not ground.mine:
        return _("going on has a {other} risk of {mishap}", **facts)
    return _("the risk of {mishap} is {chance}, against {other}", **facts)


def _richer(found: Reason, mine: float, theirs: float) -> str:
    decimals = 0 if round(mine) > round(theirs) and not 0 < theirs < 1.5 and mine >= 1.5 else 1
    facts = {"mine": number(mine, decimals), "theirs": number(theirs, decimals)}
    if isinstance(found.move, Score):
        return _("going on would give only {theirs} points on average", **facts)
    if isinstance(found.other, Score):
        return _("going on gives {mine} points on average", **facts)
    return _("this turn then averages {mine} points, against {theirs}", **facts)


def _trade(found: Reason, trade: grounds.Trade) -> str:
    """The figures are whole; where that would hide which is greater, words stand in."""
    later, gain, loss = trade.later, round(trade.now), -round(trade.later)
    if gain > 0 and loss == gain:
        return _("it scores {points} more now, and costs a little less later", points=gain)
    if gain > 0 and loss > 0:
        return _("it scores {points} more now, and costs only {cost} later", points=gain, cost=loss)
    if gain > 0 and not loss:
        return _("it scores {points} more", points=gain)
    if later <= 0:
        return _("it scores a little more")
    worth = _later(found, round(later), -gain)
    if gain > 0:
        return _("it scores {points} more, and {worth}", points=gain, worth=worth)
    if gain and trade.puts_off_bonus:
        return _("counting the bonus that is {cost} less now, but {worth}", cost=-gain, worth=worth)
    return _("that is {cost} less now, but {worth}", cost=-gain, worth=worth) if gain else worth


def _later(found: Reason, points: int, cost: int) -> str:
    if points > max(cost, 0):
        more = _("{points} more", points=points)
    else:
        more = _("a little more than that") if cost > 0 else _("a little more")
    if isinstance(found.move, Score) and isinstance(found.other, Score):
        box = box_name(found.other.box)
        return _("with {box} still open you can expect {more} later", box=box, more=more)
    return _("the boxes left open are worth {more}", more=more)


def _name(state: State, box: int) -> str:
    return box_name(state.rules.boxes[box].id)
