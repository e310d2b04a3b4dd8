"""Starts the game: hands the browser's parts to the interface."""

import gc

from game.browser.delivery import BrowserDelivery
from game.browser.events import Listeners
from game.browser.focus import BrowserFocus
from game.browser.history import BrowserHistory
from game.browser.intl import BrowserIntl
from game.browser.motion import BrowserMotion
from game.browser.page import BrowserPage
from game.browser.sharing import BrowserSharing
from game.browser.site import BrowserLocale, BrowserSite
from game.browser.sound import BrowserSpeaker
from game.browser.storage import BrowserDatabase, BrowserPersistence, BrowserStorage
from game.browser.wake_lock import BrowserWakeLock
from game.model import names
from game.storage.backends import (
    Database,
    LocalStorage,
    MemoryDatabase,
    MemoryStorage,
    StorageError,
)
from game.ui.app import App
from game.ui.platform import Platform


async def start() -> None:
    """Open the game that the address asks for, and answer input from then on."""
    names.use(BrowserIntl())
    site = BrowserSite()
    local: LocalStorage = MemoryStorage()
    database: Database = MemoryDatabase()
    storage_denied = False
    try:
        if not site.is_preview:
            local, database = BrowserStorage(), BrowserDatabase()
    except StorageError:
        storage_denied = True
    platform = Platform(
        page=BrowserPage(),
        motion=BrowserMotion(),
        focus=BrowserFocus(),
        history=BrowserHistory(),
        site=site,
        delivery=BrowserDelivery(),
        locale=BrowserLocale(),
        sharing=BrowserSharing(),
        speaker=BrowserSpeaker(),
        wake_lock=BrowserWakeLock(),
        local=local,
        database=database,
        persistence=BrowserPersistence(),
        storage_denied=storage_denied,
    )
    app = App(platform)
    await app.start()
    Listeners(app.events).attach()
    gc.freeze()  # All made so far stays, so the collector need not look at it again.
