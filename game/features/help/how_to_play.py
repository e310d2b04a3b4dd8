"""How to play, by the rules in force."""

from game.engine.boxes import Box
from game.engine.rules import Rules
from game.strategy.coach.habits import Habit
from game.ui.actions.page import OpenLink
from game.ui.routing.screen import Screen
from game.ui.text.boxes import bonus_rule, box_need, example
from game.ui.text.habits import rule_of_thumb
from game.ui.text.names import box_name
from game.ui.text.rule_sets import rules_credit, rules_name
from game.ui.text.words import N_, _
from game.ui.widgets.forms import grid
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Child, button, h, join

_TIPS = (Habit.BONUS_PASSED, Habit.SPARE_DICE, Habit.CHANCE_EARLY, Habit.WRONG_ZERO)
_EXTRA_BONUS = {
    "anywhere": N_("It earns {bonus} if that box holds 50, and it still has to fill a box."),
    "in-own-box": N_(
        "It earns {bonus} if that box holds 50, but only when it goes in the upper box of its "
        "number."
    ),
}


class HelpScreen(Screen):
    """How to play. The engine scores its examples, so they cannot disagree with the game."""

    def footer(self) -> Child:
        return [
            self.ctx.session.in_mid_game
            and h("p.note", _("The game you are in stays in History.")),
            button(".pill.strong.wide", OpenLink("#learn"), _("Learn as you play")),
        ]

    def body(self) -> Child:
        rules = self.game.state.rules
        steps = [
            _("Roll the five dice."),
            _("Tap the dice you want to hold, and roll the others. You have up to three rolls."),
            _("Tap a box to score. Each box is used once, with a zero if nothing fits."),
            _("After {rounds} rounds, the highest total wins.", rounds=len(rules.boxes)),
        ]

        tips = [_("Three of each number is just enough for the bonus."), *map(rule_of_thumb, _TIPS)]
        if self.ctx.allowed.hints:
            tips.append(_("Stuck? Tap Hint for the best move and the reason."))
        head = [_("Box"), _("Example"), _("Points")]
        return [
            h("ol.steps", (h("li", step) for step in steps)),
            h("h3", _("Rules: {name}", name=rules_name(rules.id))),
            grid(head, map(_example, rules.boxes)),
            h("p", _sums(rules)),
            h("p", bonus_rule(rules)),
            (h("p", paragraph) for paragraph in _extra_yahtzees(rules)),
            rules_credit(rules.id) and h("p.note", rules_credit(rules.id)),
            h("h3", _("Tips")),
            h("ul", (h("li", tip) for tip in tips)),
        ]


def _example(box: Box) -> list[Child]:
    label = join(box_name(box.id), " ", h("small", box_need(box)))
    return [label, small_dice(example(box)), box.points(example(box))]


def _sums(rules: Rules) -> str:
    if not any(box.matching_only for box in rules.boxes):
        return _("Three of a Kind, Four of a Kind and Chance score the sum of all five dice.")
    return _("Pairs and kinds score only the matching dice. Full House and Chance score all five.")


def _extra_yahtzees(rules: Rules) -> list[str]:
    if not rules.extra_bonus:
        return [_("Five alike a second time earns nothing special.")]
    what = _("An extra Yahtzee is five alike when the Yahtzee box is already filled.")
    bonus = _(_EXTRA_BONUS[rules.extra_paid], bonus=rules.extra_bonus)
    forced = _(
        "It must go in the upper box of its number if that is open; "
        "otherwise in any lower box; and failing that, as a zero in an upper box."
    )
    always = _("It is a joker: it counts as a Full House or either straight.")
    filled = _(
        "Once the upper box of its number is filled it is a joker: "
        "it counts as a Full House or either straight."
    )
    where = forced if rules.forced else _("It may go in any open box.")
    return [f"{what} {bonus} {where}", always if rules.joker == "always" else filled]
