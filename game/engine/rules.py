"""The rule sets, as data, and the one function that says where dice may be scored."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

from game.engine.boxes import YAHTZEE_BOXES, YATZY_BOXES, Box
from game.engine.dice import Dice, five_alike

Joker = Literal["never", "own-box-filled", "always"]
Limit = Literal["own-box", "lower-box", "upper-zero"]
Paid = Literal["anywhere", "in-own-box"]


class Placement(NamedTuple):
    """A legal way to score: the box's index, its points, and the extra-Yahtzee bonus earned."""

    box: int
    points: int
    extra: int = 0


class Rules:
    """A rule set. Each exists once, so identity is equality.

    It may be a house rule, the `variant_of` another, or what people play who speak `local_to`.
    """

    def __init__(
        self,
        rules_id: str,
        boxes: tuple[Box, ...] = YAHTZEE_BOXES,
        *,
        five_alike_box: str = "yahtzee",
        upper_bonus: int = 35,
        extra_bonus: int = 0,
        extra_paid: Paid = "anywhere",
        joker: Joker = "never",
        forced: bool = False,
        variant_of: str = "",
        local_to: tuple[str, ...] = (),
    ) -> None:
        self.id = rules_id
        self.boxes = boxes
        self.index = {box.id: index for index, box in enumerate(boxes)}
        self.upper = tuple(index for index, box in enumerate(boxes) if box.face)
        self.lower = tuple(index for index, box in enumerate(boxes) if not box.face)
        self.own_box = {boxes[index].face: index for index in self.upper}
        self.five_alike_box = self.index[five_alike_box]
        self.upper_target = 63
        self.upper_bonus = upper_bonus
        self.extra_bonus = extra_bonus
        self.extra_paid = extra_paid
        self.joker = joker
        self.forced = forced
        self.game = variant_of or rules_id
        self.local_to = local_to

    def __repr__(self) -> str:
        return f"Rules({self.id!r})"

    def plain_points(self, dice: Dice) -> tuple[int, ...]:
        """What the dice are worth in each box when no joker applies."""
        return _plain_points(self.boxes, tuple(sorted(dice)))

    def is_extra(self, filled: int, dice: Dice) -> bool:
        """Whether the dice are five alike with their box already filled. `filled` is a bit mask."""
        return bool(filled >> self.five_alike_box & 1) and five_alike(dice)

    def is_joker(self, filled: int, dice: Dice) -> bool:
        """Whether the dice count as a full house and as either straight."""
        if self.joker == "never" or not self.is_extra(filled, dice):
            return False
        return self.joker == "always" or bool(filled >> self.own_box[dice[0]] & 1)

    def limit(self, filled: int, dice: Dice) -> Limit | None:
        """The step of the forced-joker rule that restricts these dice, if one does."""
        if not (self.forced and self.is_extra(filled, dice)):
            return None
        if not filled >> self.own_box[dice[0]] & 1:
            return "own-box"
        return "upper-zero" if all(filled >> box & 1 for box in self.lower) else "lower-box"

    @lru_cache(1024)  # noqa: B019 - rule sets last for ever
    def placements(self, filled: int, armed: bool, dice: Dice) -> tuple[Placement, ...]:
        """Every legal way to score the dice, in card order.

        `filled` has a bit for each filled box; `armed` says that the five-alike box holds points.
        """
        points = self.plain_points(dice)
        boxes = [box for box in range(len(points)) if not filled >> box & 1]
        if not self.is_extra(filled, dice):
            return tuple([Placement(box, points[box]) for box in boxes])
        limit = self.limit(filled, dice)
        if limit == "own-box":
            boxes = [self.own_box[dice[0]]]
        elif limit == "lower-box":
            boxes = [box for box in boxes if box in self.lower]
        if self.is_joker(filled, dice):
            points = tuple(box.joker_points or p for box, p in zip(self.boxes, points, strict=True))
        paid = boxes if self.extra_paid == "anywhere" else [self.own_box[dice[0]]]
        extra = self.extra_bonus if armed else 0
        return tuple(Placement(box, points[box], extra if box in paid else 0) for box in boxes)


@cache
def _plain_points(boxes: tuple[Box, ...], dice: Dice) -> tuple[int, ...]:
    return tuple([box.points(dice) for box in boxes])


OFFICIAL = Rules("official", extra_bonus=100, joker="own-box-filled", forced=True)

RULES = {
    rules.id: rules
    for rules in (
        OFFICIAL,
        Rules("free-joker", extra_bonus=100, joker="own-box-filled", variant_of=OFFICIAL.id),
        Rules("wild", extra_bonus=100, joker="always", variant_of=OFFICIAL.id),
        Rules("no-joker", variant_of=OFFICIAL.id),
        Rules(
            "yatzy",
            YATZY_BOXES,
            five_alike_box="yatzy",
            upper_bonus=50,
            local_to=("da", "fi", "fo", "is", "nb", "nn", "no", "sv"),
        ),
        Rules(
            "kniffel",
            extra_bonus=50,
            extra_paid="in-own-box",
            joker="own-box-filled",
            forced=True,
            local_to=("de",),
        ),
    )
}
