import csv
import io

import pytest

from game.formats.spreadsheet import history_csv
from game.model.game import Game
from game.model.marks import Mark
from game.model.players import seated
from game.model.region import Region
from game.model.summary import summarise
from tests.support import new_game, played


def test_the_spreadsheet_keeps_names_as_text():
    names = ["=1+1", "@x", "007", 'Zoë, "Z"', "TRUE", "Mar 1"]
    game = played(Game.new(seated(("human", name) for name in names))).marked(Mark.HELPED)
    raw = history_csv([summarise(game)], Region("US", "."))
    rows = list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))
    assert raw.startswith(b"\xef\xbb\xbf")
    assert [row["name"] for row in rows] == ["'=1+1", "'@x", "'007", 'Zoë, "Z"', "'TRUE", "'Mar 1"]
    assert [int(row["score"]) for row in rows] == [card.total for card in game.state.cards]
    assert (rows[0]["chance"], rows[0]["one-pair"]) == (str(game.state.cards[0].points[-1]), "")
    assert (rows[0]["assisted"], rows[0]["ranked"]) == ("1", "0")


@pytest.mark.parametrize(
    ("region", "written"),
    [(("DE", ","), b";12,50;"), (("MX", "."), b",12.50,"), (("CH", "."), b";12.50;")],
)
def test_separator_and_decimals_follow_the_region(region, written):
    game = played(new_game())._replace(mistakes=(12.5,))
    assert written in history_csv([summarise(game)], Region(*region))
