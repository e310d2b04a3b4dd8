"""Sharing the game on the board, and opening a link that someone sent."""

from binascii import b2a_base64
from collections.abc import Awaitable
from contextlib import suppress

from game.engine.record import Record
from game.features.share.result_image import result_drawing
from game.formats.links import can_challenge, write_code
from game.formats.moves import card_of
from game.formats.race_links import RaceLink, write_race_link
from game.model.names import clean_name
from game.model.origins import Replay, can_be_reviewed, is_race
from game.model.races import RaceDice
from game.session.racing.sending import link_for, signed
from game.storage.backends import StorageError
from game.storage.stats.races import guest_id, race_in_doubt
from game.ui.actions.codec import Action, Typed
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.routing.screen import Screen
from game.ui.scenes.game_scene import GameScene
from game.ui.screen_parts.link_field import FollowLink, LinkField, PasteLink
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.text.invitations import chat_sentence
from game.ui.text.names import player_names
from game.ui.text.outcome import detail, headline
from game.ui.text.ranking import caveats_line
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, name_field, select, waiting
from game.ui.widgets.markup import NOTHING, Child, button, h, join


class ChooseSender(Action):
    seat: int


class Sign(Typed):
    """The sender's name, as it is to stand in the link."""


_IMAGE_FILE = "yahtzee-result.png"


class SavePicture(Action):
    pass


class SendPicture(Action):
    pass


