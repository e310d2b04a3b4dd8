"""Simulated players with habits, for checking that the coach finds them.

A planted habit is written as a player would think of it. It never looks at the best move, nor at
how the coach sorts mistakes.
"""

from collections.abc import Callable
from random import Random

from game.engine.dice import FACES, Dice
from game.engine.record import HUMAN, Player, Record
from game.engine.rules import Rules
from game.engine.state import Keep, Move, Score, State
from game.strategy.coach.advice import ranked_moves
from game.strategy.coach.habits import Habit, habits_in
from game.strategy.coach.review import Decision
from game.strategy.playout import played_out
from tools.harness.games import decisions, shipped_table

_SLIP_RATE, _WORST_SLIP = 0.15, 4
"""Besides its habit, a player now and then takes any move that loses no more than this."""


def named_share(level: str, rules: Rules, games: int) -> float:
    """The share of the points that a level loses which falls under a named habit."""
    played = [
        [_judged(state, move) for state, move, _after in decisions(rules, [level], str(seed))]
        for seed in range(games)
    ]
    lost = sum(decision.lost for game in played for decision in game)
    return sum(cost.per_game for cost in habits_in(played)) * games / lost


def top_habit(habit: Habit, rules: Rules, seed: str, games: int = 10) -> Habit:
    """The habit that the coach puts first for a player who has this one."""
    played = [_play(PLANTED[habit], rules, f"{seed}/{game}") for game in range(games)]
    return habits_in(played)[0].habit


def _play(urge: Callable[[State], Move | None], rules: Rules, seed: str) -> list[Decision]:
    luck = Random(seed)

    def choose(state: State) -> Move:
        ranked = ranked_moves(shipped_table(rules), state)
        slips = [entry.move for entry in ranked if entry.lost <= _WORST_SLIP]
        return urge(state) or (luck.choice(slips) if luck.random() < _SLIP_RATE else slips[0])

    record = Record.replay((Player(HUMAN),), seed, State.new(rules, 1))
    return [_judged(state, move) for state, move, _after in played_out(record, choose)]


def _judged(state: State, move: Move) -> Decision:
    ranked = ranked_moves(shipped_table(state.rules), state)
    lost = next(entry.lost for entry in ranked if entry.move == move)
    return Decision(state, move, ranked[0].move, lost)


def _offers(state: State) -> dict[str, int]:
    return {state.rules.boxes[box].id: points for box, points, _extra in state.placements}


def _largest_set(dice: Dice) -> Dice:
    face = max(FACES, key=lambda face: (dice.count(face), face))
    return (face,) * dice.count(face)


def _has_run(dice: Dice) -> bool:
    return any({*range(low, low + 4)} <= {*dice} for low in (1, 2, 3))


def _hoards_chance(state: State) -> Move | None:
    offers = _offers(state)
    if (
        state.rolls_left
        or offers.pop("chance", None) is None
        or max(offers.values(), default=99) > 12
    ):
        return None
    cheap = [box for box in ("ones", "twos", "yahtzee", "threes", "four-kind") if box in offers]
    return Score(cheap[0]) if cheap and not _largest_set(state.dice)[2:] else None


def _fills_kinds_at_once(state: State) -> Move | None:
    kept, offers = _largest_set(state.dice), _offers(state)
    is_tempting = not state.rolls_left and offers.get("three-kind") and kept[0] <= 3
    return Score("three-kind") if is_tempting else None


def _never_stops(state: State) -> Move | None:
    offers = _offers(state) if len(set(state.dice)) > 1 else {}
    if state.rolls_left and offers.get("large-straight"):
        return Keep(tuple(sorted(state.dice))[1:])
    return Keep(_largest_set(state.dice)) if state.rolls_left and offers.get("full-house") else None


