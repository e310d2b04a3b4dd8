"""Puts races on the board: from a link, from a list, or as the next in a series."""

from game.engine.errors import RefusedError
from game.formats.race_links import RaceLink
from game.model.people import Person
from game.model.races import RaceCard, RaceDice
from game.session.opening import Opening
from game.session.racing import playing, receiving
from game.session.racing.cards import disown, give
from game.session.racing.receiving import Unopened
from game.session.session import Session
from game.storage.backends import reading_games
from game.storage.figures.races import Race, all_races
from game.storage.store import GameStore
from game.ui.actions.page import DialogName
from game.ui.shell.routing.navigation import Navigation
from game.ui.shell.routing.router import Router


class Races:
    """Opens a link once it is known who reads it. Every method may raise RefusedError."""

    def __init__(
        self, navigation: Navigation, router: Router, session: Session, games: GameStore
    ) -> None:
        self._navigation = navigation
        self._router = router
        self._session = session
        self._games = games
        self._link: RaceLink = []
        self.fragment = ""
        self.possible_readers: list[RaceCard] = []
        """Of the last link, while it is not known who reads it."""

    async def follow(self, unopened: Unopened, fragment: str) -> None:
        """Open a link, or ask who reads it."""
        self._link, self.fragment = unopened.link, fragment
        self.possible_readers = unopened.possible_readers
        if self.possible_readers:
            await self._navigation.have_a_game()
            self._router.show(DialogName.READER)
            return
        await self._open(unopened, None)
        roster = self._games.people.read()
        sender = roster.find(unopened.link[0].person)
        is_possible = sender and (not roster.me.name or (sender, roster.me) in roster.doubts())
        if sender and is_possible and not unopened.is_known and not self._router.dialog:
            self._router.game_scene.ask_if_sender(sender)

    async def read_as(self, reader: str) -> None:
        """Open the last link for the person in it who has this id; with none, for someone else."""
        game = self._session.game
        is_begun = game.mode.is_race and RaceDice.of(game.record).key == self._link[0].race
        if reader and is_begun and not game.journal:  # It was dealt for someone else.
            await self._games.delete(game.id)
            await self._navigation.leave_deleted(game.id)
        await self._open(await receiving.look_at(self._link, self._games), reader)

    async def play(self, key: str) -> None:
        """Begin or resume one's own game in a race."""
        race = (await self._all(key))[key]
        if race.dice:
            self._navigation.start(Opening(await playing.game_in(race, race.dice, self._games)))

    async def play_next(self, key: str, friend_id: str) -> None:
        """Go on from a race with one friend; or without an id, with all who were in it."""
        races = await self._all(key)
        last, friend = races[key], self._games.people.read().find(friend_id)
        friends = [each for each in last.friends if each == friend or not friend]
        if waiting := playing.waiting_race(races, last.own, friends):
            await self.play(waiting.key)
            return
        game = await playing.next_race(last, friends, self._session.game.state.rules, self._games)
        self._navigation.start(Opening(game))
        self._router.show(DialogName.SEND, about=RaceDice.of(game.record).key)

    async def give(self, cards: list[RaceCard], person_id: str) -> None:
        """Give a result to someone else, or delete it, and leave no stale copy on the board."""
        await give(cards, person_id, self._games)
        await self._after_change([c.game_id for c in cards if c.played_here and not person_id])

    async def disown(self, person: Person) -> None:
        """Take back a "That was me"."""
        await disown(person, self._games)
        await self._after_change([])

    async def _after_change(self, deleted: list[str]) -> None:
        game = self._session.game
        with self._router.keeping_dialog():
            if game.mode.answers and not game.mode.own:
                await self._navigation.go_home()
            elif game.id in deleted:
                await self._navigation.leave_deleted(game.id)
        self._session.follow_other_tab()

    async def _open(self, unopened: Unopened, reader: str | None) -> None:
        opening, table, leads_to = await receiving.open_link(unopened, self._games, reader)
        if opening:
            self._navigation.open_linked(opening, self.fragment)
        else:
            await self._navigation.have_a_game()
            self._session.follow_other_tab()
        if table:
            self._router.show(DialogName.RACE, about=f"{table} {leads_to}")

    async def _all(self, needed: str) -> dict[str, Race]:
        with reading_games():
            races = all_races(await self._games.listing())
        if needed not in races:
            raise RefusedError("game-missing")
        return races
