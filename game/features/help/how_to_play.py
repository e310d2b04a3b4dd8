"""How to play, by the rules in force."""

from game.engine.boxes import Box
from game.engine.rules import Rules
from game.strategy.coach.habits import Habit, has_habits
from game.strategy.evaluators import evaluator
from game.ui.actions.page import OpenLink
from game.ui.routing.screen import Screen
from game.ui.text.boxes import bonus_rule, box_need, example, special_rules
from game.ui.text.habits import rule_of_thumb
from game.ui.text.names import all_alike_name, box_name
from game.ui.text.rule_sets import rules_credit, rules_name
from game.ui.text.words import N_, _, ngettext
from game.ui.widgets.forms import grid
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Child, button, h, join

_TIPS = (Habit.BONUS_PASSED, Habit.SPARE_DICE, Habit.CHANCE_EARLY, Habit.WRONG_ZERO)
_EXTRA_BONUS = {
    "anywhere": N_("It earns {bonus} unless you took a 0 there, and it still has to fill a box."),
    "in-own-box": N_(
        "It earns {bonus} unless you took a 0 there, but only when it goes in the upper box "
        "of its number."
    ),
}


class HelpScreen(Screen):
    """How to play. The engine scores its examples, so they cannot disagree with the game."""

    def footer(self) -> Child:
        if self.game.state.rules.based_on:  # Lessons are a game against the computer.
            return None
        return [
            self.ctx.session.in_mid_game
            and h("p.note", _("The game you are in stays in History.")),
            button(".pill.strong.wide", OpenLink("#learn"), _("Learn as you play")),
        ]

    def body(self) -> Child:
        rules = self.game.state.rules
        steps = [
            _("Roll the dice."),
            ngettext(
                "You have {n} roll in a turn.",
                "Tap the dice you want to hold, and roll the others. You have up to {n} rolls.",
                rules.rolls,
            ),
            _("Tap a box to score. Each box is used once, with a zero if nothing fits."),
            *special_rules(rules),
            _("After {rounds} rounds, the highest total wins.", rounds=len(rules.boxes)),
        ]

        tips = [_("{count} of each number is enough for the bonus.", count=rules.on_course)]
        tips += map(rule_of_thumb, _TIPS if has_habits(rules) else ())
        if self.ctx.allowed.hints and evaluator(rules).has_values and not self.game.day:
            tips.append(_("Stuck? Tap Hint for the best move and the reason."))
        head = [_("Box"), _("Example"), _("Points")]
        return [
            h("ol.steps", (h("li", step) for step in steps)),
            h("h3", _("Rules: {name}", name=rules_name(rules.id))),
            grid(head, (_example(rules, box) for box in rules.one_column.boxes)),
            h("p", _sums(rules)),
            h("p", bonus_rule(rules)),
            (h("p", paragraph) for paragraph in _extra_yahtzees(rules)),
            rules_credit(rules.id) and h("p.note", rules_credit(rules.id)),
            h("h3", _("Tips")),
            h("ul", (h("li", tip) for tip in tips)),
        ]


def _example(rules: Rules, box: Box) -> list[Child]:
    label = join(box_name(box.id), " ", h("small", box_need(box)))
    dice = example(rules, box)
    return [label, small_dice(dice), box.points(dice)]


def _sums(rules: Rules) -> str:
    if not any(box.groups for box in rules.boxes):
        return _("Three of a Kind, Four of a Kind and Chance score the sum of all five dice.")
    return _("Pairs, kinds and houses score only the matching dice. Chance scores all the dice.")


def _extra_yahtzees(rules: Rules) -> list[str]:
    name = all_alike_name(rules)
    if not rules.extra_bonus and rules.joker == "never":
        return [_("A second {all_alike} earns nothing special.", all_alike=name)]
    what = ngettext(
        "Once your {all_alike} box is filled, another {all_alike} is an extra one.",
        "Once all your {all_alike} boxes are filled, another {all_alike} is an extra one.",
        len(rules.all_alike_boxes),
        all_alike=name,
    )
    bonus = _(_EXTRA_BONUS[rules.extra_paid], bonus=rules.extra_bonus) if rules.extra_bonus else ""
    forced = _(
        "It must go in the upper box of its number if that is open; "
        "otherwise in any lower box; and failing that, as a zero in an upper box."
    )
    always = _("It is a joker: it counts as a Full House or either straight.")
    filled = _(
        "If the upper box of its number is already filled, the roll is a joker: "
        "it counts as a Full House or either straight."
    )
    maximum = _("Unless the Yahtzee box holds 0, it gets the top score of the box that it goes in.")
    where = forced if rules.joker_is_forced else _("It may go in any open box.")
    jokers = {"always": [always], "own-box-filled": [filled], "maximum": [maximum], "never": []}
    return [" ".join(filter(None, (what, bonus, where))), *jokers[rules.joker]]
