"""Writing a box's points on the score pad, or correcting them."""

from collections.abc import Collection

from game.engine.dice import FACES
from game.engine.errors import IllegalError, RefusedError
from game.engine.record import Filling
from game.engine.rules import Placement
from game.engine.state import Entry, possible_placements
from game.model.game import Game
from game.ui.actions.codec import Action
from game.ui.routing.screen import Screen
from game.ui.screen_parts.points import EnterPoints, labels_of, points_button, points_grid
from game.ui.text.entries import so_many, written_text
from game.ui.text.names import box_name, player_names
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, select
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


class MoveEntry(Action):
    """Correct which box an entry is in."""

    box: str


class EnterAllAlike(Action):
    face: int


class EraseEntry(Action):
    pass


class EntryScreen(Screen):
    """The possible scores for one box of the pad. `about` has the seat and the box."""

    def opened(self) -> None:
        seat_number, box = self.about.split()
        seat, self.scroll = int(seat_number), 0
        self._seen, self._seat, self._box = self.game, seat, box
        record = self._seen.record
        own = (
            at
            for at, each in enumerate(record.fillings)
            if (each.seat, each.event.box) == (seat, box)
        )
        self._corrects = next(own, None)
        self._filling = None if self._corrects is None else record.fillings[self._corrects]
        self._card = (self._filling.before if self._filling else record.state).cards[seat]
        """As it was when the box was, or is, to be filled."""
        self._owner = player_names(record.players, self._seen.origin)[seat]
        written = zip(record.state.rules.index, record.state.cards[seat].points, strict=True)
        is_free = not record.state.rules.in_order
        self._boxes = [
            each for each, points in written if (is_free and points is None) or each == box
        ]
        self.load()

    def load(self) -> None:
        self.ctx.tasks.spawn(self.ctx.session.refresh())

    def title(self) -> str:
        return f"{self._owner}: {box_name(self._box)}"

    def body(self) -> Child:
        card, rules = self._card, self._card.rules
        box = rules.index[self._box]
        labels = labels_of(rules, possible_placements(card, box))
        extras = self._extra_yahtzees(box, but=labels.values())
        return [
            self._filling and self._as_it_stands(self._filling),
            points_grid(rules, labels, self._choice),
            bool(extras) and [h("h3", _("With an extra Yahtzee")), h("div.points.worded", extras)],
            self._filling and self._elsewhere(),
        ]

    def handle(self, action: Action) -> None:
        match action:
            case MoveEntry(box):
                self._box = box
            case EnterPoints() | EnterAllAlike() | EraseEntry():
                self._write(self._entry_for(action))
            case _:
                super().handle(action)

    def _as_it_stands(self, filling: Filling) -> Html:
        text = _(
            "Now {points} in {box}, for a total of {total}.",
            points=written_text(filling.placement),
            box=box_name(filling.event.box),
            total=self._seen.state.cards[self._seat].total,
        )
        return h("p", text)

    def _elsewhere(self) -> Child:
        boxes = {other: box_name(other) for other in self._boxes}
        return [
            labelled(_("Box"), select(MoveEntry, boxes, self._box)),
            button(".pill.wide", EraseEntry(), icon("bin"), _("Erase this entry")),
        ]

    def _extra_yahtzees(self, box: int, but: Collection[str]) -> list[Html]:
        card = self._card
        rules = card.rules
        is_special = rules.extra_bonus or rules.joker != "never"
        if not (is_special and rules.is_extra(card.filled, (1,) * rules.dice)):
            return []
        choices = (
            (
                face,
                _("{name}: {text}", name=so_many(rules.dice, face), text=written_text(each)),
                each,
            )
            for face in FACES
            for each in card.placements((face,) * rules.dice)
            if each.box == box
        )
        return [
            self._choice(EnterAllAlike(face), label, placement)
            for face, label, placement in choices
            if label not in but
        ]

    def _choice(self, action: Action, label: str, placement: Placement) -> Html:
        """In a correction it says what the total would be, or that it is what stands there."""
        if not self._filling:
            return points_button(action, label, placement)
        is_written = placement == self._filling.placement
        effect = _("now") if is_written else self._effect(self._entry_for(action))
        said: Child = [label, " ", h("small", effect)]
        return points_button(action, said, placement, is_written)

    def _effect(self, entry: Entry | None) -> str:
        try:
            total = self._changed(self._seen, entry).state.cards[self._seat].total
        except IllegalError:
            return _("not yet")
        return _("total {total}", total=total)

    def _entry_for(self, action: Action) -> Entry | None:
        lane = self._seen.record.players[self._seat].lane
        match action:
            case EnterPoints(points):
                return Entry(self._box, points=points, lane=lane)
            case EnterAllAlike(face):
                return Entry(self._box, (face,) * self._card.rules.dice, lane=lane)
        return None

    def _changed(self, game: Game, entry: Entry | None) -> Game:
        if self._corrects is not None:
            return game.correct(self._corrects, entry)
        return game.enter(entry) if entry else game

    def _write(self, entry: Entry | None) -> None:
        """A correction that is refused leaves the screen open, with the reason."""
        session, seen = self.ctx.session, self._seen
        session.follow_other_tab()
        if (session.game.id, session.game.journal) != (seen.id, seen.journal):
            self.ctx.router.close()
            raise RefusedError("entry-outdated")
        written = self._filling
        if not (entry and written and written.before.placement(entry) == written.placement):
            session.act(lambda game: self._changed(game, entry))
        self.ctx.router.close()
