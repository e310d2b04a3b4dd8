"""Where the browser's events come in. Each is handled safely, and the page is drawn after it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.ui.actions.codec import Control
from game.ui.actions.page import Retry
from game.ui.input.dispatch import Input
from game.ui.part import Part
from game.ui.platform import ChosenFile, Edit, KeyPress, Tap

if TYPE_CHECKING:
    from game.ui.context import Context


class Listener(Part):
    """The receiver of the browser's events: see `platform.Events`."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._input = Input(ctx)

    def tapped(self, tap: Tap) -> bool:
        is_gone = self._is_gone(tap.control)
        with self._handling():
            self.ctx.effects.cut_short()
            if is_gone:
                return True
            if tap.by_person:
                self.ctx.effects.touched()
            return self._input.tapped(tap)
        return False

    def pressed(self, key: KeyPress) -> bool:
        with self._handling():
            if not key.repeat:
                self.ctx.effects.cut_short()
            used = self._input.pressed(key)
            if used:
                self.ctx.effects.touched()
            return used
        return False

    def edited(self, edit: Edit) -> None:
        with self._handling():
            if self.ctx.router.screen:  # It may have closed a moment ago, and not been drawn so.
                self._input.edited(edit)

    def chose_file(self, file: ChosenFile) -> None:
        with self._handling():
            if self.ctx.router.screen:
                self.ctx.router.clear_messages()
                self.ctx.router.screen.take_file(file)

    def dismissed_dialog(self) -> None:
        with self._handling():
            self._input.came_from_browser(self.ctx.platform.page.now())
            self.ctx.router.close()

    def travelled(self) -> None:
        with self._handling():
            self._input.came_from_browser(self.ctx.platform.page.now())
            self.ctx.links.travelled()

    def storage_changed(self) -> None:
        with self._handling():
            self.ctx.session.follow_other_tab()
            self.ctx.tasks.spawn(self.ctx.session.refresh())
            self.ctx.preferences.refresh()

    def leaving(self) -> None:
        with self.ctx.tasks.guarded():
            self.ctx.effects.cut_short()
            self.ctx.board_cache.save_if_due()
        self.ctx.painter.request()

    def delivery_changed(self) -> None:
        with self.ctx.tasks.guarded():
            self.ctx.updates.offer_release()
            if self.ctx.tables.was_refused:
                Retry().run(self.ctx)
        self.ctx.painter.request()

    def installed(self) -> None:
        with self._handling():
            self.ctx.updates.keep_everything()
            self.ctx.tasks.spawn(self.ctx.backup_reminder.installed())

    def printing(self) -> None:
        with self._handling():
            self.ctx.painter.draw_for_paper()

    def _is_gone(self, control: Control | None) -> bool:
        """Whether a control was only still on the page because drawing had not caught up."""
        if control is None or not self.ctx.painter.is_behind:
            return False
        self.ctx.painter.finish()
        return all(control != other for other, _place in self.ctx.platform.page.sight()())

    @contextmanager
    def _handling(self) -> Iterator[None]:
        self.ctx.painter.finish()
        with self.ctx.tasks.guarded():
            yield
        moved = self.ctx.effects.undrawn_move()
        if moved and not self.ctx.router.screen:
            self.ctx.painter.answer_first(card_follows=moved.card_changed)
        else:
            self.ctx.painter.draw()
