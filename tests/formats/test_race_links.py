import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import RefusedError
from game.formats.codes import seal, unseal
from game.formats.moves import card_of, game_on
from game.formats.race_links import read_race_link, write_race_link
from game.model.marks import Caveat
from game.model.names import clean_name
from game.model.races import RaceCard
from game.ui.text.invitations import chat_sentence
from game.ui.text.refusals import explain
from tests.support import every_rules, new_game, played

ADDRESS = "https://someone-with-a-long-name.github.io/yahtzee/#race="
LONGEST_NAME = clean_name("👨‍👩‍👧‍👦" * 30)


def card(number, name="", luck=0, **game):
    solo = played(new_game(**game), luck=luck).record
    return card_of(solo, f"{number + 1:012x}", Caveat.NONE)._replace(name=name)


def earlier(pair, count):
    return [
        RaceCard(f"{n:08x}", each.person, each.name, 1575 - n)
        for n in range(count)
        for each in pair
    ]


PAIR = [card(0, "Åsa"), card(1, "Bo", luck=1)._replace(caveat=Caveat.HELPED)]
LINK = [*PAIR, RaceCard(PAIR[0].race, "c" * 12, dice=PAIR[0].dice), *earlier(PAIR, 2)]


@pytest.mark.parametrize("rules", every_rules, ids=str)
def test_a_cards_moves_give_the_game_that_was_played(rules):
    solo = played(new_game("optimal,human", rules)).record.alone(1)
    assert game_on(card_of(solo, "", Caveat.NONE)).events == solo.events


def test_a_link_reads_back_whole_though_it_is_wrapped_and_has_words_after_it():
    code = write_race_link(LINK)
    assert read_race_link(code) == read_race_link(f"{code[:70]}\r\n{code[70:]} and so on") == LINK


@pytest.mark.parametrize("name", ["", "Anna", LONGEST_NAME], ids=len)
@pytest.mark.parametrize(("people", "games"), [(2, 0), (2, 400), (12, 30), (200, 0)])
def test_any_race_or_series_makes_a_link_that_chat_apps_leave_whole(name, people, games):
    first = card(0, name, seed="s" * 32)
    race = [first._replace(person=f"{n + 1:012x}") for n in range(people)]
    cards = race + earlier(race, games)
    link = ADDRESS + write_race_link(cards)
    assert len(f"{chat_sentence(cards)}\n{link}") < 2000
    assert max(map(len, re.findall("[0-9a-zA-Z]+", link))) <= 280
    found = read_race_link(link.partition("=")[2])
    assert found[:2] == cards[:2]
    assert [each[:4] for each in found] == [each[:4] for each in cards[: len(found)]]


def test_a_link_has_room_for_a_large_family_or_a_long_series():
    family = [PAIR[0]._replace(person=f"{n + 1:012x}", name="Maximilian") for n in range(50)]
    assert len(read_race_link(write_race_link(family))) == 50
    assert len(read_race_link(write_race_link(PAIR + earlier(PAIR, 95)))) == 2 * 96


def test_a_total_that_the_moves_do_not_give_is_refused():
    with pytest.raises(RefusedError, match="total"):
        read_race_link(write_race_link([PAIR[0]._replace(total=1575)]))


@settings(max_examples=300)
@given(data=st.data())
def test_a_mutated_link_gives_a_clear_refusal_or_cards_that_can_be_sent_on(data):
    version, body = unseal(write_race_link(LINK), 2)
    at = data.draw(st.integers(0, len(body)))
    rest = body[at + data.draw(st.integers(0, 3)) :]
    try:
        cards = read_race_link(seal(version, body[:at] + data.draw(st.binary(max_size=3)) + rest))
    except RefusedError as refusal:
        message = explain(refusal)
    else:
        assert read_race_link(write_race_link(cards))[0].race == cards[0].dice.key
        return
    assert message.endswith(".")
