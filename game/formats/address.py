"""The page's address: options in the query, and a position or a shared game in the fragment."""

import re
from collections.abc import Callable
from hashlib import blake2b
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from game.engine.errors import IllegalError, MalformedError, RefusedError
from game.engine.position import read_rules
from game.engine.rule_sets import OFFICIAL, RULES
from game.engine.rules import Rules
from game.engine.state import MAX_PLAYERS
from game.formats.saves import MAX_SEED_BYTES, checked_player
from game.model.game import Game
from game.model.origins import ORDINARY, SeededGame
from game.model.players import FIRST_PLAYERS, able_to_play, check_rivals, seated
from game.model.settings import CHOICES

MAX_LINK = 8192
MAX_SEED = 200
LINK_KINDS = ("position", "challenge", "replay", "race", "daily", "learn", "screen")
_CODES = ("challenge", "replay", "race")
_DAILY_SEED = r"daily-[0-9]{4}-[0-9]{2}-[0-9]{2}"
_TRAILING = " \t\r\n.,;:!?)]}>\"'*_~`/\u2019\u201c\u201d\u00bb\u2026\u3002"
# A space ends a link, unless it stands beside a comma or a slash of a position that was typed.
_END = re.compile(r"(?<![,/\s])\s+(?![,/\s])|\s+(?![-\d,/\s])|(?:(?<=/\d)|(?<=/\d\d))\W+(?<=\s)")


class Options(NamedTuple):
    """What the query asks for: a game, settings for this visit, a host's wishes; and its faults."""

    game: dict[str, str]
    settings: dict[str, str]
    embedding: dict[str, str]
    problems: list[RefusedError]

    @property
    def address(self) -> str:
        """The game options in one spelling, whatever their order; empty if there are none."""
        return urlencode(sorted(self.game.items()), safe=",")

    @property
    def rules(self) -> Rules:
        """The rules that they ask for."""
        return RULES[self.game.get("rules", OFFICIAL.id)]

    def new_game(self, random_seed: str = "") -> Game:
        """The game that these options start. If they name no seed, one is drawn or given."""
        kinds = self.game.get("players")
        players = seated((kind, "") for kind in kinds.split(",")) if kinds else FIRST_PLAYERS
        players, rules = able_to_play(players, self.rules)
        seed = self.game.get("seed", "")
        if re.fullmatch(_DAILY_SEED, seed):  # Those dice are for the daily game alone.
            seed = _digest(seed)
        game = Game.new(
            players, rules, seed=seed or random_seed, origin=SeededGame() if seed else ORDINARY
        )
        return game._replace(address=self.address)


def read_options(query: str) -> Options:
    """The options in a query. A bad one is left out and reported; an unknown one is ignored."""
    options = Options({}, {}, {}, [])
    if len(query) > MAX_LINK:
        options.problems.append(MalformedError("link-too-long"))
        return options
    # A snippet copied out of HTML source keeps its escaped ampersands.
    for name, text in parse_qsl(query.lstrip("?").replace("&amp;", "&")):
        try:
            if name in GAME_OPTIONS and text.strip():
                options.game[name] = GAME_OPTIONS[name](text.strip())
            elif name in ("pace", "theme", "lang"):
                options.settings[name] = _setting(name, text)
            elif name == "hints":
                options.embedding[name] = _one_of(("on", "off"), name, text)
            elif name == "allow":
                options.embedding[name] = _sandbox_flags(text)
        except RefusedError as problem:
            options.problems.append(problem)
    try:
        check_rivals(options.game.get("players", "").split(","), options.rules)
    except RefusedError as problem:
        options.problems.append(problem)
    return options


def read_fragment(link: str) -> dict[str, str]:
    """The fields in a fragment or a pasted message, undoing what chat apps do to links.

    Empty if it holds nothing of this game's.
    """
    if len(link) > MAX_LINK:
        raise MalformedError("link-too-long")
    text = unquote(unquote(link)).replace("&amp;", "&").replace("?", "&")
    before, *fragments = text.split("#")
    found = [each for each in map(_fields, fragments or [before]) if each.keys() & {*LINK_KINDS}]
    # Of several, the first that holds something: "#daily" may be a word of the message.
    fields = max(found, key=lambda each: any(each.values()), default={})
    if "position" in fields and list(fields)[-1] == "vs":
        fields["vs"] = _with_open_boxes(fields["vs"], fields["position"])
    return fields


def _fields(fragment: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for part in fragment.split("&"):
        name, _equals, value = (each.strip() for each in part.partition("="))
        name, *words = name.split() or [""]
        if name not in _CODES:  # A code may be wrapped, and itself shows where it ends.
            value, *words = ("", *words) if words else _END.split(value)
        fields.setdefault(name.rstrip(_TRAILING), value.rstrip(_TRAILING))
        if words:
            break
    return fields


def _with_open_boxes(card: str, position: str) -> str:
    """A link's last card, with the dashes and commas at its end that were taken for punctuation."""
    boxes = card.split(",") if card else []
    return ",".join(boxes + ["-"] * (position.count(",") + 1 - len(boxes)))


def _players(text: str) -> str:
    kinds = [kind.strip() for kind in text.lower().strip(",").split(",")]
    if len(kinds) > MAX_PLAYERS:
        raise IllegalError("player-count", count=len(kinds))
    return ",".join(checked_player(kind, "", 0).kind for kind in kinds)


def _seed(text: str) -> str:
    if len(text) > MAX_SEED:
        raise MalformedError("seed-too-long", most=MAX_SEED)
    # A long seed is digested, so that it cannot lengthen the game's links.
    return text if len(text.encode()) <= MAX_SEED_BYTES else _digest(text)


def _digest(seed: str) -> str:
    return blake2b(seed.encode(), digest_size=8).hexdigest()


def _setting(name: str, text: str) -> str:
    value = text.replace("_", "-").partition("-")[0] if name == "lang" else text
    return _one_of(CHOICES[name], name, value)


def _sandbox_flags(text: str) -> str:
    """The flags may be pasted as they stand in the `sandbox` attribute. Most mean nothing here."""
    flags = text.lower().replace(",", " ").split()
    return ",".join(flag.removeprefix("allow-") for flag in flags)


def _one_of(choices: tuple[object, ...], option: str, text: str) -> str:
    value = text.strip().lower()
    if value not in choices:
        listed = ", ".join(map(str, choices))
        raise MalformedError("bad-option", option=option, text=text, choices=listed)
    return value


GAME_OPTIONS: dict[str, Callable[[str], str]] = {
    "players": _players,
    "rules": lambda text: read_rules(text.lower()).id,
    "seed": _seed,
}
