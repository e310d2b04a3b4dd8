"""All that the page shows before Python runs, in each of the game's languages."""

import re
from dataclasses import dataclass

from game.engine.rules import RULES
from game.model import names
from game.model.game import Game
from game.model.players import KINDS
from game.model.settings import LANGUAGES
from game.ui.board.game_board import game_board
from game.ui.board.page import page
from game.ui.text import words
from tools.intl import NodeIntl
from tools.messages import SOURCE_LANGUAGE
from tools.site.loader_messages import cut_short_message, loader_messages, no_script_message

_WORDS = re.compile(r'((?<=>)[^<]*[^\W\d][^<]*|(?<=aria-label=")[^"]+|(?<=data-text=")[^"]+)')


@dataclass(frozen=True)
class Translation:
    """The first paint in one language."""

    boards: dict[str, str]
    """A first visitor's board, by rules id."""
    messages: dict[str, object]
    no_script: str
    cut_short: dict[bool, str]
    """By whether the page is the one-file game."""


def translate(catalogues: dict[str, bytes]) -> dict[str, Translation]:
    """Render the first paint in each language."""
    names.use(NodeIntl())
    translations = {}
    for language in LANGUAGES:
        words.use(language, catalogues.get(language))
        translations[language] = Translation(
            {name: page(game_board(Game.new(rules=rules))) for name, rules in RULES.items()},
            loader_messages(),
            no_script_message(),
            {one_file: cut_short_message(one_file=one_file) for one_file in (False, True)},
        )
    words.use(SOURCE_LANGUAGE, None)
    return translations


def known() -> dict[str, object]:
    """What an address may ask for, and the game that a first visitor gets."""
    first = Game.new().record
    setup = {"rules": first.state.rules.id, "players": [player.kind for player in first.players]}
    return {"rules": list(RULES), "kinds": list(KINDS), "first": setup}


def first_board(translations: dict[str, Translation]) -> str:
    """The board that stands in the page's own markup."""
    return translations[SOURCE_LANGUAGE].boards[Game.new().state.rules.id]


def all_boards(translations: dict[str, Translation]) -> dict[str, object]:
    """Every board, as its `markups` and its `words`, which alternate. Many boards share each.

    By language and then by rules id, `which` has the places of the two.
    """
    markups: dict[tuple[str, ...], int] = {}
    wordings: dict[tuple[str, ...], int] = {}

    def places(board: str) -> tuple[int, int]:
        pieces = _WORDS.split(board)
        markup, wording = tuple(pieces[::2]), tuple(pieces[1::2])
        return markups.setdefault(markup, len(markups)), wordings.setdefault(wording, len(wordings))

    which = {
        language: {rules: places(board) for rules, board in each.boards.items()}
        for language, each in translations.items()
    }
    return {"markups": list(markups), "words": list(wordings), "which": which}
