"""What real browsers stored and sent with the released versions opens as those showed it.

tests/fixtures/recorded has each browser's storage, its backup, and what its own page showed.
"""

import json
import re

import pytest

from tests.support import FIXTURES, Tab, in_a_loop
from tests.ui.player import visit

RECORDED = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((FIXTURES / "recorded").glob("*.json"))
}
DEVICES = [name for name in RECORDED if not name.endswith("links")]
LINKS = [*RECORDED["1f4332f-links"], *RECORDED["3c8a3ad-links"]]


async def upgraded(name, link=""):
    device = Tab()
    device.local.entries = dict(RECORDED[name]["local"])
    device.database.entries = dict(RECORDED[name]["database"])
    return await visit("?pace=instant" + link, beside=device)


async def restored(name):
    player = await visit()
    await player.restore(RECORDED[name]["backup"].encode())
    return player


def totals_in(row):
    """The scores in a row of History, which stand before its date."""
    return sorted(re.findall(r"(\d+)(?= ·| Dec| day)", re.split(r"(?<=Dec)|(?<=day)", row)[0]))


async def as_shown(player):
    await player.open("History")
    history = {}
    for tab in ("Games here", "Score pad"):
        await player.press(tab)
        history |= {row["data-game"]: row.span.get_text() for row in player.all("[data-game]")}
    await player.open("Races")
    await player.unfold()
    series = [
        (each.h3.text, each.p.text, [row.span.text for row in each.select("li")])
        for each in player.all(".series")
    ]
    await player.open("People")
    return history, sorted(series), [name.text for name in player.all(".ways b")]


@pytest.mark.parametrize("way", [upgraded, restored])
@pytest.mark.parametrize("name", DEVICES)
@in_a_loop
async def test_a_browsers_games_series_and_people_are_all_there(name, way):
    shown, player = RECORDED[name]["shown"], await way(name)
    history, series, people = await as_shown(player)
    rows = {row["game"]: row["text"] for rows in shown["history"].values() for row in rows}
    assert history.keys() == rows.keys()
    for game_id, row in rows.items():  # The first release left a challenger's score out.
        assert totals_in(row) == totals_in(history[game_id])[-len(totals_in(row)) :]
    if "people" in shown:
        assert series == [(s["title"], s["score"], s["earlier"]) for s in shown["friends"]]
        assert people[:1] == [each["name"] for each in shown["people"] if each["me"]]
        assert sorted(people) == sorted(each["name"] for each in shown["people"])
        unranked = [text for text in history.values() if re.search("No high score|With help", text)]
        assert len(unranked) == sum(shown["unranked"].values())
    assert (player.alerts, player.all(".aside")) == ("", [])


@pytest.mark.parametrize("name", DEVICES)
@in_a_loop
async def test_an_upgrade_rewrites_no_game_that_was_put_away_and_its_backup_adds_nothing(name):
    player = await upgraded(name)
    before, stored = await as_shown(player), RECORDED[name]
    put_away = [key for key in stored["database"].keys() - stored["local"] if "game:" in key]
    assert all(player.database.entries[key] == stored["database"][key] for key in put_away)
    await player.restore(stored["backup"].encode())
    assert (player.text("#dialog-done")[:7], await as_shown(player)) == ("0 games", before)


@pytest.mark.parametrize("name", ["3c8a3ad-dad", "1f4332f-ann"])
@in_a_loop
async def test_old_games_keep_their_people_through_restores_old_and_new(name):
    first, second = await restored(name), await visit()
    before = await as_shown(first)
    await first.restore(RECORDED[name]["backup"].encode())
    await second.restore(await (await upgraded(name)).back_up())
    assert await as_shown(first) == await as_shown(second) == before


@in_a_loop
async def test_the_nameless_games_of_one_old_backup_do_not_become_those_of_another_device():
    anna = await upgraded("3c8a3ad-anna")
    await anna.restore(RECORDED["3c8a3ad-dad"]["backup"].encode())
    history, _series, people = await as_shown(anna)
    assert (history["d4da6b51d6d2b6e0"][:3], people[0]) == ("Dad", "Anna")


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["what"][:30])
@in_a_loop
async def test_every_link_opens_in_an_empty_browser_with_its_scores(link):
    player = await visit("?pace=instant" + link["link"])
    if player.dialog == "reader":
        await player.press(f"{link['to'] or link['from']} .*")
        totals = {int(each.text) for each in player.all(".score-table .points")}
    else:
        await player.close()
        await player.play()
        totals = {int(each["data-points"]) for each in player.all("[data-total=grand]")}
    assert (totals >= set(link["scores"].values()), player.alerts) == (True, "")


@pytest.mark.parametrize("name", ["3c8a3ad-dad", "3c8a3ad-anna"])
@in_a_loop
async def test_links_that_were_opened_before_the_upgrade_change_nothing_and_ask_nothing(name):
    player = await upgraded(name)
    _history, series, people = await as_shown(player)
    for link in RECORDED["3c8a3ad-links"]:
        if link["link"].startswith("#race") and {link["from"], link["to"]} == {"Dad", "Anna"}:
            await player.follow(link["link"])
            assert (player.dialog != "reader", player.all(".aside")) == (True, [])
    assert (await as_shown(player))[1:] == (series, people)


@in_a_loop
async def test_the_first_releases_answer_is_kept_by_the_challenger():
    ann = await upgraded("1f4332f-ann", RECORDED["1f4332f-links"][-1]["link"])
    assert ann.text("dialog .score-table b") == "Bo 375 Ann 187"


@in_a_loop
async def test_a_series_goes_on_across_the_upgrade_with_one_anna_and_one_dad():
    dad, anna = await upgraded("3c8a3ad-dad"), await upgraded("3c8a3ad-anna")
    await dad.play()
    await dad.press("Send your score")
    await anna.follow(dad.device.clipboard)
    assert (anna.dialog, anna.text(".score-table .about b")) in (
        ("race", "Anna Dad"),
        ("race", "Dad Anna"),
    )
    await anna.press("Next game")
    await anna.press("Play")
    await anna.play()
    await anna.press("Send your score")
    await dad.follow(anna.device.clipboard)
    await dad.press("Play the next game")
    await dad.play()
    [(title, _score, games), _ben] = (await as_shown(dad))[1]
    assert (title, len(games), dad.all(".aside")) == ("Anna", 5, [])


@in_a_loop
async def test_an_old_link_whose_sender_is_not_certain_asks():
    anna = await upgraded("3c8a3ad-anna", RECORDED["3c8a3ad-links"][-1]["link"])
    await anna.play()
    await anna.open("Races")
    await anna.unfold()
    assert "Two people here are called Dad" in anna.text(".aside")
    await anna.press("Same person")
    await anna.unfold()
    assert (anna.text(".series h3"), len(anna.all(".series li"))) == ("Dad", 4)
