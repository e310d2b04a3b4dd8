"""The menu, and the two beneath it. All depth waits behind them."""

from collections.abc import Callable

from game.engine.rules import RULES
from game.ui.actions.page import DialogName, GoHome, OpenDialog, Reload
from game.ui.platform import Delivery, Offline
from game.ui.shell.allowed import Allowed
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.upkeep import Upkeep
from game.ui.text.names import backup_name
from game.ui.text.rule_sets import rules_credit
from game.ui.text.words import _, pgettext
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


class MenuDialog(Dialog):
    """Ways to play first, then looking back, then housekeeping."""

    name = DialogName.MENU

    def __init__(
        self, has_way_home: Callable[[], bool], upkeep: Upkeep, delivery: Delivery
    ) -> None:
        self._has_way_home = has_way_home
        self._upkeep = upkeep
        self._delivery = delivery

    def title(self) -> str:
        return _("Menu")

    def body(self) -> Child:
        new_game = OpenDialog(DialogName.NEW_GAME)
        return [
            self._has_way_home()
            and button(".pill.wide", GoHome(), icon("back"), _("Back to my game")),
            button(".pill.strong.wide", new_game, icon("plus"), _("New game")),
            self._upkeep.can_update
            and button(".pill.wide", Reload(), _("Update to the new version")),
            h(
                "div.menu",
                _entry(DialogName.DAILY, "calendar", _("Daily game")),
                _entry(DialogName.NEW_PAD, "pencil", _("Score pad")),
                _entry(DialogName.FRIENDS, "link", _("Friends")),
                _entry(DialogName.PEOPLE, "people", pgettext("list", "People")),
                _entry(DialogName.RECORDS, "trophy", _("Your games")),
                _entry(DialogName.HELP, "book", _("How to play")),
                _entry(DialogName.SETTINGS, "sliders", _("Settings")),
                _entry(DialogName.MORE, "more", _("More")),
            ),
            _offline_line(self._delivery.offline()),
        ]


class RecordsMenu(Dialog):
    """Everything about games that have been played."""

    name = DialogName.RECORDS

    def __init__(self, allowed: Allowed) -> None:
        self._allowed = allowed

    def title(self) -> str:
        return _("Your games")

    def body(self) -> Child:
        backup = backup_name(downloads=self._allowed.downloads, printing=self._allowed.printing)
        return _submenu(
            _entry(DialogName.PROGRESS, "chart", _("Progress")),
            _entry(DialogName.RIVALS, "trophy", _("Rivals")),
            _entry(DialogName.MILESTONES, "yahtzee", _("Milestones and colours")),
            _entry(DialogName.STATISTICS, "bars", _("High scores and statistics")),
            _entry(DialogName.HISTORY, "clock", _("History")),
            _entry(DialogName.BACKUP, "save", backup),
        )


class MoreMenu(Dialog):
    """What few players need."""

    name = DialogName.MORE

    def __init__(self, allowed: Allowed, *, on_site: bool) -> None:
        self._allowed = allowed
        self._on_site = on_site

    def title(self) -> str:
        return _("More")

    def body(self) -> Child:
        one_file = [icon("save"), h("span", _("Download as one file"))]
        trademarks = filter(None, map(rules_credit, RULES))
        entries = _submenu(
            _entry(DialogName.SHARE, "share", _("Share")),
            self._allowed.hints and _entry(DialogName.ANALYSIS, "search", _("Analysis board")),
            _entry(DialogName.KEYS, "keys", _("Keys")),
            _entry(DialogName.EMBED, "code", _("Embed")),
            self._on_site and h("a", one_file, href="yahtzee.html", download=True),
            _entry(DialogName.LICENCES, "card", _("Licences")),
        )
        return [entries, (h("p.note.centred", credit) for credit in trademarks)]


def _entry(dialog: DialogName, art: str, label: str) -> Html:
    return button("", OpenDialog(dialog), icon(art), h("span", label))


def _submenu(*entries: Child) -> Html:
    return h("div.menu.list", entries, _entry(DialogName.MENU, "back", _("Menu")))


def _offline_line(offline: Offline) -> Child:
    texts = {
        Offline.PREPARING: _("Getting ready for offline play…"),
        Offline.READY: _("Ready to play offline."),
    }
    return offline in texts and h("p.note.centred", texts[offline], id="offline", role="status")
