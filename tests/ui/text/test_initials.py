import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.origins import ORDINARY
from game.model.players import seated
from game.strategy.levels import LEVELS
from game.ui.text.initials import initials
from game.ui.text.names import player_names


def initials_of(names):
    players = seated((name, "") if name in LEVELS else ("human", name) for name in names)
    return initials(players, player_names(players, ORDINARY))


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["", "easy"], ("You", "")),
        (["", "", "easy", "easy"], ("P1", "P2", "3", "4")),
        (["Bo", "anna lena berg", "Émile"], ("Bo", "AB", "É")),
        (["Maximilian", "Maximiliane", "Zoe"], ("Mn", "Me", "Zoe")),
        (["Christine", "Christiane"], ("C1", "C2")),
        (["Chris", "Clara", "Anna", "Andy"], ("Ch", "Cl", "Ann", "And")),
        (["Ann", "ann"], ("Ann", "A2")),
        (["👩‍🚀 Astrid", "🇸🇪Sven", "@anna"], ("👩‍🚀A", "🇸🇪", "A")),
        (["山田太郎", "山田花子", "김민"], ("山郎", "山子", "김민")),
        (["प्रियंका", "ნინოკა", "ßtefan"], ("प्रि", "ნ", "S")),
        (["محمد علي"], ("م\u200cع",)),
    ],
)
def test_initials(names, shown):
    assert initials_of(names) == shown


@given(st.lists(st.text("aAbß 12", max_size=5), min_size=1, max_size=6))
def test_no_two_people_share_theirs(names):
    shown = initials_of(names)
    assert len({each.casefold() for each in shown}) == len(names)
    assert all(0 < len(each) <= 4 for each in shown)


@given(
    st.lists(st.sampled_from(["Ann", "ann", "Ann 2", "", "Player 2", "Blip", "easy"]), max_size=6)
)
def test_no_two_players_are_called_the_same(names):
    players = seated((name, "") if name in LEVELS else ("human", name) for name in names)
    assert len({name.casefold() for name in player_names(players, ORDINARY)}) == len(names)
