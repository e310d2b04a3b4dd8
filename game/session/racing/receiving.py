"""Opening a race's link: keeping its cards, and finding what its reader should see."""

import time
from typing import NamedTuple

from game.engine.errors import MalformedError
from game.formats.race_links import RaceLink
from game.model.ids import is_derived
from game.model.names import is_same_name
from game.model.people import YES, Person, Roster, found_facts
from game.model.races import RaceCard
from game.session.opening import Opening, from_history
from game.session.racing.cards import counting_cards, one_to_beat, side_by_side, with_moves
from game.session.racing.playing import game_in
from game.storage.catalogue import Listing
from game.storage.stats.races import Race, race_in_doubt
from game.storage.store import GameStore


class Arrival(NamedTuple):
    """What a race's link opens: perhaps a game, and perhaps the key of a table of scores."""

    opening: Opening | None
    table: str = ""
    leads_to: str = ""
    """The link's own race, where the table is that of the one before it."""


class IncomingLink(NamedTuple):
    """A race's link, compared with what this browser knows. Nothing of it is stored yet."""

    link: RaceLink
    listing: Listing
    """Its roster has the link's people too."""
    races: dict[str, Race]
    """Without the link's cards."""

    @property
    def is_known(self) -> bool:
        """Whether the reader is in the link, or has played one of its races in this browser."""
        roster, keys = self.listing.roster, {card.race for card in self.link}
        begun = {game.id for game in self.listing.games if game.seats[0].faces}
        cards = (c for key in keys & {*self.races} for c in self.races[key].all_cards)
        is_in_it = any(roster.find(card.person) == roster.me for card in self.link)
        return is_in_it or any(card.played_here and card.game_id in begun for card in cards)

    @property
    def possible_readers(self) -> list[RaceCard]:
        """A card for each person in the link who could be reading it. None, if there is no doubt.

        A link that has only its sender is an invitation, and needs no question before the game.
        """
        roster = self.listing.roster
        first_cards = {roster.find(card.person): card for card in reversed(self.link)}
        if self.is_known or len(first_cards) == 1:
            return []
        played = (race for race in self.races.values() if race.total(roster.me) is not None)
        opponents = {friend for race in played for friend in race.friends}
        return [card for person, card in reversed(first_cards.items()) if person not in opponents]


async def look_at(link: RaceLink, store: GameStore) -> IncomingLink:
    """Set a link beside what is stored. Raises RefusedError."""
    listing = await store.listing()
    races, roster = await store.races(listing, {card.race for card in link}), listing.roster
    strangers = [card for card in link if not roster.find(card.person)]
    roster = roster.meeting(Person(card.person, card.name, from_link=YES) for card in link)
    for card in link:
        person = roster.find(card.person)
        if card.given_from:
            roster = _corrected(card, roster)
        if person and card.name and not person.name:
            roster = roster.joined(found_facts(person.id, name=card.name))
    for card in strangers:
        if card.race in races:
            roster = await _identified(card, races[card.race], roster, store)
    return IncomingLink(link, listing._replace(roster=roster), races)


async def open_link(incoming: IncomingLink, store: GameStore, reader: str | None = None) -> Arrival:
    """Keep a link's cards. `reader` is the id of whom its reader says they are; "" for nobody."""
    link, listing, now = incoming.link, incoming.listing, int(time.time())
    roster = listing.roster if reader is None else _claiming(listing.roster, link, reader)
    keys = list(dict.fromkeys(card.race for card in link))
    cards = [card._replace(when=now - keys.index(card.race)) for card in link]
    await store.add_cards(cards, roster)
    races = await store.races(await store.listing())
    race, last = races[keys[0]], races[keys[1]] if keys[1:] else None
    if doubtful := race_in_doubt(races, store.people.read()):
        return Arrival(None, doubtful)
    if race.total(race.own) is not None:
        return Arrival(await _result(race, store), race.key)
    is_begun = any(card.played_here for card in race.cards.get(race.own, ()))
    if last and last.total(race.own) is not None and race.is_own_turn and not is_begun:
        return Arrival(await _result(last, store), last.key, race.key)
    if not race.dice:
        raise MalformedError("link-damaged")
    return Arrival(Opening(await game_in(race, race.dice, store)))


def _corrected(card: RaceCard, roster: Roster) -> Roster:
    """The roster with a link's correction of a card. One that is known here already holds."""
    as_it_was = card._replace(person=card.given_from)
    if as_it_was.id not in roster.earlier_owners():
        roster = roster.joined(found_facts(as_it_was.id, player=card.person))
    owner = roster.player_of(as_it_was)
    return roster if owner == card.person else roster.joined(found_facts(card.id, player=owner))


def _claiming(roster: Roster, link: RaceLink, reader: str) -> Roster:
    """The roster once the reader has said which of a link's people they are, if any."""
    for person, other in roster.possible_duplicates():
        if other == roster.me and any(roster.find(card.person) == person for card in link):
            roster = roster.changed(person.id, maybe="")
    claimed = roster.find(reader)
    return roster.as_me(claimed) if claimed else roster


async def _identified(card: RaceCard, race: Race, roster: Roster, store: GameStore) -> Roster:
    """The roster with what a stored race proves about a stranger who has a card in it.

    A namesake with another score in that race is someone else, so nobody is asked about them.
    """
    stranger = roster.entries[card.person]
    for person, cards in race.cards.items():
        for known in () if stranger.same_as else cards:
            if await _is_same_card(card, known, person, store):
                roster = roster.meeting([person])
                return roster.merged(stranger, roster.find(person.id) or person)
        if person.id == stranger.maybe and race.total(person) not in (None, card.total):
            roster = roster.changed(stranger.id, maybe="")
    return roster


async def _is_same_card(card: RaceCard, known: RaceCard, owner: Person, store: GameStore) -> bool:
    """Whether two ids are on one card, as links of earlier releases can bring about."""
    if not (card.moves and (is_derived(card.person) or is_derived(known.person))):
        return False
    whole = await with_moves(known, store)
    name = whole.name or owner.name
    return whole.moves == card.moves and (not (name and card.name) or is_same_name(name, card.name))


async def _result(race: Race, store: GameStore) -> Opening | None:
    """The reader's finished card beside the best of the others, as far as their moves are known."""
    cards = await counting_cards(race, store)
    own, rival = cards[race.own], one_to_beat(race, cards)
    if rival and own.moves:
        return Opening(side_by_side(own, cards[rival], store.people.read()), visiting=True)
    return await from_history(own.game_id, store) if own.played_here else None
