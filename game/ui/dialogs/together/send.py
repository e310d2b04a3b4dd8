"""Sending a race's link: an invitation, or the scores so far."""

from game.formats.race_links import RaceLink, write_race_link
from game.model.modes import Caveat
from game.model.names import clean_name
from game.session.racing.sending import link_for, signed
from game.session.session import Session
from game.storage.figures.races import all_races
from game.storage.store import GameStore, Listing
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import DialogName, PlayRace
from game.ui.dialogs.home_screen import link_to_the_app
from game.ui.dialogs.listing import ListingDialog
from game.ui.dialogs.outlet import Outlet
from game.ui.platform import Sharing
from game.ui.shell.routing.dialog import send_from
from game.ui.shell.tasks import Tasks
from game.ui.text.races import chat_sentence
from game.ui.text.words import N_, _
from game.ui.widgets.forms import labelled, name_field
from game.ui.widgets.markup import Child, button, h

_TOLD = {
    Caveat.HELPED: N_("Your friend is told that you had help."),
    Caveat.KNOWN_DICE: N_("Your friend is told that you had seen some of these dice."),
}


class SignLink(Typed):
    pass


class SendDialog(ListingDialog):
    """It is `about` a race's key. A score goes to the share sheet at once, if it has a name."""

    name = DialogName.SEND

    def __init__(
        self, *, session: Session, games: GameStore, outlet: Outlet, sharing: Sharing, tasks: Tasks
    ) -> None:
        super().__init__(games, tasks)
        self._session = session
        self._outlet = outlet
        self._sharing = sharing
        self._link: RaceLink = []
        self._typed = ""

    def opened(self) -> None:
        self._link, self._typed = [], ""
        super().opened()

    async def read(self) -> None:
        listing = await self.games.listing()
        races = all_races(listing)
        race = races.get(self.about)
        if race and race.dice and race.own in race.cards:
            self._link = await link_for(race, races, self.games)
        self.listing = listing
        if self._link and self._link[0].name and not self._is_invitation:
            self.tasks.spawn(send_from(self, self._sharing, self._message()))

    def closing(self) -> None:
        self._keep_name()

    def handing_over(self) -> None:
        self._keep_name()

    def title(self) -> str:
        return _("Invite your friends") if self._is_invitation else _("Send your score")

    def listed(self, _listing: Listing) -> Child:
        if not self._link:
            return h("p.empty", _("That game is no longer stored."))
        own, outlet, message = self._link[0], self._outlet, self._message()
        field = name_field(SignLink(""), self._typed)
        preview = h("p.message", message.splitlines()[0])
        return [
            not own.name and labelled(_("Your name"), field, _("So that they know who it is.")),
            outlet.invitation(message)
            if self._is_invitation
            else outlet.offer("race", _("Your message"), _about(self._link), message, preview),
            own.caveat and h("p.note", _(_TOLD[own.caveat])),
            outlet.how_to_open(),
            not own.name and link_to_the_app(outlet, message.partition("#")[2]),
        ]

    def footer(self) -> Child:
        play = button(".pill.strong.wide", PlayRace(self.about), _("Play"), id="start")
        return play if self._is_invitation else None

    def handle(self, action: Action) -> None:
        if isinstance(action, SignLink):
            self._typed = action.text
        else:
            super().handle(action)

    @property
    def _is_invitation(self) -> bool:
        return bool(self._link) and self._link[0].total is None

    def _message(self) -> str:
        link = signed(self._link, self._link[0].name or clean_name(self._typed))
        return f"{chat_sentence(link)}\n{self._outlet.link('race=' + write_race_link(link))}"

    def _keep_name(self) -> None:
        roster, name = self.games.people.read(), clean_name(self._typed)
        if name and self._link and (own := roster.find(self._link[0].person)):
            self._session.change_people(roster.renamed(own, name))


def _about(link: RaceLink) -> str:
    if any(card.total is not None for card in link[1:] if card.race == link[0].race):
        return _("The link shows everyone's scores. Anyone else can play the same dice.")
    return _("They race you on the same dice. Several friends can answer it.")
