"""Summaries as text. They are only a cache: one that is damaged or outdated is made again."""

import json
from collections.abc import Iterable

from game.formats.fields import checksum, dump
from game.model.game import Game
from game.model.summary import Seat, Summary, summarise

LAYOUT = "3"
"""Change it when `Summary` or the rule for ranking changes."""
_HEAD = len(LAYOUT + checksum("") * 2)


def write_summary(game: Game, game_text: str) -> str:
    """The summary as text, behind a checksum of itself and one of the stored game."""
    body = dump(summarise(game))
    return LAYOUT + checksum(body) + checksum(game_text) + body


def is_sound(text: str) -> bool:
    """Whether a stored summary is undamaged and in this release's layout."""
    return text.startswith(LAYOUT + checksum(text[_HEAD:]))


def vouches_for(text: str, game_text: str) -> bool:
    """Whether a stored game is still the one that was summarised."""
    return is_sound(text) and text[:_HEAD].endswith(checksum(game_text))


def read_summaries(texts: Iterable[str]) -> list[Summary]:
    """The summaries in sound texts. They are parsed in one go, which is much the quickest."""
    rows = json.loads(f"[{','.join([text[_HEAD:] for text in texts])}]")
    for row in rows:
        row[-2] = list(map(Seat._make, row[-2]))
    return list(map(Summary._make, rows))