def _keeps_the_lowest_pair(state: State) -> Move | None:
    is_open = {face: state.card.wants(face) for face in FACES}
    pairs = [face for face in FACES if state.dice.count(face) == 2 and is_open[face]]
    is_tempting = state.rolls_left and pairs and not _has_run(state.dice)
    return Keep((pairs[0],) * 2) if is_tempting and len(_largest_set(state.dice)) == 2 else None


def _grabs_chance(state: State) -> Move | None:
    offers = _offers(state)
    is_tempting = not state.rolls_left and offers.get("chance") == max(offers.values())
    return Score("chance") if is_tempting else None


def _prefers_lower_boxes(state: State) -> Move | None:
    offers = _offers(state)
    kinds = [box for box in ("four-kind", "full-house", "three-kind") if offers.get(box)]
    return Score(kinds[0]) if kinds and not state.rolls_left else None


def _zeroes_from_the_top(state: State) -> Move | None:
    offers = _offers(state)
    is_bust = not state.rolls_left and max(offers.values()) < 10 and len(offers) > 1
    zeros = [box for box, points in offers.items() if not points and box not in ("ones", "twos")]
    return Score(zeros[0]) if is_bust and zeros else None


def _settles_for_two(state: State) -> Move | None:
    offers = _offers(state)
    boxes = [
        box
        for box, face in (("sixes", 6), ("fives", 5), ("fours", 4))
        if offers.get(box) == 2 * face
    ]
    return Score(boxes[0]) if boxes and not state.rolls_left else None


def _stops_at_anything(state: State) -> Move | None:
    offers = _offers(state)
    made = [box for box in ("small-straight", "four-kind", "three-kind") if offers.get(box)]
    return Score(made[0]) if made and state.rolls_left else None


def _chases_straights(state: State) -> Move | None:
    run = max((tuple(sorted({*state.dice} & {*range(low, low + 4)})) for low in (2, 3, 1)), key=len)
    return (
        Keep(run)
        if state.rolls_left and len(run) == 3 and _offers(state).get("large-straight") == 0
        else None
    )


def _ignores_straights(state: State) -> Move | None:
    return Keep(_largest_set(state.dice)) if state.rolls_left and _has_run(state.dice) else None


def _keeps_two_pairs(state: State) -> Move | None:
    pairs = tuple(sorted(face for face in state.dice if state.dice.count(face) == 2))
    return Keep(pairs) if state.rolls_left and len(pairs) == 4 else None


def _keeps_any_pair(state: State) -> Move | None:
    kept = _largest_set(state.dice)
    is_used = not state.card.wants(kept[0])
    return (
        Keep(kept)
        if state.rolls_left and len(kept) == 2 and is_used and not _has_run(state.dice)
        else None
    )


def _clings_to_high_dice(state: State) -> Move | None:
    kept = _largest_set(state.dice)
    spare = tuple(face for face in (5, 6) if state.dice.count(face) == 1)
    is_tempting = (
        state.rolls_left and spare and len(kept) > 1 and len(kept + spare) < state.rules.dice
    )
    return Keep(tuple(sorted(kept + spare))) if is_tempting and not _has_run(state.dice) else None


PLANTED: dict[Habit, Callable[[State], Move | None]] = {
    Habit.CHANCE_EARLY: _grabs_chance,
    Habit.CHANCE_HOARDED: _hoards_chance,
    Habit.CHEAP_BOX: _fills_kinds_at_once,
    Habit.ROLLING_ON: _never_stops,
    Habit.LOW_SET: _keeps_the_lowest_pair,
    Habit.BONUS_PASSED: _prefers_lower_boxes,
    Habit.WRONG_ZERO: _zeroes_from_the_top,
    Habit.UPPER_SHORT: _settles_for_two,
    Habit.STOPPING: _stops_at_anything,
    Habit.CHASING_STRAIGHTS: _chases_straights,
    Habit.MISSING_STRAIGHTS: _ignores_straights,
    Habit.TWO_PAIRS: _keeps_two_pairs,
    Habit.USED_NUMBER: _keeps_any_pair,
    Habit.SPARE_DICE: _clings_to_high_dice,
}
