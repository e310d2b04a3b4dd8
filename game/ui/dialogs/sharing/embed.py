"""A snippet that puts the game on another page."""

from functools import partial
from html import escape
from urllib.parse import urlencode

from game.strategy.levels import LEVELS
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import DialogName
from game.ui.dialogs.outlet import Outlet
from game.ui.shell.routing.dialog import Dialog
from game.ui.text.names import language_names, level_name, pace_names, theme_names
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, rules_field, select, text_field
from game.ui.widgets.markup import Child, Html, h

_DEFAULTS = {
    "players": "human,optimal",
    "rules": "official",
    "pace": "normal",
    "theme": "auto",
    "lang": "auto",
    "seed": "",
}


class SetOption(Action):
    """Set one of the address's options, as it will stand there."""

    option: str
    value: str


class TypeSeed(Typed):
    pass


class EmbedDialog(Dialog):
    """Writes a frame's markup. Only options that differ from the defaults go into its address."""

    name = DialogName.EMBED

    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self._options = dict(_DEFAULTS)

    def title(self) -> str:
        return _("Embed")

    def body(self) -> Child:
        players = {"human": _("Solo"), "human,human": _("Pass and play")}
        players |= {f"human,{level}": level_name(level) for level in LEVELS}
        seed = text_field(
            TypeSeed(""), self._options["seed"], placeholder=_("Optional"), maxlength=32
        )
        homeless = h("p.note", _("Put yahtzee.html in the same folder as your page."))
        return [
            labelled(_("Opponent"), self._choice("players", players)),
            rules_field(partial(SetOption, "rules"), self._options["rules"]),
            labelled(_("Pace"), self._choice("pace", pace_names())),
            labelled(_("Theme"), self._choice("theme", theme_names())),
            labelled(_("Language"), self._choice("lang", language_names())),
            labelled(_("Seed"), seed, _("With a seed, every visitor gets the same dice.")),
            self._outlet.offer(
                "embed", _("Paste this into your page"), "", self._snippet(), rows=5
            ),
            not self._outlet.home and homeless,
        ]

    def handle(self, action: Action) -> None:
        match action:
            case SetOption(option, value):
                self._options[option] = value
            case TypeSeed(seed):
                self._options["seed"] = seed
            case _:
                super().handle(action)

    def _choice(self, option: str, names: dict[str, str]) -> Html:
        return select(partial(SetOption, option), names, self._options[option])

    def _snippet(self) -> str:
        query = urlencode({k: v for k, v in self._options.items() if v != _DEFAULTS[k]}, safe=",")
        address = self._outlet.address + (query and f"?{query}")
        return (
            f'<iframe src="{escape(address)}" title="Yahtzee" width="420" height="680" '
            'style="border:0;max-width:100%" allow="clipboard-write; web-share" '
            'loading="lazy"></iframe>'
        )
