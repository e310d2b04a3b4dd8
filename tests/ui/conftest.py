import pytest

from game.ui.text import words


@pytest.fixture(autouse=True)
def in_english_again():
    yield
    words.use("en", None)
