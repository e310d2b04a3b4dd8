"""What hosts and mail scanners do to the site and its links."""

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.steps import KEPT_OFFLINE, run
from tests.support import EMPTY

POSITION = f"{EMPTY}/12345/2"


def test_a_script_that_the_host_appends_does_not_stop_offline_play(visit, host):
    visit.expect_error("Content Security Policy")
    host.contents["index.html"] += b"<script>document.title = 'itch'</script>\n"
    assert run(visit(host.address, service_workers="allow"), KEPT_OFFLINE)


@pytest.mark.parametrize(
    "path",
    [
        f"%23position={POSITION}",
        f"index.html%23position%3D{POSITION.replace(',', '%2C')}?pace=instant",
    ],
    ids=["after the folder", "after the page, all encoded"],
)
def test_a_link_whose_hash_sign_was_encoded_opens_its_game(visit, path):
    visit.expect_error("404")
    page = visit(path)
    expect(page.locator("html")).to_have_attribute("data-position", POSITION)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_any_other_missing_page_leads_to_the_game(visit):
    visit.expect_error("404")
    page = visit("nothing.html", state=None)
    page.get_by_role("link").click()
    visit.wait(page)
