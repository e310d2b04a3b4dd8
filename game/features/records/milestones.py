"""The milestones, and the choice among the colours that they have unlocked."""

from collections import Counter

from game.model.settings import CHOICES
from game.storage.catalogue import Listing
from game.storage.stats.milestones import MILESTONES, Milestone, achieved_in, reached
from game.ui.actions.codec import Action
from game.ui.context import Context
from game.ui.screen_parts.listing import ListingScreen
from game.ui.text.milestones import colour_name, feat
from game.ui.text.words import _
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import Child, Html, button, classes, h, unseen


class ChooseColour(Action):
    setting: str
    colour: str


class MilestonesScreen(ListingScreen):
    """The milestones and their colours. A colour in use stays, whatever games are deleted."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._measured: Counter[str] = Counter()

    async def read(self) -> None:
        listing = await self.ctx.games.listing()
        self._measured, self.listing = (await achieved_in(listing.games)).measures, listing

    def body_with(self, _listing: Listing) -> Child:
        done = reached(self._measured)
        locked = {each.colour for each in MILESTONES if each not in done}
        return [
            h("div.sample", small_dice((2, 3, 4, 5, 6)), aria_hidden=True),
            self._swatches("dice", _("Dice"), locked),
            self._swatches("felt", _("Table"), locked),
            h("h3", _("{done} of {all} reached", done=len(done), all=len(MILESTONES))),
            h("ul.milestones", (self._row(each, is_reached=each in done) for each in MILESTONES)),
            h("p.note", _("Scores and wins count from games without a hint or known dice.")),
        ]

    def handle(self, action: Action) -> None:
        if isinstance(action, ChooseColour):
            self.ctx.preferences.change({action.setting: action.colour})
        else:
            super().handle(action)

    def _swatches(self, setting: str, label: str, locked: set[str]) -> Child:
        chosen = getattr(self.ctx.preferences.settings, setting)
        buttons = (
            button(
                "",
                ChooseColour(setting, colour),
                h(f"span.swatch.{setting}", colour in locked and icon("lock"), data_colour=colour),
                enabled=colour not in locked,
                aria_label=colour_name(colour),
                aria_pressed=colour == chosen,
                title=colour_name(colour),
            )
            for colour in map(str, CHOICES[setting])
        )
        return [h("h3", label), h("div.swatches", buttons, role="group", aria_label=label)]

    def _row(self, milestone: Milestone, *, is_reached: bool) -> Html:
        so_far = self._measured[milestone.measure]
        if is_reached:
            state = h("b.beaten", icon("check"), unseen(_("Reached")))
        else:
            state = h("small", so_far > 0 and f"{so_far}/{milestone.goal}")
        content = [
            h(f"span.swatch.{milestone.setting}", data_colour=milestone.colour),
            h(
                "span.about",
                h("b", feat(milestone)),
                " ",
                h("small", colour_name(milestone.colour)),
            ),
            state,
        ]
        use = ChooseColour(milestone.setting, milestone.colour)
        return h(
            "li" + classes(reached=is_reached),
            button("", use, content) if is_reached else content,
            data_milestone=milestone.id,
        )
