"""Teaching the network of game.strategy.columns_table, by seeded self-play.

Many games are played side by side. In each step every game's turn is solved exactly, with the
network valuing the cards that it can lead to. The network is then moved towards those solved
values, by Adam. So no target has any luck of the dice in it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.engine.card import Card
from game.engine.dice import FACES, all_rolls
from game.engine.rules import Rules
from tools.solver.bonus_inputs import bonus_inputs
from tools.solver.turns import NONE, Ints, best_offers, best_subsets, links, roll_keeps

Floats = NDArray[np.float32]

STEPS = 120_000
HIDDEN = 128
UNIT = 20.0
"""The points that an output of 1 stands for."""

_GAMES = 512
_WITHOUT_BONUS = 48
"""So many games copy others, with every bonus settled. The coach asks what such a card is worth."""
_CARELESS, _SLIPS = 96, 0.15
"""So many score in a random box in this share of turns, so that poor cards are valued well too."""
_FIRST_RATE = 2e-3
_AT_ONCE = 64
_REPORTS = 20
_UPPERS = len(FACES)
_CLOSED = -1e9


class Network(NamedTuple):
    """Its vectors, or anything else that has a number for each of theirs."""

    inputs: Floats  # [input, hidden]
    outputs: Floats  # [turns left, hidden]


class Games(NamedTuple):
    """The cards of the games, as far as they bear on the points to come; and their totals."""

    filled: NDArray[np.bool_]  # [game, box]
    uppers: Ints  # [game, column], up to the target
    has_zero: NDArray[np.bool_]  # [game]: in a Yahtzee box
    totals: Ints


class Scoring(NamedTuple):
    """The rules, as the engine gives them. Each different (box, points) is a placement."""

    box: Ints  # [placement]
    points: Ints  # [placement]
    of_roll: Ints  # [roll, box]: the placement when no joker applies
    alike_rolls: Ints  # [face]
    extra_points: Ints  # [face, step of the forced joker, box]: what it may write, or NONE
    times: Ints  # [box]
    is_all_alike: NDArray[np.bool_]  # [box]
    bonus_inputs: Ints  # [column, filled upper boxes, total, 3]
    larger: Ints
    smaller: Ints
    target: int
    upper_bonus: int
    extra_bonus: int
    rolls: int


def scoring_of(rules: Rules) -> Scoring:
    """A rule set with columns and a forced joker, as arrays."""
    rolls, numbers = all_rolls(rules.dice), dict[tuple[int, int], int]()
    of_roll = [
        [numbers.setdefault(each[:2], len(numbers)) for each in Card.empty(rules).placements(dice)]
        for dice in rolls
    ]
    extra_points = np.full((len(FACES), 3, len(rules.boxes)), NONE, np.int32)
    for face in FACES:
        filled = 0
        for step, more in enumerate((rules.all_alike_boxes, rules.own_boxes[face], rules.lower)):
            filled |= sum(1 << box for box in more)
            for box, points, _extra in rules.placements(filled, True, (face,) * rules.dice):
                extra_points[face - 1, step, box] = points
    boxes, written = np.array(list(numbers), np.int32).T.copy()
    return Scoring(
        boxes,
        written,
        np.array(of_roll, np.int32),
        np.array([rolls.index((face,) * rules.dice) for face in FACES], np.int32),
        extra_points,
        np.array(rules.times, np.int32),
        np.isin(np.arange(len(rules.boxes)), rules.all_alike_boxes),
        bonus_inputs(rules, first=2 * len(rules.boxes) + 2),
        *links(rules.dice),
        rules.upper_target,
        rules.upper_bonus,
        rules.extra_bonus,
        rules.rolls,
    )


def new_games(rules: Rules, count: int) -> Games:
    """So many empty cards."""
    return Games(
        np.zeros((count, len(rules.boxes)), np.bool_),
        np.zeros((count, len(rules.columns)), np.int32),
        np.zeros(count, np.bool_),
        np.zeros(count, np.int32),
    )


def learn(rules: Rules, steps: int = STEPS) -> Iterator[tuple[Network, float]]:
    """The network from time to time, with the average of the careful games since the last time."""
    scoring, games, luck = scoring_of(rules), new_games(rules, _GAMES), np.random.default_rng(1)
    network = _first_network(rules, scoring, luck)
    gradient, momentum, size = (Network(*map(np.zeros_like, network)) for _each in range(3))
    slips = np.where(np.arange(_GAMES) < _WITHOUT_BONUS + _CARELESS, _SLIPS, 0)
    starts, scores = luck.integers(len(rules.boxes), size=_GAMES), list[int]()
    for step in range(1, steps + 1):
        for part in games:
            part[:_WITHOUT_BONUS] = part[-_WITHOUT_BONUS:]
        games.uppers[:_WITHOUT_BONUS] = rules.upper_target
        play_turns(scoring, network, games, slips, luck, gradient)
        rate = _FIRST_RATE * min(step / 500, 1) * (1 - step / steps) ** 2
        for parts in zip(network, gradient, momentum, size, strict=True):
            weights, slopes, means, sizes = (part.ravel() for part in parts)
            _adam(weights, slopes, means, sizes, rate)
        is_over = games.filled.all(axis=1)
        scores += games.totals[is_over & (slips == 0)].tolist()
        for part in games:
            part[is_over | (starts == step)] = 0  # The games are at all stages at any time.
        if step * _REPORTS % steps < _REPORTS:
            yield network, float(np.mean(scores or [0]))
            scores.clear()


def _first_network(rules: Rules, scoring: Scoring, luck: np.random.Generator) -> Network:
    """Small random numbers, and an even share of a good score for every box."""
    boxes = len(rules.boxes)
    inputs = luck.normal(0, 0.08, (scoring.bonus_inputs.max() + 1, HIDDEN)).astype(np.float32)
    inputs[boxes:] *= 0.1
    inputs[boxes : 2 * boxes + 1] += 0.3
    inputs[:, 0] = 0
    inputs[:boxes, 0] = rules.good_score * scoring.times / scoring.times.sum() / UNIT
    outputs = np.tile(luck.normal(0, 0.05, HIDDEN), (boxes + 1, 1)).astype(np.float32)
    outputs[:, 0] = 0
    return Network(inputs, outputs)


@njit(cache=True, fastmath=True, error_model="numpy")
def _adam(weights: Floats, gradient: Floats, momentum: Floats, size: Floats, rate: float) -> None:
    """One step against the gradient, which is then cleared. Rare inputs are held back a little."""
    step, tiny = np.float32(rate), np.float32(1e-12)  # Smaller numbers would be slow to work with.
    for at in range(len(weights)):
        slope = gradient[at]
        momentum[at] += np.float32(0.1) * (slope - momentum[at]) + tiny
        size[at] += np.float32(0.002) * (slope * slope - size[at]) + tiny
        weights[at] -= step * momentum[at] / (np.sqrt(size[at]) + np.float32(0.01))
        gradient[at] = 0


@njit(cache=True, fastmath=True)
def play_turns(
    scoring: Scoring,
    network: Network,
    games: Games,
    slips: NDArray[np.float64],
    luck: np.random.Generator,
    gradient: Network,
) -> Floats:
    """Play one turn of every game, add the network's error to `gradient`, and give the values."""
    boxes, sets = len(scoring.times), len(scoring.larger)
    solved = np.empty(len(games.totals), np.float32)
    later = np.empty((_AT_ONCE, boxes, _UPPERS), np.float32)
    hidden = np.empty((_AT_ONCE, network.inputs.shape[1]), np.float32)
    worth = np.empty((len(scoring.box), _AT_ONCE), np.float32)
    layers = np.empty((scoring.rolls, sets, _AT_ONCE), np.float32)
    best = np.empty_like(layers)
    for first in range(0, len(solved), _AT_ONCE):
        count = min(_AT_ONCE, len(solved) - first)
        for at in range(count):
            _look_ahead(scoring, network, games, first + at, hidden[at], later[at])
        _value_placements(scoring, later[:count], worth)
        best_offers(worth, scoring.of_roll, count, layers[0])
        for at in range(count):
            if _awaits_extra(scoring, games, first + at):
                for roll in scoring.alike_rolls:
                    layers[0, roll, at] = _best_box(scoring, games, first + at, later[at], roll)[0]
        for left in range(scoring.rolls):
            if left:
                best_subsets(layers[left - 1], scoring.smaller, count, best[left])
                layers[left, : len(scoring.of_roll)] = best[left, : len(scoring.of_roll)]
            roll_keeps(layers[left], scoring.larger, len(scoring.of_roll), count)
        for at in range(count):
            game, solved[first + at] = first + at, layers[-1, -1, at]
            _add_error(scoring, network, games, game, hidden[at], solved[game], gradient)
            roll = _final_roll(scoring, layers[:, :, at], best[:, :, at], luck)
            if luck.random() < slips[game]:
                later[at] += 1000 * luck.random((boxes, 1))
            _fill(scoring, games, game, *_best_box(scoring, games, game, later[at], roll)[1:])
    return solved


