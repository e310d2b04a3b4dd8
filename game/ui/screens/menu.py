"""The one menu, behind which all depth waits."""

from game.ui import browser
from game.ui.dialog import Dialog
from game.ui.icons import icon
from game.ui.markup import Child, button, h
from game.ui.text.words import _


class Screen(Dialog):
    """Ways to play first, then looking back, then housekeeping."""

    def title(self) -> str:
        return _("Menu")

    def body(self) -> Child:
        entries = [
            ("help", "book", _("How to play")),
            ("daily", "calendar", _("Daily game")),
            ("new_pad", "pencil", _("Score pad")),
            ("analysis", "search", _("Analysis board")),
            ("history", "clock", _("History")),
            ("statistics", "bars", _("High scores and statistics")),
            ("share", "share", _("Share")),
            ("data", "save", _("Backup and print")),
            ("settings", "sliders", _("Settings")),
        ]
        sound = self.stage.preferences.sound_on
        return [
            self.stage.navigation.away
            and button(".pill.wide", "home", icon("back"), _("Back to my game")),
            button(".pill.strong.wide", "open", icon("plus"), _("New game"), arg="new_game"),
            h(
                "div.menu",
                (
                    button("", "open", icon(art), h("span", name), arg=screen)
                    for screen, art, name in entries
                ),
                button(
                    "",
                    "sound",
                    icon("sound" if sound else "muted"),
                    h("span", _("Sound on") if sound else _("Sound off")),
                ),
            ),
            h(
                "div.small-print",
                button(".link", "open", _("Keys"), arg="keys"),
                button(".link", "open", _("Embed"), arg="embed"),
                not browser.loader.oneFile
                and h("a.link", _("Download as one file"), href="yahtzee.html", download=True),
                h("a.link", _("Licences"), href="licenses.txt", target="_blank", rel="noopener"),
            ),
            h(
                "p.note.centred",
                _("Yahtzee is a trademark of Hasbro. This game is not affiliated with Hasbro."),
            ),
        ]

    def on_sound(self, _arg: str) -> None:
        preferences = self.stage.preferences
        preferences.change({"sound": "off" if preferences.sound_on else "on"})
