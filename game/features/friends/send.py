"""Sending a race's link: an invitation, or the scores so far."""

from game.features.friends.links import PlayRace, Races
from game.formats.race_links import RaceLink, write_race_link
from game.model.marks import Caveat
from game.model.names import clean_name
from game.session.racing.sending import link_for, signed
from game.storage.catalogue import Listing
from game.ui.actions.codec import Action, Typed
from game.ui.context import Context
from game.ui.screen_parts.home_screen import link_to_the_app
from game.ui.screen_parts.listing import ListingScreen
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.screen_parts.sharing import send_unasked
from game.ui.text.invitations import chat_sentence
from game.ui.text.words import N_, _
from game.ui.widgets.forms import labelled, name_field
from game.ui.widgets.markup import Child, button, h

_TOLD = {
    Caveat.HELPED: N_("Your friend is told that you had help."),
    Caveat.KNOWN_DICE: N_("Your friend is told that you had seen some of these dice."),
}


class SignLink(Typed):
    pass


class SendScreen(ListingScreen):
    """The screen that sends the link of the race whose key is in `about`.

    A score goes to the share sheet at once, if its player has a name.
    """

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._link: RaceLink = []
        self._typed = ""

    def opened(self) -> None:
        self._link, self._typed = [], ""
        super().opened()

    async def read(self) -> None:
        listing = await self.ctx.games.listing()
        races = await self.ctx.games.races(listing)
        if self.ctx.router.screen is self and self.ctx.part(Races).ask_who(races):
            return
        race = races.get(self.about)
        if race and race.dice and race.own in race.cards:
            self._link = await link_for(race, races, self.ctx.games)
        self.listing = listing
        if self._link and self._link[0].name and not self._is_invitation:
            self.ctx.tasks.spawn(send_unasked(self, self._message()))

    def closing(self) -> None:
        self._keep_name()

    def before_sharing(self) -> None:
        self._keep_name()

    def title(self) -> str:
        return _("Invite your friends") if self._is_invitation else _("Send your score")

    def body_with(self, _listing: Listing) -> Child:
        if not self._link:
            return h("p.empty", _("That game is no longer stored."))
        own, links, message = self._link[0], ShareLinks(self.ctx), self._message()
        field = name_field(SignLink(""), self._typed)
        preview = h("p.message", message.splitlines()[0])
        return [
            not own.name and labelled(_("Your name"), field, _("So that they know who it is.")),
            links.invitation(message)
            if self._is_invitation
            else links.offer("race", _("Your message"), _about(self._link), message, preview),
            own.caveat and h("p.note", _(_TOLD[own.caveat])),
            links.how_to_open(),
            not own.name and link_to_the_app(links, message.partition("#")[2]),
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
        return (
            f"{chat_sentence(link)}\n{ShareLinks(self.ctx).link('race=' + write_race_link(link))}"
        )

    def _keep_name(self) -> None:
        roster, name = self.roster, clean_name(self._typed)
        if name and self._link and (own := roster.find(self._link[0].person)):
            self.ctx.session.change_people(roster.renamed(own, name))


def _about(link: RaceLink) -> str:
    if any(card.total is not None for card in link[1:] if card.race == link[0].race):
        return _("The link shows everyone's scores. Anyone else can play the same dice.")
    return _("They race you on the same dice. Several friends can answer it.")
