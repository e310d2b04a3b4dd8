"""Merging a backup in, and trying again the entries that could not be read before."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from game.engine.errors import RefusedError
from game.engine.record import Player
from game.formats.backups import read_backup
from game.formats.cards import cards_from
from game.formats.drills import Missed, missed_from
from game.formats.fields import Fields, parse, typed
from game.formats.people import roster_from, roster_in
from game.formats.saves import game_from, start_time
from game.formats.settings import settings_from
from game.model.game import Game
from game.model.ids import derived_id, ids_in, is_person_id, old_id_for
from game.model.origins import RaceGame
from game.model.people import DEVICE, Person, Roster, found_facts
from game.model.races import RaceCard
from game.model.settings import Settings
from game.storage.cards import add_cards
from game.storage.keys import DELETED, GAME, aside_key
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.storage.transaction import GAMES_AT_A_TIME, Transaction

_GAMES_COMPARED = 20


class Restored(NamedTuple):
    """How many of a backup's games were new or further on, and how many were here already."""

    added: int
    present: int


class _Found(NamedTuple):
    """Everything that is to be merged in. Games are parsed JSON, as replaying them takes time."""

    games: list[object]
    cards: list[RaceCard]
    rosters: list[object]
    settings: list[Settings]
    drills: Missed

    def take(self, text: str) -> bool:
        """Add an entry that was once unreadable. False if it still is."""
        with suppress(RefusedError):
            entry: Fields = typed(parse(text), dict, "version")
            if "events" in entry:
                game_from(entry)
                self.games.append(entry)
            elif "missed" in entry:
                self.drills.extend(missed_from(entry))
            elif "facts" in entry or "people" in entry:
                roster_from(entry)
                self.rosters.append(entry)
            elif "theme" in entry:
                self.settings.append(settings_from(entry))
            else:
                self.cards.extend(cards_from(entry))
            return True
        return False


async def restore(
    games: GameStore, settings: SettingsStore, raw: bytes, progress: Callable[[float], None]
) -> Restored:
    """Merge a backup in, all of it or none. Settings chosen here stay. Raises RefusedError."""
    parts = read_backup(raw)
    found = _Found(
        games=parts["games"],
        cards=[card for entry in parts["cards"] for card in cards_from(entry)],
        rosters=[parts["people"]] if parts["people"] is not None else [],
        settings=[settings_from(parts["settings"])],
        drills=missed_from(parts["drills"]) if parts["drills"] is not None else [],
    )
    texts = [typed(text, str, "unreadable") for text in parts["unreadable"]]
    unreadable = [text for text in texts if not found.take(text)]
    has_played = any(game.finished for game in (await games.listing()).games)

    async def merge(transaction: Transaction) -> tuple[int, Roster]:
        for prefix in (GAME, DELETED):
            # One reading of all is far quicker than one for each game.
            await transaction.items(prefix)
        for text in unreadable:
            transaction.set_aside(text)
        theirs = _roster_of(found, await _salt_for(found.games, transaction))
        added, people = 0, list[Person]()
        for number, entry in enumerate(found.games, 1):
            game = _with_ids(_numbered_game(number, entry), theirs)
            filed = await transaction.add(game, even_if_deleted=True)
            added += bool(filed and filed.is_news)
            people += [Person(each.person, each.name) for each in game.record.players]
            if number % GAMES_AT_A_TIME == 0:
                progress(number / len(found.games))
                await asyncio.sleep(0)
        cards = [card._replace(person=theirs.id_of(card.person)) for card in found.cards]
        await add_cards(transaction, cards)
        transaction.roster = _with_people(
            transaction.roster, theirs.meeting(people), has_played=has_played
        )
        return added, theirs

    added, theirs = await games.change(merge)
    _keep_the_rest(found, theirs, games, settings)
    return Restored(added, len(found.games) - added)