class ShareScreen(Screen):
    """The Share screen. Its links carry names, so the sender sees and chooses their own."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._challenge: RaceLink = []
        self._link_field = LinkField(ctx)
        self._game, self._state = self.game, ctx.router.position()
        # The image is made beforehand, as a share sheet opens only in the moment of a tap.
        self._png, self._is_made = b"", False
        self._image = self._post = NOTHING
        self._seat = self._people[0]
        self._signatures: dict[int, str] = {}

    def opened(self) -> None:
        other_game = self._game.id != self.game.id
        self._game, self._state = self.game, self.ctx.router.position()
        if other_game:
            self._seat, self._signatures, self.scroll = self._people[0], {}, 0
        self._png, self._post, self._is_made = b"", NOTHING, False
        self._challenge = []
        self.load()

    @property
    def is_loaded(self) -> bool:
        return self._is_made or not self._game.state.over

    def load(self) -> None:
        if self._game.state.over:
            self.ctx.tasks.spawn(self._make())

    def body(self) -> Child:
        if not self.is_loaded:
            return waiting()
        game, links = self._game, ShareLinks(self.ctx)
        later = h("p", _("When the game is over, you can challenge a friend to the same dice."))
        return [
            bool(self._state.dice)
            and not (game.day or self._state.rules.based_on)
            and links.position_offer(self._state),
            self._finished_game() if game.state.over else later,
            links.how_to_open(),
            self._link_field.form(),
        ]

    def handle(self, action: Action) -> None:
        match action:
            case ChooseSender(seat):
                self._seat = seat
                self.ctx.tasks.spawn(self._make_challenge())
            case Sign(name):
                self._signatures[self._seat] = name
            case SavePicture():
                self.ctx.platform.sharing.download(_IMAGE_FILE, self._png, "image/png")
                self.confirmation = _("Saved.")
            case SendPicture():
                sending = self.ctx.platform.sharing.send_picture(_IMAGE_FILE, self._png)
                self.ctx.tasks.spawn(self._report(sending))
            case PasteLink() | FollowLink():
                self._link_field.handle(action)
            case _:
                super().handle(action)

    @property
    def _people(self) -> list[int]:
        players = self._game.record.players
        return [seat for seat, player in enumerate(players) if player.human] or [0]

    @property
    def _signature(self) -> str:
        return self._signatures.get(self._seat, self._game.record.players[self._seat].name)

    async def _make(self) -> None:
        await self._make_challenge()
        game, scene, platform = self._game, self.ctx.router.game_scene, self.ctx.platform
        try:
            self._png = await platform.sharing.render(result_drawing(game, platform.site.home))
            address = "data:image/png;base64," + b2a_base64(self._png, newline=False).decode()
            self._image = h("img.picture", src=address, alt=f"{headline(game)} {detail(game)}")
            if isinstance(scene, GameScene) and scene.ending:
                self._post = join(await scene.ending.post())
        finally:
            self._is_made = True  # What could be made is offered.

    def _picture(self) -> Child:
        can_send = self.ctx.platform.sharing.can_send_pictures
        save = ".pill" if can_send else ".pill.strong"
        choices = h(
            "div.choices",
            self.ctx.allowed.downloads and button(save, SavePicture(), _("Save the picture")),
            can_send and button(".pill.strong", SendPicture(), _("Send the picture")),
        )
        return bool(self._png) and h("section.offer", h("h3", _("Picture")), self._image, choices)

    async def _make_challenge(self) -> None:
        """The sender's card; and if friends have played its dice, theirs too."""
        game, seat, link = self._game, self._seat, []
        player = game.record.players[seat]
        if not isinstance(game.origin, Replay) and player.human and can_challenge(game.record):
            person = player.person or guest_id(game.id, player.lane)
            link = [card_of(game.record.alone(seat), person, game.shown_caveats[seat])]
            with suppress(StorageError):  # The sender's own card is enough to be challenged.
                races = await self.ctx.games.races(await self.ctx.games.listing())
                if self.ctx.router.screen is self and (key := race_in_doubt(races, self.roster)):
                    self.ctx.router.show(ScreenName.RACE, about=key)  # It asks who they are.
                race = races.get(RaceDice.of(game.record, seat).key)
                if race and race.own == self.roster.find(person):
                    link = await link_for(race, races, self.ctx.games)
        if (game, seat) == (self._game, self._seat):
            self._challenge = link

    async def _report(self, sending: Awaitable[bool]) -> None:
        if not await sending:
            self.confirmation = _("It could not be sent from here. Save the picture instead.")

    def _finished_game(self) -> Child:
        """What spoils nothing comes first; but in a race the score is being waited for."""
        if self._game.day:
            spoilers = h("summary", _("Links that give today's dice away"))
            return [self._post, self._picture(), h("details", spoilers, self._links())]
        if is_race(self._game.origin):
            return [self._links(), self._picture()]
        return [self._picture(), self._links()]

    def _links(self) -> Child:
        game, links, record = self._game, ShareLinks(self.ctx), self._signed()
        caveats, noted = game.shown_caveats, caveats_line(game)
        names = player_names(game.record.players, game.origin)
        senders = {seat: names[seat] for seat in self._people}
        name = name_field(Sign(""), self._signature, placeholder=_("Optional"))
        replay = links.link("replay=" + write_code(game._replace(record=record).shown, caveats))
        offers = []
        if self._challenge:
            cards = signed(self._challenge, clean_name(self._signature))
            about = _("They race you on the same dice. Several friends can answer it.")
            text = f"{chat_sentence(cards)}\n{links.link('race=' + write_race_link(cards))}"
            offers.append(links.offer("challenge", _("Challenge a friend"), about, text))
        has_review = can_be_reviewed(game.origin, game.state.rules)
        about = _("Opens this game and its review.") if has_review else _("Opens this scorecard.")
        offers.append(links.offer("replay", _("Replay"), about, replay))
        return [
            len(senders) > 1 and labelled(_("Player"), select(ChooseSender, senders, self._seat)),
            labelled(_("Name in the link"), name),
            noted and h("p.note", _("The link also says: {caveats}", caveats=noted)),
            offers,
        ]

    def _signed(self) -> Record:
        players = list(self._game.record.players)
        players[self._seat] = players[self._seat]._replace(name=clean_name(self._signature))
        if is_race(self._game.origin) and len(players) > 1:  # What they are called here stays here.
            friends = self._game.friends_game
            players[1] = players[1]._replace(name=friends.players[0].name if friends else "")
        return self._game.record._replace(players=tuple(players))
