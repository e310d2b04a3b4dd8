"""The settings. Each takes effect at once."""

from game.model.settings import CHOICES, LANGUAGES
from game.ui.browser_sound import can_vibrate
from game.ui.dialog import Dialog
from game.ui.forms import labelled, select, switch
from game.ui.markup import Child, h
from game.ui.text import words
from game.ui.text.words import _, ngettext


def pace_names() -> dict[str, str]:
    """The paces, by value."""
    return {"normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}


def theme_names() -> dict[str, str]:
    """The themes, by value."""
    return {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}


def language_names() -> dict[str, str]:
    """The languages, by code."""
    return {"auto": _("Automatic"), **LANGUAGES}


class Screen(Dialog):
    """Look and feel first, then the kinds of help."""

    def title(self) -> str:
        return _("Settings")

    def body(self) -> Child:
        preferences = self.stage.preferences
        now = preferences.settings
        limits = {
            str(n): ngettext("Over {n} point", "Over {n} points", int(str(n))) if n else _("Off")
            for n in CHOICES["coach"]
        }
        translated = _("Translated by a language model.") * (words.language() != "en")
        return [
            labelled(_("Pace"), select("choose", "pace", pace_names(), now.pace)),
            labelled(_("Theme"), select("choose", "theme", theme_names(), now.theme)),
            labelled(_("Language"), select("language", "", language_names(), now.lang), translated),
            labelled(_("Sound"), switch("sound", "", preferences.sound_on)),
            can_vibrate() and labelled(_("Vibration"), switch("choose", "haptics", now.haptics)),
            labelled(_("Keyboard shortcuts"), switch("choose", "shortcuts", now.shortcuts)),
            h("h3", _("Help while you play")),
            labelled(
                _("Coach"),
                select("coach", "", limits, now.coach),
                _(
                    "Asks before a move that loses points. "
                    "Coached games don't count for high scores."
                ),
            ),
            labelled(
                _("Win meter"),
                switch("choose", "meter", now.meter),
                _("Shows each player's chance of winning."),
            ),
        ]

    def on_choose(self, name: str, value: object) -> None:
        self.stage.preferences.change({name: value})
        self.stage.game_scene.game_changed()

    def on_sound(self, _arg: str, on: bool) -> None:
        self.on_choose("sound", "on" if on else "off")

    def on_coach(self, _arg: str, limit: str) -> None:
        self.on_choose("coach", int(limit))

    def on_language(self, _arg: str, lang: str) -> None:
        self.on_choose("lang", lang)
        self.stage.spawn(self.stage.preferences.apply_language(words.language()))
