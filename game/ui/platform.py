"""All that the interface needs of a browser. `game.browser` has the real one, tests a fake."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol

from game.model.region import Region
from game.session.backup_reminder import Persistence
from game.storage.backends import Database, LocalStorage
from game.ui.actions.codec import Control

Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom."""
ControlsOnScreen = Callable[[], list[tuple[Control, Rectangle]]]
"""The controls that could be used at one moment, and their places. Unpacked only when called."""


class Tap(NamedTuple):
    """A click, or Enter or Space on a control. Times are on the clock of `Page.now`."""

    control: Control | None
    time: float
    point: Point | None = None
    """None for the keyboard."""
    on_field: bool = False
    """The browser works this control, and then reports an Edit."""
    by_person: bool = True


class KeyPress(NamedTuple):
    """A key that is not one of the browser's own shortcuts."""

    key: str
    code: str
    time: float
    repeat: bool = False
    typing: bool = False
    """It was pressed in a field."""
    submits: Control | None = None
    """What Enter does in that field."""


class Edit(NamedTuple):
    """A field was changed: a choice was made, or `text` typed."""

    control: Control
    text: str = ""


class ChosenFile(Protocol):
    """A file that the player picked."""

    @property
    def size(self) -> int:
        """Its length in bytes."""

    async def read(self) -> bytes:
        """Its contents."""


class Events(Protocol):
    """What the browser reports. Where one gives True, the browser must not act on it too."""

    def tapped(self, tap: Tap) -> bool: ...
    def pressed(self, key: KeyPress) -> bool: ...
    def edited(self, edit: Edit) -> None: ...
    def chose_file(self, file: ChosenFile) -> None: ...
    def dismissed_dialog(self) -> None: ...
    def travelled(self) -> None:
        """Back, Forward or a link led to another entry of this page's history."""

    def storage_changed(self) -> None:
        """Another tab has written something, or may have."""

    def leaving(self) -> None:
        """The page is going out of sight, perhaps for good."""

    def delivery_changed(self) -> None:
        """`Delivery` has news, or a file that could not be fetched may be there now."""

    def installed(self) -> None: ...
    def printing(self) -> None: ...


class Page(Protocol):
    """The document. Elements are named by their ids."""

    def fill(self, element: str, html: str) -> None:
        """Give an element these contents, keeping the nodes that stay."""

    def set_attribute(self, element: str, name: str, value: str | None) -> None:
        """Set an attribute, or remove it. The empty id stands for <html>."""

    def show_dialog(self, wanted: bool) -> None: ...
    def sight(self) -> ControlsOnScreen: ...
    def scroll_of(self, element: str) -> float: ...
    def scroll_to(self, element: str, top: float) -> None: ...
    def announce(self, text: str) -> None:
        """Have a screen reader say something, once."""

    def after_paint(self, callback: Callable[[], None]) -> None:
        """Call back once the next frame is painted. A page out of sight has no frames."""

    def now(self) -> float:
        """Milliseconds on a clock that never jumps."""

    def width(self) -> int: ...


class Motion(Protocol):
    """Movement on the table. Dice are named by their places in the row."""

    def is_wanted(self) -> bool:
        """False at the instant pace, with reduced motion, and out of sight."""

    def throw(self, faces: tuple[int, ...], on_landing: Callable[[], None]) -> list[float]:
        """Throw to these faces; a die with 0 stays. Gives each one's seconds in the air."""

    def slide(self, shifts: list[int]) -> None:
        """Have each die come from this many places to its right."""

    def fly(self, text: str, seat: int, box: str) -> None:
        """Have points fly from the dice to a box."""

    def finish(self) -> None:
        """Bring everything that moves to its end."""


class Focus(Protocol):
    """The keyboard's focus. Elements are named by CSS selectors."""

    def is_here(self) -> bool:
        """Whether a control of this page has it, so that moving it takes it from no one."""

    def is_on(self, selector: str) -> bool: ...
    def is_lost(self) -> bool:
        """Whether its element is gone, hidden, or a box just filled by keyboard."""

    def move_to(self, *selectors: str, scrolling: bool = False) -> None:
        """Focus the first of these that is drawn. Only `scrolling` may move this or a host page."""

    def step_among(self, selector: str, step: int, *, across: bool) -> bool:
        """Move through matching cells, if there are any; `across` changes section."""


class HistoryEntry(NamedTuple):
    """One entry of the tab's history: its address, and what the page has noted on it."""

    query: str
    fragment: str
    game_id: str = ""
    """The player's own game in this tab, which a reload resumes."""
    visit: str = ""
    """The same for an entry and those that were put on top of it for screens."""
    depth: int = 0


class History(Protocol):
    """The tab's history."""

    def current(self) -> HistoryEntry: ...
    def replace(self, entry: HistoryEntry) -> None: ...
    def push(self, entry: HistoryEntry) -> None: ...
    def go(self, steps: int) -> None: ...
    def was_reloaded(self) -> bool:
        """Whether the page was reloaded or returned to, rather than opened."""


