"""Draws what the router holds, and looks after focus and scroll as that changes."""

import asyncio
from collections.abc import Callable

from game.ui.actions.board import Skip
from game.ui.actions.codec import Action, encode
from game.ui.actions.page import CloseDialog
from game.ui.board.page import LAYERS, first_answer, layout, page, regions
from game.ui.board.view import BUSY, Board
from game.ui.platform import Focus, Page
from game.ui.shell.drawing.canvas import Attributes, Canvas
from game.ui.shell.drawing.throws import Throws
from game.ui.shell.notices import Notices
from game.ui.shell.routing.dialog import Dialog, sheet
from game.ui.shell.routing.router import Router
from game.ui.shell.routing.scene import Scene
from game.ui.shell.taps import TapRule
from game.ui.shell.tasks import Tasks
from game.ui.text import words
from game.ui.widgets.icons import sprite
from game.ui.widgets.markup import NOTHING, Html

_FOCUS_AFTER_LOSS = (
    "dialog[open] #dialog-body",
    "#rematch",
    "#roll",
    "#later",
    ".key",
    "[data-status=offered]",
    "#menu",
)


class Painter:
    """Turns the router's layers, the notices and `overlay` into the page."""

    def __init__(
        self,
        *,
        page: Page,
        focus: Focus,
        router: Router,
        notices: Notices,
        tasks: Tasks,
        tap_rule: TapRule,
        throws: Throws,
        overlay: Callable[[], tuple[Html, Attributes]],
        game_date: Callable[[], str],
    ) -> None:
        """`overlay` gives the big moment that is showing, and attributes for <html>."""
        self._page = page
        self._focus = focus
        self._router = router
        self._notices = notices
        self._tasks = tasks
        self._throws = throws
        self._overlay = overlay
        self._game_date = game_date
        self._board: Board | None = None
        self._canvas = Canvas(page, tap_rule)
        self.before_drawing: list[Callable[[], None]] = []
        self.watches_taps = False
        self._live = self._requested = self._half_drawn = False
        self._language = ""
        self._scene: Scene | None = None
        self._dialog: Dialog | None = None
        self._scroll_is_restored = True

    def start(self, painted_language: str) -> None:
        """Draw for the first time, over the board that came with the page, if one did."""
        self._language, self._live = painted_language, True
        self._page.fill("layers", LAYERS)
        if not painted_language:
            self._page.fill("sprite", sprite())
        self.draw()

    def request(self) -> None:
        """Draw soon, once, however many changes come first."""
        if not self._requested:
            self._requested = True
            asyncio.get_running_loop().call_soon(self._draw_if_requested)

    def answer_first(self, *, card_follows: bool) -> None:
        """Answer a move in one region, and draw the rest in the frames that follow.

        On a slow phone the whole board would take three times as long.
        """
        with self._tasks.guarded(self._show_crash):
            turn = {"": {"data-turn": BUSY}} if card_follows else {}
            board = self._next_board()
            self._canvas.draw(first_answer(board), turn, watched=False)
            self._shown(board)
        self._half_drawn = True
        self._page.after_paint(self._draw_more)

    def board(self) -> Board:
        """The board that the player has before them."""
        return self._board or self._router.scene.board()

    @property
    def is_behind(self) -> bool:
        """Whether the page shows something that is no longer so."""
        return self._half_drawn or self._requested

    def finish(self) -> None:
        """Draw what is outstanding."""
        if self.is_behind:
            self.draw()

    def draw(self) -> None:
        """Draw now."""
        self._requested = self._half_drawn = False
        if self._live:
            with self._tasks.guarded(self._show_crash):
                for hook in self.before_drawing:
                    hook()
                self._draw_layers()

    def draw_for_paper(self) -> None:
        """Fill in the card that is printed."""
        from game.ui.board.printed_card import printed_card

        dialog = self._router.dialog
        blank = bool(dialog and dialog.prints_blank)
        card = printed_card(self._router.scene.board(), self._game_date(), blank=blank)
        self._canvas.draw({"print": card}, {}, watched=False)

    def _draw_if_requested(self) -> None:
        if self._requested and not self._half_drawn:
            self.draw()

    def _draw_more(self) -> None:
        """While dice fly, one region in each frame, so that they do not stutter."""
        if self._half_drawn and self._throws.in_the_air:
            with self._tasks.guarded(self._show_crash):
                for name, html in self._canvas.stale(regions(self.board())).items():
                    self._canvas.draw({name: html}, {}, watched=False)
                    self._page.after_paint(self._draw_more)
                    return
        self.finish()

    def _next_board(self) -> Board:
        return self._throws.onto(self._router.scene.board(), self.board())

    def _shown(self, board: Board) -> None:
        last, self._board = self._board or board, board
        self._throws.drawn(board, last)

    def _draw_layers(self) -> None:
        scene, dialog = self._router.scene, self._router.dialog
        board, had_focus = self._next_board(), self._focus.is_here()
        if self._dialog and dialog is not self._dialog and self._scroll_is_restored:
            self._dialog.scroll = self._page.scroll_of("dialog-body")
        if self._language != words.language():
            self._language = words.language()
            self._canvas.forget()
            self._page.fill("app", page(board))
        changed = self._canvas.draw(*self._view(board, dialog), watched=self.watches_taps)
        self._shown(board)
        self._page.show_dialog(dialog is not None)
        if dialog and dialog is not self._dialog:
            self._scroll_is_restored = False
            self._page.scroll_to("dialog-body", 0)
            self._focus.move_to("#dialog-body")  # So that the arrow keys scroll it at once.
        elif had_focus and (scene is not self._scene or (changed and self._focus.is_lost())):
            self._focus.move_to(*_FOCUS_AFTER_LOSS)
        if dialog and dialog.is_loaded and not self._scroll_is_restored:
            self._scroll_is_restored = True
            if dialog.scroll:
                self._page.scroll_to("dialog-body", dialog.scroll)
        self._scene, self._dialog = scene, dialog

    def _view(
        self, board: Board, dialog: Dialog | None
    ) -> tuple[dict[str, Html], dict[str, Attributes]]:
        notices, (moment, root) = self._notices.html(), self._overlay()
        contents = regions(board) | {
            "moment": moment,
            "notices": NOTHING if dialog else notices,
            "dialog": sheet(dialog, notices) if dialog else NOTHING,
        }
        turn = BUSY if board.flying else board.turn
        hooks = {"data-turn": turn, "data-position": board.linked or None}
        return contents, {
            "board": layout(board),
            # What a tap does that hits no control: on the table, and beside the dialog.
            "app": _tappable(Skip() if board.turn == BUSY else None),
            "dialog": _tappable(CloseDialog(dialog.name) if dialog else None),
            "": {**root, **hooks, "lang": self._language, "data-board": None},
        }

    def _show_crash(self) -> None:
        """Drawing failed, so show the notice alone, and drop a dialog that may be the cause."""
        self._router.dialog = None
        self._page.show_dialog(False)
        self._canvas.draw({"notices": self._notices.html()}, {}, watched=False)


def _tappable(action: Action | None) -> Attributes:
    name, args = encode(action) if action else (None, None)
    return {"data-action": name, "data-args": args}
