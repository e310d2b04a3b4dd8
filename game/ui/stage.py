"""Holds the parts of the running page, and draws the scene, the dialog and the notices."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from game.engine.errors import RefusedError
from game.model.game import Game
from game.session.opening import Opening
from game.session.safekeeping import Safekeeping
from game.session.session import Session
from game.session.tables import Tables
from game.storage.backends import Database, LocalStorage
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.ui import browser
from game.ui.browser_storage import BrowserPersistence
from game.ui.dialog import Dialog, frame
from game.ui.feedback import Feedback
from game.ui.markup import NOTHING, h, join
from game.ui.navigation import Navigation
from game.ui.notices import Notices
from game.ui.page import layout, near_regions, page, regions
from game.ui.preferences import Preferences
from game.ui.scenes.live import LiveScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.scene import Scene

_LAYERS = join(
    h("div", id="notices"),
    h("div", id="moment", aria_hidden=True),
    h("div.unseen", id="said", role="log", aria_live="polite"),
    h("dialog", id="dialog", aria_labelledby="dialog-title"),
    h("div", id="print"),
)
_FOCUS_AFTER_LOSS = (
    "dialog[open] h2",
    "#rematch",
    "#roll",
    "#later",
    ".key",
    "[data-status=offered]",
    "#menu",
)
_IDLE_SECONDS = 0.25  # Background work waits this long, so that the board is painted first.


class Stage:
    """The session's listener, and what scenes and screens act through."""

    def __init__(self, local: LocalStorage, database: Database, overrides: dict[str, str]) -> None:
        self.canvas = browser.Canvas()
        self.canvas.draw({"layers": _LAYERS})
        self._tasks: set[asyncio.Future[None]] = set()
        self._live = self._stale = self._reworded = self._answering = False
        self._moves: list[tuple[Game, Game]] = []  # Made, but not yet shown.
        self.notices = Notices()
        self.games = GameStore(local, database)
        self.settings_store = SettingsStore(local, self.report)
        self.safekeeping = Safekeeping(self.settings_store, BrowserPersistence())
        self.tables = Tables(browser.fetch_file)
        self.session = Session(self.games, self.tables, self, Game.new())
        self.preferences = Preferences(self, overrides)
        self.navigation = Navigation(self)
        self.feedback = Feedback(self)
        self.game_scene: LiveScene = PlayScene(self)
        self.detour: Scene | None = None
        """A step of a review or a puzzle, on the board in place of the game."""
        self.dialog: Dialog | None = None

    @property
    def scene(self) -> Scene:
        """What is on the board."""
        return self.detour or self.game_scene

    def raise_curtain(self) -> None:
        """Draw for the first time, and tell the loader and any host page."""
        self._live = True
        self.render()
        browser.reveal_board()
        browser.loader.ready()
        browser.tell_host({"type": "ready"})

    def open(self, opening: Opening) -> None:
        """Put a game on the board."""
        from_dialog = self.dialog is not None
        self.dialog = self.detour = None
        if opening.game.mode.real_dice:
            from game.ui.scenes.pad import PadScene

            self.game_scene = PadScene(self)
        else:
            self.game_scene = PlayScene(self)
        self.session.open(opening.game, visiting=opening.visiting, save=opening.save)
        self.spawn(self._when_idle())
        if not (self.navigation.away or opening.game.finished):
            browser.set_tab_note(opening.game.id)
        if self._live:
            self.render()
            browser.announce(self.scene.board().status)
            if from_dialog and browser.has_focus():
                browser.focus(*_FOCUS_AFTER_LOSS)

    def show(self, dialog: Dialog | None) -> None:
        """Open a dialog in place of any other; None closes it."""
        self.dialog = dialog
        if self._live:
            self.notices.clear_passing()
        if dialog:
            dialog.load()
        self.render()
        if dialog and self._live:
            browser.scroll_to_top("dialog-body")
            browser.focus("dialog[open] h2")

    def show_screen(self, name: str) -> None:
        """Open the dialog that a module in game.ui.screens defines."""
        self.show(import_module(f"game.ui.screens.{name}").Screen(self))

    def changed(self, before: Game | None) -> None:
        """The session's game changed."""
        self.game_scene.game_changed()
        if before:
            self._moves.append((before, self.session.game))
        self.redraw()

    def report(self, trouble: RefusedError) -> None:
        """Tell the player what went wrong."""
        self.notices.add(trouble)
        self.redraw()

    def spawn(self, work: Awaitable[None]) -> "asyncio.Future[None]":
        """Run `work` in the background; draw when it is done, and report if it fails."""

        def finish(task: "asyncio.Future[None]") -> None:
            self._tasks.discard(task)
            if not task.cancelled():
                with self.guarded():
                    task.result()
                self.redraw()

        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(finish)
        return task

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turn any error into a notice. Moves are saved before they are shown, so none is lost."""
        try:
            yield
        except RefusedError as refusal:
            self.report(refusal)
        except Exception as error:  # noqa: BLE001 - the last line of defence
            from traceback import format_exc

            browser.log_error(format_exc())
            self.notices.add(RefusedError("crash", text=type(error).__name__))
            self.dialog = None
            browser.show_dialog(False)
            self.canvas.draw({"notices": self.notices.html()})

    def redraw(self, *, reworded: bool = False) -> None:
        """Draw soon, once, however many changes come first."""
        self._reworded |= reworded
        if not self._stale:
            self._stale = True
            asyncio.get_running_loop().call_soon(self._render_if_stale)

    def catch_up(self) -> None:
        """Finish drawing the last move, so that no input meets a button that is out of date."""
        if self._answering:
            self.render()

    def answer(self) -> None:
        """Draw after input. A move shows in the dice at once, and on the card a frame later.

        On a slow phone the card takes twice as long to draw as the rest.
        """
        played = any(before.state != after.state for before, after in self._moves)
        held = any(before.held != after.held for before, after in self._moves)
        if not (played or held) or self.dialog or self.session.pace == "instant":
            self.render()
            return
        with self.guarded():
            self.canvas.draw(near_regions(self.scene.board()))
            if played:
                self.canvas.mark("", {"data-turn": "busy"})
        self._answering = True
        browser.after_paint(self.render)

    def render(self) -> None:
        """Draw now."""
        self._stale = self._answering = False
        if not self._live:
            return
        with self.guarded():
            while self._moves:
                self.feedback.respond(*self._moves.pop(0))
            had_focus = browser.has_focus()
            if self._draw() and had_focus and browser.focus_is_lost():
                browser.focus(*_FOCUS_AFTER_LOSS)

    def _render_if_stale(self) -> None:
        if self._stale and not self._answering:
            self.render()

    def _draw(self) -> bool:
        board = self.scene.board()
        if self._reworded:
            self._reworded = False
            self.canvas.forget()
            self.canvas.draw({"app": page(board)})
        self.canvas.mark("board", layout(board))
        if self.games.all_saved:
            self.notices.dismiss("not-saved")
        notices = self.notices.html()
        layers = {
            "moment": self.feedback.moment,
            "notices": NOTHING if self.dialog else notices,
            "dialog": frame(self.dialog, notices) if self.dialog else NOTHING,
        }
        changed = self.canvas.draw(regions(board) | layers)
        browser.show_dialog(self.dialog is not None)
        ranked = "true" if self.session.game.ranked else "false"
        self.canvas.mark(
            "", {"data-turn": board.turn, "data-ranked": ranked, **self.game_scene.marks()}
        )
        return changed

    async def _when_idle(self) -> None:
        await asyncio.sleep(_IDLE_SECONDS)
        with suppress(RefusedError):  # Whoever comes to need the table will say so.
            await self.tables.warm_up(self.session.game.state.rules)
            import_module("game.ui.hint")
        from game.session.completion import tidy

        await tidy(self.games, self.tables, self.session.game.id)
