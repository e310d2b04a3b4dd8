"""What setting up a game and setting up the score pad share: names, seats and rules."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game.engine.record import Player
from game.engine.rules import RULES
from game.model.settings import Settings
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen, OpenScreenAbout
from game.ui.registry import ScreenName
from game.ui.routing.screen import Screen
from game.ui.screen_parts.seats import SeatAction, Seats
from game.ui.text.rule_sets import house_rule_name, rules_blurb, rules_credit, rules_name
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, select, tabs
from game.ui.widgets.markup import Child, Html, button, h

if TYPE_CHECKING:
    from game.ui.context import Context


class GameKind(StrEnum):
    """The tabs of New game."""

    SOLO = "solo"
    COMPUTER = "computer"
    GROUP = "group"
    FRIEND = "friend"
    PAD = "pad"


class ChooseKind(Action):
    kind: GameKind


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


class SetupScreen(Screen):
    """The base class of screens that set a game up. The form starts from the last set-up."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self.seats = Seats(ctx)
        self.rules = ""
        self._is_edited = False

    def last_setup(self, settings: Settings) -> Setup:
        """What to begin with."""
        raise NotImplementedError

    def begin_with(self, setup: Setup) -> None:
        """Fill the form in."""
        self.seats.begin_with(setup.players)
        self.rules = setup.rules

    def start_game(self) -> None:
        """Remember the set-up, and start its game."""
        raise NotImplementedError

    def opened(self) -> None:
        if not self._is_edited:
            self.begin_with(self.last_setup(self.ctx.preferences.settings))

    def footer(self) -> Child:
        note = self.ctx.session.in_mid_game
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
            case SeatAction():
                self.seats.handle(action)
            case ChooseGame(rules) | ChooseRules(rules):
                self.rules = rules
            case StartGame():
                self.start_game()
            case _:
                super().handle(action)

    def title(self) -> str:
        return _("New game")

    def kind_choice(self, chosen: GameKind) -> Html:
        """The tabs. The score pad has a screen of its own behind its tab."""

        def choose(kind: GameKind) -> Action:
            if kind is GameKind.PAD:
                return OpenScreen(ScreenName.PAD)
            is_elsewhere = chosen is GameKind.PAD
            return OpenScreenAbout(ScreenName.NEW_GAME, kind) if is_elsewhere else ChooseKind(kind)

        names = {
            GameKind.SOLO: _("Solo"),
            GameKind.COMPUTER: _("Against a rival"),
            GameKind.GROUP: _("Pass and play"),
            GameKind.FRIEND: _("Play a friend"),
            GameKind.PAD: _("Score pad"),
        }
        return h("div.kinds", tabs(choose, _("Kind of game"), names, chosen))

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
