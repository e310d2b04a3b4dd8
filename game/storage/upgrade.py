"""Bringing up to date what an earlier release kept beside its games. The games stay as they are."""

import asyncio

from game.formats.saves import is_version_1
from game.storage.bookmarks import Bookmarks
from game.storage.cards import add_cards, readable_cards
from game.storage.keys import GAME, OLD_RESULT, SUMMARY
from game.storage.open_games import OpenGames
from game.storage.transaction import Transaction


def bookmark_old_games(open_games: OpenGames, bookmarks: Bookmarks) -> None:
    """Version 1 had no bookmarks: an address resumed the game that it had started last."""
    old = [i for i in open_games.ids() if is_version_1(open_games.text(i) or "")]
    games = [game for game_id in old for game in open_games.copies(game_id) if game.address]
    for game in sorted(games, key=lambda game: (bool(game.finished), -game.started)):
        if bookmarks.at_hand(game.address) is None:
            bookmarks.put(game.address, game.id)


async def renew(keys: list[str], transaction: Transaction) -> Transaction:
    """Make these outdated summaries again, and turn these old results into cards."""
    ids = [key.removeprefix(SUMMARY) for key in keys if key.startswith(SUMMARY)]
    results = [key for key in keys if key.startswith(OLD_RESULT)]
    await transaction.fetch([*results, *(GAME + game_id for game_id in ids)])
    for game_id in ids:
        if game := await transaction.game(game_id):
            transaction.summarise(game, await transaction.text(GAME + game_id) or "")
        await asyncio.sleep(0)
    for key in results:
        text, transaction.changes[key] = await transaction.text(key), None
        if cards := readable_cards(text):
            await add_cards(transaction, cards)
        elif text:
            transaction.set_aside(text)
    return transaction
