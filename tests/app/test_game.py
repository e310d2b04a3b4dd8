import pytest

from game.app.game import Game, clean_name
from game.engine.errors import IllegalError
from game.engine.state import Entry
from tests.support import new_game, played, position


def test_undo_restores_dice_and_holds_and_takes_back_both_bonuses():
    before = Game.practice(position("3,6,9,-,15,18,-,-,-,-,-,50,-/44444/1"))
    after = before.score("fours")
    assert after.state.card.total == before.state.card.total + 20 + 35 + 100
    assert after.undo() == before


def test_undo_never_yields_new_dice():
    game = new_game().roll().toggle(0).roll()
    undone = game.score("chance").undo()
    assert undone == game
    assert undone.score("ones").roll().state.dice == game.score("chance").roll().state.dice


def test_undo_reaches_past_the_computers_but_not_past_a_persons_roll():
    game = new_game("human,optimal,easy").roll()
    later = game.score("ones").roll().score("ones").roll().score("ones")
    assert later.undo() == game
    for too_late in (later.roll(), later.undo(), new_game("optimal,human").roll().score("ones")):
        with pytest.raises(IllegalError, match="nothing-to-undo"):
            too_late.undo()


def test_the_last_box_of_a_game_can_be_taken_back():
    undone = played(new_game("human,human"))._replace(mistakes=(1.0, 2.0)).undo()
    assert (undone.state.over, undone.finished, undone.mistakes, undone.state.seat) == (
        False,
        0,
        (),
        1,
    )


def test_no_roll_is_spent_on_nothing():
    game = new_game().roll()
    game = game.keep(game.state.dice)
    assert not game.can_roll
    with pytest.raises(IllegalError, match="all-held"):
        game.roll()


def test_dice_cannot_be_held_before_the_first_roll_or_after_the_last():
    for game in (new_game(), new_game().roll().roll().roll()):
        with pytest.raises(IllegalError):
            game.toggle(0)


def test_each_rematch_lets_the_next_player_start_with_new_dice():
    games = [new_game("human,easy,hard")]
    for _ in range(3):
        games.append(games[-1].rematch())
    assert [game.state.seat for game in games] == [0, 1, 2, 0]
    assert len({game.record.seed for game in games}) == 4


def test_correcting_the_pad_carries_through_to_later_bonuses():
    game = new_game(mode="pad").enter(Entry("yahtzee", points=0)).enter(Entry("fours", (4,) * 5))
    assert game.state.card.total == 20
    assert game.correct(0, Entry("yahtzee", points=50)).state.card.total == 170
    with pytest.raises(IllegalError, match="box-filled"):
        game.correct(0, Entry("fours", points=8))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("\u202eevil\x00", "evil"),
        ("half\ud83d", "half"),
        ("x" * 19 + " yz", "x" * 19),
        ("👩\u200d🚀 <b>", "👩\u200d🚀 <b>"),
    ],
    ids=ascii,
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == clean_name(name) == name
