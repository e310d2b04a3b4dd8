import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import IllegalError
from game.engine.rule_sets import OFFICIAL
from game.engine.state import Entry
from game.formats.saves import read_game, write_game
from game.model.game import Game
from game.model.marks import Mark
from game.model.origins import DailyGame, PadGame
from game.storage.copies import reconcile
from tests.support import new_game, played, position


def table(game):
    """All that the player sees of a game."""
    return game.record, game.held, game.draft, game.finished


def on_the_last_turn(game, seat):
    """The game just before that seat fills its last box."""
    while not (game.state.seat == seat and game.state.dice and game.state.card.turns_left == 1):
        game = played(game, 1, luck=len(game.journal))
    return game


def test_undo_restores_dice_and_holds_and_takes_back_both_bonuses():
    before = Game.from_position(position("3,6,9,-,15,18,-,-,-,-,-,50,-/44444/1"))
    after = before.score("fours")
    assert after.state.card.total == before.state.card.total + 20 + 35 + 100
    assert table(after.undo()) == table(before)


def test_undo_never_yields_new_dice():
    game = new_game().roll().toggle(0).roll()
    undone = game.score("chance").undo()
    assert table(undone) == table(game)
    assert undone.score("ones").roll().state.dice == game.score("chance").roll().state.dice


def test_undo_reaches_past_the_computers_but_not_past_a_persons_roll():
    game = new_game("human,optimal,easy").roll()
    later = game.score("ones").roll().score("ones").roll().score("ones")
    assert table(later.undo()) == table(game)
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


def test_undo_brings_back_the_holds_as_they_were_at_the_score():
    game = new_game("human,easy").roll().toggle(0).toggle(1).roll()
    game = game.toggle(0).toggle(1).toggle(3).toggle(4)
    computers_turn = game.score("chance").roll().toggle(2).roll().score("chance")
    assert computers_turn.undo().held == frozenset({3, 4})


def test_undo_on_the_pad_takes_back_the_last_thing_done():
    steps = [new_game("human,human", origin=PadGame()).enter(Entry("chance", points=20))]
    steps.append(steps[-1].enter(Entry("ones", points=3)))
    steps.append(steps[-1].correct(0, Entry("chance", points=22)))
    steps.append(steps[-1].enter(Entry("twos", points=4)))
    steps.append(steps[-1].correct(0, Entry("sixes", points=24)))
    game = steps.pop()
    while steps:
        game = game.undo()
        assert table(game) == table(steps.pop())


def test_undoing_a_correction_leaves_a_finished_card_finished():
    game = played(new_game(origin=PadGame()))
    place = next(n for n, entry in enumerate(game.journal) if entry.box == "chance")
    assert table(game.correct(place, Entry("chance", points=5)).undo()) == table(game)


@pytest.mark.parametrize(
    ("game", "seat", "still_ranked"),
    [
        (new_game("human"), 0, True),
        (new_game("easy,human"), 1, True),
        (new_game("human,human"), 1, True),
        (new_game("human,easy"), 0, True),
        (new_game("human", origin=DailyGame("2027-01-01")), 0, False),
    ],
)
def test_undo_at_the_end_unranks_only_where_another_has_played_the_same_dice(
    game, seat, still_ranked
):
    ended = played(on_the_last_turn(game, seat))
    assert (ended.ranked, ended.undo().ranked) == (True, still_ranked)
    assert played(ended.undo()).ranked == still_ranked


def test_undo_unranks_only_the_box_that_the_player_was_told_about():
    told = new_game("human,easy").roll().score("ones").marked(Mark.JUDGED).roll().score("ones")
    assert (told.undo().ranked, told.roll().score("twos").undo().ranked) == (False, True)
    assert reconcile(told, told.roll()).stored.score("twos").undo().ranked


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
    game = (
        new_game(origin=PadGame()).enter(Entry("yahtzee", points=0)).enter(Entry("fours", (4,) * 5))
    )
    assert game.state.card.total == 20
    assert game.correct(0, Entry("yahtzee", points=50)).state.card.total == 170
    with pytest.raises(IllegalError, match=r"correction-blocked.*fours"):
        game.correct(0, Entry("fours", points=8))


@settings(max_examples=40)
@given(data=st.data(), players=st.integers(2, 6))
def test_a_pad_keeps_each_score_with_its_player_in_any_order_and_seating(data, players):
    game = new_game(",".join(["human"] * players), origin=PadGame())
    written = {lane: {} for lane in range(players)}
    for _step in range(25):
        before, lane = game, data.draw(st.integers(0, players - 1))
        face = data.draw(st.integers(1, 6))
        box = OFFICIAL.boxes[face - 1].id
        if data.draw(st.integers(0, 4)) == 0:
            game = game.seating(tuple(data.draw(st.permutations(game.record.players))))
            game = game._replace(revision=game.revision + 1)
        elif written[lane].pop(box, None) is None:
            written[lane][box] = 2 * face
            game = game.enter(Entry(box, points=2 * face, lane=lane))
        else:
            game = game.correct(game.record.events.index(Entry(box, (), 2 * face, lane)), None)
        totals = {
            p.lane: c.total for p, c in zip(game.record.players, game.state.cards, strict=True)
        }
        assert totals == {lane: sum(boxes.values()) for lane, boxes in written.items()}
        assert game.state.card.turns_played == min(map(len, written.values()))
        assert (
            reconcile(before, game).stored == game == read_game(write_game(game))
            or not game.journal
        )


def test_erasing_takes_no_later_bonus_away():
    game = (
        new_game(origin=PadGame())
        .enter(Entry("yahtzee", points=50))
        .enter(Entry("fives", (5,) * 5))
    )
    with pytest.raises(IllegalError, match=r"correction-blocked.*fives"):
        game.correct(0, None)


def test_undo_cannot_bring_back_the_score_of_someone_who_has_left():
    game = (
        new_game("human,human", origin=PadGame())
        .enter(Entry("ones", points=3, lane=1))
        .correct(0, None)
    )
    with pytest.raises(IllegalError, match="seat-gone"):
        game.seating(game.record.players[:1]).undo()


def test_whoever_began_still_does_unless_the_order_is_changed():
    game = played(new_game("human,human,human", origin=PadGame())).rematch()
    first, second, third = game.record.players
    seatings = [(first, second), (second, third), (first, third), (third, first, second)]
    assert [game.seating(each).mover for each in seatings] == [second, second, third, third]


def test_a_pad_that_got_out_of_turn_goes_back_into_turn():
    game, movers = new_game("human,human,human", origin=PadGame()), []
    for lane in (0, 2, 1, 1, 0, 2):
        game = game.enter(Entry(("ones", "twos")[len(movers) // 3], points=0, lane=lane))
        movers.append(game.state.seat)
    assert movers == [1, 1, 0, 0, 2, 0]


def test_erasing_an_entry_opens_a_finished_pad_again_and_undo_ends_it():
    ended = played(new_game("human,human", origin=PadGame()))
    erased = ended.correct(len(ended.record.events) - 2, None)
    assert (erased.finished, erased.state.seat, erased.ranked) == (0, 0, True)
    assert (erased.undo().record, erased.undo().finished > 0) == (ended.record, True)
