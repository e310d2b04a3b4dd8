"""Writing a box's points on the score pad, or correcting them."""

from typing import TYPE_CHECKING

from game.engine.dice import DICE, FACES
from game.engine.errors import RefusedError
from game.engine.rules import Placement
from game.engine.state import Entry, possible_placements
from game.ui import browser
from game.ui.dialog import Dialog
from game.ui.forms import labelled, select
from game.ui.icons import small_dice
from game.ui.markup import Child, button, h
from game.ui.names import box_name, player_names
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Screen(Dialog):
    """Only scores that dice can make are offered."""

    def __init__(self, stage: "Stage", seat: int, box: str) -> None:
        super().__init__(stage)
        self._seen = stage.session.game
        record = self._seen.record
        earlier = (
            (index, state)
            for index, (state, event) in enumerate(record.steps())
            if state.seat == seat and isinstance(event, Entry) and event.box == box
        )
        self._index: int | None
        self._index, self._state = next(earlier, (None, record.state))
        self._name = player_names(record.players, self._seen.mode)[seat]
        self._box = box
        written = zip(record.state.rules.index, record.state.cards[seat].points, strict=True)
        self._boxes = [other for other, points in written if points is None or other == box]

    def load(self) -> None:
        self.stage.spawn(self.stage.session.refresh())

    def title(self) -> str:
        return f"{self._name}: {box_name(self._box)}"

    def body(self) -> Child:
        card = self._state.card
        box = card.rules.index[self._box]
        boxes = {other: box_name(other) for other in self._boxes}
        extras = [
            button(".pill", "alike", small_dice((face,) * DICE), _points(placement), arg=face)
            for face in FACES
            for placement in card.placements((face,) * DICE)
            if placement.box == box
            and card.rules.extra_bonus
            and card.rules.is_extra(card.filled, (face,) * DICE)
        ]
        return [
            self._index is not None
            and [
                h("p", _("Correct this entry.")),
                labelled(_("Box"), select("to", "", boxes, self._box)),
            ],
            h("h3", _("Points")),
            h(
                "div.points",
                (
                    button(".pill", "points", _points(p), arg=p.points)
                    for p in possible_placements(card, box)
                ),
            ),
            bool(extras) and [h("h3", _("With an extra Yahtzee")), h("div.choices", extras)],
        ]

    def on_to(self, _arg: str, box: str) -> None:
        self._box = box

    def on_points(self, points: str) -> None:
        self._write(Entry(self._box, points=int(points)))

    def on_alike(self, face: str) -> None:
        self._write(Entry(self._box, (int(face),) * DICE))

    def _write(self, entry: Entry) -> None:
        index, session = self._index, self.stage.session
        self.stage.show(None)
        session.follow_other_tab()
        if (session.game.id, session.game.journal) != (self._seen.id, self._seen.journal):
            self.stage.notices.dismiss("other-tab")
            raise RefusedError("entry-outdated")
        if index is None:
            session.act(lambda game: game.enter(entry))
        else:
            session.act(lambda game: game.correct(index, entry))
            total = session.game.state.cards[self._state.seat].total
            browser.announce(self._name + ": " + _("Total {points}.", points=total))


def _points(placement: Placement) -> str:
    return f"{placement.points} + {placement.extra}" if placement.extra else str(placement.points)
