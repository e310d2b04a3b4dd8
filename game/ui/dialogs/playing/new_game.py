"""Setting up a game: who plays, and by which rules."""

from enum import StrEnum

from game.engine.record import HUMAN, Player
from game.engine.rules import RULES
from game.model.game import Game
from game.model.players import MAX_NAME, seated
from game.model.settings import Settings
from game.session.opening import Opening
from game.strategy.levels import LEVELS
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import DialogName
from game.ui.dialogs.playing.setup import NameSeat, Setup, SetupDialog, StartGame
from game.ui.text.names import level_name
from game.ui.text.words import N_, _
from game.ui.widgets.forms import labelled, tabs, text_field
from game.ui.widgets.markup import Child, Html, acting, h

_STRENGTHS = {
    "easy": N_("A beginner who grabs quick points."),
    "medium": N_("A fair match for a casual player."),
    "hard": N_("Strong, with the odd slip."),
    "optimal": N_("Perfect play for points."),
    "champion": N_("Wins most: bold when behind, safe when ahead."),
}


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
    _company = Company.COMPUTER
    _level = "optimal"
    _own_name = ""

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
            Company.COMPUTER: _("Against the computer"),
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

    def start_game(self) -> None:
        pairs = {
            Company.SOLO: [(HUMAN, self._own_name)],
            Company.COMPUTER: [(HUMAN, self._own_name), (self._level, "")],
            Company.GROUP: [(player.kind, player.name) for player in self.seats],
        }
        players = seated(pairs[self._company])
        self.start(Opening(Game.new(players, RULES[self.rules])))
        self.preferences.change({"players": players, "rules": self.rules})

    def _levels(self) -> Html:
        def choice(level: str) -> Html:
            chosen, action = level == self._level, acting(ChooseLevel(level))
            return h(
                "label",
                h("input", type="radio", name="level", value=level, checked=chosen, **action),
                h("span", h("b", level_name(level)), " ", h("small", _(_STRENGTHS[level]))),
                " ",
                h("small.average", self.average_of(level)),
            )

        return h("div.levels", map(choice, LEVELS), role="radiogroup", aria_label=_("Opponent"))
