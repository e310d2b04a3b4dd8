"""What the page says before Python runs. The build translates it into every language."""

from game.ui.text.words import _


def loader_messages() -> dict[str, str]:
    """The messages in the language in use, under the names that `assets/loader` knows."""
    return {
        "loading": _("Loading the game"),
        "waiting": _("One moment: that will happen as soon as the game has loaded."),
        "retry": _("Try again"),
        "download": _("Part of the game could not be downloaded. Check your connection."),
        "crash": _("Something went wrong, and the game could not run. Saved games are safe."),
        "damaged": _("This copy of the game is incomplete. Download it again."),
        "noWasm": _(
            "This game needs WebAssembly, which is missing or turned off in this browser. "
            "In Lockdown Mode, exclude this site."
        ),
        "oldBrowser": _("This browser could not run the game. Update it, or try another."),
        "disk": _("This page needs a web server. The one-file game beside it plays without one."),
        "openOneFile": _("Open the one-file game"),
    }


def no_script_message() -> str:
    """For a browser with JavaScript turned off, in the language in use."""
    return _("This game needs JavaScript. Turn it on and reload the page.")
