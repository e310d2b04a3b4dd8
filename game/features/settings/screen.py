"""The settings."""

from functools import partial

from game.model.settings import COACH_ALL, COACH_BIG, COACH_OFF
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen
from game.ui.registry import ScreenName
from game.ui.routing.screen import Screen
from game.ui.text import words
from game.ui.text.names import language_names, pace_names, theme_names
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, select, switch
from game.ui.widgets.markup import Child, button, h


class ChangeSetting(Action):
    setting: str
    value: str | int | bool


class SettingsScreen(Screen):
    """The Settings screen. Each change takes effect at once."""

    def body(self) -> Child:
        now = self.ctx.preferences.settings
        limits = {COACH_OFF: _("Off"), COACH_BIG: _("Big mistakes"), COACH_ALL: _("All mistakes")}
        sizes = {"normal": _("Normal"), "large": _("Large"), "larger": _("Very large")}
        translated = "" if words.language() == "en" else _("Translated by a language model.")
        coaching = _("Asks before a move that loses points. After a tip, a game no longer counts.")
        return [
            labelled(_("Sound"), switch(_set_sound, self.ctx.preferences.sound_on)),
            labelled(_("Speed"), select(_set("pace"), pace_names(), now.pace)),
            labelled(_("Text size"), select(_set("text"), sizes, now.text)),
            labelled(_("Theme"), select(_set("theme"), theme_names(), now.theme)),
            labelled(_("Language"), select(_set("lang"), language_names(), now.lang), translated),
            self.ctx.platform.speaker.can_vibrate
            and labelled(_("Vibration"), switch(_set("haptics"), now.haptics)),
            labelled(_("Sort the dice"), switch(_set("sort"), now.sort)),
            labelled(_("Rivals' remarks"), switch(_set("reactions"), now.reactions)),
            labelled(_("Keyboard shortcuts"), switch(_set("shortcuts"), now.shortcuts)),
            button(".pill.wide", OpenScreen(ScreenName.MILESTONES), _("Milestones and colours")),
            h("h3", _("Help while you play")),
            self.ctx.allowed.hints
            and labelled(_("Coach"), select(_set("coach"), limits, now.coach), coaching),
            self.ctx.allowed.hints
            and labelled(
                _("Feedback after each turn"),
                switch(_set("feedback"), now.feedback),
                _("Says what was better, once it is too late to change. The game still counts."),
            ),
            labelled(
                _("Win meter"),
                switch(_set("meter"), now.meter),
                _("Shows each player's chance of winning, if all play perfectly from here on."),
            ),
        ]

    def handle(self, action: Action) -> None:
        if isinstance(action, ChangeSetting):
            self.ctx.preferences.change({action.setting: action.value})
        else:
            super().handle(action)


def _set(setting: str) -> "partial[ChangeSetting]":
    return partial(ChangeSetting, setting)


def _set_sound(on: bool) -> ChangeSetting:
    return ChangeSetting("sound", "on" if on else "off")
