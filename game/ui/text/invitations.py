"""The words that go with a link to play the same dice."""

from game.engine.rules import Rules
from game.formats.race_links import RaceLink
from game.model.house_rules import rules_by_id
from game.ui.text.rule_sets import game_name, rules_name
from game.ui.text.words import _, number

_MOST_NAMED = 4


def about_races() -> str:
    """How playing a friend works."""
    return _("Send a friend the link. You both get the same dice, and play whenever you like.")


def chat_sentence(link: RaceLink) -> str:
    """What stands before a link in a chat."""
    own = link[0]
    game = _game(rules_by_id(own.dice.rules)) if own.dice else ""
    if own.total is None:
        return _("Play {game} with me! We get the same dice.", game=game)
    others = [
        f"{card.name or _('Friend')} {number(card.total)}"
        for card in link
        if card.race == own.race and card.person != own.person and card.total is not None
    ]
    facts = {"game": game, "points": number(own.total)}
    if others:
        return _(
            "I scored {points} in {game}. Same dice: {others}.", others=first_few(others), **facts
        )
    return _("I scored {points} in {game}. Can you beat that with the same dice?", **facts)


def _game(rules: Rules) -> str:
    if rules.based_on:
        return _("{game} (house rules: {name})", game=game_name(rules), name=rules_name(rules.id))
    return rules_name(rules.id) if rules.in_order else game_name(rules)


def first_few(items: list[str]) -> str:
    """The first few, side by side."""
    return ", ".join(items[:_MOST_NAMED]) + (", …" if len(items) > _MOST_NAMED else "")
