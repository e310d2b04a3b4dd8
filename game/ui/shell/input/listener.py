"""Where the browser's events come in. Each is handled safely, and the page is drawn after it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.ui.actions.codec import Control
from game.ui.platform import ChosenFile, Edit, KeyPress, Page, Tap
from game.ui.shell.drawing.painter import Painter
from game.ui.shell.feedback import Feedback
from game.ui.shell.input.dispatch import Input
from game.ui.shell.routing.links import Links
from game.ui.shell.routing.router import Router
from game.ui.shell.tasks import Tasks


class Listener:
    """The `platform.Events` of the running page."""

    def __init__(
        self,
        *,
        page: Page,
        player_input: Input,
        router: Router,
        links: Links,
        feedback: Feedback,
        painter: Painter,
        tasks: Tasks,
        on_storage_changed: Callable[[], None],
        on_installed: Callable[[], None],
        on_leaving: Callable[[], None],
        on_delivery: Callable[[], None],
    ) -> None:
        self._page = page
        self._input = player_input
        self._router = router
        self._links = links
        self._feedback = feedback
        self._painter = painter
        self._tasks = tasks
        self._on_storage_changed = on_storage_changed
        self._on_installed = on_installed
        self._on_leaving = on_leaving
        self._on_delivery = on_delivery

    def tapped(self, tap: Tap) -> bool:
        is_gone = self._is_gone(tap.control)
        with self._handling():
            self._feedback.cut_short()
            if is_gone:
                return True
            if tap.by_person:
                self._feedback.touched()
            return self._input.tapped(tap)
        return False

    def pressed(self, key: KeyPress) -> bool:
        with self._handling():
            if not key.repeat:
                self._feedback.cut_short()
            used = self._input.pressed(key)
            if used:
                self._feedback.touched()
            return used
        return False

    def edited(self, edit: Edit) -> None:
        with self._handling():
            if self._router.dialog:  # It may have closed a moment ago, and not been drawn so.
                self._input.edited(edit)

    def chose_file(self, file: ChosenFile) -> None:
        with self._handling():
            if self._router.dialog:
                self._router.clear_messages()
                self._router.dialog.take_file(file)

    def dismissed_dialog(self) -> None:
        with self._handling():
            self._input.came_from_browser(self._page.now())
            self._router.close()

    def travelled(self) -> None:
        with self._handling():
            self._input.came_from_browser(self._page.now())
            self._links.travelled()

    def storage_changed(self) -> None:
        with self._handling():
            self._on_storage_changed()

    def leaving(self) -> None:
        with self._tasks.guarded():
            self._feedback.cut_short()
            self._on_leaving()
        self._painter.request()

    def delivery_changed(self) -> None:
        with self._tasks.guarded():
            self._on_delivery()
        self._painter.request()

    def installed(self) -> None:
        with self._handling():
            self._on_installed()

    def printing(self) -> None:
        with self._handling():
            self._painter.draw_for_paper()

    def _is_gone(self, control: Control | None) -> bool:
        """Whether a control was only still on the page because drawing had not caught up."""
        if control is None or not self._painter.is_behind:
            return False
        self._painter.finish()
        return all(control != other for other, _place in self._page.sight()())

    @contextmanager
    def _handling(self) -> Iterator[None]:
        self._painter.finish()
        with self._tasks.guarded():
            yield
        moved = self._feedback.unshown_move()
        if moved and not self._router.dialog:
            self._painter.answer_first(card_follows=moved.card_changed)
        else:
            self._painter.draw()
