"""Keeps the board's markup, for the loader to show at once on the next visit."""

import asyncio
from typing import TYPE_CHECKING

from game.model.origins import has_real_dice
from game.storage.cached_boards import cache_board
from game.ui.actions.board import AskHint
from game.ui.board.page import is_usual, page
from game.ui.board.view import Panel, Result
from game.ui.part import Part
from game.ui.text import words

if TYPE_CHECKING:
    from game.ui.context import Context

_LULL_SECONDS = 2


class BoardCache(Part):
    """The saved markup of the board. Saving waits for a pause, or until the page is left."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._due: asyncio.TimerHandle | None = None

    def board_changed(self) -> None:
        """Have it saved again soon."""
        if self._due:
            self._due.cancel()
        # Other boards have styles that come with Python, so the loader could not show them.
        self._due, game = None, self.game
        is_plain = is_usual(game.state.rules) and not has_real_dice(game.origin)
        if self.ctx.platform.site.look and is_plain:
            self._due = asyncio.get_running_loop().call_later(_LULL_SECONDS, self.save_if_due)

    def save_if_due(self) -> None:
        """Save it now, if it has changed."""
        if not self._due:
            return
        self._due.cancel()
        self._due = None
        scene = self.ctx.router.game_scene
        board = scene.compose()._replace(corner=scene.corner_button())
        if isinstance(board.beside, Panel):  # A hint or a question does not outlast the page.
            closed = board.controls._replace(
                hint=board.controls.hint and AskHint(), hint_is_open=False
            )
            board = board._replace(beside=None, controls=closed)
        elif isinstance(board.beside, Result):
            board = board._replace(beside=board.beside.replace(panel=None))
        html = page(board)
        cache_board(
            self.ctx.platform.local,
            self.game,
            html,
            look=self.ctx.platform.site.look,
            lang=words.language(),
        )
