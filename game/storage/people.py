"""The stored roster. Games hold their people's ids and names too, so a lost one can be rebuilt."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from game.engine.errors import RefusedError
from game.engine.record import Player
from game.formats.fields import parse
from game.formats.people import roster_from, write_roster
from game.formats.settings import settings_from
from game.model.game import Game
from game.model.people import Roster, people_in
from game.storage.aside import set_aside
from game.storage.backends import LocalStorage, StorageError
from game.storage.keys import PEOPLE, SETTINGS
from game.storage.lenient import LenientStorage


class PeopleStore:
    """Always reads what is stored, which another tab may have changed."""

    def __init__(self, local: LocalStorage, report: Callable[[RefusedError], None]) -> None:
        self._local = local
        self._entries = LenientStorage(local)
        self._report = report
        self._text: str | None = None
        self._roster = Roster()
        self._dressed: tuple[tuple[Player, ...], Roster] | None = None
        if self._entries.get(PEOPLE) is None:
            with suppress(RefusedError):  # There are no settings, or their own store will say why.
                self._keep_quietly(settings_from(parse(local.get(SETTINGS) or "")).first_roster())

    def read(self) -> Roster:
        """The roster. An unreadable one is set aside and reported."""
        text = self._entries.get(PEOPLE)
        if text != self._text:
            self._text, self._roster = text, Roster()
            try:
                self._roster = roster_from(parse(text)) if text else Roster()
            except RefusedError as error:
                set_aside(self._local, PEOPLE, text or "")
                self._report(RefusedError("people-unreadable", why=error))
        return self._roster

    def keep(self, roster: Roster) -> None:
        """Store a change that the player has made."""
        try:
            self._write(roster)
        except StorageError as error:
            self._report(RefusedError("people-not-saved", why=error))

    def meet(self, seats: Iterable[tuple[str, str]]) -> Roster:
        """The roster, once it has everyone among these ids and names."""
        roster = self.read().meeting(seats)
        self._keep_quietly(roster)
        return roster

    def dressed(self, game: Game) -> Game:
        """The game with its people as they are now. A stranger's replay stays as it came."""
        is_done = self._dressed == (game.record.players, self.read())  # As after most moves.
        if is_done or not (game.mode.own or game.mode.answers):
            return game
        names = [player.name for player in game.record.players]
        record = self.meet(zip(people_in(game.record), names, strict=True)).dressed(game.record)
        self._dressed = record.players, self.read()
        return game if record.players == game.record.players else game._replace(record=record)

    def _keep_quietly(self, roster: Roster) -> None:
        with suppress(StorageError):  # What was found in games and settings is found again.
            self._write(roster)

    def _write(self, roster: Roster) -> None:
        if roster is not self.read() and roster != self._roster:
            self._entries.put(PEOPLE, write_roster(roster))
