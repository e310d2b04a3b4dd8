"""One race: its table, how two of its games differ, and the way to put a result right."""

from game.engine.record import Record
from game.features.friends.comparison import comparison
from game.features.friends.links import NextRace, PlayRace, Races
from game.features.friends.table import score_table
from game.features.friends.words import race_headline, series_after
from game.formats.moves import game_on
from game.model.names import clean_name
from game.model.people import Person, Roster
from game.model.races import RaceCard
from game.session.racing.cards import counting_cards, one_to_beat
from game.session.racing.playing import waiting_race
from game.storage.catalogue import Listing
from game.storage.stats.races import Race, card_in_doubt
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import OpenScreenAbout
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.screen_parts.listing import ListingScreen
from game.ui.screen_parts.same_person import same_person_question
from game.ui.screen_parts.seats import people_to_pick
from game.ui.text.people import person_name
from game.ui.text.words import _, number
from game.ui.widgets.forms import labelled, name_field, select
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


class CompareWith(Action):
    person: str


class ChangeResult(Action):
    """Show what can be done about the card with this id; or without one, the table again."""

    card: str


class GiveResult(Action):
    """Give the chosen result to this person; or to nobody, which deletes it."""

    person: str


class TypeOwner(Typed):
    pass


class GiveToNewPerson(Action):
    pass


class NotMe(Action):
    """Take back a "That was me"."""

    person: str


class KeepClaim(Action):
    """Stand by a "That was me", and take back the card with this id."""

    card: str


class BringBack(Action):
    card: str


