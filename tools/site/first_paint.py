"""All that the page shows before Python runs, in each of the game's languages."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache

from game.engine.rule_sets import OFFICIAL, RULES
from game.features.daily.streak import Streak, daily_button
from game.features.play.learning import with_offer
from game.formats.address import read_options
from game.model import names
from game.model.game import Game
from game.model.origins import mode_of
from game.model.players import FIRST_PLAYERS, KINDS
from game.model.settings import LANGUAGES
from game.ui.board.game_board import game_board
from game.ui.board.page import is_usual, page
from game.ui.text import words
from tools.intl import NodeIntl
from tools.messages import SOURCE_LANGUAGE
from tools.site.loader_messages import cut_short_message, loader_messages, no_script_message

_DEFAULT_PLAYERS = ",".join(player.kind for player in FIRST_PLAYERS)
_USUAL_RULES = [each.id for each in RULES.values() if is_usual(each) and not each.in_order]
_AROUND_CARD = re.compile(r"(?=<section)|(?<=</section>)")
_WORDED = "|".join(
    f'(?<={name}=")' for name in ("aria-label", "data-text", "data-rack", "data-initials")
)
_WORDS = re.compile(rf'((?<=>)[^<]*[^\W\d][^<]*|(?:{_WORDED})[^"]+)')


@dataclass(frozen=True)
class Translation:
    """The first paint in one language."""

    boards: dict[str, str]
    """The boards of new games, by `_board_name`."""
    messages: dict[str, object]
    no_script: str
    cut_short: dict[bool, str]
    """By whether the page is the one-file game."""


def translate(catalogues: dict[str, bytes]) -> dict[str, Translation]:
    """Render the first paint in each language."""
    names.use(NodeIntl())
    games = _new_games()
    translations = {}
    for language in LANGUAGES:
        words.use(language, catalogues.get(language))
        translations[language] = Translation(
            {_board_name(game): new_board(game) for game in games},
            loader_messages(),
            no_script_message(),
            {one_file: cut_short_message(one_file=one_file) for one_file in (False, True)},
        )
    words.use(SOURCE_LANGUAGE, None)
    return translations


def new_board(game: Game) -> str:
    """A new game's markup, as a new visitor gets it."""
    return page(with_offer(game_board(game))._replace(corner=daily_button(Streak())))


def known() -> dict[str, object]:
    """The values of `rules` and `players` at which the loader can begin a game."""
    return {
        "rules": _USUAL_RULES,
        "players": ["human", *(f"human,{kind}" for kind in KINDS)],
        "defaults": {"rules": OFFICIAL.id, "players": _DEFAULT_PLAYERS},
    }


def first_board(translations: dict[str, Translation]) -> str:
    """The board that stands in the page's own markup."""
    return translations[SOURCE_LANGUAGE].boards[_board_name(Game.new())]


def all_boards(translations: dict[str, Translation]) -> dict[str, object]:
    """Every board, stored so that what boards have in common is sent once.

    A board is cut into parts, before and after its card. Each part is split into markup and words,
    which alternate. By language and board name, `which` has each part's indexes into the two lists.
    """
    markups: dict[tuple[str, ...], int] = {}
    wordings: dict[tuple[str, ...], int] = {}

    def indexes(part: str) -> tuple[int, int]:
        markup, wording = _markup_and_words(part)
        return markups.setdefault(markup, len(markups)), wordings.setdefault(wording, len(wordings))

    which = {
        language: {
            name: [indexes(part) for part in _AROUND_CARD.split(board)]
            for name, board in each.boards.items()
        }
        for language, each in translations.items()
    }
    return {"markups": list(markups), "words": list(wordings), "which": which}


@cache
def _markup_and_words(part: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    pieces = _WORDS.split(part)
    return tuple(pieces[::2]), tuple(pieces[1::2])


def _new_games() -> list[Game]:
    """One game for each board. The loader makes the other rivals' boards from the default's."""
    queries = [
        f"players={players}&rules={rules}&seed={seed}"
        for players in (_DEFAULT_PLAYERS, "human,human", "human")
        for rules in _USUAL_RULES
        for seed in ("", "any")
    ]
    return [*(read_options(query).new_game() for query in queries), Game.daily(date.min)]


def _board_name(game: Game) -> str:
    players = ",".join(player.kind for player in game.record.players)
    return f"{mode_of(game.origin)} {game.state.rules.id} {players}"
