from urllib.parse import quote

import pytest

from game.engine.errors import RefusedError
from game.formats.address import read_fragment, read_options
from game.formats.links import read_code, write_code
from tests.support import EMPTY, new_game, played

POSITION = f"{EMPTY}/12345/2"


def test_options_read_the_same_however_they_are_typed():
    options = read_options("?rules=Yatzy&amp;players=Human%2C+easy,&lang=de-AT&utm_source=chat")
    assert options == ({"rules": "yatzy", "players": "human,easy"}, {"lang": "de"}, {}, [])


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("players=human,wizard", "unknown-player"),
        ("players=" + ",".join(["human"] * 7), "player-count"),
        ("rules=poker", "unknown-rules"),
        ("pace=warp", "bad-option"),
        ("lang=xx", "bad-option"),
        ("hints=no", "bad-option"),
        ("seed=" + "x" * 201, "seed-too-long"),
    ],
)
def test_a_bad_option_is_reported_and_the_rest_still_apply(query, cause):
    options = read_options(f"?theme=dark&{query}")
    assert [problem.cause for problem in options.problems] == [cause]
    assert (options.game, options.settings) == ({}, {"theme": "dark"})


def test_a_chosen_seed_is_unranked_and_never_deals_a_days_dice():
    chosen, again = (read_options("?seed=daily-2026-12-31").new_game() for _ in range(2))
    assert chosen.record.seed == again.record.seed != "daily-2026-12-31"
    assert read_options("?seed=daily-bread").new_game().record.seed == "daily-bread"
    assert (chosen.ranked, read_options("?rules=yatzy").new_game().ranked) == (False, True)


def test_long_seeds_stay_apart_but_short():
    seeds = {read_options(f"?seed={'ü' * 100}{end}").new_game().record.seed for end in "ab"}
    assert [len(seed) for seed in seeds] == [16, 16]


@pytest.mark.parametrize(
    "link",
    [
        f"#position={POSITION}",
        f"https://example.org/y/?fbclid=1#position={POSITION}).",
        f"#position={POSITION}?utm_source=chat",
        f"#position={POSITION}&utm_source=chat&position=other",
        f" <https://example.org/#position={quote(POSITION, safe='')}>\n",
        quote(quote(f"https://example.org/#position={POSITION}", safe=""), safe=""),
        f"Look at this #yahtzee: https://example.org/#position={POSITION} what now? #daily",
        f"“https://example.org/#position={POSITION}”, 2 of us & rules=wild",
    ],
)
def test_links_survive_chat_apps(link):
    assert read_fragment(link)["position"] == POSITION


@pytest.mark.parametrize("card", [EMPTY, "1" + EMPTY[1:], "-" + ",-" * 11 + ",9"])
@pytest.mark.parametrize("dropped", ["", "-", "-,", "-,="])
def test_a_position_opens_without_the_dashes_at_its_end(card, dropped):
    link = f"#position={POSITION}&vs={card}".rstrip(dropped)
    assert read_fragment(link)["vs"] == read_fragment(f"Try {link}, it's hard!")["vs"] == card


def test_a_position_may_be_typed_with_spaces():
    assert read_fragment("#position=3, 6, - / 12345 / 2 hm")["position"] == "3, 6, - / 12345 / 2"


@pytest.mark.parametrize("kind", ["challenge", "replay"])
@pytest.mark.parametrize("words", [" Can you beat me? #yahtzee", ". 245 & counting!", "\n\nAnn 🎲"])
def test_a_code_opens_with_words_round_it(kind, words):
    code = write_code(played(new_game()).record)
    message = f"[12:03] Ann: 100% #1! https://example.org/#{kind}={code}{words}"
    assert read_code(read_fragment(message)[kind]) == read_code(code)
    assert "daily" in read_fragment(f"Play https://example.org/#daily{words}")


def test_other_fragments_are_not_ours():
    assert read_fragment("#top") == read_fragment("") == {}


def test_a_link_over_8_kb_is_refused():
    with pytest.raises(RefusedError, match="link-too-long"):
        read_fragment("#replay=" + "a" * 8192)