class RaceScreen(ListingScreen):
    """One race's table of scores, or in its place one result that is being changed.

    `about` has the race's key, and perhaps the key of the next race.
    """

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._races: dict[str, Race] = {}
        self._cards: dict[Person, RaceCard] = {}
        self._compared: tuple[Person, Record] | None = None
        self._chosen = self._typed = self._key = self._leads_to = ""

    def opened(self) -> None:
        self._races, self._compared, self._chosen, self.scroll = {}, None, "", 0
        self._key, _space, self._leads_to = self.about.partition(" ")
        super().opened()

    async def read(self) -> None:
        listing = await self.ctx.games.listing()
        races = await self.ctx.games.races(listing)
        cards = await counting_cards(races[self._key], self.ctx.games) if self._key in races else {}
        self.listing, self._races, self._cards = listing, races, cards
        self._compare(self._race and one_to_beat(self._race, cards))

    def title(self) -> str:
        if self._result:
            return _("Change a result")
        race = self._race
        return race_headline(race, self.roster) if race else _("Friends")

    def body_with(self, listing: Listing) -> Child:
        race, roster = self._race, listing.roster
        if not race:
            return h("p.empty", _("That game is no longer stored."))
        if result := self._result:
            return self._changing(*result, race, roster)
        if card_in_doubt(race, roster):
            return [_disputed(race, roster), score_table(race._replace(own=Person("")), roster)]
        series = series_after(race, self._races, roster)
        deleted = {card.id: card for card in reversed(race.deleted)}.values()
        return [
            score_table(race, roster, self._change_button),
            series and h("p.centred", h("b", series)),
            self._leads_to and h("p.centred", _("You are invited to the next game.")),
            any(len(race.tries(each)) > 1 for each in race.cards)
            and h("p.note", _("If one of those two games is someone else's, tap its pencil.")),
            _disputed(race, roster),
            [
                button(
                    ".pill.wide",
                    NotMe(each.id),
                    _("I am not {name}", name=each.name or _("Friend")),
                )
                for each in roster.claimed()
                if any(card.person == each.id for card in race.cards.get(roster.me, ()))
            ],
            same_person_question(roster, race.cards),
            bool(deleted)
            and h("details", h("summary", _("Deleted")), h("ul.games", map(_deleted, deleted))),
            self._comparison(race, roster),
        ]

    def footer(self) -> Child:
        race = self._race
        if self._result:
            return button(".pill.wide", ChangeResult(""), _("Back"))
        if not (race and race.dice):
            return None
        if card := card_in_doubt(race, self.roster):
            return _who_am_i(card, self.roster)
        if race.own not in race.cards:
            return button(".pill.strong.wide", PlayRace(race.key), _("Play"))
        send = OpenScreenAbout(ScreenName.SEND, race.key)
        if race.is_own_turn:
            choices = [(send, _("Send the link")), (PlayRace(race.key), _("Play"))]
        elif len(race.totals) == 1:
            choices = [(NextRace(race.key, ""), _("Next game")), (send, _("Send your score"))]
        else:
            choices = [(send, _("Send the scores")), (NextRace(race.key, ""), _("Next game"))]
            waiting = waiting_race(self._races, race.own, race.friends)
            if onward := self._leads_to or (waiting and waiting.key):
                choices[1] = PlayRace(onward), _("Play the next game")
        return h("div.choices", button(".pill", *choices[0]), button(".pill.strong", *choices[1]))

    def handle(self, action: Action) -> None:
        match action:
            case CompareWith(person_id):
                self._compare(self.roster.find(person_id))
            case ChangeResult(card_id):
                self._chosen, self._typed = card_id, ""
            case GiveResult(person_id):
                self.ctx.tasks.spawn(self._give(self._copies_of_result, person_id))
            case TypeOwner(text):
                self._typed = text
            case GiveToNewPerson():
                if name := clean_name(self._typed):
                    roster, person = self.roster.finding_or_adding(name)
                    self.ctx.games.people.change(roster)
                    self.ctx.tasks.spawn(self._give(self._copies_of_result, person.id))
            case NotMe(person_id):
                self.ctx.tasks.spawn(self._disown(self.roster.entries[person_id]))
            case KeepClaim(card_id):
                cards = [c for c in (self._race.all_cards if self._race else ()) if c.id == card_id]
                self.ctx.tasks.spawn(self._give(cards, cards[0].person))
            case BringBack(card_id):
                cards = [c for c in (self._race.deleted if self._race else ()) if c.id == card_id]
                self.ctx.tasks.spawn(self._give(cards, card_id.split("/")[1]))
            case _:
                super().handle(action)

    @property
    def _race(self) -> Race | None:
        return self._races.get(self._key)

    @property
    def _result(self) -> tuple[Person, RaceCard] | None:
        """The result that is being changed, and who has it."""
        owned = self._race.cards.items() if self._race else ()
        return next(((p, c) for p, cards in owned for c in cards if c.id == self._chosen), None)

    @property
    def _copies_of_result(self) -> list[RaceCard]:
        """With them goes any note that their player has yet to play."""
        if not (self._race and self._result):
            return []
        person, card = self._result
        cards = self._race.cards[person]
        return [c for c in cards if c.total == card.total or (c.total is None and not c.game_id)]

    async def _give(self, cards: list[RaceCard], person_id: str) -> None:
        await self.ctx.part(Races).give(cards, person_id)
        await self.refresh()
        self._chosen, self.confirmation = "", _("Changed.") if person_id else _("Deleted.")

    async def _disown(self, person: Person) -> None:
        await self.ctx.part(Races).disown(person)
        self._leads_to = ""
        await self.refresh()

    def _compare(self, friend: Person | None) -> None:
        own = self._race and self._cards.get(self._race.own)
        self._compared = None
        if own and own.moves and friend in self._cards:
            self._compared = friend, game_on(own).beside(game_on(self._cards[friend]))

    def _comparison(self, race: Race, roster: Roster) -> Child:
        if not self._compared:
            return None
        friend, both = self._compared
        others = {p.id: person_name(p, roster) for p in race.friends if self._cards[p].moves}
        choice = labelled(_("Compare with"), select(CompareWith, others, friend.id))
        names = person_name(race.own, roster), others[friend.id]
        return [len(others) > 1 and choice, comparison(both, names)]

    def _change_button(self, person: Person, card: RaceCard) -> Html:
        label = _("Change the result of {name}", name=person_name(person, self.roster))
        return button(".plain-icon", ChangeResult(card.id), icon("pencil"), aria_label=label)

    def _changing(self, owner: Person, card: RaceCard, race: Race, roster: Roster) -> Child:
        name = person_name(owner, roster)
        is_own_game = any(each.played_here for each in self._copies_of_result)
        field = name_field(TypeOwner(""), self._typed, GiveToNewPerson(), aria_label=_("Name"))
        delete = [
            button(".pill.wide.danger", GiveResult(""), _("Delete")),
            is_own_game and h("p.note.centred", _("This deletes the game from History too.")),
        ]
        if card.total is None:
            return [h("p.lead", _("{name} has not played yet.", name=name)), delete]
        return [
            h("p.lead", _("Who scored {points}?", points=number(card.total))),
            people_to_pick(roster, lambda p: GiveResult(p.id), [owner], also=[*race.cards]),
            h("h3", _("Someone else")),
            h("div.row", field, button(".pill", GiveToNewPerson(), _("Give it to them"))),
            delete,
        ]


def _who_am_i(card: RaceCard, roster: Roster) -> Html:
    answers = {card.person: KeepClaim(card.id), roster.owner_of(card): NotMe(card.person)}
    buttons = (
        button(".pill", action, _("I am {name}", name=roster.entries[person].name or _("Friend")))
        for person, action in answers.items()
    )
    return h("div.choices", buttons)


def _disputed(race: Race, roster: Roster) -> Child:
    """A note, if a link says that someone else played a game that was played here."""
    for card in race.all_cards:
        other = card.played_here and roster.find(roster.player_by_link(card))
        if other and other != roster.find(card.person):
            name = person_name(other, roster)
            return h("p.warning", _("A friend says that {name} played your game.", name=name))
    return None


def _deleted(card: RaceCard) -> Html:
    about = h("span.about", f"{card.name or _('Friend')} {number(card.total or 0)}")
    return h("li", about, button(".pill", BringBack(card.id), _("Bring back")))
