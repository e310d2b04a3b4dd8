"""What a host's options and its sandbox take away, and the Embed dialog."""

import pytest

from tests.support import EMPTY, in_a_loop
from tests.ui.fakes import FakeSite
from tests.ui.player import visit

SNIPPET = "Paste this into your page"


@in_a_loop
async def test_hints_off_leaves_no_way_to_advice_and_the_game_ranked():
    coached = await visit()
    await coached.open("Settings")
    await coached.choose("Coach", "All mistakes")
    player = await visit("?hints=off&pace=instant", beside=coached)
    await player.tap("#roll")
    await player.key("h")
    assert (player.one("#hint").has_attr("hidden"), player.text("#message")) == (True, "")
    await player.score("yahtzee")
    assert (player.filled, player.hook("ranked")) == (2, "true")
    await player.open("Settings")
    assert "Coach" not in player.text()
    await player.close()
    await player.tap("#menu")
    assert "Analysis" not in player.text()
    for entry in ("Keys", "How to play"):
        await player.open(entry)
        assert "Hint" not in player.text()
    assert (await visit(beside=player)).ctx.preferences.settings.coach == 1


@in_a_loop
async def test_hints_off_makes_a_position_link_a_puzzle():
    player = await visit(f"?hints=off&pace=instant#position={EMPTY}/11666/2")
    assert player.hook("position") == f"{EMPTY}/11666/2"
    await player.tap("#roll")
    assert player.all("[data-move]") == []


@pytest.mark.parametrize(
    ("options", "entry", "actions"),
    [
        ("", "Restore a backup", set()),
        ("&allow=downloads", "Backup", {"SaveBackup", "ExportHistory"}),
        ("&allow=modals", "Restore and print", {"PrintCard"}),
        (
            "&allow=allow-scripts allow-downloads allow-modals",
            "Backup and print",
            {"SaveBackup", "ExportHistory", "PrintCard"},
        ),
    ],
)
@in_a_loop
async def test_a_sandbox_offers_only_what_its_host_has_allowed(options, entry, actions):
    player = await visit(f"?pace=instant&players=human{options}", sandboxed=True)
    for _game in range(3):
        await player.play()
        offered = "may clear your games" in player.text("#message")
        await player.tap("#rematch")
    assert offered == ("SaveBackup" in actions)
    await player.open("More")
    assert player.all("dialog a") == []
    await player.open(entry)
    assert {node["data-action"] for node in player.all("#dialog-body button")} == actions
    await player.open("Embed")
    assert player.all("dialog :is(a, iframe)") == []


@in_a_loop
async def test_the_snippet_names_its_game_and_the_preview_follows_it():
    player = await visit()
    await player.open("Embed")
    address = "https://example.org/?players=human,optimal&rules=official"
    assert address.replace("&", "&amp;") + '"' in player.value(SNIPPET)
    assert "scores when a game ends" in player.text()
    await player.choose("Hints and coach")
    await player.choose("Speed", "Normal")
    assert player.one("iframe")["src"] == f"{address}&hints=off&pace=normal"


@pytest.mark.parametrize(
    ("home", "warns"),
    [
        ("http://127.0.0.1:15750/", True),
        ("http://localhost/dice/", True),
        ("http://[::1]:80/", True),
        ("https://localhost.example.org/", False),
    ],
)
@in_a_loop
async def test_the_dialog_says_when_its_address_is_loopback(home, warns):
    site = FakeSite()
    site.home = home
    player = await visit(site=site)
    await player.open("Embed")
    assert ("this computer only" in player.text()) == warns
