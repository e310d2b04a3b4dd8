"""The form that says who sits where: people are picked with a tap, and new ones by their name."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from game.engine.record import HUMAN, Player
from game.engine.rules import Rules
from game.engine.state import MAX_PLAYERS, MAX_SEATS
from game.model.names import clean_name
from game.model.people import Person, Roster
from game.model.players import KINDS
from game.storage.people import PeopleStore
from game.strategy.evaluators import evaluator
from game.ui.actions.codec import Action, Typed
from game.ui.part import Part
from game.ui.text.names import level_name, numbered
from game.ui.text.people import person_name
from game.ui.text.rivals import rival_name
from game.ui.text.words import _, pgettext
from game.ui.widgets.badges import person_badge, proper_name
from game.ui.widgets.faces import face
from game.ui.widgets.forms import name_field, select
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h

if TYPE_CHECKING:
    from game.ui.context import Context

_MOST_OFFERED = 12  # Anyone else is found by typing their name.


class SeatAction(Action):
    """Handled by `Seats`."""


class NameSeat(Typed, SeatAction):
    seat: int


class NextName(SeatAction):
    """Go on from this seat's name."""

    seat: int


class FillSeat(SeatAction):
    seat: int
    kind: str


class SeatPerson(SeatAction):
    """Give a person a seat, or take theirs away. With no person, give one to someone new."""

    person: str
    seated: bool


class AddSeat(SeatAction):
    repeatable = True


class RemoveSeat(SeatAction):
    """Take away one of this many seats."""

    seat: int
    of: int


class MoveUp(SeatAction):
    lane: int
    seat: int


def people_to_pick(
    roster: Roster,
    pick: Callable[[Person], Action | None],
    picked: list[Person],
    *more: Child,
    also: Sequence[Person] = (),
) -> Html:
    """A button for each person: me, the newest, and whoever is `picked` or `also` wanted."""
    me, *others = roster.people
    newest = sorted(others, key=lambda each: not each.from_link)[-_MOST_OFFERED:]
    offered = dict.fromkeys([me, *(each for each in others if each in newest), *also, *picked])
    names = {person: person_name(person, roster) for person in offered}
    buttons = (
        button(
            ".pill", pick(each), person_badge(each), proper_name(name), aria_pressed=each in picked
        )
        for each, name in names.items()
    )
    return h("div.people", buttons, more, role="group", aria_label=pgettext("list", "People"))


def with_people(players: list[Player], people: PeopleStore) -> tuple[Player, ...]:
    """The players with a person for each name that was typed: a known one, or else a new one."""
    roster, seated = people.read(), list[Player]()
    for player in players:
        person, name = roster.find(player.person), clean_name(player.name)
        others = [roster.find(each.person) for each in (*players, *seated) if each is not player]
        if player.computer or not (person or name):
            seated.append(_guest(player))
            continue
        if not person:
            roster, person = roster.finding_or_adding(name, but=others)
        elif name and not person.name:
            roster = roster.renamed(person, name, but=others)
        # A seat keeps its own id, so that a merge can be undone.
        now = roster.find(person.id) or person
        seated.append(now.seated(player.kind, player.lane)._replace(person=player.person or now.id))
    people.change(roster)
    return tuple(seated)


def _guest(player: Player) -> Player:
    return Player(player.kind, lane=player.lane)


