"""How the rivals take the latest turns."""

from game.engine.dice import all_alike
from game.engine.record import Filling, Record
from game.ui.board.view import Reaction
from game.ui.text.rivals import Cue, remark
from game.ui.widgets.faces import Mood

_GOOD_TURN = 30


def latest_turns(record: Record) -> tuple[Filling, ...]:
    """The last box that a person filled, and those that computers have filled since."""
    turns = record.fillings[-len(record.players) :]
    by_people = [place for place, turn in enumerate(turns) if record.players[turn.seat].human]
    return turns[max(by_people, default=0) :]


def reaction(record: Record) -> Reaction | None:
    """The latest with words, or else the latest. It lasts until a person rolls."""
    state = record.state
    if not any(player.computer for player in record.players):
        return None
    if state.over:
        return _to_ending(record)
    if state.dice and record.players[state.seat].human:
        return None
    found = [each for turn in latest_turns(record) if (each := _to_turn(record, turn))]
    return max(reversed(found), key=lambda each: bool(each.words), default=None)


def _to_ending(record: Record) -> Reaction | None:
    """The best placed rival has the last word."""
    cards, winners = record.state.cards, record.state.winners
    rivals = [seat for seat, player in enumerate(record.players) if player.computer]
    seat = max(rivals, key=lambda seat: cards[seat].total)
    level = record.players[seat].kind
    if seat not in winners:
        return Reaction(seat, Mood.SAD, remark(level, Cue.LOST))
    if len(winners) > 1:
        return Reaction(seat, Mood.AMAZED)
    return Reaction(seat, Mood.GLAD, remark(level, Cue.WON))


def _to_turn(record: Record, turn: Filling) -> Reaction | None:
    players, seat = record.players, turn.seat
    is_five = all_alike(turn.dice) and turn.gain > 0
    if players[seat].human:
        rival = next((at for at, player in enumerate(players) if player.computer), None)
        if rival is None or not is_five:
            return None
        return Reaction(rival, Mood.AMAZED, remark(players[rival].kind, Cue.YOUR_FIVE))
    level = players[seat].kind
    if is_five:
        return Reaction(seat, Mood.GLAD, remark(level, Cue.OWN_FIVE))
    if turn.gain:
        is_good = turn.gain >= _GOOD_TURN * record.state.rules.times[turn.placement.box]
        return Reaction(seat, Mood.GLAD) if is_good else None
    gave_up = turn.placement.box in record.state.rules.all_alike_boxes
    return Reaction(seat, Mood.SAD, remark(level, Cue.FIVE_GIVEN_UP) if gave_up else "")
