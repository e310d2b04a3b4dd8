"""The parts of the gap between two moves, as the pieces of "It {gain}, though {cost}."."""

import math

from game.engine.state import Keep, Score
from game.strategy.coach.aims import Aim
from game.strategy.coach.parts import Part
from game.strategy.coach.reasons import Comparison
from game.strategy.evaluators import evaluator
from game.strategy.upper_plan import open_faces
from game.ui.text.entries import so_many
from game.ui.text.names import box_name
from game.ui.text.words import _, language, ngettext, number, percent

_LIKELY, _NEGLIGIBLE = 0.5, 1e-9
_SURE = 1 - _NEGLIGIBLE


def gain_phrase(found: Comparison, part: Part) -> str:
    """What the better move gains in one part."""
    phrases = {
        Part.TURN: _more_points,
        Part.BONUS: _likelier_bonus,
        Part.EXTRAS: _more_extras,
        Part.BOXES: _saved_box,
        Part.ROLLS: _saved_rolls,
    }
    return phrases[part](found)


def cost_clause(found: Comparison) -> str:
    """What it pays, if that is worth naming."""
    if found.cost is Part.ROLLS:
        return _("it leaves fewer rolls for later")
    if not found.cost or found.risks_nothing or (found.keeps_box and Part.BOXES in found.gains):
        return ""
    mine, theirs = found.both(found.cost)
    match found.cost, found.move, found.other:
        case Part.TURN, Keep(), Score() if not found.keeps_box:
            return _("it gives up a sure {points}", points=number(theirs))
        case Part.TURN, Score(), Score():
            return _("it scores {points} less now", points=number(theirs - mine))
        case Part.TURN, Keep(), Keep() if Part.BOXES in found.gains[:1]:
            return _("it scores less this turn")
        case Part.TURN, _, _:
            return _("it averages {points} less this turn", points=number(theirs - mine))
        case Part.BONUS, _, _:
            return _("the bonus gets less likely") if mine else _("it gives up the bonus")
        case Part.EXTRAS, _, _:
            return _("an extra Yahtzee gets less likely")
    return _used_box(found)


def later_clause(found: Comparison) -> str:
    """What makes up for a keep's fewer points, if the boxes left open are its main gain."""
    is_main = found.gains[:1] == [Part.BOXES] and isinstance(found.move, Keep)
    if not is_main or found.cost is not Part.TURN or found.risks_nothing or found.keeps_box:
        return ""
    box = _name(found, found.box_at_stake)
    if found.spares_their_box:
        return _("{box} stays open for later", box=box)
    return _("a miss is less likely to cost you {box}", box=box)


def aim_phrase(found: Comparison) -> str:
    """The chance of what a keep is after, if it is after anything."""
    aim, rules = found.aim, found.state.rules
    if not aim or rules.boxes[aim.box].kind == "chance":
        return ""
    goal = aim_name(found, aim)
    goal = _("more {box}", box=goal) if aim.box in rules.upper else goal
    line = (
        _("adds a {chance} chance of {goal}")
        if found.risks_nothing
        else _("has a {chance} chance of {goal}")
    )
    return _with_chance(line, aim.chance, goal=goal)


def _with_chance(line: str, share: float, **facts: object) -> str:
    """Fill a line's {chance}. English says "an" before 8, 11, 18 and the eighties."""
    chance = percent(share)
    if language() == "en" and chance.startswith(("8", "11", "18")):
        line = line.replace("a {chance}", "an {chance}")
    return line.format(chance=chance, **facts)


def bonus_note(found: Comparison) -> str:
    """How the move's dice stand towards the bonus, where the reason does not say that."""
    state, move, rules = found.state, found.move, found.state.rules
    if not evaluator(rules).is_exact:
        return ""
    card, chance = state.card, found.both(Part.BONUS)[0] / rules.upper_bonus
    is_passed_up = (
        isinstance(found.other, Score) and card.after(state.placement(found.other)).upper_bonus
    )
    if isinstance(move, Score) and is_passed_up and _LIKELY < chance <= _SURE:
        return _("The bonus can wait: your chance of it is {chance}.", chance=percent(chance))
    box = found.aim and found.aim.box if isinstance(move, Keep) else state.placement(move).box
    if box is None and isinstance(move, Keep):
        held = [face for face in open_faces(card) if face in move.faces] or open_faces(card)
        box = rules.own_boxes[held[0]][0] if len(held) == 1 else None
    if card.upper_bonus or box is None or box not in rules.upper:
        return ""
    face = rules.boxes[box].face
    have = (move.faces if isinstance(move, Keep) else state.dice).count(face)
    needed = math.ceil((rules.upper_target - card.upper) / face)
    if needed <= have:
        is_said = Part.BONUS in found.gains and chance > _SURE
        return "" if is_said else _("These dice are enough for the bonus.")
    if isinstance(move, Keep):
        is_near = needed <= min(have + 2, rules.dice - 1)
        return _("You win the bonus with {dice}.", dice=so_many(needed, face)) if is_near else ""
    is_news = Part.BONUS not in found.gains and have >= rules.on_course and chance > _LIKELY
    return _("It also keeps you on course for the bonus.") if is_news else ""


def aim_name(found: Comparison, aim: Aim) -> str:
    """What a keep is after."""
    card = found.state.card
    if not card.can_use(card.rules.boxes[aim.box].kind):
        return _("an extra Yahtzee") if card.armed else _("a joker")
    return _("a straight") if aim.or_other_straight else _name(found, aim.box)


