"""What boxes, rule sets, levels, players and moves are called."""

from collections.abc import Sequence
from typing import Protocol

from game.engine.boxes import kind_of, times_of
from game.engine.dice import Dice
from game.engine.record import FRIEND, HUMAN
from game.engine.rule_sets import OFFICIAL
from game.engine.rules import Rules
from game.engine.state import Keep, Move
from game.model.names import told_apart
from game.model.origins import (
    DailyGame,
    Origin,
    PadGame,
    PositionGame,
    PracticeGame,
    RaceGame,
    RaceReplay,
    Replay,
    has_real_dice,
)
from game.model.settings import LANGUAGES
from game.strategy.evaluators import evaluator
from game.ui.text.rivals import rival_name
from game.ui.text.words import N_, _, ngettext, pgettext

_BOXES = {
    "ones": N_("Ones"),
    "twos": N_("Twos"),
    "threes": N_("Threes"),
    "fours": N_("Fours"),
    "fives": N_("Fives"),
    "sixes": N_("Sixes"),
    "one-pair": N_("One Pair"),
    "two-pairs": N_("Two Pairs"),
    "three-pairs": N_("Three Pairs"),
    "three-kind": N_("Three of a Kind"),
    "four-kind": N_("Four of a Kind"),
    "five-kind": N_("Five of a Kind"),
    "full-house": N_("Full House"),
    "villa": N_("Villa"),
    "tower": N_("Tower"),
    "small-straight": N_("Small Straight"),
    "large-straight": N_("Large Straight"),
    "full-straight": N_("Full Straight"),
    "yahtzee": N_("Yahtzee"),
    "yatzy": N_("Yatzy"),
    "maxi-yatzy": N_("Maxi Yatzy"),
    "chance": N_("Chance"),
}
_LEVELS = {
    HUMAN: N_("Person"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "optimal": N_("Optimal"),
    "champion": N_("Champion"),
}
_ORIGINS: dict[type[Origin], str] = {
    DailyGame: N_("Daily game"),
    RaceGame: N_("Challenge"),
    RaceReplay: N_("Challenge"),
    PracticeGame: N_("Practice"),
    PositionGame: N_("Practice"),
    PadGame: N_("Score pad"),
    Replay: N_("Replay"),
}


class Seated(Protocol):
    """A player, in a record or in a summary."""

    @property
    def kind(self) -> str:
        """ "human", or a computer level."""

    @property
    def name(self) -> str:
        """The name that a person gave, if any."""

    @property
    def lane(self) -> int:
        """Their dice; and on the score pad, the seat that they began in."""


def box_name(box_id: str) -> str:
    """A box's name, with its column's multiplier if it has one."""
    name, times = _(_BOXES[kind_of(box_id)]), times_of(box_id)
    return f"{name}\u00a0×{times}" if times > 1 else name


def all_alike_name(rules: Rules) -> str:
    """What these rules call a Yahtzee."""
    return box_name(rules.boxes[rules.all_alike_boxes[0]].id)


def level_name(kind: str, rules: Rules = OFFICIAL) -> str:
    """A kind of player's name. Only with exact values is anyone called optimal."""
    return _("Expert") if kind == "optimal" and not evaluator(rules).is_exact else _(_LEVELS[kind])


def rival_and_level(level: str, rules: Rules = OFFICIAL) -> str:
    """A rival's name with its level, for lists."""
    return f"{rival_name(level)} ({level_name(level, rules)})"


def origin_name(origin: Origin) -> str:
    """A kind of game's name; an ordinary game has none."""
    return _(_ORIGINS[type(origin)]) if type(origin) in _ORIGINS else ""


def your_seat(players: Sequence[Seated], origin: Origin) -> int | None:
    """The seat that is addressed as "you": that of the one person who plays here."""
    people = [seat for seat, player in enumerate(players) if player.kind == HUMAN]
    is_alone = len(people) == 1 and not isinstance(origin, Replay)
    return people[0] if is_alone else None


def player_names(players: Sequence[Seated], origin: Origin) -> tuple[str, ...]:
    """A name for every seat, and no two alike."""
    kinds, you = [player.kind for player in players], your_seat(players, origin)

    def name(seat: int, player: Seated) -> str:
        if seat == you:
            return player.name or pgettext("player", "You")
        if player.kind == FRIEND:
            return player.name or _("Friend")
        if player.kind == HUMAN:
            return player.name or numbered(1 + (player.lane if has_real_dice(origin) else seat))
        return rival_name(player.kind) + (f" {seat + 1}" if kinds.count(player.kind) > 1 else "")

    return told_apart([name(seat, player) for seat, player in enumerate(players)])


def numbered(number: int) -> str:
    """The name of a person who gave none."""
    return _("Player {number}", number=number)


def rolls_left_text(left: int) -> str:
    """How many rolls are left."""
    return ngettext("{n} roll left", "{n} rolls left", left) if left else _("No rolls left")


def backup_name(*, downloads: bool, printing: bool) -> str:
    """The name of the screen for backups, by what it can do."""
    if downloads:
        return _("Backup and print") if printing else _("Backup")
    return _("Restore and print") if printing else _("Restore a backup")


def pace_names() -> dict[str, str]:
    """The paces, by value."""
    return {"normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}


def theme_names() -> dict[str, str]:
    """The themes, by value."""
    return {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}


def language_names() -> dict[str, str]:
    """The languages, by code."""
    return {"auto": _("Automatic"), **LANGUAGES}


def spoken(dice: Dice) -> str:
    """Faces in a sentence."""
    return "\u00a0".join(map(str, dice))


def move_name(move: Move) -> str:
    """A move in words."""
    if not isinstance(move, Keep):
        return box_name(move.box)
    return _("Keep {dice}", dice=spoken(move.faces)) if move.faces else _("Roll all dice")
