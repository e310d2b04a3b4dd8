"""The question for someone who opens a link from a series in a browser that does not know them."""

from game.engine.errors import RefusedError
from game.session.racing.recognising import Reader
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.routing.links import Links
from game.ui.shell.tasks import Tasks
from game.ui.text.words import _
from game.ui.widgets.markup import Child, button, h


class ReadAs(Action):
    reader: Reader


class ReaderDialog(Dialog):
    """A chat app's own browser forgets everything, and a link in a group reaches everyone."""

    name = DialogName.READER

    def __init__(self, links: Links, tasks: Tasks) -> None:
        self._links = links
        self._tasks = tasks

    def closing(self) -> None:
        self._tasks.report(RefusedError("letter-waits"))

    def title(self) -> str:
        return _("Is this for you?")

    def body(self) -> Child:
        letter = self._links.unclaimed
        sender, reader = (letter.sender, letter.reader) if letter else ("", "")
        lead = (
            _("{sender} sent this game to {reader}.") if reader else _("{sender} sent this game.")
        )
        mine = _("Yes, I am {name}", name=reader) if reader else _("Yes, it is for me")
        return [
            h("p.lead", lead.format(sender=sender or _("A friend"), reader=reader)),
            button(".pill.strong.wide", ReadAs(Reader.ADDRESSEE), mine),
            button(".pill.wide", ReadAs(Reader.OTHER), _("No, but let me play too")),
            button(".pill.wide", ReadAs(Reader.SENDER), _("I sent it")),
        ]

    def handle(self, action: Action) -> None:
        if isinstance(action, ReadAs):
            self._tasks.spawn(self._links.read_as(action.reader))
        else:
            super().handle(action)
