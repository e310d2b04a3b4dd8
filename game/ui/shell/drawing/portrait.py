"""Leaves a picture of the board for the next visit's first paint."""

import asyncio

from game.engine.dice import NONE_HELD
from game.session.session import Session
from game.storage.backends import LocalStorage
from game.storage.pictures import keep_picture
from game.ui.board.page import page
from game.ui.board.view import Board
from game.ui.shell.routing.router import Router
from game.ui.text import words
from game.ui.widgets.markup import NOTHING

_LULL_SECONDS = 2


class Portrait:
    """Takes it in a lull or as the page is left, so that no tap waits for it."""

    def __init__(self, local: LocalStorage, session: Session, router: Router, look: str) -> None:
        """`look` is the loader's name for the board's markup and styles, if it paints pictures."""
        self._local = local
        self._session = session
        self._router = router
        self._look = look
        self._due: asyncio.TimerHandle | None = None

    def board_changed(self) -> None:
        """Have another picture taken soon."""
        if self._due:
            self._due.cancel()
        # The score pad's styles come with Python, so its picture could not be painted.
        self._due = None
        if self._look and not self._session.game.mode.real_dice:
            self._due = asyncio.get_running_loop().call_later(_LULL_SECONDS, self.take)

    def take(self) -> None:
        """Take the picture that is due, if one is."""
        if not self._due:
            return
        self._due.cancel()
        self._due = None
        html = page(_as_resumed(self._router.game_scene.board()))
        keep_picture(self._local, self._session.game, html, look=self._look, lang=words.language())


def _as_resumed(board: Board) -> Board:
    """Without the hint or the coach's question, which do not outlast the page."""
    return board._replace(
        coach=NOTHING,
        remarking=False,
        hinting=False,
        marked_dice=NONE_HELD,
        marked_box="",
        asked_dice=NONE_HELD,
        asked_box="",
    )