@njit(cache=True, fastmath=True)
def _value_placements(scoring: Scoring, later: Floats, worth: Floats) -> None:
    for placement, box in enumerate(scoring.box):
        points = scoring.points[placement]
        gain, step = np.float32(points * scoring.times[box]), _step(scoring, box, points)
        for at in range(len(later)):
            worth[placement, at] = gain + later[at, box, step]


@njit(cache=True)
def _step(scoring: Scoring, box: int, points: int) -> int:
    """What bears on later turns in a box's points: an upper box's dice, or if a lower has any."""
    face = box % (len(scoring.times) // len(scoring.bonus_inputs)) + 1
    return points // face if face <= _UPPERS else min(points, 1)


@njit(cache=True, inline="always")
def _upper_filled(games: Games, game: int, first_box: int) -> int:
    mask = 0
    for box in range(_UPPERS):
        mask |= games.filled[game, first_box + box] << box
    return mask


@njit(cache=True)
def _inputs(scoring: Scoring, games: Games, game: int) -> tuple[Ints, int]:
    """A card's inputs but for that of its turns left; and its turns left."""
    boxes, columns = len(scoring.times), len(scoring.bonus_inputs)
    inputs, count = np.empty(2 * boxes, np.int32), 0
    for box in range(boxes):
        if not games.filled[game, box]:
            inputs[count] = box
            count += 1
    turns_left = count
    for column in range(columns):
        mask = _upper_filled(games, game, column * boxes // columns)
        for each in scoring.bonus_inputs[column, mask, games.uppers[game, column]]:
            inputs[count] = each
            count += 1
    inputs[count] = 2 * boxes + 1
    return inputs[: count + games.has_zero[game]], turns_left


@njit(cache=True, fastmath=True, inline="always")
def _output(hidden: Floats, weights: Floats) -> float:
    total: float = hidden[0]
    for unit in range(len(hidden)):
        positive = max(hidden[unit], np.float32(0))
        total += weights[unit] * positive * positive
    return UNIT * total


@njit(cache=True, fastmath=True, inline="always")
def _add(total: Floats, vector: Floats, times: int) -> None:
    for unit in range(len(total)):
        total[unit] += np.float32(times) * vector[unit]


@njit(cache=True, fastmath=True)
def _look_ahead(
    scoring: Scoring, network: Network, games: Games, game: int, hidden: Floats, later: Floats
) -> None:
    """Add up a card's vectors in `hidden`. By [box, step], value what can follow it in `later`."""
    vectors, boxes = network.inputs, len(scoring.times)
    size = boxes // len(scoring.bonus_inputs)
    inputs, turns_left = _inputs(scoring, games, game)
    hidden[:] = 0
    for each in inputs:
        _add(hidden, vectors[each], 1)
    after, weights = hidden + vectors[boxes + turns_left - 1], network.outputs[turns_left - 1]
    _add(hidden, vectors[boxes + turns_left], 1)
    goes_on, base, trial = turns_left > 1, np.empty_like(after), np.empty_like(after)
    later[:] = _CLOSED
    for box in inputs[:turns_left]:
        column, place = divmod(box, size)
        for unit in range(len(base)):
            base[unit] = after[unit] - vectors[box, unit]
        if place >= _UPPERS:
            later[box, 0] = later[box, 1] = goes_on * _output(base, weights)
            if scoring.is_all_alike[box] and not games.has_zero[game]:
                _add(base, vectors[2 * boxes + 1], 1)
                later[box, 0] = goes_on * _output(base, weights)
            continue
        mask, upper = _upper_filled(games, game, column * size), games.uppers[game, column]
        for each in scoring.bonus_inputs[column, mask, upper]:
            _add(base, vectors[each], -1)
        for dice in range(later.shape[1]):
            reached = min(upper + dice * (place + 1), scoring.target)
            a, b, c = scoring.bonus_inputs[column, mask | 1 << place, reached]
            for unit in range(len(base)):
                trial[unit] = base[unit] + vectors[a, unit] + vectors[b, unit] + vectors[c, unit]
            bonus = scoring.upper_bonus * scoring.times[box] * (upper < scoring.target == reached)
            later[box, dice] = bonus + goes_on * _output(trial, weights)


@njit(cache=True, fastmath=True)
def _add_error(
    scoring: Scoring,
    network: Network,
    games: Games,
    game: int,
    hidden: Floats,
    solved: float,
    gradient: Network,
) -> None:
    """Add the slope of one card's squared error. `hidden` is used up."""
    inputs, turns_left = _inputs(scoring, games, game)
    weights, of_weights = network.outputs[turns_left], gradient.outputs[turns_left]
    error = np.float32((_output(hidden, weights) - solved) / UNIT)
    for unit in range(1, len(hidden)):
        positive = max(hidden[unit], np.float32(0))
        of_weights[unit] += error * positive * positive
        hidden[unit] = error * np.float32(2) * positive * weights[unit]
    hidden[0] = error
    _add(gradient.inputs[len(scoring.times) + turns_left], hidden, 1)
    for each in inputs:
        _add(gradient.inputs[each], hidden, 1)


@njit(cache=True)
def _final_roll(scoring: Scoring, layers: Floats, best: Floats, luck: np.random.Generator) -> int:
    """Roll, and keep the best dice, until no roll is left."""
    dice = len(scoring.larger) - 1
    for left in range(scoring.rolls - 1, -1, -1):
        while dice >= len(scoring.of_roll):
            dice = scoring.larger[dice, int(luck.random() * len(FACES))]
        while left and layers[left - 1, dice] < best[left, dice]:
            for fewer in scoring.smaller[dice]:
                if best[left, fewer] == best[left, dice]:
                    break
            dice = fewer
    return dice


@njit(cache=True, inline="always")
def _awaits_extra(scoring: Scoring, games: Games, game: int) -> bool:
    for box in range(len(scoring.times)):
        if scoring.is_all_alike[box] and not games.filled[game, box]:
            return False
    return True


@njit(cache=True)
def _best_box(
    scoring: Scoring, games: Games, game: int, later: Floats, roll: int
) -> tuple[float, int, int, int]:
    """The best way to score a roll: its value, its box, its points and its extra bonus."""
    face, extra = NONE, 0
    for each, alike in enumerate(scoring.alike_rolls):
        if roll == alike and _awaits_extra(scoring, games, game):
            face, extra = each, 0 if games.has_zero[game] else scoring.extra_bonus
    best = (_CLOSED / 2, NONE, 0, 0)
    for step in range(scoring.extra_points.shape[1]):
        for box in range(len(scoring.times)):
            points = scoring.points[scoring.of_roll[roll, box]]
            points = points if face == NONE else scoring.extra_points[face, step, box]
            if points != NONE and not games.filled[game, box]:
                gain = (points + extra) * scoring.times[box]
                value = float(gain + later[box, _step(scoring, box, points)])
                if value > best[0]:
                    best = (value, box, int(points), extra)
        if best[1] != NONE:
            break
    return best


@njit(cache=True)
def _fill(scoring: Scoring, games: Games, game: int, box: int, points: int, extra: int) -> None:
    column, place = divmod(box, len(scoring.times) // len(scoring.bonus_inputs))
    upper, bonus = games.uppers[game, column], 0
    if place < _UPPERS:
        games.uppers[game, column] = min(upper + points, scoring.target)
        bonus = scoring.upper_bonus * (upper < scoring.target <= upper + points)
    games.filled[game, box] = True
    games.has_zero[game] |= scoring.is_all_alike[box] and not points
    games.totals[game] += (points + extra + bonus) * scoring.times[box]
