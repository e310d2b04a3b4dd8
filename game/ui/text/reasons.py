"""One plain sentence on why a move is the best, from computed facts."""

from game.engine.state import Keep, Move, Score, State
from game.strategy.advice import Aim, Outlook, aim_of, effect_of
from game.strategy.table import Table
from game.strategy.turn import best_average
from game.ui.text.names import box_name, move_name
from game.ui.text.words import _, ngettext, number, percent, remembered


@remembered(4)
def reason(table: Table, state: State, move: Move) -> str:
    """What to do, and why."""
    if isinstance(move, Keep):
        aim = aim_of(best_average(table, state.card), move, state.rolls_left)
        return _keep_sentence(state, move_name(move), aim)
    return _score_sentence(state, move)


def _keep_sentence(state: State, keep: str, aim: Aim | Outlook) -> str:
    names = [box_name(box.id) for box in state.rules.boxes]
    if isinstance(aim, Outlook):
        return _(
            "{keep}: the turn most likely ends in {box} ({chance}), for about {points} points.",
            keep=keep,
            box=names[aim.box],
            chance=percent(aim.chance),
            points=number(aim.average, 1),
        )
    goal, chance = names[aim.box], percent(aim.chance)
    if aim.least:
        exactly = aim.least == len(state.dice)
        goal = (_("{count} {box}") if exactly else _("{count} or more {box}")).format(
            count=aim.least, box=goal
        )
    if aim.safe is None:
        return _(
            "{keep} and go for {goal}: the chance is {chance}.", keep=keep, goal=goal, chance=chance
        )
    return _(
        "{keep} and go for {goal}: the chance is {chance}, with {safe} to fall back on.",
        keep=keep,
        goal=goal,
        chance=chance,
        safe=names[aim.safe],
    )


def _score_sentence(state: State, score: Score) -> str:
    effect, rules = effect_of(state, score), state.rules
    placement, reasons = effect.placement, []
    if effect.only:
        reasons.append(_("no other box is allowed"))
    if effect.earns_bonus:
        reasons.append(_("it wins the bonus of {bonus}", bonus=rules.upper_bonus))
    if effect.ends_bonus:
        reasons.append(_("it gives up the bonus"))
    if effect.needed:
        needs = ngettext(
            "the bonus then needs {n} more point",
            "the bonus then needs {n} more points",
            effect.needed,
        )
        reasons.append(needs)
    if effect.saved:
        reasons.append(
            _("it saves {box} for later", box=box_name(rules.boxes[effect.saved.box].id))
        )
    if not reasons:
        most = _("no box pays more for these dice")
        reasons.append(most if placement.points else _("it is the cheapest box to give up"))
    if placement.extra:
        reasons.append(_("it earns the extra {bonus}", bonus=placement.extra))
    why = (
        _("{first}, and {second}", first=reasons[0], second=reasons[-1])
        if reasons[1:]
        else reasons[0]
    )
    return _(
        "Take {points} in {box}: {why}.", points=placement.points, box=box_name(score.box), why=why
    )
