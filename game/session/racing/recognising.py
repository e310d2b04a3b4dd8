"""Who is who in a link. It has no ids to track anyone by: only names, and what was played."""

from enum import StrEnum

from game.engine.record import Record
from game.formats.letters import Letter
from game.formats.links import read_code
from game.model.people import Person, Roster, id_for, is_same_name
from game.model.races import Race
from game.model.summary import Seat, Summary
from game.storage.figures.series import unmerged_races
from game.storage.store import Listing


class Reader(StrEnum):
    """What the person who has opened a letter is to it."""

    ADDRESSEE = "addressee"
    SENDER = "sender"
    OTHER = "other"


def on_dice_of(record: Record, listing: Listing) -> list[tuple[Summary, Seat]]:
    """The games here in which a person had the dice of this one, with their seat."""
    dice = record.seed, record.state.rules.id
    return [
        (game, seat)
        for game in listing.games
        if (game.seed, game.rules) == dice
        for seat in game.seats
        if seat.human and seat.lane == record.players[0].lane
    ]


def played_here(record: Record, seat: int, listing: Listing) -> tuple[Summary, Seat] | None:
    """The game here in which that seat's card was filled, if there is one."""
    points = list(record.state.cards[seat].points)

    def is_it(game: Summary, own: Seat) -> bool:
        # Nobody else has dice that were drawn here, even if Undo has changed the card since.
        was_drawn = not (game.mode.shared_dice or game.mode.known_dice)
        return own.points == points or (was_drawn and seat == len(record.players) - 1)

    return next((each for each in on_dice_of(record, listing) if is_it(*each)), None)


def own_game_in(letter: Letter, listing: Listing) -> str:
    """The id of the game from which this letter was sent, if that was here."""
    if letter.challenge and (found := played_here(letter.challenge.record, 0, listing)):
        game, _seat = found
        if not game.mode.answers:
            return game.id
    if letter.answer:
        cards = [list(card.points) for card in letter.answer.record.state.cards]
        for game, _seat in on_dice_of(letter.answer.record, listing):
            if game.mode.answers and [seat.points for seat in game.seats] == cards:
                return game.id
    return ""


def addressee(letter: Letter, listing: Listing) -> Person | None:
    """The person here who has played the games that a letter speaks of."""
    if letter.answer and (found := played_here(letter.answer.record, 1, listing)):
        return listing.roster.find(found[1].person) or listing.roster.me
    known = shared_past(letter, listing)
    return listing.roster.find(known[0].own) if known else None


def shared_past(letter: Letter, listing: Listing) -> list[Race]:
    """The results here that the letter has too; those signed with its sender's name first.

    Two friends may well tie on one challenge, so the answer alone does not outweigh a name.
    """
    earlier = {(key, (reader, sender)) for key, sender, reader in letter.earlier}
    answered = letter.answered

    def is_signed(race: Race) -> bool:
        friend = listing.roster.find(race.friend)
        return is_same_name(race.signed or (friend.name if friend else ""), letter.sender)

    def is_alike(race: Race) -> bool:
        if not (race.code and letter.answer):
            return True
        return read_code(race.code).record.turns(1) == letter.answer.record.turns(0)

    def is_shared(race: Race) -> bool:
        is_answer = answered == (race.key, *reversed(race.scores))
        could_be = is_signed(race) or not (race.signed and letter.sender)
        return (race.key, race.scores) in earlier or (is_answer and could_be and is_alike(race))

    return sorted(filter(is_shared, unmerged_races(listing)), key=lambda race: not is_signed(race))


def friend_called(name: str, own: Person, listing: Listing) -> tuple[Roster, Person]:
    """Whoever signs with this name, even if they have another here; or else someone new."""
    roster = listing.roster
    signed = [race.friend for race in listing.races if is_same_name(race.signed, name)]
    known = [*map(roster.find, [*signed, id_for(name)]), roster.called(name, but=own.id)]
    friend = next((each for each in known if name and each and each != own), None)
    return (roster, friend) if friend else roster.added(name)
