"""What goes into a race's link."""

from game.formats.race_links import RaceLink
from game.model.people import Person, Roster
from game.model.races import RaceCard
from game.session.racing.cards import with_moves
from game.storage.stats.races import Race
from game.storage.store import GameStore


async def link_for(race: Race, races: dict[str, Race], store: GameStore) -> RaceLink:
    """Every card of a race; then the races that all its people have finished before.

    Those let a browser that forgets everything show the series. Only the last one has its moves.
    """
    people = [race.own, *race.friends]
    earlier = [
        each
        for each in reversed(races.values())
        if race.friends and each is not race and all(each.total(p) is not None for p in people)
    ]
    cards: list[tuple[Person, RaceCard]] = []
    for each in (race, *earlier[:1]):
        tries = [(person, card) for person in people for card in each.tries(person)]
        cards += [(p, (await with_moves(c, store))._replace(dice=each.dice)) for p, c in tries]
    for each in earlier[1:]:
        cards += [(p, each.cards[p][0]._replace(dice=None, moves=b"")) for p in people]
    roster = store.people.read()
    labels = {person: _label(person, race, cards, roster) for person in people}
    were, link = roster.earlier_owners(), []
    for person, card in cards:
        was = were.get(card._replace(person=roster.owner_of(card)).id, "")
        link.append(card._replace(person=labels[person][0], name=labels[person][1], given_from=was))
    return link


def signed(link: RaceLink, name: str) -> RaceLink:
    """The link with this name for its sender."""
    return [card._replace(name=name) if card.person == link[0].person else card for card in link]


def _label(
    person: Person, race: Race, cards: list[tuple[Person, RaceCard]], roster: Roster
) -> tuple[str, str]:
    """A person's id and name. A friend's is the name that they gave, whatever it is here."""
    person_id = roster.owner_of(race.cards[person][0])
    if person == race.own:
        return person_id, person.name
    own = [*(card for owner, card in cards if owner == person), *race.cards[person]]
    given = (card.name for card in own if card.name and roster.find(card.person) == person)
    return person_id, next(given, "" if person.from_link else person.name)
