"""What setting up a game and setting up the score pad share: names, seats and rules."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game.engine.record import Player
from game.engine.rule_sets import RULES
from game.model.house_rules import rules_by_id
from game.model.settings import Settings
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen, OpenScreenAbout
from game.ui.registry import ScreenName
from game.ui.routing.screen import Screen
from game.ui.screen_parts.house_form import HouseAction, HouseForm
from game.ui.screen_parts.seats import SeatAction, Seats
from game.ui.text.rule_sets import rules_blurb, rules_credit, rules_name
from game.ui.text.words import _
from game.ui.widgets.forms import radio, tabs
from game.ui.widgets.icons import icon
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


class ChooseRules(Action):
    rules: str


class WriteRules(Action):
    """Open the form for house rules, with the numbers of these rules in it."""

    rules: str


class KeepRules(Action):
    pass


class DropRules(Action):
    is_sure: bool


class LeaveRules(Action):
    pass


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
        self._house: HouseForm | None = None
        """It takes the place of the whole form while it is open."""
        self._drafts: dict[str, HouseForm] = {}
        """What was being written when the screen closed, by the rules that it began from."""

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

    def form(self) -> Child:
        """The set-up's fields."""
        raise NotImplementedError

    def obstacle(self) -> Child:
        """What stands in the place of Start game, if the game cannot begin."""
        return None

    def opened(self) -> None:
        if not self._is_edited:
            self.begin_with(self.last_setup(self.ctx.preferences.settings))

    def closing(self) -> None:
        self._house = None

    def body(self) -> Child:
        if not (house := self._house):
            return self.form()
        drop = button(".pill.wide", DropRules(is_sure=False), icon("bin"), _("Delete these rules"))
        if house.is_to_be_deleted:
            yes = button(".pill.danger", DropRules(is_sure=True), _("Delete"))
            drop = h("div.choices", h("p", _("Delete these rules for good?"), role="status"), yes)
        return [house.body(), house.replaces and drop]

    def footer(self) -> Child:
        if self._house:
            back = button(".pill", LeaveRules(), _("Back"))
            return h("div.choices", back, button(".pill.strong", KeepRules(), _("Use these rules")))
        note = self.ctx.session.in_mid_game
        return self.obstacle() or [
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
            case ChooseRules(rules):
                self.rules = rules
            case WriteRules(rules):
                form = HouseForm(rules_by_id(rules), self.ctx.preferences.settings.house_rules)
                self._show(self._drafts.setdefault(rules, form))
            case HouseAction() | KeepRules() | DropRules() | LeaveRules() if self._house:
                self._edit_house_rules(self._house, action)
            case StartGame():
                self.start_game()
            case _:
                super().handle(action)

    def title(self) -> str:
        return _("House rules") if self._house else _("New game")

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
        """The games; and folded away, the chosen one's variants and house rules."""
        chosen = rules_by_id(self.rules)
        games = [each for each in RULES if RULES[each].game == each]
        ids = dict.fromkeys([*RULES, *self.ctx.preferences.settings.house_rules, self.rules])
        variants = [each for each in ids if rules_by_id(each).game == chosen.game]
        base = chosen.base
        more = h(
            "details.variants",
            h(
                "summary",
                _("Variants and house rules"),
                chosen.variant_of and f": {rules_name(chosen.id)}",
            ),
            len(variants) > 1 and _rules_list("variant", _("Rules"), variants, self.rules),
            h(
                "div.choices",
                chosen is not base
                and button(
                    ".pill", WriteRules(self.rules), icon("pencil"), _("Change these rules")
                ),
                button(".pill", WriteRules(base.id), icon("plus"), _("New house rules")),
            ),
            open=bool(chosen.based_on),
        )
        return [
            h("h3", _("Game")),
            _rules_list("game", _("Game"), games, chosen.game),
            more,
            rules_credit(self.rules) and h("p.note", rules_credit(self.rules)),
        ]

    def _show(self, house: HouseForm | None) -> None:
        self._house = house
        self.ctx.painter.draw()
        self.ctx.platform.page.scroll_to("dialog-body", 0)
        self.ctx.platform.focus.move_to(".variants :checked", "#dialog-body", scrolling=True)

    def _edit_house_rules(self, house: HouseForm, action: Action) -> None:
        kept = [
            each for each in self.ctx.preferences.settings.house_rules if each != house.replaces
        ]
        match action:
            case HouseAction():
                house.handle(action)
                return
            case KeepRules() if finished := house.finish():
                self.rules = finished
                self._keep_house_rules([*kept, finished], house.replaces)
            case KeepRules():
                self.ctx.painter.draw()
                self.ctx.platform.focus.move_to("[aria-invalid=true]", scrolling=True)
                return
            case DropRules(is_sure=False):
                house.is_to_be_deleted = True
                return
            case DropRules():
                self.rules = house.base.id
                self._keep_house_rules(kept, house.replaces)
        self._drafts.clear()
        self._show(None)

    def _keep_house_rules(self, ids: list[str], replaced: str) -> None:
        """A set-up that had the `replaced` rules gets those that are now chosen."""
        settings = self.ctx.preferences.settings
        names = [name for name in ("rules", "pad_rules") if getattr(settings, name) == replaced]
        self.ctx.preferences.change({"house_rules": tuple(ids), **dict.fromkeys(names, self.rules)})


def _rules_list(group: str, label: str, ids: list[str], chosen: str) -> Html:
    def row(rules_id: str) -> Html:
        about = h(
            "span.about", h("b", rules_name(rules_id)), " ", h("small", rules_blurb(rules_id))
        )
        return radio(group, rules_id, ChooseRules(rules_id), about, is_chosen=rules_id == chosen)

    return h("div.ladder.rules", map(row, ids), role="radiogroup", aria_label=label)
