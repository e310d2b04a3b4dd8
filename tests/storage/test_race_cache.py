"""The races of a long history."""

from unittest.mock import Mock

from game.model.summary import summarise
from game.storage.stats import race_cache
from tests.support import Tab, in_a_loop, new_game, played


@in_a_loop
async def test_many_games_on_the_same_dice_are_each_looked_at_once(monkeypatch):
    monkeypatch.setattr(race_cache, "is_race", is_race := Mock(wraps=race_cache.is_race))
    game, listing = summarise(played(new_game())), await Tab().store.listing()
    games = [game._replace(id=str(number)) for number in range(100)]
    assert await race_cache.RaceCache().races(listing._replace(games=games)) == {}
    assert is_race.call_count == len(games)
