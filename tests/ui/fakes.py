"""A browser for plain pytest: a document without layout, and a tab's history."""

import asyncio
import re
from copy import copy
from functools import cache, cached_property
from html import escape

from selectolax.lexbor import LexborHTMLParser

from game.model.region import Region
from game.ui.actions.codec import Control
from game.ui.platform import HistoryEntry, HomeScreen, Offline
from tests.support import fetch_asset
from tools.messages import compiled_catalogues

EVERYWHERE = (0, 0, 1000, 1000)


class Element:
    """An element of parsed markup. The names are Beautiful Soup's, and the parser is far faster."""

    def __init__(self, node):
        self._node, self.name = node, node.tag

    def __eq__(self, other):
        return isinstance(other, Element) and str(self) == str(other)

    def __hash__(self):
        return hash(str(self))

    def __repr__(self):
        return self._node.html

    def __getitem__(self, name):
        return self.attrs[name]

    def __call__(self, tag):
        return self.select(tag)

    def __getattr__(self, tag):
        """`row.th` is the first `th` inside."""
        found = self.select_one(tag) if tag.isalnum() else None
        if found is None:
            raise AttributeError(tag)
        return found

    @cached_property
    def attrs(self):
        found = {name: value or "" for name, value in self._node.attributes.items()}
        return found | ({"class": found["class"].split()} if "class" in found else {})

    def get(self, name, default=None):
        return self.attrs.get(name, default)

    def has_attr(self, name):
        return name in self.attrs

    @property
    def text(self):
        return self.get_text()

    @text.setter
    def string(self, text):
        self._node.inner_html = escape(text)

    def get_text(self, separator=""):
        """The separator goes between elements, but not round a name in a sentence."""
        text = ""
        for node in self._node.iter(include_text=True):
            inner = node.text() if node.is_text_node else Element(node).get_text(separator)
            text += (
                inner if node.is_text_node or node.tag == "bdi" else separator + inner + separator
            )
        return text

    def select(self, selector):
        """The descendants that match, each once."""
        found = {node.mem_id: node for node in self._node.css(selector)}
        found.pop(self._node.mem_id, None)
        return [Element(node) for node in found.values()]

    def select_one(self, selector):
        return next(iter(self.select(selector)), None)

    def find_parents(self, tag=None):
        """The ancestors, or those with this tag, nearest first."""
        node = self._node
        ancestors = []
        while (node := node.parent) and node.is_element_node:
            ancestors.append(Element(node))
        return [each for each in ancestors if tag in (None, each.name)]

    def find_parent(self, tag=None):
        return next(iter(self.find_parents(tag)), None)


def parse(html):
    """The `html` element of a document with this markup."""
    return Element(LexborHTMLParser(html).root)


def control_of(node):
    return Control(node["data-action"], node.get("data-args", ""))


class FakePage:
    def __init__(self):
        frame = '<title id="title"></title>'
        frame += '<div id="sprite"></div><div id="app"></div><div id="layers"></div>'
        self._tree = LexborHTMLParser(frame)
        self._unparsed, self._attributes = {}, {}
        self.contents, self.hooks = {}, {}
        self.dialog_is_open, self.scroll, self.said = False, 0, []

    @property
    def document(self):
        """Markup is parsed only when it is looked at, as most of it never is."""
        if self._unparsed or self._attributes:
            # A copy, since a test may still hold elements that this would free.
            self._tree = self._tree.clone()
        for element, html in self._unparsed.items():
            if element != "sprite":
                self._tree.css_first(f"#{element}").inner_html = str(html)
        for (element, name), value in self._attributes.items():
            attributes = self._tree.css_first(f"#{element}" if element else "html").attrs
            if value is not None:
                attributes[name] = value
            elif name in attributes:
                del attributes[name]
        self._unparsed, self._attributes = {}, {}
        return Element(self._tree.root.parent)

    def first_tag(self, attribute, *elements):
        """The first start tag with this in it, found without parsing what is around it."""
        markup = "".join(self.contents[element] for element in elements)
        return parse(re.search(f"<[^<]*{attribute}[^>]*>", markup)[0]).select_one("button")

    @property
    def usable(self):
        """The part of the document that takes input."""
        return self.document.select_one("#dialog") if self.dialog_is_open else self.document

    def fill(self, element, html):
        self._unparsed.pop(element, None)
        self._unparsed[element] = self.contents[element] = html

    def set_attribute(self, element, name, value):
        self._attributes[element, name] = value
        self.hooks |= {} if element else {name: value}

    def show_dialog(self, wanted):
        self.dialog_is_open = wanted

    def sight(self):
        then = copy(self)
        then._unparsed, then._attributes = dict(self._unparsed), dict(self._attributes)
        return cache(then._controls)

    def _controls(self):
        nodes = self.usable.select("[data-action]:not(option, [hidden])")
        nodes += [self.usable] if self.dialog_is_open else []
        return [(control_of(node), EVERYWHERE) for node in nodes]

    def scroll_of(self, _element):
        return self.scroll

    def scroll_to(self, _element, top):
        self.scroll = top

    def announce(self, text):
        self.said.append(text.replace("\u00a0", " "))

    def after_paint(self, callback):
        asyncio.get_running_loop().call_later(0.016, callback)

    def now(self):
        return 1000 * asyncio.get_running_loop().time()

    def width(self):
        return 390


