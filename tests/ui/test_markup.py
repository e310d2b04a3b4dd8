from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from game.ui.widgets.markup import h


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@given(st.lists(st.sampled_from(["<b>", "</p>", "&amp;", '"', "'", "<!--", "x", " "])).map("".join))
def test_text_stays_text_in_content_and_attributes(text):
    parsed = Parsed(h("p", [text], title=text))
    assert (parsed.tags, parsed.text) == ([("p", {"title": text})], text)


def test_what_is_left_out_and_what_is_spelled_out():
    html = h("a.b.c", 0, None, False, hidden=True, open=False, aria_pressed=False, data_n=0, x=None)
    assert html == '<a class="b c" hidden="" aria-pressed="false" data-n="0">0</a>'
