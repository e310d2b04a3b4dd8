"""Setting up a game: who plays, and by which rules."""

from typing import TYPE_CHECKING

from game.engine.record import HUMAN, Player
from game.engine.rules import RULES
from game.engine.state import MAX_PLAYERS
from game.model.game import Game
from game.model.players import KINDS, MAX_NAME, seated
from game.session.opening import Opening
from game.strategy.levels import LEVELS, average
from game.ui.dialog import Dialog
from game.ui.forms import labelled, rules_field, select, tabs, text_field
from game.ui.icons import icon
from game.ui.markup import Child, Html, button, h
from game.ui.names import level_name, numbered, rules_blurb
from game.ui.text.words import N_, _

if TYPE_CHECKING:
    from game.ui.stage import Stage

_STRENGTHS = {
    "easy": N_("A beginner who grabs quick points."),
    "medium": N_("A fair match for a casual player."),
    "hard": N_("Strong, with the odd slip."),
    "optimal": N_("Perfect play for points."),
    "champion": N_("Wins most: bold when behind, safe when ahead."),
}


class Screen(Dialog):
    """Starts from the last set-up. Changing the kind of game keeps what was typed."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        settings = stage.preferences.settings
        self.rules = settings.rules
        self.players = list(settings.players)
        kinds = [player.human for player in self.players]
        self.kind = {(True,): "solo", (True, False): "computer"}.get(tuple(kinds), "group")
        self.level = next((p.kind for p in self.players if not p.human), "optimal")

    def title(self) -> str:
        return _("New game")

    def body(self) -> Child:
        kinds = {
            "solo": _("Solo"),
            "computer": _("Against the computer"),
            "group": _("Pass and play"),
        }
        if self.kind == "group":
            players = self.seats(computers=True)
        else:
            name = self.name_field(0, _("Optional"))
            players = [self.kind == "computer" and self._levels(), labelled(_("Your name"), name)]
        return [tabs("kind", _("Kind of game"), kinds, self.kind), players, self.rules_choice()]

    def footer(self) -> Child:
        note = self.stage.session.game.touched and not self.stage.session.game.state.over
        return [
            note and h("p.note", _("The game you are in stays in History.")),
            button(".pill.strong.wide", "start", _("Start game")),
        ]

    def rules_choice(self) -> Html:
        """The rule set, with what sets it apart."""
        return rules_field("rules", self.rules, rules_blurb(self.rules))

    def name_field(self, seat: int, placeholder: str, label: str | None = None) -> Html:
        """A person's name."""
        return text_field(
            "name",
            seat,
            self.players[seat].name,
            placeholder=placeholder,
            maxlength=MAX_NAME,
            aria_label=label,
            data_submit="start",
        )

    def seats(self, *, computers: bool) -> Child:
        """A row for each player, and a button for one more."""
        kinds = {kind: level_name(kind) for kind in KINDS}

        def row(seat: int, player: Player) -> Html:
            who = numbered(seat + 1)
            if player.human:
                name = self.name_field(seat, who, _("Name of {player}", player=who))
            else:
                name = h("span.level", icon("robot"), self._average(player.kind))
            return h(
                "li",
                name,
                computers and select("seat", seat, kinds, player.kind, aria_label=who),
                button(
                    ".plain-icon",
                    "remove",
                    icon("close"),
                    arg=seat,
                    enabled=len(self.players) > 1,
                    aria_label=_("Remove {player}", player=who),
                ),
            )

        room = len(self.players) < MAX_PLAYERS
        return [
            h("ol.seats", (row(seat, player) for seat, player in enumerate(self.players))),
            button(".pill", "add", icon("plus"), _("Add a player"), enabled=room),
        ]

    def chosen_players(self) -> tuple[Player, ...]:
        """The players, with their names tidied."""
        pairs = [(player.kind, player.name) for player in self.players]
        if self.kind != "group":
            pairs = [(HUMAN, pairs[0][1]), *[(self.level, "")] * (self.kind == "computer")]
        return seated(pairs)

    def on_kind(self, kind: str) -> None:
        self.kind = kind
        if kind == "group" and sum(player.human for player in self.players) < 2:
            self.players = [self.players[0]._replace(kind=HUMAN), Player()]

    def on_level(self, _arg: str, level: str) -> None:
        self.level = level

    def on_rules(self, _arg: str, rules: str) -> None:
        self.rules = rules

    def on_name(self, seat: str, name: str) -> None:
        self.players[int(seat)] = self.players[int(seat)]._replace(name=name)

    def on_seat(self, seat: str, kind: str) -> None:
        self.players[int(seat)] = self.players[int(seat)]._replace(kind=kind)

    def on_add(self, _arg: str) -> None:
        self.players.append(Player())

    def on_remove(self, seat: str) -> None:
        del self.players[int(seat)]

    def on_start(self, _arg: str) -> None:
        players = self.chosen_players()
        self.stage.preferences.change({"players": players, "rules": self.rules})
        self.stage.navigation.start(Opening(Game.new(players, RULES[self.rules])))

    def _average(self, level: str) -> str:
        return _("Averages {points}", points=average(level, RULES[self.rules]))

    def _levels(self) -> Html:
        def choice(level: str) -> Html:
            chosen = level == self.level
            return h(
                "label",
                h(
                    "input",
                    type="radio",
                    name="level",
                    value=level,
                    checked=chosen,
                    data_change="level",
                ),
                h("span", h("b", level_name(level)), " ", h("small", _(_STRENGTHS[level]))),
                " ",
                h("small.average", self._average(level)),
            )

        return h("div.levels", map(choice, LEVELS), role="radiogroup", aria_label=_("Opponent"))
