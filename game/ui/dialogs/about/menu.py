"""The one menu, behind which all depth waits."""

from collections.abc import Callable

from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, GoHome, OpenDialog
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.dialog import Dialog
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, button, h


class Mute(Action):
    silent: bool


class MenuDialog(Dialog):
    """Leads to every other dialog: ways to play first, then looking back, then housekeeping."""

    name = DialogName.MENU

    def __init__(
        self, preferences: Preferences, is_away: Callable[[], bool], *, one_file: bool
    ) -> None:
        self._preferences = preferences
        self._is_away = is_away
        self._one_file = one_file

    def title(self) -> str:
        return _("Menu")

    def body(self) -> Child:
        entries = [
            (DialogName.HELP, "book", _("How to play")),
            (DialogName.DAILY, "calendar", _("Daily game")),
            (DialogName.NEW_PAD, "pencil", _("Score pad")),
            (DialogName.ANALYSIS, "search", _("Analysis board")),
            (DialogName.HISTORY, "clock", _("History")),
            (DialogName.STATISTICS, "bars", _("High scores and statistics")),
            (DialogName.SHARE, "share", _("Share")),
            (DialogName.BACKUP, "save", _("Backup and print")),
            (DialogName.SETTINGS, "sliders", _("Settings")),
        ]
        tiles = [
            button("", OpenDialog(name), icon(art), h("span", label))
            for name, art, label in entries
        ]
        if self._preferences.sound_on:
            tiles.append(button("", Mute(silent=True), icon("sound"), h("span", _("Sound on"))))
        else:
            tiles.append(button("", Mute(silent=False), icon("muted"), h("span", _("Sound off"))))
        trademark = _("Yahtzee is a trademark of Hasbro. This game is not affiliated with Hasbro.")
        new_game = OpenDialog(DialogName.NEW_GAME)
        return [
            self._is_away() and button(".pill.wide", GoHome(), icon("back"), _("Back to my game")),
            button(".pill.strong.wide", new_game, icon("plus"), _("New game")),
            h("div.menu", tiles),
            h(
                "div.small-print",
                button(".link", OpenDialog(DialogName.KEYS), _("Keys")),
                button(".link", OpenDialog(DialogName.EMBED), _("Embed")),
                not self._one_file
                and h("a.link", _("Download as one file"), href="yahtzee.html", download=True),
                h("a.link", _("Licences"), href="licenses.txt", target="_blank", rel="noopener"),
            ),
            h("p.note.centred", trademark),
        ]

    def handle(self, action: Action) -> None:
        if isinstance(action, Mute):
            self._preferences.change({"sound": "off" if action.silent else "on"})
        else:
            super().handle(action)
