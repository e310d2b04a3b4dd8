"""The cards that came by link, in the database. They are only ever added to."""

from collections.abc import Iterable

from game.engine.errors import RefusedError
from game.formats.cards import cards_from, write_card
from game.formats.fields import parse
from game.model.races import RaceCard
from game.storage.batches import in_batches
from game.storage.keys import CARD
from game.storage.transaction import Transaction


def readable_cards(text: str | None) -> list[RaceCard]:
    """The cards in a stored entry; none if this release cannot read it."""
    try:
        return cards_from(parse(text)) if text else []
    except RefusedError:
        return []


async def stored_cards(transaction: Transaction) -> tuple[list[RaceCard], list[str]]:
    """The cards, and the entries that cannot be read."""
    cards, unreadable = [], []
    async for texts in in_batches(list((await transaction.items(CARD)).values())):
        for text in texts:
            if found := readable_cards(text):
                cards += found
            else:
                unreadable.append(text)
    return cards, unreadable


async def add_cards(transaction: Transaction, cards: Iterable[RaceCard]) -> None:
    """File cards. One that is there already gains only what it lacked."""
    cards = [card._replace(person=transaction.roster.id_of(card.person)) for card in cards]
    await transaction.fetch(CARD + card.id for card in cards)
    for card in cards:
        text = await transaction.text(CARD + card.id)
        stored = readable_cards(text)
        if text and not stored:
            transaction.set_aside(text)
        if not stored or stored[0].joined(card) != stored[0]:
            transaction.changes[CARD + card.id] = write_card(
                stored[0].joined(card) if stored else card
            )