async def recover(games: GameStore, settings: SettingsStore) -> None:
    """Take back whatever was set aside as unreadable, if this release can read it."""
    found = _Found([], [], [], [], [])
    taken = [text for text in await games.set_aside() if found.take(text)]

    async def merge(transaction: Transaction) -> None:
        for entry in found.games:
            await transaction.add(game_from(entry))
        await add_cards(transaction, found.cards)
        for entry in found.rosters:
            transaction.roster = transaction.roster.joined(
                roster_from(entry, transaction.roster.salt).facts
            )
        transaction.changes |= {aside_key(text): None for text in taken}

    if taken:
        await games.change(merge)
        _keep_the_rest(found, games.people.read(), games, settings)
        games.forget_aside(taken)


def _numbered_game(number: int, entry: object) -> Game:
    try:
        return game_from(entry)
    except RefusedError as error:
        raise RefusedError("backup-game", number=number, why=error) from error


async def _salt_for(entries: list[object], transaction: Transaction) -> str:
    """What turns the old ids in an old backup into random ones, alike at every restore.

    If its games were stored here by an earlier release, its people are this device's own.
    """
    games = [entry for entry in entries if isinstance(entry, dict)]
    for entry in games[:_GAMES_COMPARED]:
        stored = await transaction.game(str(entry.get("id")))
        is_old = stored and not any(is_person_id(each.person) for each in stored.record.players)
        if stored and is_old and stored.started == start_time(entry):
            return transaction.roster.salt
    first = min(games, key=start_time, default={})
    return derived_id(f"{first.get('id')} {start_time(first)}")


def _roster_of(found: _Found, salt: str) -> Roster:
    rosters = [roster_from(entry, salt) for entry in found.rosters]
    roster = rosters[0] if rosters else roster_in(found.settings[0], salt)
    for other in rosters[1:]:
        roster = roster.joined(other.facts)
    return roster


def _with_ids(game: Game, roster: Roster) -> Game:
    """The game with today's ids, since an old id may stand for someone else on this device."""
    seats = zip(game.record.players, ids_in(game.record), strict=True)
    players = tuple(player._replace(person=roster.id_of(each)) for player, each in seats)
    origin = game.origin
    if isinstance(origin, RaceGame):
        origin = origin.replace(invited=roster.id_of(origin.invited))
    return game._replace(record=game.record._replace(players=players), origin=origin)


def _with_people(here: Roster, theirs: Roster, *, has_played: bool) -> Roster:
    """This device's roster with a backup's people. Of any who may be here already, it will ask."""
    facts = {key: fact for key, fact in theirs.facts.items() if key[0] != DEVICE}
    newcomers = [person for person in theirs.people if not here.find(person.id)]
    for person in newcomers:
        facts |= found_facts(person.id, maybe=here.namesake_id(person.name))
    is_new_me = theirs.me in newcomers
    if is_new_me and not (here.me.name and theirs.me.name):
        facts |= found_facts(theirs.me.id, maybe=here.me.id)
    roster = here.joined(facts)
    is_unused = not (here.me.name or has_played)
    return roster.with_me(roster.entries[theirs.me.id]) if is_new_me and is_unused else roster


def _keep_the_rest(
    found: _Found, theirs: Roster, games: GameStore, settings: SettingsStore
) -> None:
    """Settings and drills are in local storage alone."""

    def with_ids(players: Iterable[Player]) -> tuple[Player, ...]:
        return tuple(
            each._replace(person=theirs.id_of(each.person or (each.name and old_id_for(each.name))))
            for each in players
        )

    for each in found.settings:
        chosen = each._replace(
            players=with_ids(each.players), pad_players=with_ids(each.pad_players)
        ).chosen()
        here = settings.read()
        house_rules = tuple(dict.fromkeys(here.house_rules + each.house_rules))
        settings.change(chosen | here.chosen() | {"house_rules": house_rules})
    games.drills.add(found.drills)
