import pytest

from game.model.game import Game
from game.model.origins import MODES, RaceReplay, Replay, is_own, mode_of, origin_of


@pytest.mark.parametrize("mode", sorted(MODES.keys() - {"challenge"}))
def test_a_stored_mode_comes_back_under_its_name(mode):
    assert (mode_of(origin_of(mode)), is_own(origin_of(mode))) == (mode, True)


def test_only_ones_own_game_from_the_start_on_dice_that_were_not_chosen_counts():
    origins = [*map(origin_of, MODES), Replay((), real_dice=False), RaceReplay(())]
    counting = {mode_of(origin) for origin in origins if Game.new(origin=origin).ranked}
    assert counting == {"play", "daily", "race", "pad"}


def test_origins_without_data_are_still_told_apart():
    assert len({origin_of(mode) for mode in ("play", "seeded", "practice", "position", "pad")}) == 5
