"""What people see in dice: sets, runs and pairs, and the moves that these suggest."""

from game.engine.card import Card
from game.engine.dice import FACES, Dice
from game.engine.state import Keep, Move, Score, State

STRAIGHTS = ("small-straight", "large-straight", "full-straight")
_MADE = 25  # Points that look too good to roll on from.
_WINDOWS = ((2, 3, 4, 5), (3, 4, 5, 6), (1, 2, 3, 4), (2, 3, 4, 5, 6), (1, 2, 3, 4, 5))


def set_face(faces: Dice) -> int:
    """The face, if these dice all show the same one; else 0."""
    return faces[0] if len(set(faces)) == 1 else 0


def main_face(faces: Dice) -> int:
    """The commonest face, and of equally common ones the highest; 0 for no dice."""
    return max(faces, key=lambda face: (faces.count(face), face), default=0)


def is_run(faces: Dice) -> bool:
    """Whether these dice are on the way to a straight, and are not just the two highest."""
    fits = any(set(faces) <= set(window) for window in _WINDOWS)
    return fits and len(set(faces)) == len(faces) >= 2 and faces != (5, 6)


def wants_straight(card: Card) -> bool:
    """Whether a box for a straight is open."""
    return card.can_use(*STRAIGHTS)


def is_draw(card: Card, faces: Dice) -> bool:
    """Whether these are three or more dice towards a straight whose box is open."""
    if not len(set(faces)) == len(faces) >= 3:
        return False
    boxes = [card.rules.boxes[card.rules.index[kind]] for kind in STRAIGHTS if card.can_use(kind)]
    return any(set(faces) <= set(box.only_run) if box.only_run else is_run(faces) for box in boxes)


def is_two_pairs(faces: Dice) -> bool:
    """Whether these are two pairs, of different faces."""
    return [faces.count(face) for face in set(faces)] == [2, 2]


def obvious_moves(state: State) -> list[Move]:
    """The legal moves that a player would think of, the most tempting first."""
    card, boxes = state.card, state.rules.boxes
    richest = sorted(state.placements, key=lambda placement: -card.after(placement).total)
    if not state.rolls_left:
        return [Score(boxes[placement.box].id) for placement in richest]
    made = [
        Score(boxes[box].id)
        for box, points, _extra in richest
        if boxes[box].kind != "chance" and (points >= _MADE or (points and boxes[box].only_run))
    ]
    keeps = _obvious_keeps(tuple(sorted(state.dice)))
    return [*made[:1], *(Keep(each) for each in keeps if wants_straight(card) or not is_run(each))]


def _obvious_keeps(dice: Dice) -> list[Dice]:
    groups = [(face,) * dice.count(face) for face in reversed(FACES)]
    sets = sorted([group for group in groups if len(group) >= 2], key=len, reverse=True)
    draws = [(tuple(face for face in window if face in dice), window) for window in _WINDOWS]
    run = max(
        [faces for faces, window in draws if len(faces) >= len(window) - 1], key=len, default=()
    )
    keeps = [
        *sets[:1],
        *([run] if run else []),
        *([sets[1][:2] + sets[0][:2]] if len(sets) == 2 else []),
        *sets[1:],
        tuple(face for face in dice if face >= 5 or face == main_face(dice)),
    ]
    if len(run) >= 4:
        keeps.insert(0, run)
    return [tuple(sorted(keep)) for keep in dict.fromkeys(keeps) if len(keep) < len(dice)]
