"""Wires the parts together when the page starts."""

from game.engine.errors import RefusedError
from game.formats.address import read_options
from game.storage.backends import (
    Database,
    LocalStorage,
    MemoryDatabase,
    MemoryStorage,
    StorageError,
)
from game.ui import browser
from game.ui.browser_storage import BrowserDatabase, BrowserStorage
from game.ui.controls import Controls
from game.ui.stage import Stage


async def start() -> None:
    """Open the game that the address asks for, and answer input from then on."""
    options = read_options(browser.query())
    problems = list(options.problems)
    local: LocalStorage
    database: Database
    try:
        local, database = BrowserStorage(), BrowserDatabase()
    except StorageError:
        local, database = MemoryStorage(), MemoryDatabase()
        problems.append(RefusedError("storage-denied"))
    stage = Stage(local, database, options.settings)
    for problem in problems:
        stage.report(problem)
    await stage.preferences.apply_language(browser.loader.lang)
    await stage.navigation.arrive()
    Controls(stage).listen()
    stage.raise_curtain()
