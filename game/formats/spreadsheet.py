"""History as CSV: a row for each player in each game."""

import csv
from collections.abc import Iterable
from datetime import datetime
from io import StringIO
from typing import NamedTuple

from game.engine.rules import RULES
from game.model.summary import Summary

_BOXES = list(dict.fromkeys(box.id for rules in RULES.values() for box in rules.boxes))
_COLUMNS = [
    *("game", "started", "finished", "mode", "rules", "assisted", "seat", "player", "name"),
    *("score", "upper-bonus", "yahtzee-bonus", "mistakes", *_BOXES, "ranked"),
]
_POINT_AND_SEMICOLON = ("CH", "LI")


class Region(NamedTuple):
    """Where the player's spreadsheet is at home, whatever language the game is in."""

    country: str
    decimal_mark: str

    @property
    def separator(self) -> str:
        """What its spreadsheets expect between fields."""
        return ";" if self.decimal_mark == "," or self.country in _POINT_AND_SEMICOLON else ","


def history_csv(games: Iterable[Summary], region: Region) -> bytes:
    """The file."""
    out = StringIO()
    writer = csv.DictWriter(out, _COLUMNS, delimiter=region.separator)
    writer.writeheader()
    for number, game in enumerate(games, 1):
        rules = RULES[game.rules]
        for place, seat in enumerate(game.seats, 1):
            lost = "" if seat.mistakes is None else f"{seat.mistakes:.2f}"
            row = {
                "game": number,
                "started": _time(game.started),
                "finished": _time(game.finished),
                "mode": game.mode.id,
                "rules": game.rules,
                "assisted": int(game.helped),
                "seat": place,
                "player": seat.kind,
                "name": _as_text(seat.name),
                "score": seat.total,
                "upper-bonus": seat.upper_bonus,
                "yahtzee-bonus": seat.extras * rules.extra_bonus,
                "mistakes": lost.replace(".", "," if region.decimal_mark == "," else "."),
                "ranked": int(game.ranked),
            }
            writer.writerow(row | dict(zip(rules.index, seat.points, strict=True)))
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _time(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds).astimezone():%Y-%m-%d %H:%M}" if seconds else ""


def _as_text(name: str) -> str:
    """An apostrophe goes before a name that could be taken for a formula, number, date or truth."""
    plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if not name or (plain and name.lower() not in ("true", "false")) else f"'{name}"
