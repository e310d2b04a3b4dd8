"""Draws what the router holds, and looks after focus and scroll as that changes."""

import asyncio
from typing import TYPE_CHECKING

from game.engine.rule_sets import OFFICIAL
from game.model.origins import is_own
from game.ui.actions.board import Skip
from game.ui.actions.codec import Action, encode
from game.ui.actions.page import CloseScreen
from game.ui.board.page import LAYERS, first_answer, layout, outline, page, regions, title
from game.ui.board.view import BUSY, Board, Question
from game.ui.drawing.page_writer import Attributes, PageWriter
from game.ui.part import Part
from game.ui.routing.scene import Scene
from game.ui.routing.screen import Screen, sheet
from game.ui.text import words
from game.ui.text.ranking import caveats_line
from game.ui.widgets.icons import sprite
from game.ui.widgets.markup import NOTHING, Html

if TYPE_CHECKING:
    from game.ui.context import Context

_FOCUS_AFTER_LOSS = (
    "dialog[open] #dialog-body",
    "#rematch",
    "#roll",
    "#later",
    ".key",
    "[data-status=offered]",
    "#menu",
)


class Painter(Part):
    """The drawing of the board, the open screen and the notices."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._board: Board | None = None
        self._writer = PageWriter(ctx.platform.page, ctx.tap_rule)
        self.has_drawn = False
        self._live = self._requested = self._half_drawn = False
        self._language = ""
        self._outline = outline(OFFICIAL)
        self._scene: Scene | None = None
        self._screen: Screen | None = None
        self._question: Question | None = None
        self._scroll_is_restored = True

    def start(self, painted_language: str) -> None:
        """Draw for the first time, over the board that came with the page, if one did."""
        self._language, self._live = painted_language, True
        self.ctx.platform.page.fill("layers", LAYERS)
        if not painted_language:
            self.ctx.platform.page.fill("sprite", sprite())
        self.draw()
        self.has_drawn = True

    def request(self) -> None:
        """Draw soon, once, however many changes come first."""
        if not self._requested:
            self._requested = True
            asyncio.get_running_loop().call_soon(self._draw_if_requested)

    def answer_first(self, *, card_follows: bool) -> None:
        """Redraw what a move has changed most. The rest follows a frame later.

        On a slow phone the whole board would take three times as long.
        """
        with self.ctx.tasks.guarded(self._show_crash):
            turn = {"": {"data-turn": BUSY}} if card_follows else {}
            board = self._next_board()
            self._writer.draw(first_answer(board), turn, watched=False)
            self._shown(board)
        self._half_drawn = True
        self.ctx.platform.page.after_paint(self._draw_more)

    def board(self) -> Board:
        """The board that the player has before them."""
        return self._board or self.ctx.router.scene.board()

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
            with self.ctx.tasks.guarded(self._show_crash):
                self.ctx.effects.respond()
                self.ctx.history.reach(self.ctx.router.depth)
                self.ctx.platform.wake_lock.stay_awake(self.ctx.session.is_round_a_table)
                self._draw_layers()

    def point_at_question(self) -> None:
        """Give the focus to the yes of the question that waits."""
        self.ctx.platform.focus.move_to(".question .strong", scrolling=True)

    def draw_for_paper(self) -> None:
        """Fill in the card that is printed."""
        from game.ui.board.printed_card import printed_card

        screen = self.ctx.router.screen
        blank = bool(screen and screen.prints_blank)
        game, locale = self.game, self.ctx.platform.locale
        # A link does not say when its game was played.
        day = locale.date_text(game.started, self._language) if is_own(game.origin) else ""
        card = printed_card(self.ctx.router.scene.board(), day, caveats_line(game), blank=blank)
        self._writer.draw({"print": card}, {}, watched=False)

    def _draw_if_requested(self) -> None:
        if self._requested and not self._half_drawn:
            self.draw()

    def _draw_more(self) -> None:
        """While dice fly, one region in each frame, so that they do not stutter."""
        if self._half_drawn and self.ctx.throws.in_the_air:
            with self.ctx.tasks.guarded(self._show_crash):
                wanted = regions(self.board()._replace(notices=self.ctx.notices.html()))
                for name, html in self._writer.stale(wanted).items():
                    self._writer.draw({name: html}, {}, watched=False)
                    self.ctx.platform.page.after_paint(self._draw_more)
                    return
        self.finish()

    def _next_board(self) -> Board:
        return self.ctx.throws.without_result(self.ctx.router.scene.board(), self.board())

    def _shown(self, board: Board) -> None:
        last, self._board = self._board or board, board
        self.ctx.throws.drawn(board.dice, last.dice)

    def _draw_layers(self) -> None:
        scene, screen, focus = (
            self.ctx.router.scene,
            self.ctx.router.screen,
            self.ctx.platform.focus,
        )
        board, had_focus = self._next_board(), focus.is_here()

        if self._screen and screen is not self._screen and self._scroll_is_restored:
            self._screen.scroll = self.ctx.platform.page.scroll_of("dialog-body")
        if (self._language, self._outline) != (words.language(), outline(board.state.rules)):
            self._language, self._outline = words.language(), outline(board.state.rules)
            self._writer.forget()
            self.ctx.platform.page.fill("app", page(board))
        # The first board surprises nobody: there was none before, or the same.
        watched = self.has_drawn and self.ctx.session.pace != "instant"
        changed = self._writer.draw(*self._view(board, screen), watched=watched)
        self._shown(board)
        self.ctx.platform.page.show_dialog(screen is not None)
        if screen and screen is not self._screen:
            self._scroll_is_restored = False
            self.ctx.platform.page.scroll_to("dialog-body", 0)
            focus.move_to("#dialog-body")  # So that the arrow keys scroll it at once.
        elif board.question and not screen and (board.question != self._question or self._screen):
            self.point_at_question()
        elif had_focus and (scene is not self._scene or (changed and focus.is_lost())):
            focus.move_to(*_FOCUS_AFTER_LOSS)
        if screen and screen.is_loaded and not self._scroll_is_restored:
            self._scroll_is_restored = True
            if screen.scroll:
                self.ctx.platform.page.scroll_to("dialog-body", screen.scroll)
        self._scene, self._screen, self._question = scene, screen, board.question

    def _view(
        self, board: Board, screen: Screen | None
    ) -> tuple[dict[str, Html], dict[str, Attributes]]:
        notices, settings = self.ctx.notices.html(), self.ctx.preferences.settings
        board = board._replace(notices=NOTHING if screen else notices)
        contents = regions(board) | {
            "title": title(board),
            "moment": self.ctx.effects.moment,
            "dialog": sheet(screen, notices) if screen else NOTHING,
        }
        is_waiting = board.dice.flying or self.ctx.late_code.is_awaited
        root = {
            "data-theme": settings.theme,
            "data-pace": settings.pace,
            "data-text": settings.text,
            "data-dice": settings.dice,
            "data-felt": settings.felt,
            "data-ranked": "true" if self.game.ranked else "false",
            "data-turn": BUSY if is_waiting else board.turn,
            "data-position": board.linked or None,
            "data-board": None,
            "lang": self._language,
        }
        return contents, {
            "board": layout(board),
            # What a tap does that hits no control: on the table, and beside the screen.
            "app": _tappable(Skip() if board.turn == BUSY else None),
            "dialog": _tappable(CloseScreen(screen.name) if screen else None),
            "": root,
        }

    def _show_crash(self) -> None:
        """Drawing failed, so show the notice alone, and drop a screen that may be the cause."""
        self.ctx.router.screen, notices = None, self.ctx.notices.html()
        self.ctx.platform.page.show_dialog(False)
        shown = {"board": layout(self._board._replace(notices=notices))} if self._board else {}
        self._writer.draw({"notices": notices}, shown, watched=False)


def _tappable(action: Action | None) -> Attributes:
    name, args = encode(action) if action else (None, None)
    return {"data-action": name, "data-args": args}
