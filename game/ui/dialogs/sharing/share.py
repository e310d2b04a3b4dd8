"""Sharing the game on the board, and opening a link that someone sent."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from game.engine.record import Record
from game.engine.state import State
from game.formats.links import can_challenge, write_code
from game.formats.moves import card_of
from game.formats.race_links import RaceLink, write_race_link
from game.model.names import clean_name
from game.model.races import RaceDice
from game.session.racing.sending import link_for, signed
from game.session.session import Session
from game.storage.backends import StorageError
from game.storage.figures.races import all_races, guest_id
from game.storage.store import GameStore
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import DialogName
from game.ui.dialogs.outlet import Outlet
from game.ui.dialogs.pasting import FollowLink, PasteLink, Pasting
from game.ui.dialogs.sharing.keepsakes import Keepsakes, SavePicture, SendPicture
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.tasks import Tasks
from game.ui.text.names import player_names
from game.ui.text.races import chat_sentence
from game.ui.text.ranking import caveats_line
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, name_field, select, waiting
from game.ui.widgets.markup import Child, h


class ChooseSender(Action):
    seat: int


class Sign(Typed):
    """The sender's name, as it is to stand in the link."""


class ShareDialog(Dialog):
    """Offers the game's links. They carry names, so the sender sees and chooses their own."""

    name = DialogName.SHARE

    def __init__(
        self,
        session: Session,
        games: GameStore,
        position: Callable[[], State],
        follow: Callable[[str], Awaitable[bool]],
        outlet: Outlet,
        keepsakes: Keepsakes,
        tasks: Tasks,
    ) -> None:
        self._session = session
        self._games = games
        self._challenge: RaceLink = []
        self._position = position
        self._pasting = Pasting(follow, tasks)
        self._outlet = outlet
        self._keepsakes = keepsakes
        self._tasks = tasks
        self._game, self._state = session.game, position()
        self._seat = self._people[0]
        self._signatures: dict[int, str] = {}

    def opened(self) -> None:
        other_game = self._game.id != self._session.game.id
        self._game, self._state = self._session.game, self._position()
        if other_game:
            self._seat, self._signatures, self.scroll = self._people[0], {}, 0
        self._keepsakes.clear()
        self._challenge = []
        self.load()

    @property
    def is_loaded(self) -> bool:
        return self._keepsakes.are_made or not self._game.state.over

    def load(self) -> None:
        if self._game.state.over:
            self._tasks.spawn(self._make())

    def title(self) -> str:
        return _("Share")

    def body(self) -> Child:
        if not self.is_loaded:
            return waiting()
        game, outlet = self._game, self._outlet
        later = h("p", _("When the game is over, you can challenge a friend to the same dice."))
        return [
            bool(self._state.dice) and game.mode.allows_help and outlet.position_offer(self._state),
            self._finished_game() if game.state.over else later,
            outlet.how_to_open(),
            self._pasting.form(),
        ]

    def handle(self, action: Action) -> None:
        match action:
            case ChooseSender(seat):
                self._seat = seat
                self._tasks.spawn(self._make_challenge())
            case Sign(name):
                self._signatures[self._seat] = name
            case SavePicture():
                self._keepsakes.save_picture()
                self.done = _("Saved.")
            case SendPicture():
                self._tasks.spawn(self._send_picture())
            case PasteLink() | FollowLink():
                self._pasting.handle(action)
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
        await self._keepsakes.make(self._game)

    async def _make_challenge(self) -> None:
        """The sender's card; and if friends have played its dice, theirs too."""
        game, seat, link = self._game, self._seat, []
        player = game.record.players[seat]
        if (game.mode.own or game.mode.answers) and player.human and can_challenge(game.record):
            person = player.person or guest_id(game.id, player.lane)
            link = [card_of(game.record.alone(seat), person, game.shown_caveats[seat])]
            with suppress(StorageError):  # The sender's own card is enough to be challenged.
                races = all_races(await self._games.listing())
                race = races.get(RaceDice.of(game.record, seat).key)
                if race and race.own == self._games.people.read().find(person):
                    link = await link_for(race, races, self._games)
        if (game, seat) == (self._game, self._seat):
            self._challenge = link

    async def _send_picture(self) -> None:
        if not await self._keepsakes.send_picture():
            self.done = _("It could not be sent from here. Save the picture instead.")

    def _finished_game(self) -> Child:
        """What spoils nothing comes first; but in a race the score is being waited for."""
        keepsakes, mode = self._keepsakes, self._game.mode
        if mode.dated:
            spoilers = h("summary", _("Links that give today's dice away"))
            return [keepsakes.daily(), keepsakes.picture(), h("details", spoilers, self._links())]
        if mode.is_race:
            return [self._links(), keepsakes.picture()]
        return [keepsakes.picture(), self._links()]

    def _links(self) -> Child:
        game, outlet, record = self._game, self._outlet, self._signed()
        caveats, noted = game.shown_caveats, caveats_line(game)
        names = player_names(game.record.players, game.mode)
        senders = {seat: names[seat] for seat in self._people}
        name = name_field(Sign(""), self._signature, placeholder=_("Optional"))
        replay = outlet.link("replay=" + write_code(game._replace(record=record).shown, caveats))
        offers = []
        if self._challenge:
            cards = signed(self._challenge, clean_name(self._signature))
            about = _("They race you on the same dice. Several friends can answer it.")
            text = f"{chat_sentence(cards)}\n{outlet.link('race=' + write_race_link(cards))}"
            offers.append(outlet.offer("challenge", _("Challenge a friend"), about, text))
        about = _("Opens this game and its review.")
        offers.append(outlet.offer("replay", _("Replay"), about, replay))
        return [
            len(senders) > 1 and labelled(_("Player"), select(ChooseSender, senders, self._seat)),
            labelled(_("Name in the link"), name),
            noted and h("p.note", _("The link also says: {caveats}", caveats=noted)),
            offers,
        ]

    def _signed(self) -> Record:
        players = list(self._game.record.players)
        players[self._seat] = players[self._seat]._replace(name=clean_name(self._signature))
        if friends := self._game.friends_game:  # What they are called here stays here.
            players[1] = players[1]._replace(name=friends.players[0].name)
        return self._game.record._replace(players=tuple(players))
