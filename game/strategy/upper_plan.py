"""How a card with one column stands towards the upper bonus."""

from game.engine.card import Card


def lead(card: Card) -> int:
    """How far the filled upper boxes are ahead of their course; negative if they are behind."""
    return card.upper + card.rules.on_course * sum(open_faces(card)) - card.rules.upper_target


def plan(card: Card) -> dict[int, int]:
    """How many of each face would still win the bonus. Empty if it is won, or out of reach.

    It asks for about as many of every face, and has no die to spare.
    """
    if not card.bonus_in_reach:
        return {}
    counts, spare = dict.fromkeys(open_faces(card), card.rules.on_course), lead(card)
    while spare < 0:
        fewest = min(counts.values())
        faces = [face for face, count in counts.items() if count == fewest]
        added = min([face for face in faces if face >= -spare], default=max(faces))
        counts[added] += 1
        spare += added
    while faces := [face for face, count in counts.items() if count and face <= spare]:
        dropped = max(faces, key=lambda face: (counts[face], face))
        counts[dropped] -= 1
        spare -= dropped
    return {face: count for face, count in counts.items() if count}


def open_faces(card: Card) -> list[int]:
    """The faces whose upper boxes are open."""
    rules = card.rules
    return [rules.boxes[box].face for box in rules.upper if card.points[box] is None]
