"""The menu, and the one beneath it. Their entries come from the table in `ui/registry.py`."""

from game.engine.rule_sets import RULES
from game.ui.actions.page import GoHome, OpenScreen, Reload
from game.ui.platform import Offline
from game.ui.registry import ScreenName
from game.ui.routing.screen import Screen
from game.ui.text.rule_sets import rules_credit
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, button, h


class MainMenu(Screen):
    """The first menu: ways to play first, then looking back, then housekeeping."""

    def body(self) -> Child:
        ctx = self.ctx
        return [
            ctx.navigation.has_own_game_waiting
            and button(".pill.wide", GoHome(), icon("back"), _("Back to my game")),
            button(
                ".pill.strong.wide", OpenScreen(ScreenName.NEW_GAME), icon("plus"), _("New game")
            ),
            ctx.updates.can_update
            and button(".pill.wide", Reload(), _("Update to the new version")),
            h("div.menu", _entries(self)),
            _offline_line(ctx.platform.delivery.offline()),
        ]


class MoreMenu(Screen):
    """The menu of what few players need. The download stands before its last entry."""

    def body(self) -> Child:
        *entries, last = _entries(self)
        label = [icon("save"), h("span", _("Download as one file"))]
        one_file = self.ctx.allowed.site_links and h("a", label, href="yahtzee.html", download=True)
        trademarks = filter(None, dict.fromkeys(map(rules_credit, RULES)))
        return [
            h("div.menu.list", entries, one_file, last, _entry(self, ScreenName.MENU)),
            (h("p.note.centred", credit) for credit in trademarks),
        ]


def _entries(menu: Screen) -> list[Child]:
    return [_entry(menu, screen) for screen in menu.name.entries]


def _entry(menu: Screen, screen: ScreenName) -> Child:
    label = screen.label(menu.ctx.allowed)
    return label and button("", OpenScreen(screen), icon(screen.icon), h("span", label))


def _offline_line(offline: Offline) -> Child:
    texts = {
        Offline.PREPARING: _("Getting ready for offline play…"),
        Offline.READY: _("Ready to play offline."),
    }
    return offline in texts and h("p.note.centred", texts[offline], id="offline", role="status")
