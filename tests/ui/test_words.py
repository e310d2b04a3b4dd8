import ast
import re
from string import Formatter

import pytest

from game.engine.errors import RefusedError
from game.model.settings import LANGUAGES
from game.ui.text import words
from game.ui.text.refusals import MESSAGES, explain
from tools.messages import LOCALES, compiled_catalogues, extract, read_catalogue
from tools.paths import GAME

TRANSLATED = sorted(LANGUAGES.keys() - {"en"})


@pytest.fixture
def speak():
    return lambda lang: words.use(lang, compiled_catalogues().get(lang))


@pytest.fixture(scope="module")
def source_messages():
    return {(message.context, message.id) for message in extract() if message.id}


def placeholders(text):
    return {
        (name, spec, how) for _text, name, spec, how in Formatter().parse(text) if name is not None
    }


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("lang", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders(lang, source_messages):
    messages = [message for message in read_catalogue(LOCALES / f"{lang}.po") if message.id]
    assert {(message.context, message.id) for message in messages} == source_messages
    for message in messages:
        assert not message.fuzzy, message.id
        source = forms(message.id)[-1]  # Singular and plural have the same placeholders.
        for translation in forms(message.string):
            assert translation, source
            assert placeholders(translation) == placeholders(source), source


def calls(tree, *names):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", "") in names]


def source_trees():
    return [ast.parse(path.read_text(encoding="utf-8")) for path in GAME.rglob("*.py")]


def test_no_message_hides_where_it_cannot_be_extracted(source_messages):
    extracted = {forms(message)[0] for _context, message in source_messages}
    asked = [call.args[0] for tree in source_trees() for call in calls(tree, "_", "N_", "ngettext")]
    assert {text.value for text in asked if isinstance(text, ast.Constant)} - extracted == set()


def test_every_refusal_in_the_source_has_a_message_that_its_facts_fill():
    kinds = ("RefusedError", "IllegalError", "MalformedError", "StorageError")
    kinds += ("LoadError", "RivalLoadError", "NotSavedError")
    raised = [call for tree in source_trees() for call in calls(tree, *kinds)]
    causes, examples = set(), {"level": "easy", "rules": "yatzy"}
    for call in raised:
        first = call.args[0]
        for cause in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
            facts = {keyword.arg: examples.get(keyword.arg, "ones") for keyword in call.keywords}
            assert "{" not in explain(RefusedError(cause.value, **facts))
            causes.add(cause.value)
    assert causes == set(MESSAGES)


@pytest.mark.parametrize(
    ("lang", "written"),
    [
        ("en", "−1,575.25 12.5%"),
        ("de", "−1.575,25 12,5 %"),
        ("fr", "−1 575,25 12,5 %"),
        ("sv", "−1 575,25 12,5 %"),
    ],
)
def test_numbers_are_written_as_the_language_does(speak, lang, written):
    speak(lang)
    assert f"{words.number(-1575.25, 2)} {words.percent(0.125, 1)}".split() == written.split()


def test_what_is_merely_unlikely_never_reads_as_impossible_or_certain():
    assert [words.percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]
    assert words.number(-0.001, 2, signed=True) == "0.00"


def test_no_message_has_a_word_that_only_we_understand():
    jargon = r"\b((un)?ranked|par|played to win|(un)?fold(ed)?|drills?|(?<!“)seed)\b"
    messages = [str(message.id) for message in read_catalogue(LOCALES / "de.po") if message.id]
    assert len(messages) > 500
    assert [text for text in messages if re.search(jargon, text, re.IGNORECASE)] == []
