import pytest

from game.model.names import clean_name, is_same_name, told_apart

FAMILY, FLAG = "👨‍👩‍👧‍👦", "🇸🇪"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("\u202eevil\x00", "evil"),
        ("\u200b", ""),
        ("\u200d \u3164\u2800\ufe0f", ""),
        ("A\u200bnn\ufeff", "Ann"),
        ("half\ud83d", "half"),
        ("x" * 19 + " yz", "x" * 19),
        ("e\u0301" * 20, "\u00e9" * 20),
        ("👩\u200d🚀 <b>", "👩\u200d🚀 <b>"),
        ("x" * 19 + FAMILY + "y", "x" * 19 + FAMILY),
        ("x" + FLAG * 25, "x" + FLAG * 19),
        (FAMILY * 20, FAMILY * 9),
        ("श्रीनिवास रामानुजन अय्यंगार", "श्रीनिवास रामानुजन अय्यंगार"),
    ],
    ids=lambda text: ascii(text)[:20],
)
def test_names_are_tidied_and_shortened_between_characters(typed, name):
    assert clean_name(typed) == clean_name(name) == name


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("D\u2019Arcy", "d'arcy"),
        ("Anne\u2011Marie", "Anne-Marie"),
        ("İPEK", "ipek"),
        ("IŞIK", "Işık"),
        ("ΝΙΚΟΣ", "Νίκος"),
        ("STRAUSS", "Strauß"),
        ("Ｋｅｎ", "ken"),
        ("Mia ❤\ufe0f", "Mia ❤"),
    ],
)
def test_capitals_and_keyboards_do_not_make_two_names_of_one(first, second):
    assert is_same_name(first, second)
    assert told_apart([first, second]) == (first, f"{second} (2)")


@pytest.mark.parametrize(
    ("first", "second"),
    [("Åsa", "Asa"), ("René", "Rene"), ("🐶", "🐱"), ("はな", "ばな"), ("", "")],
)
def test_different_names_stay_different(first, second):
    assert not is_same_name(first, second)
