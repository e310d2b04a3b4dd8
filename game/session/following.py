"""Which game a link with a code opens."""

from contextlib import suppress

from game.formats import links
from game.session import daily
from game.session.opening import Opening, stored, watching
from game.session.racing import receiving
from game.storage.backends import StorageError
from game.storage.store import GameStore


async def from_link(fields: dict[str, str], store: GameStore) -> Opening:
    """The game at a daily, challenge or replay link. Raises RefusedError."""
    if "replay" in fields:
        replay, answer = links.read_code(fields["replay"]), None
        with suppress(StorageError):  # The replay is still worth showing.
            answer = (
                await receiving.open_old_answer(replay, store)
                if links.is_race(replay.record)
                else None
            )
        return answer or await watching(replay, store)
    if "challenge" in fields:
        return await receiving.open_challenge(links.read_code(fields["challenge"]), store)
    return stored(await daily.daily_game(store, daily.today()))
