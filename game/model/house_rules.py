"""A family's own rules. Their id spells them out, so they go wherever a game goes."""

import re
from functools import cache
from typing import NamedTuple

from game.engine.boxes import Box, paying
from game.engine.dice import FACES
from game.engine.errors import MalformedError
from game.engine.position import read_rules
from game.engine.rules import Rules

MOST_POINTS, MOST_ROLLS = 200, 6
"""A link has one byte for a box's points, and at most 255 moves for a card."""
MOST_NAME_BYTES = 120
BONUS, TARGET, EXTRA, ROLLS = "bonus", "target", "extra", "rolls"

_PREFIX = "house/"
_ID = re.compile(rf"{_PREFIX}([a-z-]+)/((?:(?:0|[1-9][0-9]{{0,2}})\.?)+)/([^\0-\37\ud800-\udfff]+)")


class Setting(NamedTuple):
    """One number that house rules can change: its value under some rules, and its limits."""

    value: int
    least: int
    most: int


def settings_of(rules: Rules) -> dict[str, Setting]:
    """Every such number, by its name. A box with fixed points goes by its id."""
    boxes = [box for box in rules.one_column.boxes if box.fixed]
    return {
        BONUS: Setting(rules.upper_bonus, 0, MOST_POINTS),
        TARGET: Setting(rules.upper_target, 1, rules.dice * sum(FACES)),
        EXTRA: Setting(rules.extra_bonus, 0, MOST_POINTS),
        ROLLS: Setting(rules.rolls, 1, MOST_ROLLS),
        **{box.id: Setting(box.fixed, 1, MOST_POINTS) for box in boxes},
    }


def house_id(base: Rules, values: list[int], name: str) -> str:
    """The id of the rules that give these values to the `settings_of` a rule set."""
    return f"{_PREFIX}{base.id}/{'.'.join(map(str, values))}/{name}"


def house_name(rules: Rules) -> str:
    """The name in the id of house rules."""
    return rules.id.split("/", 3)[-1]


@cache
def rules_by_id(text: str) -> Rules:
    """One of the game's rule sets, or house rules. Raises MalformedError."""
    if not text.startswith(_PREFIX):
        return read_rules(text)
    found = _ID.fullmatch(text) if len(text) <= 2 * MOST_NAME_BYTES else None
    if not found or len(found[3].encode()) > MOST_NAME_BYTES:
        raise MalformedError("bad-house-rules")
    base, numbers = read_rules(found[1]), found[2].split(".")
    settings = settings_of(base)
    if len(numbers) != len(settings) or not all(numbers):
        raise MalformedError("bad-house-rules")
    values = dict(zip(settings, map(int, numbers), strict=True))
    if not all(each.least <= values[name] <= each.most for name, each in settings.items()):
        raise MalformedError("bad-house-rules")
    return base.replace(
        id=text,
        boxes=tuple(
            _with_points(box, values[box.kind]) if box.fixed else box for box in base.boxes
        ),
        upper_bonus=values[BONUS],
        upper_target=values[TARGET],
        extra_bonus=values[EXTRA],
        rolls=values[ROLLS],
        variant_of=base.game,
        based_on=base,
        local_to=(),
    )


def _with_points(box: Box, points: int) -> Box:
    return paying(box.id, points, box.points)._replace(only_run=box.only_run)
