"""A snippet that puts the game on another page."""

import re
from functools import partial
from html import escape
from urllib.parse import urlencode

from game.engine.rule_sets import OFFICIAL, RULES
from game.formats.address import Options
from game.formats.fields import checksum
from game.model.game import new_id
from game.strategy.evaluators import evaluator
from game.ui.actions.codec import Action, Typed
from game.ui.context import Context
from game.ui.routing.screen import Screen
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.screen_parts.sharing import Copy
from game.ui.text.names import language_names, pace_names, rival_and_level, theme_names
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, rules_field, select, switch, text_field
from game.ui.widgets.markup import Child, Html, button, h

# Without players or rules in its address, a frame would open the visitor's last game.
_FIRST_OPTIONS = {"players": "human,optimal", "rules": OFFICIAL.id}
_LOOPBACK = r"https?://(([^/]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])[:/]"
_PREVIEW = "yahtzee-preview"  # By this name, assets/loader/store.js knows to keep nothing.


class SetOption(Action):
    """Set one of the address's options, as it will stand there. An empty one is left out."""

    option: str
    value: str


class TypeSeed(Typed):
    pass


class EmbedScreen(Screen):
    """The Embed screen. It writes a frame's markup, and shows that frame."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._options = dict(_FIRST_OPTIONS)
        self._frame_name = ""

    def opened(self) -> None:
        # A frame resumes its game by its name, so each snippet has its own.
        self._frame_name = f"yahtzee-{new_id()[:4]}"

    def body(self) -> Child:
        title, snippet = _("Paste this into your page"), self._snippet()
        form = h(
            "div",
            self._fields(),
            h("h3", title),
            self._where_it_leads(),
            h("textarea", snippet, rows=6, readonly=True, id="text-embed", aria_label=title),
            button(".pill.strong.wide", Copy(snippet), _("Copy")),
            self._messages(),
        )
        return h("div.embed", form, self.ctx.allowed.site_links and self._preview())

    def handle(self, action: Action) -> None:
        match action:
            case SetOption(option, value):
                self._options[option] = value
                game = Options(self._options, {}, {}, []).new_game()
                self._options["players"] = ",".join(each.kind for each in game.record.players)
            case TypeSeed(seed):
                self._options["seed"] = seed
            case _:
                super().handle(action)

    def _fields(self) -> Child:
        players = {"human": _("Solo"), "human,human": _("Pass and play")}
        rules = RULES[self._options["rules"]]
        players |= {
            f"human,{each}": rival_and_level(each, rules) for each in evaluator(rules).levels
        }
        seed = text_field(
            TypeSeed(""), self._options.get("seed", ""), placeholder=_("Optional"), maxlength=32
        )
        hints = switch(
            lambda on: SetOption("hints", "" if on else "off"), not self._options.get("hints")
        )
        return [
            labelled(_("Opponent"), self._choice("players", players)),
            rules_field(partial(SetOption, "rules"), self._options["rules"]),
            labelled(_("Speed"), self._setting("pace", pace_names())),
            labelled(_("Theme"), self._setting("theme", theme_names())),
            labelled(_("Language"), self._setting("lang", language_names())),
            labelled(_("Hints and coach"), hints),
            labelled(
                _("Same dice"), seed, _("Type any word, and every visitor gets the same dice.")
            ),
        ]

    def _choice(self, option: str, names: dict[str, str]) -> Html:
        return select(partial(SetOption, option), names, self._options.get(option, ""))

    def _setting(self, option: str, names: dict[str, str]) -> Html:
        fixed = {value: name for value, name in names.items() if value != "auto"}
        return self._choice(option, {"": _("Visitor's choice")} | fixed)

    def _where_it_leads(self) -> Child:
        if not ShareLinks(self.ctx).home:
            return h("p.note", _("Put yahtzee.html in the same folder as your page."))
        text = _(
            "This address works on this computer only. Publish the game, and copy the snippet "
            "from there."
        )
        return bool(re.match(_LOOPBACK, ShareLinks(self.ctx).home)) and h("p.note.warning", text)

    def _messages(self) -> Html:
        text = _("The frame sends your page a message with the scores when a game ends.")
        example = h("a", _("See an example"), href="embed.html", target="_blank", rel="noopener")
        return h("p.note", text, self.ctx.allowed.site_links and [" ", example])

    def _preview(self) -> Html:
        # Another id makes a new frame. A new address for the old one would add to the history.
        frame = h(
            "iframe",
            src=self._address(),
            name=_PREVIEW,
            title=_("Preview"),
            id=f"preview-{checksum(self._address())}",
        )
        return h("section.preview", h("h3", _("Preview")), frame)

    def _address(self) -> str:
        options = {name: value for name, value in self._options.items() if value.strip()}
        return f"{ShareLinks(self.ctx).address}?{urlencode(options, safe=',')}"

    def _snippet(self) -> str:
        return (
            f'<iframe src="{escape(self._address())}" name="{self._frame_name}" title="Yahtzee" '
            'width="420" height="680" style="border:0;max-width:100%" '
            'allow="clipboard-write; web-share; screen-wake-lock" loading="lazy"></iframe>'
        )
