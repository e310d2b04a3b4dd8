"""The question before a replay that shows the dice of a game that the player has yet to finish."""

from game.ui.actions.codec import Action
from game.ui.actions.page import CloseDialog, DialogName
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.routing.links import Links
from game.ui.shell.tasks import Tasks
from game.ui.text.words import _
from game.ui.widgets.markup import Child, button, h


class WatchAnyway(Action):
    pass


class SpoilerDialog(Dialog):
    """Watching would stop that game from counting."""

    name = DialogName.SPOILER

    def __init__(self, links: Links, tasks: Tasks) -> None:
        self._links = links
        self._tasks = tasks

    def title(self) -> str:
        return _("Watch this game now?")

    def body(self) -> Child:
        text = _(
            "It shows dice that you have not finished playing. "
            "If you watch it first, your game on them won't count for your high scores."
        )
        return h("p", text)

    def footer(self) -> Child:
        return h(
            "div.choices",
            button(".pill", WatchAnyway(), _("Watch anyway")),
            button(".pill.strong", CloseDialog(self.name), _("Not now")),
        )

    def handle(self, action: Action) -> None:
        if isinstance(action, WatchAnyway):
            self._tasks.spawn(self._links.watch_replay())
        else:
            super().handle(action)
