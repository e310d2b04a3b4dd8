"""The offer, on a first visit, of the rules that go with the visitor's language."""

from game.engine.rule_sets import OFFICIAL, RULES
from game.model.game import Game
from game.model.origins import OrdinaryGame
from game.session.opening import Opening
from game.ui.actions.codec import Command
from game.ui.context import Context
from game.ui.notices import Lasts, Notice, Remedy
from game.ui.text.rule_sets import rules_name
from game.ui.text.words import _

_OFFERED = "local-rules"


class LocalRulesOffer(Notice):
    """The offer, which stands until the first box is filled."""

    rules: str
    lasts = Lasts.UNTIL_A_SCREEN

    def text(self) -> str:
        return _("Rather play these? {rules}", rules=rules_name(self.rules))

    def remedy(self, _ctx: Context) -> Remedy:
        return UseLocalRules(self.rules), _("Yes, please")

    def is_over(self, ctx: Context) -> bool:
        return not _can_change(ctx.session.game)


class RulesChanged(Notice):
    """The offer has been taken."""

    rules: str
    lasts = Lasts.UNTIL_A_MOVE

    def text(self) -> str:
        return _("You now play: {rules}", rules=rules_name(self.rules))


class UseLocalRules(Command):
    """Go on under these rules, with the dice as they lie."""

    rules: str

    def run(self, ctx: Context) -> None:
        game = ctx.session.game
        ctx.notices.dismiss(LocalRulesOffer)
        if _can_change(game):
            ctx.navigation.start(Opening(game.under(RULES[self.rules])))
            ctx.preferences.change({"rules": self.rules, "pad_rules": self.rules})
            ctx.notices.add(RulesChanged(self.rules))
            ctx.tasks.spawn(ctx.games.delete(game.id))


def offer_local_rules(ctx: Context) -> None:
    """Make the offer, if the visitor has not been made it, nor played or chosen any rules."""
    game, language = ctx.session.game, ctx.preferences.first_language
    rules = next((rules for rules in RULES.values() if language in rules.local_to), None)
    is_first = all(each.id == game.id for each in ctx.games.open_games())
    is_free = game.state.rules is OFFICIAL and "rules=" not in game.address
    if rules and _can_change(game) and is_first and is_free and not ctx.settings.noted(_OFFERED):
        ctx.settings.note(_OFFERED)
        ctx.notices.add(LocalRulesOffer(rules.id))


def _can_change(game: Game) -> bool:
    return isinstance(game.origin, OrdinaryGame) and game.mover.human and not game.record.fillings
