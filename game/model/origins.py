"""Where a game came from, and the few things that follow from that."""

from functools import lru_cache

from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.value import Value
from game.model.marks import Caveat
from game.strategy.evaluators import evaluator


class OrdinaryGame(Value):
    """A game that was set up here, on new dice."""


class SeededGame(Value):
    """A game whose dice were chosen with `seed`."""


class DailyGame(Value):
    """One day's game, on the same dice for everyone."""

    day: str
    rival: Record | None = None
    """The optimal player's game on those dice, once the player's own has ended."""


class PracticeGame(Value):
    """A second attempt at a daily game, as earlier releases stored it."""


class RaceGame(Value):
    """A game on dice that friends far away get too."""

    rival: Record | None = None
    """A friend's finished game, which is played out in the second seat."""
    rival_caveat: Caveat = Caveat.NONE
    invited: str = ""
    """The friend for whom an earlier release played it."""


class PositionGame(Value):
    """A game that begins in mid-turn, at a position link."""


class PadGame(Value):
    """A game with real dice, whose scores people write on the score pad."""


class Replay(Value):
    """Someone's finished game, which came in a link."""

    caveats: tuple[Caveat, ...]
    real_dice: bool


class RaceReplay(Value):
    """The player's finished card in a race, beside a friend's."""

    caveats: tuple[Caveat, ...]


Origin = (
    OrdinaryGame
    | SeededGame
    | DailyGame
    | PracticeGame
    | RaceGame
    | PositionGame
    | PadGame
    | Replay
    | RaceReplay
)
ORDINARY = OrdinaryGame()

MODES: dict[str, type[Origin]] = {
    "play": OrdinaryGame,
    "seeded": SeededGame,
    "daily": DailyGame,
    "practice": PracticeGame,
    "race": RaceGame,
    "challenge": RaceGame,
    "position": PositionGame,
    "pad": PadGame,
}
"""The names that saved games and the spreadsheet have for the origins."""


def is_own(origin: Origin) -> bool:
    """Whether such a game is played on this device and stored. Any other is only looked at."""
    return not isinstance(origin, (Replay, RaceReplay))


def can_count(origin: Origin) -> bool:
    """Whether such a game counts for high scores, unless a mark says otherwise."""
    return isinstance(origin, (OrdinaryGame, DailyGame, RaceGame, PadGame))


def has_real_dice(origin: Origin) -> bool:
    """Whether people roll their own dice in such a game."""
    return isinstance(origin, PadGame) or (isinstance(origin, Replay) and origin.real_dice)


def can_be_reviewed(origin: Origin, rules: Rules) -> bool:
    """Whether the moves of such a game are known, and can be judged."""
    return not has_real_dice(origin) and evaluator(rules).has_values


def is_race(origin: Origin) -> bool:
    """Whether such a game is against friends far away."""
    return isinstance(origin, (RaceGame, RaceReplay))


def mode_of(origin: Origin) -> str:
    """The name of a stored game's origin."""
    if isinstance(origin, RaceGame) and origin.rival:
        return "challenge"
    return next((mode for mode, kind in MODES.items() if isinstance(origin, kind)), "")


@lru_cache(1024)
def origin_of(mode: str, day: str = "", invited: str = "") -> Origin:
    """The origin with this name, without its rival."""
    kind = MODES[mode]
    if kind is DailyGame:
        return DailyGame(day)
    return RaceGame(invited=invited) if kind is RaceGame else kind()  # type: ignore[call-arg]
