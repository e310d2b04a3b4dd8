"""History as CSV: a row for each player in each game."""

import csv
from collections.abc import Iterable
from datetime import datetime
from io import StringIO

from game.engine.rule_sets import BOX_IDS, RULES
from game.model.house_rules import rules_by_id
from game.model.region import Region
from game.model.summary import Summary

_FIRST_BOXES = list(RULES["official"].index | RULES["yatzy"].index)
_LATER_BOXES = [box for box in BOX_IDS if box not in _FIRST_BOXES]
_COLUMNS = [
    *("game", "started", "finished", "mode", "rules", "assisted", "seat", "player", "name"),
    *("score", "upper-bonus", "yahtzee-bonus", "mistakes", *_FIRST_BOXES, "ranked"),
    *_LATER_BOXES,  # At the end, so that no column has moved.
]
_POINT_AND_SEMICOLON = ("CH", "LI")


def history_csv(games: Iterable[Summary], region: Region) -> bytes:
    """The file, with the separator and the decimals that spreadsheets expect in that region."""
    out, decimal_comma = StringIO(), region.decimal_mark == ","
    semicolons = decimal_comma or region.country in _POINT_AND_SEMICOLON
    writer = csv.DictWriter(out, _COLUMNS, delimiter=";" if semicolons else ",")
    writer.writeheader()
    for number, game in enumerate(games, 1):
        rules = game.rules and rules_by_id(game.rules)
        for place, seat in enumerate(game.seats, 1):
            lost = "" if seat.mistakes is None else f"{seat.mistakes:.2f}"
            row = {
                "game": number,
                "started": _time(game.started),
                "finished": _time(game.finished),
                "mode": game.mode,
                "rules": game.rules,
                "assisted": int(game.helped),
                "seat": place,
                "player": seat.kind,
                "name": _as_text(seat.name),
                "score": seat.total,
                "mistakes": lost.replace(".", ",") if decimal_comma else lost,
                "ranked": int(game.ranked),
            }
            if rules and seat.points:  # Of a friend's earlier games, a link has only the total.
                row |= dict(zip(rules.index, seat.points, strict=True))
                row["upper-bonus"] = seat.upper_bonus
                row["yahtzee-bonus"] = seat.extras * rules.extra_bonus
            writer.writerow(row)
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _time(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds).astimezone():%Y-%m-%d %H:%M}" if seconds else ""


def _as_text(name: str) -> str:
    """An apostrophe goes before a name that could be taken for a formula, number, date or truth."""
    plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if not name or (plain and name.lower() not in ("true", "false")) else f"'{name}"
