"""The context: one object that holds every shared part of the running page."""

import asyncio
from typing import Any, TypeVar

from game.formats.address import read_options
from game.session.backup_reminder import BackupReminder
from game.session.session import Session
from game.session.tables import Tables
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.ui.allowed import allowed_by
from game.ui.backups import Backups
from game.ui.drawing.board_cache import BoardCache
from game.ui.drawing.effects import Effects
from game.ui.drawing.painter import Painter
from game.ui.drawing.throws import Throws
from game.ui.late_code import LateCode
from game.ui.notices import Notices
from game.ui.part import Part
from game.ui.platform import Platform
from game.ui.preferences import Preferences
from game.ui.routing.links import Links
from game.ui.routing.navigation import Navigation
from game.ui.routing.router import Router
from game.ui.routing.tab_history import TabHistory
from game.ui.tap_rule import TapRule
from game.ui.tasks import Tasks
from game.ui.updates import Updates

_Kind = TypeVar("_Kind", bound=Part)


class Context:
    """The shared parts. Every screen, scene and part is given this, and nothing else."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.history = TabHistory(platform.history, framed=platform.site.framed)
        self.options = read_options(self.history.entry.query)
        self.allowed = allowed_by(
            self.options, sandboxed=platform.site.sandboxed, one_file=platform.site.one_file
        )
        self.tap_rule = TapRule()
        self.painter = Painter(self)
        self.notices = Notices(self)
        self.tasks = Tasks(self)
        self.late_code = LateCode(self)

        self.games = GameStore(platform.local, platform.database, self.notices.report)
        self.settings = SettingsStore(platform.local, self.notices.report)
        self.tables = Tables(self._fetch_table)
        self.session = Session(self.games, self.tables, self.tasks.spawn, self.notices.report)
        self.preferences = Preferences(self)
        self.backup_reminder = BackupReminder(self.settings, platform.persistence)
        self.backups = Backups(self)

        self.updates = Updates(self)

        self.router = Router(self)
        self.navigation = Navigation(self)
        self.links = Links(self)

        self.throws = Throws(self)
        self.effects = Effects(self)

        self.board_cache = BoardCache(self)
        self.is_first_visit = False
        """Nobody has played in this browser yet."""
        self._parts: dict[type, Any] = {}

    async def _fetch_table(self, name: str) -> bytes:
        """The code that reads a table is late too."""
        site = self.platform.site
        data, _code = await asyncio.gather(site.fetch(name), site.load_late_code())
        return data

    def part(self, kind: type[_Kind]) -> _Kind:
        """The page's one object of this class, such as a screen. It is made when first needed."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        made: _Kind = self._parts[kind]
        return made
