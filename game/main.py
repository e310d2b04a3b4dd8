"""Wires the parts together when the page starts."""

from game.app.address import read_options
from game.app.stores import Archive, MemoryArchive, MemoryStore, StorageError, Store
from game.ui import browser
from game.ui.browser_storage import IndexedArchive, LocalStore
from game.ui.controls import Controls
from game.ui.stage import Stage


async def start() -> None:
    """Open the game that the address asks for, and answer input from then on."""
    options = read_options(browser.query())
    problems = list(options.problems)
    store: Store
    archive: Archive
    try:
        store, archive = LocalStore(), IndexedArchive()
    except StorageError as denied:
        store, archive = MemoryStore(), MemoryArchive()
        problems.append(denied)
    stage = Stage(store, archive, options.settings)
    for problem in problems:
        stage.report(problem)
    await stage.preferences.apply_language(browser.loader.lang)
    await stage.navigation.arrive()
    Controls(stage).listen()
    stage.raise_curtain()
