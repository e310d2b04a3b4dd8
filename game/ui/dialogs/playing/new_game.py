"""Setting up a game: who plays, and by which rules."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum

from game.engine.errors import RefusedError
from game.engine.record import HUMAN, Player
from game.engine.rules import RULES
from game.model.game import Game
from game.model.players import MAX_NAME, seated
from game.model.settings import Settings
from game.session.opening import Opening
from game.session.session import Session
from game.session.tables import Tables
from game.storage.backends import StorageError
from game.storage.statistics import Tally, ladder
from game.storage.store import GameStore
from game.strategy.levels import LEVELS
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import DialogName, Retry
from game.ui.dialogs.ladder import rung
from game.ui.dialogs.playing.setup import NameSeat, Setup, SetupDialog, StartGame
from game.ui.platform import Focus
from game.ui.shell.preferences import Preferences
from game.ui.shell.tasks import Tasks
from game.ui.text.refusals import explain
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, tabs, text_field
from game.ui.widgets.markup import Child, Html, acting, button, h


class Company(StrEnum):
    """Whom the player plays with."""

    SOLO = "solo"
    COMPUTER = "computer"
    GROUP = "group"


class ChooseCompany(Action):
    company: Company


class ChooseLevel(Action):
    level: str


class NameSelf(Typed):
    pass


class NewGameDialog(SetupDialog):
    """Sets up a game alone, against the computer or in a group. Each tab keeps its entries."""

    name = DialogName.NEW_GAME

    def __init__(
        self,
        preferences: Preferences,
        session: Session,
        start: Callable[[Opening], None],
        focus: Focus,
        tables: Tables,
        tasks: Tasks,
        games: GameStore,
    ) -> None:
        super().__init__(preferences, session, start, focus)
        self._tables = tables
        self._tasks = tasks
        self._games = games
        self._ladder: dict[str, Tally] = {}
        self._company = Company.COMPUTER
        self._level = "optimal"
        self._own_name = ""
        self._missing: RefusedError | None = None
        """Why the chosen opponents cannot play now."""

    def last_setup(self, settings: Settings) -> Setup:
        return Setup(settings.players, settings.rules)

    def begin_with(self, setup: Setup) -> None:
        super().begin_with(setup)
        people = [player.human for player in setup.players]
        self._level = next((p.kind for p in setup.players if not p.human), "optimal")
        self._own_name = next((p.name for p in setup.players if p.human), "")
        self._company = Company.GROUP
        if people in ([True], [True, False]):
            self._company = Company.SOLO if len(people) == 1 else Company.COMPUTER
            self.seats = [setup.players[0], Player()]

    def title(self) -> str:
        return _("New game")

    def body(self) -> Child:
        companies = {
            Company.SOLO: _("Solo"),
            Company.COMPUTER: _("Against a rival"),
            Company.GROUP: _("Pass and play"),
        }
        if self._company is Company.GROUP:
            players = self.seat_rows(computers=True)
        else:
            name = text_field(
                NameSelf(""),
                self._own_name,
                StartGame(),
                placeholder=_("Optional"),
                maxlength=MAX_NAME,
                enterkeyhint="go",
            )
            levels = self._company is Company.COMPUTER and self._levels()
            players = [levels, labelled(_("Your name"), name)]
        kinds = tabs(ChooseCompany, _("Kind of game"), companies, self._company)
        return [kinds, players, self.rules_choice()]

    def edit(self, action: Action) -> None:
        match action:
            case ChooseCompany(company):
                self._company = company
            case ChooseLevel(level):
                self._level = level
            case NameSelf(text=name) | NameSeat(text=name, seat=0):
                # The first seat of a group is taken to be the player's own.
                self._own_name, self.seats[0] = name, self.seats[0]._replace(name=name)
            case _:
                super().edit(action)

    def footer(self) -> Child:
        if not self._missing:
            return super().footer()
        return [
            h("p.note.warning", explain(self._missing), role="alert"),
            button(".pill.wide", Retry(), _("Try again")),
        ]

    def opened(self) -> None:
        super().opened()
        self._tasks.spawn(self._read_ladder())
        self.load()

    def load(self) -> None:
        self._tasks.spawn(self._load_opponents(self._setup()))

    def handle(self, action: Action) -> None:
        before = self._setup()
        super().handle(action)
        if _opponents(self._setup()) != _opponents(before):
            self._missing = None
            self.load()

    def start_game(self) -> None:
        if not self._missing:
            players, rules = self._setup()
            self.start(Opening(Game.new(players, RULES[rules])))
            self.preferences.change({"players": players, "rules": rules})

    def _setup(self) -> Setup:
        pairs = {
            Company.SOLO: [(HUMAN, self._own_name)],
            Company.COMPUTER: [(HUMAN, self._own_name), (self._level, "")],
            Company.GROUP: [(player.kind, player.name) for player in self.seats],
        }
        return Setup(seated(pairs[self._company]), self.rules)

    async def _read_ladder(self) -> None:
        with suppress(StorageError):  # A game can be started without the records.
            self._ladder = ladder((await self._games.listing()).games)

    async def _load_opponents(self, setup: Setup) -> None:
        """Find out whether they can play. A slow answer holds nobody up: the board asks again."""
        missing = None
        try:
            await self._tables.for_players(setup.players, RULES[setup.rules])
        except RefusedError as error:
            missing = error
        if _opponents(setup) == _opponents(self._setup()):
            self._missing = missing

    def _levels(self) -> Html:
        def choice(level: str) -> Html:
            chosen, action = level == self._level, acting(ChooseLevel(level))
            return h(
                "label",
                h("input", type="radio", name="level", value=level, checked=chosen, **action),
                rung(level, self._ladder.get(level)),
            )

        return h("div.ladder", map(choice, LEVELS), role="radiogroup", aria_label=_("Opponent"))


def _opponents(setup: Setup) -> tuple[list[str], str]:
    """What decides which data a game needs."""
    return [player.kind for player in setup.players], setup.rules
