"""What a rule set is, and the one function that says where dice may be scored."""

from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from game.engine.boxes import ALL_ALIKE_KINDS, YAHTZEE_BOXES, Box, times_of
from game.engine.dice import FACES, Dice, all_alike, all_rolls
from game.engine.value import Value

Joker = Literal["never", "own-box-filled", "always", "maximum"]
Limit = Literal["own-box", "lower-box", "upper-zero"]
Paid = Literal["anywhere", "in-own-box"]


class Placement(NamedTuple):
    """A legal way to score: the box's index, what is written in it, and any extra-Yahtzee bonus."""

    box: int
    points: int
    extra: int = 0


_plain_placement = cache(Placement)  # Finding one is quicker than making one.


class Rules(Value):
    """A rule set. Each exists once, so identity is equality."""

    id: str
    boxes: tuple[Box, ...] = YAHTZEE_BOXES
    """Column by column. Each column begins with the six upper boxes, and has its own bonus."""
    dice: int = 5
    rolls: int = 3
    saves_rolls: bool = False
    """The rolls that a turn does not use are kept for later turns."""
    in_order: bool = False
    """The boxes have to be filled from the top."""
    upper_target: int = 63
    upper_bonus: int = 35
    extra_bonus: int = 0
    extra_paid: Paid = "anywhere"
    joker: Joker = "never"
    """When an extra Yahtzee makes every box with fixed points. As "maximum" it gets any box's
    highest score, but only while it earns the extra bonus."""
    joker_is_forced: bool = False
    """An extra Yahtzee goes in its own box if it can, and else in a lower one."""
    good_score: int = 250
    """About what the best play averages."""
    variant_of: str = ""
    based_on: "Rules | None" = None
    """For house rules, the rule set that they change."""
    local_to: tuple[str, ...] = ()
    """The languages whose speakers play it."""

    __eq__, __hash__ = object.__eq__, object.__hash__

    def __repr__(self) -> str:
        return f"Rules({self.id!r})"

    @property
    def game(self) -> str:
        """The id of the standard rules of its game."""
        return self.variant_of or self.id

    @property
    def base(self) -> "Rules":
        """The rule set that house rules change. Any other rule set is its own base."""
        return self.based_on or self

    @cached_property
    def index(self) -> dict[str, int]:
        """Each box's place on the card, by its id."""
        return {box.id: index for index, box in enumerate(self.boxes)}

    @cached_property
    def of_kind(self) -> dict[str, tuple[int, ...]]:
        """The boxes of each kind: one in every column."""
        kinds = [box.kind for box in self.boxes]
        return {kind: tuple(at for at, each in enumerate(kinds) if each == kind) for kind in kinds}

    @cached_property
    def upper(self) -> tuple[int, ...]:
        """The upper boxes."""
        return tuple(index for index, box in enumerate(self.boxes) if box.face)

    @cached_property
    def lower(self) -> tuple[int, ...]:
        """The lower boxes."""
        return tuple(index for index, box in enumerate(self.boxes) if not box.face)

    @cached_property
    def own_boxes(self) -> dict[int, tuple[int, ...]]:
        """The upper boxes of each face."""
        return {face: self.of_kind[self.boxes[face - 1].kind] for face in FACES}

    @cached_property
    def all_alike_boxes(self) -> tuple[int, ...]:
        """The boxes for a Yahtzee, or whatever these rules call it."""
        return next(self.of_kind[kind] for kind in ALL_ALIKE_KINDS if kind in self.of_kind)

    @cached_property
    def times(self) -> tuple[int, ...]:
        """How often each box's points count."""
        return tuple(times_of(box.id) for box in self.boxes)

    @cached_property
    def columns(self) -> tuple[int, ...]:
        """The first box of each column."""
        return self.own_boxes[1]

    @cached_property
    def one_column(self) -> "Rules":
        """The rules of a column, taken as a card of its own."""
        if len(self.columns) == 1:
            return self
        return self.replace(boxes=self.boxes[: self.columns[1]])

    @property
    def on_course(self) -> int:
        """How many of each face reach the bonus's target."""
        return -(-self.upper_target // sum(FACES))

    def most_rolls_left(self, turns_played: int) -> int:
        """The most rolls that can be left after a turn's first."""
        return (self.rolls - 1) * (1 + turns_played * self.saves_rolls)

    @lru_cache(64)  # noqa: B019 - rule sets last for ever
    def usable(self, filled: int) -> tuple[int, ...]:
        """The boxes that may be filled next. `filled` has a bit for each filled box."""
        boxes = tuple([box for box in range(len(self.boxes)) if not filled >> box & 1])
        return boxes[:1] if self.in_order else boxes

    @lru_cache(64)  # noqa: B019 - rule sets last for ever
    def usable_kinds(self, filled: int) -> set[str]:
        """The kinds of those boxes."""
        return {self.boxes[box].kind for box in self.usable(filled)}

    def plain_points(self, dice: Dice) -> tuple[int, ...]:
        """What the dice are worth in each box when no joker applies."""
        return _plain_points(self, tuple(sorted(dice)))

    @cache  # noqa: B019 - rule sets last for ever
    def possible_points(self, box: int) -> tuple[int, ...]:
        """Every score that a box can hold, ascending."""
        return tuple(sorted(set(map(self.boxes[box].points, all_rolls(self.dice)))))

    def is_extra(self, filled: int, dice: Dice) -> bool:
        """Whether the dice are a Yahtzee, with no box for one left open."""
        return all_alike(dice) and _are_filled(self.all_alike_boxes, filled)

    def limit(self, filled: int, dice: Dice) -> Limit | None:
        """The step of the forced-joker rule that restricts these dice, if one does."""
        if not (self.joker_is_forced and self.is_extra(filled, dice)):
            return None
        if not _are_filled(self.own_boxes[dice[0]], filled):
            return "own-box"
        return "upper-zero" if _are_filled(self.lower, filled) else "lower-box"

    @lru_cache(1024)  # noqa: B019 - rule sets last for ever
    def placements(self, filled: int, armed: bool, dice: Dice) -> tuple[Placement, ...]:
        """Every legal way to score the dice, in card order. For `armed`, see `Card.armed`."""
        boxes = self.usable(filled)
        if not self.is_extra(filled, dice):
            points = self.plain_points(dice)
            return tuple([_plain_placement(box, points[box]) for box in boxes])
        own = self.own_boxes[dice[0]]
        if limit := self.limit(filled, dice):
            allowed = {"own-box": own, "lower-box": self.lower, "upper-zero": self.upper}[limit]
            boxes = tuple(box for box in boxes if box in allowed)
        points = self._points_of_extra(filled, armed, dice)
        paid = (boxes if self.extra_paid == "anywhere" else own) if armed else ()
        return tuple(
            Placement(box, points[box], self.extra_bonus * self.times[box] if box in paid else 0)
            for box in boxes
        )

    def _points_of_extra(self, filled: int, armed: bool, dice: Dice) -> tuple[int, ...]:
        plain = self.plain_points(dice)
        if self.joker == "maximum" and armed:
            return tuple(self.possible_points(box)[-1] for box in range(len(plain)))
        is_own_filled = _are_filled(self.own_boxes[dice[0]], filled)
        if self.joker == "always" or (self.joker == "own-box-filled" and is_own_filled):
            return tuple(box.fixed or points for box, points in zip(self.boxes, plain, strict=True))
        return plain


def _are_filled(boxes: tuple[int, ...], filled: int) -> bool:
    return all(filled >> box & 1 for box in boxes)


@cache
def _plain_points(rules: Rules, dice: Dice) -> tuple[int, ...]:
    return tuple([box.points(dice) for box in rules.one_column.boxes]) * len(rules.columns)
