"""What setting up a game and setting up the score pad share: names, seats and rules."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.record import Player
from game.engine.rules import RULES
from game.engine.state import MAX_PLAYERS
from game.model.players import KINDS, MAX_NAME
from game.model.settings import Settings
from game.session.opening import Opening
from game.session.session import Session
from game.ui.actions.codec import Action, Typed
from game.ui.platform import Focus
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.dialog import Dialog
from game.ui.text.names import level_name, numbered
from game.ui.text.rivals import rival_name
from game.ui.text.rule_sets import house_rule_name, rules_blurb, rules_credit, rules_name
from game.ui.text.words import _
from game.ui.widgets.faces import face
from game.ui.widgets.forms import labelled, select, tabs, text_field
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


class NameSeat(Typed):
    seat: int


class NextName(Action):
    """Go on from this seat's name."""

    seat: int


class FillSeat(Action):
    seat: int
    kind: str


class AddSeat(Action):
    repeatable = True


class RemoveSeat(Action):
    """Take away one of this many seats."""

    seat: int
    of: int


class ChooseGame(Action):
    """Choose a game by the id of its standard rules."""

    rules: str


class ChooseRules(Action):
    rules: str


class StartGame(Action):
    pass


class Setup(NamedTuple):
    """Players and rules."""

    players: tuple[Player, ...]
    rules: str


class SetupDialog(Dialog):
    """Starts from the last set-up, and keeps what is typed or chosen until a game is started."""

    def __init__(
        self,
        preferences: Preferences,
        session: Session,
        start: Callable[[Opening], None],
        focus: Focus,
    ) -> None:
        self.preferences = preferences
        self.start = start
        self._session = session
        self._focus = focus
        self.seats: list[Player] = []
        self.rules = ""
        self._is_edited = False

    def last_setup(self, settings: Settings) -> Setup:
        """What to begin with."""
        raise NotImplementedError

    def begin_with(self, setup: Setup) -> None:
        """Fill the form in."""
        self.seats, self.rules = list(setup.players), setup.rules

    def start_game(self) -> None:
        """Remember the set-up, and start its game."""
        raise NotImplementedError

    def opened(self) -> None:
        if not self._is_edited:
            self.begin_with(self.last_setup(self.preferences.settings))

    def footer(self) -> Child:
        note = self._session.in_mid_game
        return [
            note and h("p.note", _("The game you are in stays in History.")),
            button(".pill.strong.wide", StartGame(), _("Start game"), id="start"),
        ]

    def handle(self, action: Action) -> None:
        self._is_edited = not isinstance(action, StartGame)
        self.edit(action)

    def edit(self, action: Action) -> None:
        """Do what a control of the form asks for."""
        match action:
            case NameSeat(text=name, seat=seat):
                self.seats[seat] = self.seats[seat]._replace(name=name)
            case NextName(seat):
                later = (f"#name-{other}" for other in range(seat + 1, MAX_PLAYERS))
                self._focus.move_to(*later, "#start", scrolling=True)
            case FillSeat(seat, kind):
                self.seats[seat] = self.seats[seat]._replace(kind=kind)
            case AddSeat():
                self.seats = [*self.seats, Player()][:MAX_PLAYERS]
            case RemoveSeat(seat):
                del self.seats[seat]
            case ChooseGame(rules) | ChooseRules(rules):
                self.rules = rules
            case StartGame():
                self.start_game()
            case _:
                super().handle(action)

    def rules_choice(self) -> Child:
        """The game; and folded away, its house rules if it has any."""
        game = RULES[self.rules].game
        variants = {each: house_rule_name(each) for each in RULES if RULES[each].game == game}
        house_rules = h(
            "details",
            h("summary", _("House rules"), self.rules != game and f": {rules_name(self.rules)}"),
            labelled(
                _("Extra Yahtzees"),
                select(ChooseRules, variants, self.rules),
                rules_blurb(self.rules),
            ),
        )
        games = {each: rules_name(each) for each in RULES if RULES[each].game == each}
        about = h("p.note.rules-note", rules_blurb(self.rules), " ", rules_credit(self.rules))
        return [
            tabs(ChooseGame, _("Game"), games, game),
            house_rules if len(variants) > 1 else about,
        ]

    def seat_rows(self, *, computers: bool) -> Child:
        """A row for each player, and a button for one more."""
        rows = (self._seat_row(seat, computers=computers) for seat in range(len(self.seats)))
        room = len(self.seats) < MAX_PLAYERS
        return [
            h("ol.seats", rows),
            button(".pill", AddSeat(), icon("plus"), _("Add a player"), enabled=room),
        ]

    def _seat_row(self, seat: int, *, computers: bool) -> Html:
        player, who = self.seats[seat], numbered(seat + 1)
        if player.human:
            name = text_field(
                NameSeat("", seat),
                player.name,
                NextName(seat),
                id=f"name-{seat}",
                placeholder=who,
                maxlength=MAX_NAME,
                enterkeyhint="next",
                aria_label=_("Name of {player}", player=who),
            )
        else:
            name = h("span.level", face(player.kind), rival_name(player.kind))
        kinds = {kind: level_name(kind) for kind in KINDS}
        return h(
            "li",
            name,
            computers and select(partial(FillSeat, seat), kinds, player.kind, aria_label=who),
            button(
                ".plain-icon",
                RemoveSeat(seat, len(self.seats)),
                icon("close"),
                enabled=len(self.seats) > 1,
                aria_label=_("Remove {player}", player=who),
            ),
        )