def _more_points(found: Comparison) -> str:
    mine, theirs = found.both(Part.TURN)
    aim, rules, decimals = found.aim, found.state.rules, int(round(mine) == round(theirs))
    if isinstance(found.move, Score):
        if isinstance(found.other, Score):
            return _("scores {points} more", points=number(mine - theirs))
        return _(
            "beats the {points} that rolling on would average", points=number(theirs, decimals)
        )
    if not (aim and found.risks_nothing and aim_phrase(found)):
        line = _("averages more this turn ({mine} against {theirs})")
        return line.format(mine=number(mine, decimals), theirs=number(theirs, decimals))
    if aim.box in rules.all_alike_boxes and Part.EXTRAS in found.gains:
        return _more_extras(found)  # One roll brings both, so it is said once.
    return aim_phrase(found)


def _likelier_bonus(found: Comparison) -> str:
    state, move, bonus = found.state, found.move, found.state.rules.upper_bonus
    if not evaluator(state.rules).is_exact:
        is_won = found.chances(
            lambda end: state.card.after(end).upper_bonus > state.card.upper_bonus
        )
        if is_won[0] > _SURE >= is_won[1]:
            return _("makes sure of the bonus of {bonus}", bonus=bonus)
        return _("does more for the bonus")
    mine, theirs = (points / bonus for points in found.both(Part.BONUS))
    if mine > _SURE:
        return _("makes sure of the bonus of {bonus}", bonus=bonus)
    if not theirs:
        return _with_chance(_("keeps the bonus in reach (a {chance} chance)"), mine)
    line = _("makes the bonus likelier ({mine} against {theirs})")
    is_lower = isinstance(move, Score) and state.placement(move).box in state.rules.lower
    if is_lower and found.other == Score("chance"):
        line = _("keeps Chance as a safety net for the bonus ({mine} against {theirs})")
    decimals = int(percent(mine) == percent(theirs))
    return line.format(mine=percent(mine, decimals), theirs=percent(theirs, decimals))


def _more_extras(found: Comparison) -> str:
    bonus, boxes = found.state.rules.extra_bonus, found.state.rules.all_alike_boxes
    mine, theirs = found.chances(lambda end: end.extra > 0)
    if mine > _SURE >= theirs:
        return _("earns {bonus} for the extra Yahtzee", bonus=bonus)
    if mine > theirs:
        line = _("has a {chance} chance of {bonus} for an extra Yahtzee")
        return _with_chance(line, mine, bonus=bonus)
    mine, theirs = found.chances(lambda end: end.box in boxes and end.points > 0)
    if mine > _SURE:
        return _("makes each further Yahtzee worth {bonus}", bonus=bonus)
    if mine > theirs:
        return _with_chance(
            _("has a {chance} chance of Yahtzee (and of extra ones after it)"), mine
        )
    return _("leaves a better chance of {bonus} for an extra Yahtzee", bonus=bonus)


def _saved_rolls(found: Comparison) -> str:
    if isinstance(found.move, Keep):
        return _("is likely to leave more rolls for later")
    left = found.state.rolls_left
    return ngettext("saves {n} roll for later", "saves {n} rolls for later", left)


def _saved_box(found: Comparison) -> str:
    box = found.box_at_stake
    name = _name(found, box)
    if isinstance(found.move, Score) and isinstance(found.other, Score):
        line = _("saves {box}, which is worth about {points} more than {used} later")
        return line.format(
            box=name, points=number(found.parts[Part.BOXES]), used=box_name(found.move.box)
        )
    mine, theirs = found.chances(lambda end: end.box == box)
    if mine > theirs - _NEGLIGIBLE:  # The same box, but with more in it the bonus asks less later.
        return _("leaves later turns more freedom")
    my_zeros, their_zeros = found.chances(lambda end: end.box == box and not end.points)
    if their_zeros - my_zeros > (theirs - mine) / 2:
        return _("lowers the risk of a zero in {box}", box=name)
    if found.risks_nothing or found.keeps_box:
        return _("may leave {box} free for later", box=name)
    if not found.spares_their_box and isinstance(found.move, Keep):
        return _("is less likely to cost you {box} if it misses", box=name)
    if found.state.rules.boxes[box].fixed:
        return _("leaves {box} to be scored later", box=name)
    return _("saves {box} for a better roll", box=name)


def _used_box(found: Comparison) -> str:
    """To a player, filling a box with dice that were kept for it is no price. Chance is."""
    move, rules, later = found.move, found.state.rules, -found.parts[Part.BOXES]
    if isinstance(move, Keep):
        chance = rules.index["chance"]
        is_price = found.box_at_stake in rules.of_kind["chance"] and not (
            found.aim and found.aim.box == chance
        )
        return _("it is likelier to use up {box}", box=box_name("chance")) if is_price else ""
    if not found.state.placement(move).points:
        return _("it gives up on {box}", box=box_name(move.box))
    if rules.boxes[rules.index[move.box]].fixed:
        return ""
    if round(later) >= round(found.parts[Part.TURN]):
        return _("it uses up {box}", box=box_name(move.box))
    return _(
        "using up {box} costs about {points} later", box=box_name(move.box), points=number(later)
    )


def _name(found: Comparison, box: int) -> str:
    return box_name(found.state.rules.boxes[box].id)
