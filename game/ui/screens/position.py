"""A link to the position on the board."""

from typing import TYPE_CHECKING

from game.engine.state import State
from game.ui.markup import Child
from game.ui.sharing import SharingDialog, how_to_open, position_link
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Screen(SharingDialog):
    """Shows the link that was just copied."""

    def __init__(self, stage: "Stage", state: State) -> None:
        super().__init__(stage)
        self.link = position_link(state)

    def title(self) -> str:
        return _("Share")

    def body(self) -> Child:
        return [
            self.offer("position", _("This position"), position_note(), self.link),
            how_to_open(),
        ]


def position_note() -> str:
    """What a position link does."""
    return _("Opens this card and these dice as a practice game.")


async def copy_position(stage: "Stage", state: State) -> None:
    """Copy a link to the position, and show it."""
    screen = Screen(stage, state)
    stage.show(screen)
    await screen.on_copy(screen.link)