class HomeScreen(Enum):
    """Where the game runs on a device whose Home Screen apps have storage of their own."""

    NONE = auto()
    """It is no such device."""
    IN_SAFARI = auto()
    IN_THE_APP = auto()


class Site(Protocol):
    """Where the game was loaded from, and the page around it."""

    home: str
    """The address to share and embed, or "" if there is none."""
    one_file: bool
    framed: bool
    sandboxed: bool
    home_screen: HomeScreen
    look: str
    """Changes with the board's markup and styles; "" if the loader paints no stored board."""
    painted_language: str
    """The language of the board that came with the page, or "" if none did."""

    async def fetch(self, name: str) -> bytes:
        """A file, by its name under assets/. Raises OSError."""

    @property
    def has_late_code(self) -> bool:
        """Whether every module of the game can be imported."""

    async def load_late_code(self) -> None:
        """Wait until that is so. Raises OSError."""

    def take_over(self) -> str:
        """Stop the loader's input handling. Gives the turn that it began, as JSON, or ""."""

    def chosen_address(self) -> str:
        """The query and fragment that the visitor last chose while the page was loading, if any."""

    def ready(self) -> None: ...
    def tell_host(self, message: Mapping[str, object]) -> None: ...
    def reload(self) -> None: ...
    def log_error(self, text: str) -> None: ...


class Offline(StrEnum):
    """How far the copy for offline play has got."""

    NONE = ""
    """There will be none here."""
    PREPARING = "preparing"
    READY = "ready"


class Delivery(Protocol):
    """The site's offline copy, and its new releases."""

    def offline(self) -> Offline: ...
    def has_new_release(self) -> bool:
        """Whether a reload would bring one."""

    def keep(self, names: list[str]) -> None:
        """Add these files to the offline copy, in the background."""

    def look_for_release(self) -> None: ...


class Locale(Protocol):
    """The browser's own languages and customs."""

    def languages(self) -> list[str]:
        """Codes without regions, most wanted first."""

    def region(self) -> Region: ...
    def date_text(self, seconds: float, lang: str) -> str: ...
    def day_text(self, day: date, lang: str, **parts: str) -> str:
        """Some parts of a date, as `Intl.DateTimeFormat` names them: `month="long"`."""


class Caption(NamedTuple):
    """A line of text, centred on `x` and standing on `y`. It is narrowed to fit its `width`."""

    text: str
    x: int
    y: int
    size: int
    colour: str
    width: int


class Drawing(NamedTuple):
    """A square of SVG, with captions over it: in an image, SVG cannot use the page's typeface."""

    size: int
    art: str
    captions: list[Caption]


class Sharing(Protocol):
    """Ways out of the page.

    Copying and sending begin in the call itself, since some browsers allow them only in a click.
    """

    can_send: bool

    @property
    def can_send_pictures(self) -> bool: ...

    def copy(self, text: str) -> Awaitable[bool]:
        """Put text on the clipboard. Says whether the browser allowed it."""

    def send(self, text: str) -> Awaitable[bool]:
        """Offer text to the share sheet. False if that could not open; closing it is no failure."""

    async def render(self, picture: Drawing) -> bytes:
        """The picture as a PNG file."""

    def send_picture(self, name: str, png: bytes) -> Awaitable[bool]:
        """As `send`, for a file."""

    def qr_code(self, text: str) -> list[str]:
        """Rows of "1" for a dark square and "0" for a light one; none if the text is too long."""

    def download(self, name: str, content: bytes, media_type: str) -> None: ...
    def print(self) -> None: ...


class Tone(NamedTuple):
    """A struck tone that fades. Times are in seconds and the pitch is in hertz."""

    start: float
    pitch: float
    length: float
    volume: float


class Knock(NamedTuple):
    """A die meets the table, `start` seconds from now. At `pitch` 1 it sounds as usual."""

    start: float
    pitch: float
    volume: float


class Speaker(Protocol):
    """Sound and haptics."""

    can_vibrate: bool

    def wake(self) -> None:
        """Get sound going. Safari allows that only during a tap or a key press."""

    def play(self, tones: list[Tone]) -> None: ...
    def clatter(self, knocks: list[Knock]) -> None:
        """Play knocks in place of those that are still to come."""

    def vibrate(self, pattern: tuple[int, ...]) -> None:
        """Vibrate and rest in turn, in milliseconds."""


class WakeLock(Protocol):
    """The device's display."""

    def stay_awake(self, wanted: bool) -> None:
        """Keep it from dimming, where the browser allows that. To be said again after a break."""


class Platform(NamedTuple):
    """The browser's parts, as the interface is given them."""

    page: Page
    motion: Motion
    focus: Focus
    history: History
    site: Site
    delivery: Delivery
    locale: Locale
    sharing: Sharing
    speaker: Speaker
    wake_lock: WakeLock
    local: LocalStorage
    database: Database
    persistence: Persistence
    storage_denied: bool = False
    """The browser denies storage, so memory stands in."""
