"""Notices: short messages, in the board's place for them or at the top of a screen."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from game.engine.errors import RefusedError
from game.engine.value import Value
from game.session.tables import LoadError, RivalLoadError
from game.storage.backends import NotSavedError
from game.ui.actions.codec import Action
from game.ui.actions.page import Dismiss, Reload, Retry, SaveBackup
from game.ui.part import Part
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h, join

if TYPE_CHECKING:
    from game.ui.context import Context

_READING_SECONDS = 4
Remedy = tuple[Action, str] | None
"""A notice's button: what it does, and its label."""


class Lasts(Enum):
    """When a notice goes by itself. The player can always close it sooner."""

    UNTIL_A_MOVE = auto()
    UNTIL_READ = auto()
    """Until a move after there has been time to read it, or until a screen opens or closes."""
    UNTIL_A_SCREEN = auto()
    """Through any number of moves."""
    UNTIL_OVER = auto()


class Notice(Value):
    """One message. Each kind is a subclass, which says what it offers and how long it lasts."""

    lasts: ClassVar[Lasts] = Lasts.UNTIL_READ
    is_fault: ClassVar[bool] = False
    is_read_aloud: ClassVar[bool] = True

    @property
    def key(self) -> str:
        """A notice takes the place of one with the same key."""
        return type(self).__name__

    def text(self) -> str:
        """What it says."""
        raise NotImplementedError

    def remedy(self, _ctx: "Context") -> Remedy:
        """What it offers to do."""
        return None

    def is_over(self, _ctx: "Context") -> bool:
        """Whether what it says has stopped being true."""
        return False


class Refusal(Notice):
    """Something could not be done, for the reason in `error`."""

    error: RefusedError
    is_fault = True

    @property
    def key(self) -> str:
        return repr(self.error)

    def text(self) -> str:
        from game.ui.text.refusals import explain

        return explain(self.error)


class NotLoaded(Refusal):
    """A file that the game needs has not arrived."""

    error: LoadError
    lasts = Lasts.UNTIL_OVER

    def remedy(self, _ctx: "Context") -> Remedy:
        return Retry(), _("Try again")

    def is_over(self, _ctx: "Context") -> bool:
        return self.error.has_arrived()


class RivalNotLoaded(NotLoaded):
    """A file that a computer at the table needs has not arrived."""


class NotSaved(Refusal):
    """The browser's storage has refused a game."""

    lasts = Lasts.UNTIL_OVER

    def remedy(self, ctx: "Context") -> Remedy:
        return (SaveBackup(), _("Save a backup")) if ctx.allowed.downloads else None

    def is_over(self, ctx: "Context") -> bool:
        return ctx.games.all_saved


class Crash(Notice):
    """The program has met an error of its own."""

    error_name: str
    lasts = Lasts.UNTIL_OVER
    is_fault = True

    def text(self) -> str:
        return _("Something went wrong ({text}). Your game is saved.", text=self.error_name)

    def remedy(self, _ctx: "Context") -> Remedy:
        return Reload(), _("Reload")


_FOR_ERRORS: dict[type[RefusedError], type[Refusal]] = {
    LoadError: NotLoaded,
    RivalLoadError: RivalNotLoaded,
    NotSavedError: NotSaved,
}


class Notices(Part):
    """The notices that are showing."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._shown: dict[str, Notice] = {}
        self._newest_at = 0.0

    def add(self, notice: Notice) -> None:
        """Show a notice."""
        if notice.key not in self._shown:  # Or a fault in drawing would have it draw for ever.
            self.ctx.painter.request()
        self._shown.pop(notice.key, None)  # The newest is the one in sight.
        self._shown[notice.key] = notice
        self._newest_at = asyncio.get_running_loop().time()

    def report(self, error: RefusedError) -> None:
        """Show why something was refused."""
        self.add(_FOR_ERRORS.get(type(error), Refusal)(error))

    def shows(self, kind: type[Notice]) -> bool:
        """Whether a notice of this kind is showing."""
        return any(isinstance(notice, kind) for notice in self._shown.values())

    def dismiss(self, kind: type[Notice]) -> None:
        """Remove the notices of this kind."""
        self.remove(lambda notice: isinstance(notice, kind))

    def remove(self, is_unwanted: Callable[[Notice], bool]) -> None:
        """Remove the notices that pass a test."""
        self._shown = {key: each for key, each in self._shown.items() if not is_unwanted(each)}

    def clear_passing(self) -> None:
        """Remove all but those that last until they are over."""
        self.remove(lambda notice: notice.lasts is not Lasts.UNTIL_OVER)

    def clear_brief(self) -> None:
        """Remove those that last only until the player does something else."""
        self.remove(lambda notice: notice.lasts is Lasts.UNTIL_A_MOVE)

    def moved_on(self) -> None:
        """The player has made a move."""
        self.clear_brief()
        if asyncio.get_running_loop().time() - self._newest_at > _READING_SECONDS:
            self.remove(lambda notice: notice.lasts is Lasts.UNTIL_READ)

    def html(self) -> Html:
        """Drop the notices that are over, and give the markup of the rest."""
        self.remove(lambda notice: notice.is_over(self.ctx))
        return join(map(self._html_of, self._shown.values()))

    def _html_of(self, notice: Notice) -> Html:
        remedy = notice.remedy(self.ctx)
        return h(
            "div.notice" if notice.is_fault else "div.notice.calm",
            h("p", notice.text()),
            remedy and button(".pill", *remedy),
            button(".plain-icon", Dismiss(notice.key), icon("close"), aria_label=_("Dismiss")),
            data_notice=type(notice).__name__,
            role="alert" if notice.is_fault else "status",
            aria_live=None if notice.is_read_aloud else "off",
        )
