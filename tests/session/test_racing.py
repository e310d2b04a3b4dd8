"""Links opened twice, out of order or in an empty browser neither lose nor double a result."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import RefusedError
from game.engine.rules import OFFICIAL
from game.formats.codes import seal, unseal
from game.formats.letters import MOST_EARLIER, Scores, read_letter, write_letter
from game.formats.links import read_code
from game.model.game import Game
from game.model.modes import RACE
from game.session.racing.receiving import open_challenge, open_letter
from game.session.racing.recognising import Reader
from game.session.racing.sending import fragment_for, letter_about, next_game
from game.storage.figures.series import all_series
from game.ui.text.refusals import explain
from tests.support import Tab, in_a_loop, played

GAMES = 6


def device(name):
    tab = Tab()
    roster = tab.store.people.read()
    tab.store.people.keep(roster.renamed(roster.me, name) if name else roster)
    return tab


async def receive(tab, link):
    kind, _is, code = link.partition("=")
    if kind == "challenge":
        return await open_challenge(read_code(code), tab.store)
    return await open_letter(read_letter(code), tab.store, Reader.ADDRESSEE)


async def finish(tab, game, luck):
    return tab.store.save(played(tab.store.people.dressed(game), luck=luck))


async def scores(tab):
    series = all_series(await tab.store.listing())
    return [[race.scores for race in each.races] for each in series], sum(
        len(each.to_play) for each in series
    )


@cache
@in_a_loop
async def correspondence(names, forgetful):
    """The links of a series, and Ann's scores against Bo's. Bo may have no storage that lasts."""
    ann, bo, results = *map(device, names), []
    first = Game.new((ann.store.people.read().me.seated(),), seed="first", mode=RACE)
    links = [fragment_for(await letter_about(await finish(ann, first, 0), ann.store))]
    for number in range(1, GAMES + 1):
        tab = ann if number % 2 == 0 else device(names[1]) if forgetful else bo
        game = (await receive(tab, links[-1])).game
        own, friend = (each.person for each in tab.store.people.dressed(game).record.players)
        if game.finished:
            game = (await next_game(own, friend, OFFICIAL, tab.store)).game
        totals = tuple(card.total for card in (await finish(tab, game, number)).state.cards)
        results.append(totals if tab is ann else totals[::-1])
        mine = (await next_game(own, friend, OFFICIAL, tab.store)).game
        mine = mine._replace(record=mine.record._replace(seed=f"game {number}"))
        links.append(fragment_for(await letter_about(await finish(tab, mine, -number), tab.store)))
    return links, results, ann


@pytest.mark.parametrize("names", [("Ann", "Bo"), ("Sam", "Sam"), ("", "")])
@pytest.mark.parametrize("forgetful", [False, True])
def test_the_challenger_has_every_result_once(names, forgetful):
    _links, results, ann = correspondence(names, forgetful)
    assert in_a_loop(scores)(ann) == ([results], 0)


@pytest.mark.parametrize("order", range(8))
def test_any_order_and_any_repeats_give_one_series(order):
    links, results, _ann = correspondence(("Ann", "Bo"), forgetful=True)
    to_ann = links[1::2] * 2
    random.Random(order).shuffle(to_ann)

    @in_a_loop
    async def read_all():
        tab, restored = device(""), device("")
        for link in to_ann:
            await receive(tab, link)
        for _twice in range(2):
            await restored.restore(await tab.backup())
        assert await scores(restored) == await scores(tab)
        return await scores(tab)

    [found], waiting = read_all()
    assert (sorted(found), waiting) == (sorted(results[:-1]), 1)


def test_the_longest_letter_fits_a_qr_code():
    letter = read_letter(correspondence(("Ann", "Bo"), False)[0][-1].partition("=")[2])
    earlier = tuple(Scores(f"{n:08x}", 1575, 1575) for n in range(MOST_EARLIER + 5))
    code = write_letter(letter._replace(earlier=earlier, sender="Ö" * 20, reader="Ö" * 20))
    assert (len(code) < 2700, read_letter(code).earlier) == (True, earlier[5:])


@settings(max_examples=200)
@given(data=st.data())
def test_a_mutated_letter_gives_a_clear_refusal_or_opens(data):
    version, body = unseal(correspondence(("Ann", "Bo"), False)[0][3].partition("=")[2], 1)
    at = data.draw(st.integers(0, len(body)))
    rest = body[at + data.draw(st.integers(0, 3)) :]
    code = seal(version, body[:at] + data.draw(st.binary(max_size=3)) + rest)
    try:
        game = in_a_loop(receive)(Tab(), f"race={code}").game
    except RefusedError as refusal:
        message = explain(refusal)
    else:
        assert game.mode.answers
        return
    assert message.endswith(".")
