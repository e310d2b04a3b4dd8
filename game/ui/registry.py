"""The one place outside its folder where a feature is named.

Each name is a path under `game.features`. Its module is imported when it is first needed.
"""

import sys
from collections.abc import Callable
from enum import StrEnum
from importlib import import_module
from typing import Any, Self

from game.model.origins import DailyGame, Origin, has_real_dice, is_race
from game.ui.allowed import Allowed
from game.ui.text.names import backup_name
from game.ui.text.words import _, pgettext


class ScreenName(StrEnum):
    """The table of screens: each one's name and class, and perhaps its menu, icon and label.

    A screen with a label also opens by `#screen=NAME`. An empty label hides it on this page.
    A menu lists its screens in this order. One that has no class shows them as tabs of one sheet.
    """

    path: str
    menu: str
    icon: str
    label: Callable[[Allowed], str]

    def __new__(
        cls,
        name: str,
        path: str = "",
        menu: str = "",
        icon: str = "",
        label: Callable[[Allowed], str] = lambda _allowed: "",
    ) -> Self:
        row = str.__new__(cls, name)
        row._value_, row.path, row.menu, row.icon, row.label = name, path, menu, icon, label
        return row

    # fmt: off
    MENU = "menu", "menu.menus.MainMenu", "", "back", lambda _a: _("Menu")
    NEW_GAME = "new-game", "play.new_game.NewGameScreen", "", "plus", lambda _a: _("New game")

    PAD = "pad", "pad.setup.NewPadScreen", "", "pencil", lambda _a: _("Score pad")
    MILESTONES = ("milestones", "records.milestones.MilestonesScreen", "", "yahtzee",
                  lambda _a: _("Milestones and colours"))

    DAILY = "daily", "daily.screen.DailyScreen", "menu", "calendar", lambda _a: _("Daily game")
    EVERYONE = "everyone", "", "menu", "people", lambda _a: _("Friends and family")
    RECORDS = "records", "", "menu", "trophy", lambda _a: _("Your games")
    HELP = "help", "help.how_to_play.HelpScreen", "menu", "book", lambda _a: _("How to play")
    SETTINGS = ("settings", "settings.screen.SettingsScreen", "menu", "sliders",
                lambda _a: _("Settings"))
    MORE = "more", "menu.menus.MoreMenu", "menu", "more", lambda _a: _("More")

    FRIENDS = "friends", "friends.screen.FriendsScreen", "everyone", "", lambda _a: _("Races")
    PEOPLE = ("people", "people.screen.PeopleScreen", "everyone", "",
              lambda _a: pgettext("list", "People"))

    STATISTICS = ("statistics", "records.statistics.StatisticsScreen", "records", "",
                  lambda _a: _("Scores"))
    PROGRESS = "progress", "coach.progress.ProgressScreen", "records", "", lambda _a: _("Progress")
    HISTORY = "history", "records.history.HistoryScreen", "records", "", lambda _a: _("History")

    BACKUP = ("backup", "backup.screen.BackupScreen", "more", "save",
              lambda allowed: backup_name(downloads=allowed.downloads, printing=allowed.printing))
    SHARE = "share", "share.screen.ShareScreen", "more", "share", lambda _a: _("Share")
    ANALYSIS = ("analysis", "coach.analysis_screens.AnalysisScreen", "more", "search",
                lambda allowed: _("Analysis board") if allowed.hints else "")
    KEYS = "keys", "help.keys.KeysScreen", "more", "keys", lambda _a: _("Keys")
    EMBED = "embed", "share.embed.EmbedScreen", "more", "code", lambda _a: _("Embed")
    LICENCES = "licences", "help.licences.LicencesScreen", "more", "card", lambda _a: _("Licences")
    # fmt: on

    ENTRY = "entry", "pad.entry.EntryScreen"
    ANALYSIS_BOX = "analysis-box", "coach.analysis_screens.BoxScreen"
    SEATS = "seats", "people.seating.SeatsScreen"
    RACE = "race", "friends.race.RaceScreen"
    SEND = "send", "friends.send.SendScreen"
    READER = "reader", "friends.reader.ReaderScreen"
    REVIEW = "review", "coach.review.ReviewScreen"
    POSITION = "position", "share.position.PositionScreen"
    SPOILER = "spoiler", "share.replay.SpoilerScreen"

    @property
    def entries(self) -> list["ScreenName"]:
        """The screens that name this one as their menu."""
        return [each for each in ScreenName if each.menu == self]

    @property
    def tabs_of(self) -> "ScreenName | None":
        """The sheet of which this screen is a tab, if it is one."""
        return ScreenName(self.menu) if self.menu and not ScreenName(self.menu).path else None


FORMER_NAMES = {"rivals": ScreenName.STATISTICS}
"""Where `#screen=NAME` leads, for a screen that has become part of another."""


LINK_OPENERS = (
    ("position", "coach.links.open_position"),
    ("replay", "friends.links.open_old_answer"),
    ("replay", "share.replay.open_replay"),
    ("race", "friends.links.open_race"),
    ("challenge", "friends.links.open_race"),
    ("daily", "daily.links.open_today"),
    ("learn", "play.learning.open_lessons"),
)
"""For each field of a link, the functions that are offered it in turn."""

COACH = "coach.coach.Coach"
CORNER_BUTTON = "daily.streak.corner_button"
PUZZLE = "coach.puzzle.linked_puzzle"
ON_ARRIVAL = ("play.local_rules.offer_local_rules",)
"""Functions that are called with the context once the first game is on the board."""


def scene_path(origin: Origin) -> str:
    """The scene that shows a game on the board."""
    return "pad.scene.PadScene" if has_real_dice(origin) else "play.scene.DiceScene"


def ending_path(origin: Origin) -> str:
    """The class that makes a game's result card."""
    if has_real_dice(origin):
        return "pad.ending.PadEnding"
    if is_race(origin):
        return "friends.ending.RaceEnding"
    return "daily.ending.DailyEnding" if isinstance(origin, DailyGame) else "play.ending.PlayEnding"


def load(path: str) -> Any:
    """The class or function that one of these paths names."""
    module, _dot, name = path.rpartition(".")
    return getattr(import_module(f"game.features.{module}"), name)


def not_yet_imported() -> list[str]:
    """The paths of the screens and endings whose modules have still to be imported."""
    paths = ["play.ending.PlayEnding", *(screen.path for screen in ScreenName if screen.path)]
    return [path for path in paths if f"game.features.{path.rpartition('.')[0]}" not in sys.modules]
