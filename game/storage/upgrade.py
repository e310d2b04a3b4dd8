"""Bringing up to date what an earlier release kept beside its games."""

import asyncio
from contextlib import suppress

from game.engine.errors import RefusedError
from game.formats import summaries
from game.formats.fields import dump, parse
from game.formats.saves import is_version_1, start_time
from game.storage.backends import LocalStorage
from game.storage.bookmarks import Bookmarks
from game.storage.filing import GAMES_AT_A_TIME, Filing
from game.storage.keys import DELETED, GAME, LAYOUT, PLAYED, SUMMARY
from game.storage.open_games import OpenGames
from game.storage.traces import Deletion


def bookmark_old_games(open_games: OpenGames, bookmarks: Bookmarks) -> None:
    """Version 1 had no bookmarks: an address resumed the game that it had started last."""
    old = [i for i in open_games.ids() if is_version_1(open_games.text(i) or "")]
    games = [game for game_id in old for game in open_games.copies(game_id) if game.address]
    for game in sorted(games, key=lambda game: (bool(game.finished), -game.started)):
        if bookmarks.at_hand(game.address) is None:
            bookmarks.put(game.address, game.id)


async def upgrade(filing: Filing, local: LocalStorage) -> None:
    """Once for a database: note which games were deleted, and whose dice are whose."""
    if await filing.text(LAYOUT) == summaries.LAYOUT:
        return
    filing.changes[LAYOUT] = summaries.LAYOUT
    await sound_summaries(filing)
    for key in local.names(PLAYED):
        game_id = "daily-" + key.removeprefix(PLAYED)
        if not await filing.text(GAME + game_id) and not await filing.text(DELETED + game_id):
            filing.changes[DELETED + game_id] = dump(Deletion())


async def sound_summaries(filing: Filing) -> list[str]:
    """The summaries of all readable games. A game whose summary is outdated is filed anew."""
    texts = await filing.items(SUMMARY)
    outdated = [
        key.removeprefix(SUMMARY) for key, text in texts.items() if not summaries.is_sound(text)
    ]
    if not outdated:
        return list(texts.values())
    if len(outdated) > GAMES_AT_A_TIME:
        await filing.fetch_all_games()
    started = {}
    for game_id, text in (await filing.texts_of(outdated)).items():
        with suppress(RefusedError):
            started[game_id] = start_time(parse(text or ""))
    # Oldest first: of two games on the same dice, nothing else tells which was the first.
    for number, game_id in enumerate(sorted(started, key=started.__getitem__), 1):
        if game := await filing.game(game_id):
            await filing.put(game)
        if number % GAMES_AT_A_TIME == 0:
            await asyncio.sleep(0)
    return [text for text in (await filing.items(SUMMARY)).values() if summaries.is_sound(text)]
