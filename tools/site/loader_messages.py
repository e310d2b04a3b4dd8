"""What the page says before Python runs. The build translates it into every language."""

from game.engine.rule_sets import OFFICIAL
from game.strategy.levels import LEVELS
from game.ui.board.tray import die_label
from game.ui.text.names import level_name, rolls_left_text
from game.ui.text.rivals import rival_name
from game.ui.text.words import _


def loader_messages() -> dict[str, object]:
    """The messages in the language in use, under the names that `assets/loader` knows."""
    return {**_board(), **_waiting(), **_failures()}


def cut_short_message(*, one_file: bool) -> str:
    """For a page that ends too soon, in the language in use."""
    if one_file:
        return _("This copy of the game is incomplete. Download it again.")
    return _("This page arrived incomplete. Reload it.")


def no_script_message() -> str:
    """For a browser with JavaScript turned off, in the language in use."""
    return _("This game needs JavaScript. Turn it on and reload the page.")


def _board() -> dict[str, object]:
    return {
        # The strings on a board that depend on its computer player.
        "rivals": {level: [level, rival_name(level), level_name(level)] for level in LEVELS},
        "toPlayerOne": _("{name}: {text}", name=_("Player {number}", number=1), text="{text}"),
        "die": die_label(),
        "rollsLeft": [rolls_left_text(left) for left in range(OFFICIAL.rolls + 1)],
        "rolled": _("Rolled {dice}."),
        "hold": _("Tap dice to hold them, then roll again."),
    }


def _waiting() -> dict[str, str]:
    return {
        "loading": _("Loading the game"),
        "boxesWait": _("Pick a box once the game has loaded."),
        "allWaits": _("The game is still loading."),
        "sizeLeft": _("{size} MB left"),
        "timeLeft": _("{size} MB left, about {seconds} s"),
        "almost": _("Almost ready…"),
    }


def _failures() -> dict[str, str]:
    return {
        "retry": _("Try again"),
        "download": _("Part of the game could not be downloaded. Check your connection."),
        "crash": _("Something went wrong, and the game could not run. Saved games are safe."),
        "noWasm": _(
            "This game needs WebAssembly, which is missing or turned off in this browser. "
            "In Lockdown Mode, exclude this site."
        ),
        "oldBrowser": _("This browser could not run the game. Update it, or try another."),
        "noSlash": _("This address has no slash at its end, so the game cannot find its files."),
        "openWithSlash": _("Open it with the slash"),
        "disk": _("This page needs a web server. The one-file game beside it plays without one."),
        "openOneFile": _("Open the one-file game"),
    }