class FakeMotion:
    """Dice take FLIGHT seconds to land."""

    FLIGHT = 0.75

    def __init__(self):
        self.wanted, self.throws, self.slides, self.flown = True, [], [], []

    def is_wanted(self):
        return self.wanted

    def throw(self, faces, on_landing):
        places = [place for place, face in enumerate(faces) if face]
        self.throws.append(places)
        asyncio.get_running_loop().call_later(self.FLIGHT, on_landing)
        return [self.FLIGHT] * len(places)

    def slide(self, shifts):
        self.slides.append(shifts)

    def fly(self, text, seat, box):
        self.flown.append((text, seat, box))

    def finish(self):
        pass


class FakeFocus:
    def __init__(self, page):
        self._page, self.on = page, ""

    def is_here(self):
        return False

    def is_on(self, selector):
        return selector == self.on

    def is_lost(self):
        return False

    def move_to(self, *selectors, **_how):
        self.on = next((s for s in selectors if self._page.document.select_one(s)), self.on)

    def step_among(self, *_where, **_how):
        return True


class FakeHistory:
    """It begins with another site's entry, so that leaving this one shows."""

    def __init__(self, address):
        self.entries, self.at, self.reloaded = [None], 0, False
        self.on_travel = lambda: None
        self.visit(address)

    @property
    def has_left(self):
        return self.at == 0

    def visit(self, address):
        query, hash_, fragment = address.partition("#")
        self.push(HistoryEntry(query, hash_ + fragment))

    def current(self):
        return self.entries[self.at]

    def replace(self, entry):
        self.entries[self.at] = entry

    def push(self, entry):
        self.entries[self.at + 1 :] = [entry]
        self.at += 1

    def go(self, steps):
        if 0 <= self.at + steps < len(self.entries):
            self.at += steps
            if not self.has_left:
                asyncio.get_running_loop().call_soon(self.on_travel)

    def was_reloaded(self):
        return self.reloaded


class FakeSite:
    """The site and its delivery."""

    home, one_file, painted_language = "https://example.org/", False, ""
    look = "test"

    def __init__(self, framed=False, sandboxed=False, first_roll="", home_screen=HomeScreen.NONE):
        self.home_screen = home_screen
        self.framed, self.sandboxed, self.first_roll = framed or sandboxed, sandboxed, first_roll
        self.online, self.missing = True, ()
        self.told, self.errors, self.kept = [], [], set()
        self.offline_copy, self.new_release, self.reloads, self.looks = Offline.NONE, False, 0, 0

    async def fetch(self, name):
        if not self.online or name in self.missing:
            raise OSError(name)
        if name == "licenses.txt":
            return "\n".join(["=" * 80, "This game", "=" * 80, "", "Free <b>"]).encode()
        if name.endswith(".mo"):
            return compiled_catalogues()[name.removeprefix("locales/").removesuffix(".mo")]
        return await fetch_asset(name)

    has_late_code = True

    async def load_late_code(self):
        pass

    def take_over(self):
        return self.first_roll

    def chosen_address(self):
        return ""

    def ready(self):
        pass

    def reload(self):
        self.reloads += 1

    def offline(self):
        return self.offline_copy

    def has_new_release(self):
        return self.new_release

    def keep(self, names):
        self.kept.update(names)

    def look_for_release(self):
        self.looks += 1

    def tell_host(self, message):
        self.told.append(message)

    def log_error(self, text):
        self.errors.append(text)


class FakeDevice:
    """Locale, sharing, speaker, screen and persistence."""

    can_send = can_send_pictures = can_vibrate = True

    def __init__(self):
        self.clipboard, self.downloads, self.pictures = "", [], []
        self.chimes, self.knocks, self.speaks, self.awake = [], [], "en", False
        self.grants_persistence, self.asked_to_persist = False, 0

    def languages(self):
        return [self.speaks]

    def region(self):
        return Region("US", ".")

    def date_text(self, seconds, _lang):
        return f"day {int(seconds // 86400)}"

    def day_text(self, day, _lang, **parts):
        if "dateStyle" in parts:
            return day.strftime("%b %d, %Y")
        return day.strftime("%a" if "weekday" in parts else "%B %Y")

    async def render(self, picture):
        self.pictures.append(picture)
        return b"a picture"

    async def send_picture(self, _name, _png):
        return False

    async def copy(self, text):
        self.clipboard = text
        return True

    async def send(self, _text):
        return False

    def qr_code(self, text):
        return ["10", "01"] if len(text) < 2953 else []

    def stay_awake(self, wanted):
        self.awake = wanted

    def download(self, _name, content, _media_type):
        self.downloads.append(content)

    def print(self):
        pass

    def wake(self):
        pass

    def play(self, tones):
        self.chimes.append(tones)

    def clatter(self, knocks):
        self.knocks.append(knocks)

    def vibrate(self, _pattern):
        pass

    def is_installed(self):
        return False

    async def is_granted(self):
        return False

    async def request(self):
        self.asked_to_persist += 1
        return self.grants_persistence


class FakeFile:
    def __init__(self, content):
        self.content, self.size = content, len(content)

    async def read(self):
        return self.content
