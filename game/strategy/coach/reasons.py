"""Why this move and not that one: of the facts that favour it, the one that explains most."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from game.engine.card import Card
from game.engine.rules import Placement
from game.engine.state import Keep, Move, Score, State
from game.strategy import bonus
from game.strategy.coach import grounds
from game.strategy.coach.advice import ranked_moves
from game.strategy.coach.goals import Goal, goals_of, is_assured, rolls_that_make
from game.strategy.coach.grounds import Ground
from game.strategy.coach.prospects import Prospect
from game.strategy.coach.shapes import main_face, obvious_moves, set_face
from game.strategy.table import Table
from game.strategy.turn import best_average

_NOTICEABLE = 0.02  # Chances that are closer than this explain nothing to a person.
_MISS = 0.25  # The worst share of a turn's endings: what a goal is measured against.
_HARD = 0.5
_CLOSE = 0.3  # Points.
_ENOUGH = 0.5  # A fact has to account for this share of the difference between the moves.


class Reason(NamedTuple):
    """`move` is better than `other` on this ground. With no choice, `other` is the same move."""

    move: Move
    other: Move
    ground: Ground
    is_close: bool = False


def reason_for(table: Table, state: State, move: Move, other: Move | None = None) -> Reason:
    """Why `move`, one of the best, beats `other`; or if that is as good, the obvious rival."""
    ranked = ranked_moves(table, state)
    worse = {entry.move: entry.lost for entry in ranked if entry.lost}
    if not worse:
        return Reason(move, move, grounds.NoChoice(is_forced=len(ranked) == 1))
    if other is None or other not in worse:
        other = next(each for each in (*obvious_moves(state), *worse) if each in worse)
    ground = _Comparison(table, state, move, other).ground()
    return Reason(move, other, ground, is_close=worse[other] < _CLOSE)


class _Comparison:
    """Two moves side by side. Each method gives a ground, if it holds and is worth saying."""

    def __init__(self, table: Table, state: State, move: Move, other: Move) -> None:
        self._state, self._card, self._rules = state, state.card, state.rules
        self._move, self._other = move, other
        self._turn = best_average(table, state.card)
        self._mine = Prospect(self._turn, state, move)
        self._theirs = Prospect(self._turn, state, other)
        self._gap = self._mine.value - self._theirs.value

    def ground(self) -> Ground:
        move, other = self._move, self._other
        now = self._mine.points - self._theirs.points
        trade = grounds.Trade(now, self._gap - now)
        if isinstance(move, Keep):
            found = self._higher_set(move) or self._likelier(move) or self._richer()
            return found or self._safer() or trade
        if isinstance(other, Score):
            return self._between_boxes(move, other, trade)
        return self._richer() or self._hard_to_get(move) or self._safer() or trade

    def _higher_set(self, keep: Keep) -> Ground | None:
        face, rival = set_face(keep.faces), self._rival_set()
        if self._is_like_set(keep) and face > rival and self._mine.points > self._theirs.points:
            return grounds.HigherSet()
        return None

    def _rival_set(self) -> int:
        return set_face(self._other.faces) if isinstance(self._other, Keep) else 0

    def _is_like_set(self, keep: Keep) -> bool:
        """Whether both keep as many of one face, and the card has the same use for either."""
        faces = set_face(keep.faces), self._rival_set()
        if not (isinstance(self._other, Keep) and all(faces)):
            return False
        are_open = {self._card.points[self._rules.own_box[face]] is None for face in faces}
        return len(keep.faces) == len(self._other.faces) and len(are_open) == 1

    def _likelier(self, keep: Keep) -> Ground | None:
        """The goal whose better chance brings in most."""
        found, miss = [], self._worth_of_a_miss()
        # Against stopping, any real prospect says more than an average does.
        enough = (_ENOUGH if isinstance(self._other, Keep) else _ENOUGH / 3) * self._gap
        for goal in goals_of(self._card, keep):
            if goal.least and self._is_like_set(keep):
                continue  # The other set is just as likely to fill its own box.
            rolls = rolls_that_make(self._rules, goal)
            mine, theirs = self._mine.chance_of(rolls), self._theirs.chance_of(rolls)
            gain = self._earned(self._mine, goal, miss) - self._earned(self._theirs, goal, miss)
            if mine >= theirs + _NOTICEABLE and gain >= enough:
                found.append((gain, goal, mine, theirs))
        if not found:
            return None
        _gain, goal, mine, theirs = max(found)
        if isinstance(self._other, Score):
            safe = self._safe_box(keep, self._other)
            is_at_risk = safe is None and self._theirs.points > 0
            return grounds.Likelier(
                goal, mine, None, safe, self._mine.points if is_at_risk else None
            )
        return grounds.Likelier(
            goal, mine, theirs, filled=self._filled_box() if goal.least else None
        )

    def _worth_of_a_miss(self) -> float:
        endings = sorted(
            (self._turn.worth(placement), chance / 2)
            for prospect in (self._mine, self._theirs)
            for placement, chance in prospect.placements.items()
        )
        shares = accumulate(chance for _worth, chance in endings)
        return next(end[0] for end, share in zip(endings, shares, strict=True) if share >= _MISS)

    def _earned(self, prospect: Prospect, goal: Goal, miss: float) -> float:
        """The points, beyond those of a miss, from the turns that are scored as this goal."""
        rules = self._rules
        least = max(1, goal.least * rules.boxes[goal.box].face)
        is_extra = self._card.points[goal.box] is not None

        def earned(placement: Placement) -> float:
            is_it = placement.box == goal.box and placement.points >= least
            counts = bool(placement.extra) if is_extra else is_it and not placement.extra
            return self._turn.worth(placement) - miss if counts else 0

        return prospect.mean(earned)

    def _safe_box(self, keep: Keep, other: Score) -> int | None:
        """The box that the other move takes, if no roll can spoil it."""
        box, points, _extra = self._state.placement(other)
        is_combination = box in self._rules.lower and other.box != "chance"
        return (
            box if points and is_combination and is_assured(self._rules, Goal(box), keep) else None
        )

    def _filled_box(self) -> int | None:
        if not (isinstance(self._move, Keep) and isinstance(self._other, Keep)):
            return None
        face = main_face(self._other.faces)
        if self._other.faces.count(face) < 2 or face in self._move.faces:
            return None
        box = self._rules.own_box[face]
        return None if self._card.points[box] is None else box

    def _richer(self) -> Ground | None:
        mine, theirs = self._mine.points, self._theirs.points
        if round(mine, 1) > round(theirs, 1) and mine - theirs >= _ENOUGH * self._gap:
            return grounds.Richer(mine, theirs, self._filled_box())
        return None

    def _safer(self) -> Ground | None:
        """The bad ending whose smaller risk saves most."""
        boxes, found = self._rules.boxes, []
        ends = sorted({placement.box for placement in self._theirs.placements})
        risks: list[tuple[int | None, int | None]] = [(None, 1)]
        risks += [(box, bonus.ON_COURSE * boxes[box].face or None) for box in ends]
        for box, under in risks if isinstance(self._other, Keep) else ():
            befalls = partial(_befalls, box, under)
            mine, theirs = self._mine.mean(befalls), self._theirs.mean(befalls)
            saved = self._harm(self._theirs, befalls) - self._harm(self._mine, befalls)
            if mine + _NOTICEABLE <= theirs and saved >= _ENOUGH * self._gap:
                found.append((saved, grounds.Safer(box, under, mine, theirs)))
        return max(found, key=lambda each: each[0])[1] if found else None

    def _harm(self, prospect: Prospect, befalls: Callable[[Placement], bool]) -> float:
        hoped_for = self._mine.value
        return prospect.mean(lambda each: befalls(each) * (hoped_for - self._turn.worth(each)))

    def _hard_to_get(self, score: Score) -> Ground | None:
        box, points, _extra = self._state.placement(score)
        if box in self._rules.upper or not points:
            return None
        again = sum(
            chance
            for dice, _placement, chance in self._theirs.endings
            if any(each.box == box and each.points for each in self._card.placements(dice))
        )
        return grounds.HardToGet(again) if again < _HARD else None

    def _between_boxes(self, move: Score, other: Score, trade: grounds.Trade) -> Ground:
        mine, theirs = (self._card.after(self._state.placement(each)) for each in (move, other))
        if mine.upper_bonus > theirs.upper_bonus:
            return grounds.WinsBonus(mine.upper_bonus)
        if mine.upper_bonus or theirs.upper_bonus:
            return trade._replace(puts_off_bonus=not mine.upper_bonus)
        if not _is_hopeful(mine):
            return trade._replace(ends_bonus=_is_hopeful(theirs) and not mine.bonus_in_reach)
        if trade.later < _ENOUGH * self._gap:
            return trade
        if not theirs.bonus_in_reach:
            return grounds.KeepsBonus(self._rules.upper_bonus)
        ahead, behind = bonus.lead(mine), bonus.lead(theirs)
        return grounds.OnCourse(ahead, behind) if ahead >= behind + bonus.ON_COURSE else trade


def _is_hopeful(card: Card) -> bool:
    """Whether the bonus can be had with less than four of each number that is left."""
    return bonus.lead(card) > -sum(bonus.open_faces(card))


def _befalls(box: int | None, under: int | None, placement: Placement) -> bool:
    is_there = box is None or placement.box == box
    return is_there and (under is None or placement.points + placement.extra < under)
