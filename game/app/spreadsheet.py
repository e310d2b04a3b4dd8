"""History as CSV: a row for each player in each game."""

import csv
from collections.abc import Iterable
from datetime import datetime
from io import StringIO

from game.app.summary import Summary
from game.app.words import decimal_mark
from game.engine.rules import RULES

_BOXES = list(dict.fromkeys(box.id for rules in RULES.values() for box in rules.boxes))
_COLUMNS = [
    *("game", "started", "finished", "mode", "rules", "assisted", "seat", "player", "name"),
    *("score", "upper-bonus", "yahtzee-bonus", "mistakes", *_BOXES),
]


def history_csv(games: Iterable[Summary]) -> bytes:
    """The file. Where a comma marks decimals, spreadsheets expect semicolons between fields."""
    out = StringIO()
    writer = csv.DictWriter(out, _COLUMNS, delimiter=";" if decimal_mark() == "," else ",")
    writer.writeheader()
    for number, game in enumerate(games, 1):
        rules = RULES[game.rules]
        shared = [number, _time(game.started), _time(game.finished), game.mode, game.rules]
        for place, seat in enumerate(game.seats, 1):
            lost = "" if seat.mistakes is None else f"{seat.mistakes:.2f}"
            cells = [*shared, int(game.assisted), place, seat.kind, _as_text(seat.name), seat.total]
            cells += [seat.upper_bonus, seat.extras * rules.extra_bonus]
            cells.append(lost.replace(".", decimal_mark()))
            boxes = dict(zip(rules.index, seat.points, strict=True))
            writer.writerow(dict(zip(_COLUMNS, cells, strict=False)) | boxes)
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _time(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds).astimezone():%Y-%m-%d %H:%M}" if seconds else ""


def _as_text(name: str) -> str:
    """An apostrophe goes before a name that could be taken for a formula, number, date or truth."""
    plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if not name or (plain and name.lower() not in ("true", "false")) else f"'{name}"
