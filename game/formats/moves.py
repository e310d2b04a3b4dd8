"""A game on known dice as its decisions alone, a byte for each. The dice follow from the seed."""

from game.engine.errors import IllegalError, MalformedError
from game.engine.record import Player, Record
from game.engine.state import Roll, Score, State
from game.formats.codes import holds_byte, holds_in
from game.model.house_rules import rules_by_id
from game.model.marks import Caveat
from game.model.races import RaceCard, RaceDice

_BOX = 0x80  # With a box's number. A smaller byte is a roll, with a bit for each die that is held.


def card_of(solo: Record, person: str, caveat: Caveat) -> RaceCard:
    """The card of a finished solo game, with its moves."""
    dice, moves = RaceDice.of(solo), bytearray()
    for turn in solo.turns(0):
        for event in turn[1:]:
            if isinstance(event, Roll):
                moves.append(holds_byte(event.held))
            else:
                moves.append(_BOX | solo.state.rules.index[event.box])
    name, total = solo.players[0].name, solo.state.card.total
    return RaceCard(dice.key, person, name, total, caveat, dice, bytes(moves))


def game_on(card: RaceCard) -> Record:
    """The solo game that a card's moves make. Raises RefusedError unless it gives that total."""
    if not card.dice:
        raise MalformedError("bad-field", text="dice")
    rules, player = rules_by_id(card.dice.rules), Player(name=card.name, lane=card.dice.lane)
    record = Record.replay((player,), card.dice.seed, State.new(rules, 1))
    for move in card.moves:
        if not record.state.dice:
            record = record.then(record.next_roll())
        if move < 1 << rules.dice:
            record = record.then(record.next_roll(holds_in(move)))
        elif 0 <= move - _BOX < len(rules.boxes):
            record = record.then(Score(rules.boxes[move - _BOX].id))
        else:
            raise MalformedError("bad-field", text="moves")
    if not record.state.over:
        raise IllegalError("unfinished")
    if record.state.card.total != card.total:
        raise MalformedError("bad-field", text="total")
    return record
