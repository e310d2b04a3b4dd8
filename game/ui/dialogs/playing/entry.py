"""Writing a box's points on the score pad, or correcting them."""

from collections.abc import Callable

from game.engine.dice import DICE, FACES
from game.engine.errors import RefusedError
from game.engine.rules import Placement
from game.engine.state import Entry, possible_placements
from game.session.session import Session
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.tasks import Tasks
from game.ui.text.names import box_name, player_names
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, select
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Child, Html, button, h


class MoveEntry(Action):
    """Correct which box an entry is in."""

    box: str


class EnterPoints(Action):
    points: int


class EnterFiveAlike(Action):
    face: int


class EntryDialog(Dialog):
    """Offers the scores that dice can make in one player's box. It is made for one use."""

    name = DialogName.ENTRY

    def __init__(
        self,
        seat: int,
        box: str,
        *,
        session: Session,
        close: Callable[[], None],
        tasks: Tasks,
        announce: Callable[[str], None],
    ) -> None:
        self._session = session
        self._close = close
        self._tasks = tasks
        self._announce = announce
        self._seen, self._box = session.game, box
        record = self._seen.record
        earlier = (
            (place, state)
            for place, (state, event) in enumerate(record.steps())
            if state.seat == seat and isinstance(event, Entry) and event.box == box
        )
        self._corrects: int | None
        self._corrects, self._state = next(earlier, (None, record.state))
        self._owner = player_names(record.players, self._seen.mode)[seat]
        written = zip(record.state.rules.index, record.state.cards[seat].points, strict=True)
        self._boxes = [other for other, points in written if points is None or other == box]

    def load(self) -> None:
        self._tasks.spawn(self._session.refresh())

    def title(self) -> str:
        return f"{self._owner}: {box_name(self._box)}"

    def body(self) -> Child:
        card = self._state.card
        box = card.rules.index[self._box]
        boxes = {other: box_name(other) for other in self._boxes}
        moving = [
            h("p", _("Correct this entry.")),
            labelled(_("Box"), select(MoveEntry, boxes, self._box)),
        ]
        scores = (
            button(".pill", EnterPoints(placement.points), _points(placement))
            for placement in possible_placements(card, box)
        )
        extras = self._extra_yahtzees(box)
        return [
            self._corrects is not None and moving,
            h("h3", _("Points")),
            h("div.points", scores),
            bool(extras) and [h("h3", _("With an extra Yahtzee")), h("div.choices", extras)],
        ]

    def handle(self, action: Action) -> None:
        match action:
            case MoveEntry(box):
                self._box = box
            case EnterPoints(points):
                self._write(Entry(self._box, points=points))
            case EnterFiveAlike(face):
                self._write(Entry(self._box, (face,) * DICE))
            case _:
                super().handle(action)

    def _extra_yahtzees(self, box: int) -> list[Html]:
        card = self._state.card
        if not card.rules.extra_bonus or card.points[card.rules.five_alike_box] is None:
            return []
        return [
            button(".pill", EnterFiveAlike(face), small_dice((face,) * DICE), _points(placement))
            for face in FACES
            for placement in card.placements((face,) * DICE)
            if placement.box == box
        ]

    def _write(self, entry: Entry) -> None:
        place, session = self._corrects, self._session
        session.follow_other_tab()
        self._close()
        if (session.game.id, session.game.journal) != (self._seen.id, self._seen.journal):
            raise RefusedError("entry-outdated")
        if place is None:
            session.act(lambda game: game.enter(entry))
        else:
            session.act(lambda game: game.correct(place, entry))
            total = session.game.state.cards[self._state.seat].total
            self._announce(self._owner + ": " + _("Total {points}.", points=total))


def _points(placement: Placement) -> str:
    return f"{placement.points} + {placement.extra}" if placement.extra else str(placement.points)