class Seats(Part):
    """The form for who sits where. A seat with no `person` has only a name that is being typed."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self.players: list[Player] = []
        self.can_rearrange = True
        self.allows_computers = False
        """If not, it is the score pad's form, which has more seats."""
        self.are_taken = False
        """The game has begun, so it takes two taps to give a seat away: one on each person."""
        self._tapped: Person | None = None
        self.staying: set[int] = set()
        """The lanes of the seats that cannot be taken away."""

    def begin_with(self, players: tuple[Player, ...]) -> None:
        """Start from these, as they are known now."""
        roster, self.players, self._tapped = self.roster, [], None
        for player in players:
            person = roster.find(player.person) or roster.typed_as(player.name)
            if not person or (person in self._seated(roster) and not self.are_taken):
                self.players.append(player._replace(person=""))
            else:
                own_id = roster.id_of(player.person) or person.id
                self.players.append(player._replace(name=person.name, person=own_id))

    def with_people(self) -> tuple[Player, ...]:
        """The players, each with their person. New people are stored."""
        return with_people(self.players, self.ctx.games.people)

    def handle(self, action: SeatAction) -> None:
        """Do what a control of the form asks for."""
        players = self.players
        match action:
            case NameSeat(text=name, seat=seat):
                players[seat] = players[seat]._replace(name=name)
            case NextName(seat):
                later = (f"#name-{other}" for other in range(seat + 1, MAX_SEATS))
                self.ctx.platform.focus.move_to(*later, "#start", scrolling=True)
            case FillSeat(seat, kind):
                players[seat] = players[seat]._replace(kind=kind)
            case SeatPerson(person_id, seated):
                self._pick(self.roster.find(person_id), seated=seated)
            case AddSeat():
                self._add(Player())
            case RemoveSeat(seat):
                del players[seat]
            case MoveUp(seat=seat):
                players[seat - 1], players[seat] = players[seat], players[seat - 1]

    def form(self, rules: Rules) -> Child:
        """The people to pick from, a row for each seat, and a button for one more."""
        roster = self.roster
        seated = self._seated(roster)

        def pick(person: Person) -> Action | None:
            has_room = self._free_seat() is not None or self._can_add or self.are_taken
            return (
                SeatPerson(person.id, person not in seated)
                if has_room or person in seated
                else None
            )

        picked = ([self._tapped] if self._tapped else []) if self.are_taken else seated
        someone = self._tapped in seated and button(
            ".pill", SeatPerson("", seated=True), icon("plus"), _("Someone else")
        )
        add = button(".pill", AddSeat(), icon("plus"), _("Add a player"), enabled=self._can_add)
        return [
            any(each.name for each in roster.people)
            and people_to_pick(roster, pick, picked, someone, also=seated),
            h("ol.seats", (self._row(seat, roster, rules) for seat in range(len(self.players)))),
            self.can_rearrange and add,
        ]

    @property
    def _can_add(self) -> bool:
        most = MAX_PLAYERS if self.allows_computers else MAX_SEATS
        return self.can_rearrange and len(self.players) < most

    def _seated(self, roster: Roster) -> list[Person]:
        found = (roster.find(player.person) for player in self.players if not player.computer)
        return [person for person in found if person]

    def _free_seat(self) -> int | None:
        """The first that is blank; or a lone person's, where there can be no other."""
        people = [seat for seat, player in enumerate(self.players) if player.human]
        blank = [at for at in people if not (self.players[at].person or self.players[at].name)]
        return next(iter(people if len(people) == 1 and not self.can_rearrange else blank), None)

    def _pick(self, person: Person | None, *, seated: bool) -> None:
        first, self._tapped = self._tapped, None
        has_room = self._free_seat() is not None or self._can_add
        if first:
            self._exchange(first, person)
        elif person and seated and has_room:
            self._seat(person)
        elif self.are_taken:
            self._tapped = person
        elif person:
            self._exchange(person, None)

    def _seat(self, person: Person) -> None:
        if (seat := self._free_seat()) is None:
            self._add(person.seated())
        else:
            self.players[seat] = person.seated(HUMAN, self.players[seat].lane)

    def _exchange(self, first: Person, second: Person | None) -> None:
        """Each takes the other's seat, if the other has one. Nobody's leaves it blank."""
        roster, takers = self.roster, {first: second, second: first}
        for seat, player in enumerate(self.players):
            if not player.computer and (person := roster.find(player.person)) and person in takers:
                taker = takers[person]
                self.players[seat] = (
                    taker.seated(player.kind, player.lane) if taker else _guest(player)
                )

    def _add(self, player: Player) -> None:
        if self._can_add:
            lanes = {each.lane for each in self.players}
            lane = next(lane for lane in count() if lane not in lanes)
            self.players.append(player._replace(lane=lane))

    def _row(self, seat: int, roster: Roster, rules: Rules) -> Html:
        player, seats = self.players[seat], len(self.players)
        person, who = roster.find(player.person), numbered(seat + 1)
        if player.computer:
            name = h("span.level", face(player.kind), proper_name(rival_name(player.kind)))
        elif person and (person.name or not player.human):
            who = person_name(person, roster)
            name = h("span.level", person_badge(person), h("b", proper_name(who)))
        else:
            name = name_field(
                NameSeat("", seat),
                player.name,
                NextName(seat),
                id=f"name-{seat}",
                placeholder=_("Your name") if person else who,
                enterkeyhint="next",
                aria_label=_("Name of {player}", player=who),
            )
        offered = (HUMAN, *evaluator(rules).levels, player.kind)
        kinds = {kind: level_name(kind, rules) for kind in KINDS if kind in offered}
        label = numbered(seat + 1)
        move = MoveUp(player.lane, seat) if seat else None
        remove = RemoveSeat(seat, seats) if seats > 1 and player.lane not in self.staying else None
        return h(
            "li",
            name,
            self.allows_computers
            and select(partial(FillSeat, seat), kinds, player.kind, aria_label=label),
            self.can_rearrange
            and not self.allows_computers
            and button(
                ".plain-icon.up", move, icon("back"), aria_label=_("Move {player} up", player=who)
            ),
            self.can_rearrange
            and button(
                ".plain-icon", remove, icon("close"), aria_label=_("Remove {player}", player=who)
            ),
        )
