"""Why a move is better than another, in plain words. Every figure in them is computed."""

from functools import lru_cache

from game.engine.boxes import UPPER_KINDS
from game.engine.state import Keep, Move, Score, State
from game.features.coach.grounds import (
    aim_name,
    aim_phrase,
    bonus_note,
    cost_clause,
    gain_phrase,
    later_clause,
)
from game.strategy.bonuses import Bonuses
from game.strategy.coach.advice import EQUAL, ranked_moves
from game.strategy.coach.aims import Aim
from game.strategy.coach.parts import Part
from game.strategy.coach.plans import other_plan
from game.strategy.coach.reasons import Comparison
from game.strategy.coach.shapes import set_face
from game.ui.text.names import box_name, move_name, spoken
from game.ui.text.words import _, cached_per_language, percent, with_capital

_LONG_SHOT = 1 / 3


@lru_cache(16)
def compared(bonuses: Bonuses, state: State, move: Move, other: Move | None) -> Comparison | None:
    """One of the best moves beside `other`, or else beside another plan. None if it is forced."""
    if other in (None, move):
        other = other_plan(state, move, ranked_moves(bonuses.table, state))
    return Comparison(bonuses, state, move, other) if other else None


@cached_per_language(16)
def reason(bonuses: Bonuses | None, state: State, move: Move, other: Move | None = None) -> str:
    """What to do and why. Without the coach's data, only what to do."""
    found = compared(bonuses, state, move, other) if bonuses else None
    if not found:
        said = [_("{move}.", move=move_text(state, move))]
    elif _nothing_helps(found):
        said = [_("{move}.", move=move_text(state, move)), _("None of these dice is of use.")]
    elif found.is_toss_up:
        text = _aimed(found, move_text(state, move), found.aim)
        said = [_("{move}.", move=text), _tie(found), bonus_note(found)]
    else:
        line = _("{move}, but only just.") if found.is_dilemma else _("{move}.")
        said = [line.format(move=_advice(found)), why(found), bonus_note(found)]
    return " ".join(filter(None, (*said, _no_choice(state, move))))


def why(found: Comparison) -> str:
    """Only why the move is better, for where both moves are on show."""
    parts, cost = found.gains, cost_clause(found)
    gains = [gain_phrase(found, part) for part in parts]
    if parts[0] is Part.BOXES:  # That phrase can end in a clause, so it comes last.
        lead = gains[1] if parts[1:] and parts[1] is not Part.EXTRAS else aim_phrase(found)
        gains = [*filter(None, [lead]), gains[0]]
    elif parts == [Part.EXTRAS] and found.risks_nothing and not _is_given(found):
        gains = [*filter(None, [aim_phrase(found)]), *gains]
    if later := later_clause(found):
        trade = _("{cost}, but {later}.", cost=with_capital(cost), later=later)
        return " ".join([*(_("It {gain}.", gain=each) for each in gains[:-1]), trade])
    gains = list(dict.fromkeys(gains))
    gain = _("{one} and {other}", one=gains[0], other=gains[1]) if gains[1:] else gains[0]
    if cost:
        return _("It {gain}, though {cost}.", gain=gain, cost=cost)
    line = _("Several things add up: it {gain}.") if found.is_mixed else _("It {gain}.")
    return line.format(gain=gain)


def move_text(state: State, move: Move) -> str:
    """A move as an instruction."""
    if isinstance(move, Keep):
        return move_name(move)
    return _("Take {points} in {box}", points=state.placement(move).points, box=box_name(move.box))


def _nothing_helps(found: Comparison) -> bool:
    """Whether to roll all dice, where the best dice to keep are after nothing."""
    is_idle = isinstance(found.other, Keep) and not found.their_aim
    return found.move == Keep(()) and is_idle and found.is_close


def _dice(keep: Keep) -> str:
    return _("a lone {face}", face=keep.faces[0]) if len(keep.faces) == 1 else spoken(keep.faces)


def _tie(found: Comparison) -> str:
    line = _("“{move}” is just as good.") if found.gap < EQUAL else _("“{move}” is nearly as good.")
    aim = None if _share_an_aim(found) else found.their_aim
    return line.format(move=_aimed(found, move_text(found.state, found.other), aim))


