"""The line above the dice: what just happened, or what to do."""

from game.engine.boxes import ALL_ALIKE_KINDS
from game.engine.dice import kept
from game.engine.state import Roll, State
from game.model.game import Game
from game.model.marks import Caveat, Mark
from game.model.origins import is_race
from game.ui.text.extra import extra_note
from game.ui.text.names import box_name, player_names, spoken, your_seat
from game.ui.text.rule_sets import rules_name
from game.ui.text.words import N_, _

_CHALLENGES = {
    Caveat.NONE: N_("You and {name} get the same dice."),
    Caveat.HELPED: N_("You get the same dice as {name}, who had help."),
    Caveat.KNOWN_DICE: N_("You get the same dice as {name}, who could know them."),
}
_HANDS = (
    *ALL_ALIKE_KINDS,
    *("five-kind", "villa", "tower", "full-straight", "three-pairs"),
    *("large-straight", "four-kind", "full-house", "small-straight", "three-kind", "two-pairs"),
)
_YOU_SCORED = N_("You scored {points} in {box}.")
_PLAYER_SCORED = N_("{name} scored {points} in {box}.")
_YOU_EARNED = N_("You earned {bonus} for the extra Yahtzee, and put {points} in {box}.")
_PLAYER_EARNED = N_("{name} earned {bonus} for the extra Yahtzee, and put {points} in {box}.")


def scored_line(game: Game) -> str:
    """Who just scored what, if anyone did."""
    if not (filling := game.record.just_filled):
        return ""
    players, (_box, points, extra) = game.record.players, filling.placement
    if filling.seat == your_seat(players, game.origin):
        line = _YOU_EARNED if extra else _YOU_SCORED
    else:
        line = _PLAYER_EARNED if extra else _PLAYER_SCORED
    name = player_names(players, game.origin)[filling.seat]
    return _(line, name=name, points=points, box=box_name(filling.event.box), bonus=extra)


def correction_line(before: Game, after: Game) -> str:
    """What a correction on the score pad did to its player's total."""
    cards = enumerate(zip(before.state.cards, after.state.cards, strict=True))
    names = player_names(after.record.players, after.origin)
    changes = (
        _(
            "Corrected: {name} has {total}, not {before}.",
            name=names[seat],
            total=now.total,
            before=was.total,
        )
        for seat, (was, now) in cards
        if was.total != now.total
    )
    return next(changes, _("Corrected."))


def turn_line(game: Game) -> str:
    """Whose turn it is."""
    players, seat = game.record.players, game.state.seat
    if seat == your_seat(players, game.origin):
        return _("Your turn.")
    return _("{name}'s turn.", name=player_names(players, game.origin)[seat])


def status_line(game: Game) -> str:
    """The line for a game with the game's own dice."""
    state = game.state
    if state.over:
        return ""
    if not state.dice:
        lines = scored_line(game) or welcome(game), turn_line(game), next_box_line(state)
        return " ".join(filter(None, lines))
    if not game.mover.human:
        return _computer_line(game)
    if note := extra_note(state):
        return addressed(game, note)
    return addressed(game, f"{hand_line(state)} {_prompt(game)}".strip())


def next_box_line(state: State) -> str:
    """Which box the turn is for, under rules that leave no choice."""
    box = state.card.next_box
    return _("Next box: {box}.", box=box_name(box.id)) if box else ""


def best_hand(state: State) -> str:
    """The kind of the rarest hand that the dice make and that can still be scored, if any."""
    made = {state.rules.boxes[each.box].kind for each in state.placements if each.points}
    return next((hand for hand in _HANDS if hand in made), "")


def hand_line(state: State) -> str:
    """That hand's name, called out."""
    hand = best_hand(state)
    return hand and _("{hand}!", hand=box_name(hand))


def addressed(game: Game, text: str) -> str:
    """Words for the mover, behind their name if other people play here too."""
    players, seat = game.record.players, game.state.seat
    if len(players) == 1 or seat == your_seat(players, game.origin):
        return text
    return _("{name}: {text}", name=player_names(players, game.origin)[seat], text=text)


def _prompt(game: Game) -> str:
    if box := game.state.card.next_box:
        line = (
            _("Tap dice to hold them, or score {box}.") if game.can_roll else _("Now score {box}.")
        )
        return line.format(box=box_name(box.id))
    if not game.state.rolls_left:
        fits = any(each.points for each in game.state.placements)
        return _("Pick a box to score.") if fits else _("Nothing fits. Pick a box to take a 0.")
    if not game.can_roll:
        return _("All dice are held. Pick a box, or release a die.")
    return _("Tap dice to hold them, or pick a box.")


def welcome(game: Game) -> str:
    """What is special about a game, before its first roll."""
    rules, dice = game.state.rules, _about_the_dice(game)
    if not rules.based_on:
        return dice
    house = _("House rules “{name}”: no coach or computer.", name=rules_name(rules.id))
    return f"{house} {dice}".strip()


def _about_the_dice(game: Game) -> str:
    if Mark.SEEN in game.marks:
        return _("You have seen these dice before, so this game won't count.")
    if game.day:
        return _("Daily game: the same dice for everyone.")
    if game.friends_game:
        return _(
            _CHALLENGES[game.shown_caveats[1]],
            name=player_names(game.record.players, game.origin)[1],
        )
    if is_race(game.origin):
        return _("Everyone with the link gets these dice.")
    return ""


def _computer_line(game: Game) -> str:
    state, last = game.state, game.record.events[-1]
    name = player_names(game.record.players, game.origin)[state.seat]
    if isinstance(last, Roll) and game.held and game.held != last.held:
        return _("{name} keeps {dice}.", name=name, dice=spoken(kept(state.dice, game.held)))
    if state.rolls_left == state.card.rolls - 1:
        return _("{name} rolls {dice}.", name=name, dice=spoken(state.dice))
    return _("{name} rolls again: {dice}.", name=name, dice=spoken(state.dice))
