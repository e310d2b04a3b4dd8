import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import RefusedError
from game.engine.record import Record
from game.engine.rule_sets import RULES
from game.engine.state import Entry, Roll
from game.formats.codes import seal, unseal
from game.formats.links import read_code, replay_game, write_code
from game.formats.older_links import card_in_challenge
from game.model.game import Game
from game.model.marks import Caveat
from game.model.origins import ORDINARY, PadGame, mode_of
from game.model.players import seated
from game.ui.text.refusals import explain
from tests.support import every_rules, new_game, played, position

SOLO = played(new_game()).record
PRACTICE = played(Game.from_position(position("3,6,9,12,15,18,22,24,25,30,-,-,21/16666/2"))).record


@pytest.mark.parametrize("rules", every_rules, ids=str)
@pytest.mark.parametrize("origin", [ORDINARY, PadGame()], ids=mode_of)
def test_a_finished_game_reads_back_whole(rules, origin):
    players = seated([("human", "Åsa & <b>"), ("human", "")])
    record = played(Game.new(players, rules, origin=origin, first=1)).record
    code = write_code(record)
    assert re.fullmatch("([0-9a-zA-Z]{1,280}-)*[0-9a-zA-Z]{1,280}", code)
    assert read_code(code) == read_code(f"{code[:70]}\r\n{code[70:]} and so on")
    found = read_code(code).record
    assert (found.players, found.state, found.start) == (record.players, record.state, record.start)
    assert [e[:3] for e in found.events] == [e[:3] for e in record.events]


def test_a_pad_that_got_out_of_turn_and_changed_seats_reads_back_with_its_cards():
    game = new_game("human,human,human", origin=PadGame()).enter(Entry("chance", points=9, lane=2))
    game = played(game.seating(game.record.players[::-1]).enter(Entry("ones", points=1, lane=2)))
    assert read_code(write_code(game.record)).record.state.cards == game.state.cards


def test_a_practice_game_reads_back_whole():
    assert read_code(write_code(PRACTICE)).record == PRACTICE


def test_the_longest_solo_game_makes_a_link_under_400_characters():
    game = Game.new(seated([("human", "Ö" * 20)]), RULES["yatzy"], seed="s" * 32)
    for box in game.state.rules.boxes:
        game = game.roll().roll().roll().score(box.id)
    assert len("https://someone.github.io/yahtzee/#replay=" + write_code(game.record)) < 400


def test_a_replay_says_who_played_and_who_had_help():
    record = SOLO._replace(players=(SOLO.players[0]._replace(person="a" * 12),))
    game = replay_game(read_code(write_code(record, (Caveat.HELPED,))))
    assert (game.record, game.shown_caveats) == (record, (Caveat.HELPED,))


def test_dice_that_do_not_match_the_seed_are_not_presented_as_seeded():
    code = write_code(SOLO._replace(seed="forged"))
    assert read_code(code).record.seed == ""
    with pytest.raises(RefusedError, match="challenge-unseeded"):
        card_in_challenge(read_code(code))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "link-damaged"),
        (write_code(SOLO)[:-9], "link-damaged"),
        ("5" + write_code(SOLO)[1:], "newer-version"),
        (write_code(SOLO._replace(events=SOLO.events[:9])), "unfinished"),
        (write_code(SOLO._replace(events=(Roll((6,) * 5),) * 4)), "no-rolls-left"),
    ],
    ids=lambda value: value[:14],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(RefusedError, match=cause):
        read_code(code)


@settings(max_examples=600)
@given(record=st.sampled_from([SOLO, PRACTICE]), data=st.data())
def test_a_mutated_code_gives_a_clear_refusal_or_a_valid_game(record, data):
    version, body = unseal(write_code(record, (data.draw(st.sampled_from(Caveat)),)), 4)
    at = data.draw(st.integers(0, len(body)))
    mutated = (
        body[:at] + data.draw(st.binary(max_size=3)) + body[at + data.draw(st.integers(0, 3)) :]
    )
    try:
        found = read_code(seal(version, mutated)).record
    except RefusedError as refusal:
        message = explain(refusal)
    else:
        assert found.state.over
        assert found == Record.replay(found.players, found.seed, found.start, found.events)
        return
    assert message.endswith(".")