def _no_choice(state: State, move: Move) -> str:
    """What leaves a player with only this box, if anything does."""
    if not isinstance(move, Score) or len(state.placements) > 1:
        return ""
    if state.rules.in_order:
        return ""
    if state.card.turns_left > 1:
        return _("The joker rule allows no other box.")
    return "" if state.rolls_left else _("It is your last box.")


def _advice(found: Comparison) -> str:
    state, move, other = found.state, found.move, found.other
    text = move_text(state, move)
    if isinstance(other, Keep):
        aim = None if _is_given(found) else found.aim
        return _against_keep(found, _aimed(found, text, aim, _has_odds(found)), other)
    if found.risks_nothing:
        line = _("{move}: the {points} in {box} is safe")
    elif found.keeps_box:
        line = _("{move} rather than take {points} now: {box} is safe")
        text = _aimed(found, text, found.aim)
    elif isinstance(move, Keep):
        line = _("{move} rather than take {points} in {box}")
        text = _aimed(found, text, found.aim, _has_odds(found))
    else:
        line = _("{move}, not {points} in {box}")
    return line.format(move=text, points=state.placement(other).points, box=box_name(other.box))


def _against_keep(found: Comparison, text: str, other: Keep) -> str:
    if not other.faces:
        return _("{move} rather than roll all dice", move=text)
    if isinstance(found.move, Score):
        return _("{move} rather than keep {dice}", move=text, dice=_dice(other))
    line = _("{move}, not {dice}") if found.move.faces else _("{move} rather than keep {dice}")
    return line.format(move=text, dice=_other_dice(found, other))


def _other_dice(found: Comparison, other: Keep) -> str:
    """The dice of the other keep, with what they are after or why they are of little use."""
    card, rules = found.state.card, found.state.rules
    mine, theirs, dice = found.aim, found.their_aim, _dice(other)
    face = set_face(other.faces)
    is_filled = face and None not in [card.points[box] for box in rules.own_boxes[face]]
    if is_filled and mine and mine.box in rules.upper:
        return _("{dice} ({box} is filled)", dice=dice, box=box_name(UPPER_KINDS[face - 1]))
    if theirs and _share_an_aim(found):
        is_like_set = isinstance(found.move, Keep) and _set_size(found.move) == _set_size(other) > 0
        return (
            f"{dice} ({percent(theirs.chance)})" if _has_odds(found) and not is_like_set else dice
        )
    limit = mine.chance if mine and _has_odds(found) else _LONG_SHOT
    return _aimed(found, dice, theirs, theirs is not None and theirs.chance <= limit)


def _set_size(keep: Keep) -> int:
    """Sets of one size grow equally often, whatever their number."""
    return len(keep.faces) if set_face(keep.faces) else 0


def _share_an_aim(found: Comparison) -> bool:
    mine, theirs = found.aim, found.their_aim
    return bool(mine and theirs and mine._replace(chance=0) == theirs._replace(chance=0))


def _has_odds(found: Comparison) -> bool:
    """Whether the chance of the move's aim bears on the reason, and is not given there."""
    mine, theirs = found.aim, found.their_aim
    if not (mine and Part.TURN in found.gains[:1] and _is_all_or_nothing(found, mine)):
        return False
    if isinstance(found.move, Keep) and len(found.move.faces) == 1 and not _share_an_aim(found):
        return False
    is_outdone = theirs and _share_an_aim(found) and mine.chance < theirs.chance + 0.01
    return not (is_outdone or _is_given(found))


def _is_given(found: Comparison) -> bool:
    """Whether the move is after a Yahtzee, and the reason says so."""
    is_yahtzee = found.aim and found.aim.box in found.state.rules.all_alike_boxes
    return bool(is_yahtzee) and Part.EXTRAS in found.gains


def _aimed(found: Comparison, keep: str, aim: Aim | None, with_chance: bool = False) -> str:
    """A keep with what it is after, and perhaps the chance of that."""
    if not aim:
        return keep
    text = _("{keep} for {goal}", keep=keep, goal=aim_name(found, aim))
    is_shown = with_chance and _is_all_or_nothing(found, aim)
    return f"{text} ({percent(aim.chance)})" if is_shown else text


def _is_all_or_nothing(found: Comparison, aim: Aim) -> bool:
    """An upper box and Chance are matters of more or less, and so have no one chance."""
    box = found.state.rules.boxes[aim.box]
    return not (box.face or box.kind == "chance")
