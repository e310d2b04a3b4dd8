"""Everyone who plays here: their names and faces, and how they do against each other."""

from game.features.people import person as page
from game.model.names import clean_name, spellings
from game.model.origins import is_own
from game.model.people import Person, Roster
from game.storage.batches import in_batches
from game.storage.catalogue import Listing
from game.storage.stats.statistics import Tally
from game.storage.stats.together import head_to_head
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.screen_parts.listing import ListingScreen
from game.ui.screen_parts.same_person import same_person_question
from game.ui.text.people import person_name
from game.ui.text.words import _
from game.ui.widgets.badges import person_badge, proper_name
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h

_AT_A_TIME = 30


class ShowMorePeople(Action):
    pass


class PeopleScreen(ListingScreen):
    """The People screen: a list, or in its place one person's page."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._shown = self._to_merge = ""
        self._typed: str | None = None
        self._is_unused = False
        self._listed = _AT_A_TIME
        self._records: dict[Person, Tally] = {}

    def opened(self) -> None:
        self._shown, self._typed = "", None
        super().opened()

    async def read(self) -> None:
        async for people in in_batches(self.roster.people, _AT_A_TIME):
            for person in people:
                spellings(person.name)  # Telling names apart needs these, and they are slow.
        await super().read()

    def closing(self) -> None:
        self._rename()

    def title(self) -> str:
        person = self._person
        return person_name(person, self.roster) if person else super().title()

    def body_with(self, _listing: Listing) -> Child:
        roster, session = self.roster, self.ctx.session
        if person := self._person:
            name = person.name if self._typed is None else self._typed
            is_unused = self._is_unused and not self._is_on_the_board(person)
            return page.person_page(
                person, roster, name, self._records, is_unused=is_unused, to_merge=self._to_merge
            )
        people = sorted(roster.people, key=lambda each: not self._is_on_the_board(each))
        seats = [icon("people"), _("Who is playing this game")]
        return [
            same_person_question(roster),
            is_own(session.game.origin)
            and button(".pill.wide", OpenScreen(ScreenName.SEATS), seats),
            h("div.ways", (self._row(each, roster) for each in people[: self._listed])),
            len(people) > self._listed and button(".pill.wide", ShowMorePeople(), _("Show more")),
            h("p.note", _("People are added when you type their name for a game.")),
        ]

    def footer(self) -> Child:
        return self._person and button(".pill.strong.wide", page.ShowPerson(""), _("Done"))

    def handle(self, action: Action) -> None:
        if isinstance(action, page.TypeName):
            self._typed = action.text
            return
        self._rename()
        self._to_merge = ""
        match action:
            case page.ShowPerson(person_id):
                self._shown, self._records, self._is_unused = person_id, {}, False
            case ShowMorePeople():
                self._listed += _AT_A_TIME
            case _:
                self._edit_person(action)
        self.ctx.tasks.spawn(self._work_out())

    def _edit_person(self, action: Action) -> None:
        roster, person = self.roster, self._person
        match action:
            case page.ChooseFace(colour) if person:
                self._change(roster.changed(person.id, colour=colour))
            case page.BeMe() if person:
                self._change(roster.with_me(person))
                self.confirmation = _(
                    "You now play as {name}.", name=person_name(self.roster.me, self.roster)
                )
            case page.ConsiderMerging(other_id):
                self._to_merge = other_id
            case page.MergeWith(other_id) if person:
                if other := roster.find(other_id):
                    self._change(roster.merged(other, person))
                    self.confirmation = _("Merged. They can be separated again.")
            case page.Separate(part_id):
                self._change(roster.separated(part_id))
            case page.Forget() if person:
                self._change(roster.without(person))
            case _:
                super().handle(action)

    @property
    def _person(self) -> Person | None:
        return self.roster.find(self._shown)

    def _is_on_the_board(self, person: Person) -> bool:
        players = self.game.record.players
        return any(self.roster.find(player.person) == person for player in players)

    def _rename(self) -> None:
        name, self._typed = clean_name(self._typed or ""), None
        if name and (person := self._person) and name != person.name:
            self._change(self.roster.renamed(person, name))

    def _change(self, roster: Roster) -> None:
        self.ctx.session.change_people(roster)

    async def _work_out(self) -> None:
        """The records of the person who is shown, and whether they can be removed."""
        person, roster = self._person, self.roster
        if not (self.listing and person):
            return
        listing = self.listing._replace(roster=roster)
        races = await self.ctx.games.races(listing)
        records = await head_to_head(listing, races, person)
        ids = {seat.person for game in listing.games for seat in game.seats}
        is_used = person in map(roster.find, ids) or any(person in r.cards for r in races.values())
        if (person, roster) == (self._person, self.roster):
            self._records, self._is_unused = records, not is_used

    def _row(self, person: Person, roster: Roster) -> Html:
        name = person_name(person, roster)
        notes = [
            _("Me") if person == roster.me and person.name else "",
            _("In this game") if self._is_on_the_board(person) else "",
        ]
        about = h(
            "span", h("b", proper_name(name)), " ", h("small", " · ".join(filter(None, notes)))
        )
        return button(".way", page.ShowPerson(person.id), person_badge(person), about, icon("next"))
