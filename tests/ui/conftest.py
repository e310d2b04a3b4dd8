import os
import random

import pytest

from game.ui.text import words


@pytest.fixture(autouse=True)
def in_english_again():
    yield
    words.use("en", None)


@pytest.fixture(autouse=True)
def same_dice_on_every_run(monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(0).randbytes)
