"""A snippet that puts the game on another page."""

from typing import TYPE_CHECKING
from urllib.parse import urlencode

from game.strategy.levels import LEVELS
from game.ui import browser
from game.ui.forms import labelled, rules_field, select, text_field
from game.ui.markup import Child, escape, h
from game.ui.names import level_name
from game.ui.screens.settings import language_names, pace_names, theme_names
from game.ui.sharing import SharingDialog
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.stage import Stage

_DEFAULTS = {
    "players": "human,optimal",
    "rules": "official",
    "pace": "normal",
    "theme": "auto",
    "lang": "auto",
    "seed": "",
}


class Screen(SharingDialog):
    """Only options that differ from the defaults go into the address."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self._options = dict(_DEFAULTS)

    def title(self) -> str:
        return _("Embed")

    def body(self) -> Child:
        now = self._options
        players = {"human": _("Solo"), "human,human": _("Pass and play")}
        players |= {f"human,{level}": level_name(level) for level in LEVELS}
        seed = text_field("option", "seed", now["seed"], placeholder=_("Optional"), maxlength=32)
        homeless = _("Put yahtzee.html in the same folder as your page.") * (
            not browser.loader.home
        )
        return [
            labelled(_("Opponent"), select("option", "players", players, now["players"])),
            rules_field("option", now["rules"]),
            labelled(_("Pace"), select("option", "pace", pace_names(), now["pace"])),
            labelled(_("Theme"), select("option", "theme", theme_names(), now["theme"])),
            labelled(_("Language"), select("option", "lang", language_names(), now["lang"])),
            labelled(_("Seed"), seed, _("With a seed, every visitor gets the same dice.")),
            self.offer("embed", _("Paste this into your page"), "", self._snippet(), rows=5),
            homeless and h("p.note", homeless),
        ]

    def on_option(self, name: str, value: str) -> None:
        self._options[name] = value

    def _snippet(self) -> str:
        query = urlencode({k: v for k, v in self._options.items() if v != _DEFAULTS[k]}, safe=",")
        address = (browser.loader.home or "yahtzee.html") + (query and f"?{query}")
        return (
            f'<iframe src="{escape(address)}" title="Yahtzee" width="420" height="680" '
            'style="border:0;max-width:100%" allow="clipboard-write; web-share" '
            'loading="lazy"></iframe>'
        )
