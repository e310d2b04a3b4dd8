"""The stored roster. A change goes to local storage at once, and to the database with the games."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from game.engine.errors import RefusedError
from game.engine.record import Player
from game.formats.fields import parse
from game.formats.people import roster_from, roster_in, write_roster
from game.formats.settings import settings_from
from game.model.game import Game
from game.model.ids import ids_in
from game.model.origins import Replay
from game.model.people import YES, Person, Roster
from game.storage.aside import set_aside
from game.storage.backends import LocalStorage, StorageError
from game.storage.keys import OLD_ROSTER, ROSTER, SETTINGS


@lru_cache(4)
def readable_roster(text: str | None) -> Roster | None:
    """The roster in `text`, or None if there is none that this release can read."""
    try:
        return roster_from(parse(text)) if text else None
    except RefusedError:
        return None


class PeopleStore:
    """This tab's roster. Wherever it meets another copy, `Roster.joined` decides."""

    def __init__(self, local: LocalStorage, report: Callable[[RefusedError], None]) -> None:
        self._local = local
        self._report = report
        self._text: str | None = None
        self._roster: Roster | None = None
        self._named: tuple[tuple[Player, ...], Roster] | None = None
        self.refusal: StorageError | None = None
        """Why a change that the player made is in memory only, if one is."""

    def read(self) -> Roster:
        """The roster, with what other tabs have changed. The first reading on a device makes it."""
        return self._keep(self._with_local() or self._first_roster())

    def change(self, roster: Roster) -> None:
        """Store what the player has changed."""
        self._roster = self.read().joined(roster.facts)
        try:
            self._write(self._roster)
        except StorageError as refusal:
            self.refusal = refusal

    def take_up(self, filed: Roster) -> None:
        """Join the database's copy in."""
        mine = self._with_local()
        joined = filed.joined(mine.facts) if mine else filed
        self._keep(mine if mine and mine.facts == joined.facts else joined)
        if joined is filed:
            self.refusal = None

    def meet(self, people: list[Person]) -> Roster:
        """The roster, once it has all of these. Games and cards name them, so none can be lost."""
        return self._keep(self.read().meeting(people))

    def with_current_names(self, game: Game) -> Game:
        """The game with its people as they are now. A stranger's replay stays as it came."""
        is_done = self._named == (game.record.players, self.read())  # As after most moves.
        if is_done or isinstance(game.origin, Replay):
            return game
        seats = zip(ids_in(game.record), game.record.players, strict=True)
        people = [Person(each, p.name, from_link="" if p.human else YES) for each, p in seats]
        record = self.meet(people).with_current_names(game.record)
        self._named = record.players, self.read()
        return game if record.players == game.record.players else game._replace(record=record)

    def _with_local(self) -> Roster | None:
        text = self._local.get(ROSTER)
        if text != self._text:
            self._text, stored = text, readable_roster(text)
            if stored:
                self._roster = stored.joined(self._roster.facts) if self._roster else stored
            elif text:
                set_aside(self._local, ROSTER, text)
                self._report(RefusedError("people-unreadable"))
        return self._roster

    def _first_roster(self) -> Roster:
        """With the people of an earlier release, whose own entry stays as it is."""
        if text := self._local.get(OLD_ROSTER):
            try:
                return roster_from(parse(text))
            except RefusedError:
                set_aside(self._local, OLD_ROSTER, text)
                self._report(RefusedError("people-unreadable"))
        with suppress(RefusedError):  # There are no settings, or their own store will say why.
            return roster_in(settings_from(parse(self._local.get(SETTINGS) or "")))
        return Roster.new()

    def _keep(self, roster: Roster) -> Roster:
        if roster is not self._roster or not self._text:
            self._roster = roster
            with suppress(StorageError):  # The database takes it at the next transaction.
                self._write(roster)
        return roster

    def _write(self, roster: Roster) -> None:
        text = write_roster(roster)
        self._local.put(ROSTER, text)
        self._text, self.refusal = text, None
