"""Puts races on the board: from a link, from a list, or as the next in a series."""

from contextlib import suppress

from game.engine.errors import RefusedError
from game.formats.links import read_code
from game.formats.older_links import cards_in_answer
from game.formats.race_links import RaceLink, cards_in
from game.model.game import Game
from game.model.origins import RaceReplay, is_race
from game.model.people import Person
from game.model.races import RaceCard, RaceDice
from game.session.opening import Opening
from game.session.racing import playing, receiving
from game.session.racing.cards import disown, give
from game.session.racing.receiving import IncomingLink
from game.storage.backends import StorageError, reading_games
from game.storage.stats.races import Race, race_in_doubt
from game.ui.actions.codec import Command
from game.ui.board.panels import panel
from game.ui.context import Context
from game.ui.part import Part
from game.ui.registry import ScreenName
from game.ui.routing.links import Link
from game.ui.scenes.game_scene import GameScene
from game.ui.text.status import welcome
from game.ui.text.words import _
from game.ui.widgets.markup import Html, button, h


class PlayRace(Command):
    """Begin or resume one's own game in a race."""

    race: str

    def run(self, ctx: Context) -> None:
        ctx.router.close()
        ctx.tasks.spawn(ctx.part(Races).play(self.race))


class NextRace(Command):
    """Go on from a race with one friend; or without one, with all who were in it."""

    deliberate = True
    race: str
    friend: str

    def run(self, ctx: Context) -> None:
        ctx.tasks.spawn(ctx.part(Races).play_next(self.race, self.friend))


class ReadAs(Command):
    """Open the last link as this person in it; or without one, as someone else."""

    person: str

    def run(self, ctx: Context) -> None:
        ctx.tasks.spawn(ctx.part(Races).read_as(self.person))


async def open_race(ctx: Context, link: Link) -> bool:
    """Open a race's link."""
    incoming = await receiving.look_at(cards_in(link.fields), ctx.games)
    await ctx.part(Races).follow(incoming, link.fragment)
    return True


async def open_old_answer(ctx: Context, link: Link) -> bool:
    """Open a replay link as a race, if the first release sent it to answer a challenge."""
    cards = cards_in_answer(read_code(link.fields["replay"]))
    with suppress(StorageError):
        if cards and (answer := await receiving.look_at(cards, ctx.games)).is_known:
            await ctx.part(Races).follow(answer, link.fragment)
            return True
    return False


class Races(Part):
    """The ways into a race. Every method may raise RefusedError."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._link: RaceLink = []
        self.fragment = ""
        self.possible_readers: list[RaceCard] = []
        """Of the last link, while it is not known who reads it."""

    async def follow(self, incoming: IncomingLink, fragment: str) -> None:
        """Open a link, or ask who reads it."""
        self._link, self.fragment = incoming.link, fragment
        self.possible_readers = incoming.possible_readers
        if self.possible_readers:
            await self.ctx.navigation.have_a_game()
            self.ctx.router.show(ScreenName.READER)
            return
        await self._open(incoming, None)
        roster = self.roster
        sender = roster.find(incoming.link[0].person)
        is_possible = sender and (
            not roster.me.name or (sender, roster.me) in roster.possible_duplicates()
        )
        if sender and is_possible and not incoming.is_known and not self.ctx.router.screen:
            scene = self.ctx.router.game_scene
            if isinstance(scene, GameScene):
                scene.opening_question = lambda: _sender_question(sender, self.game)

    async def read_as(self, reader: str) -> None:
        """Open the last link for the person in it who has this id; with none, for someone else."""
        with self.ctx.links.opening():
            await self._read_as(reader)

    async def _read_as(self, reader: str) -> None:
        game = self.game
        is_begun = is_race(game.origin) and RaceDice.of(game.record).key == self._link[0].race
        is_spare = reader and is_begun and not game.journal  # It was dealt for someone else.
        if is_spare:
            await self.ctx.games.delete(game.id)
        await self._open(await receiving.look_at(self._link, self.ctx.games), reader)
        if is_spare:
            with self.ctx.router.keeping_screen():
                await self.ctx.navigation.leave_deleted(game.id)

    async def play(self, key: str) -> None:
        """Begin or resume one's own game in a race."""
        races = await self._all(key)
        race = races[key]
        if race.dice and not self.ask_who(races):
            self.ctx.navigation.start(
                Opening(await playing.game_in(race, race.dice, self.ctx.games))
            )

    async def play_next(self, key: str, friend_id: str) -> None:
        """Go on from a race with one friend; or without an id, with all who were in it."""
        races = await self._all(key)
        if self.ask_who(races):
            return
        last, friend = races[key], self.roster.find(friend_id)
        friends = [each for each in last.friends if each == friend or not friend]
        if waiting := playing.waiting_race(races, last.own, friends):
            await self.play(waiting.key)
            return
        game = await playing.next_race(last, friends, self.game.state.rules, self.ctx.games)
        self.ctx.navigation.start(Opening(game))
        self.ctx.router.show(ScreenName.SEND, about=RaceDice.of(game.record).key)

    def ask_who(self, races: dict[str, Race]) -> bool:
        """Ask who the player is, if a friend's link has put that in doubt. True if it asked."""
        if key := race_in_doubt(races, self.roster):
            self.ctx.router.show(ScreenName.RACE, about=key)
        return bool(key)

    async def give(self, cards: list[RaceCard], person_id: str) -> None:
        """Give a result to someone else, or delete it, and leave no stale copy on the board."""
        await give(cards, person_id, self.ctx.games)
        await self._after_change([c.game_id for c in cards if c.played_here and not person_id])

    async def disown(self, person: Person) -> None:
        """Take back a "That was me"."""
        await disown(person, self.ctx.games)
        await self._after_change([])

    async def _after_change(self, deleted: list[str]) -> None:
        game = self.game
        with self.ctx.router.keeping_screen():
            if isinstance(game.origin, RaceReplay):
                await self.ctx.navigation.go_home()
            elif game.id in deleted:
                await self.ctx.navigation.leave_deleted(game.id)
        self.ctx.session.follow_other_tab()
        self.ctx.router.game_scene.game_changed(None)

    async def _open(self, incoming: IncomingLink, reader: str | None) -> None:
        opening, table, leads_to = await receiving.open_link(incoming, self.ctx.games, reader)
        self.possible_readers = []
        if opening:
            self.ctx.navigation.open_linked(opening, self.fragment)
        else:
            await self.ctx.navigation.have_a_game()
            self.ctx.session.follow_other_tab()
        if table:
            self.ctx.router.show(ScreenName.RACE, about=f"{table} {leads_to}")

    async def _all(self, needed: str) -> dict[str, Race]:
        with reading_games():
            races = await self.ctx.games.races(await self.ctx.games.listing())
        if needed not in races:
            raise RefusedError("game-missing")
        return races


def _sender_question(sender: Person, game: Game) -> Html:
    """For an invitation that its sender may have opened, in a browser that does not know them."""
    text = _("Are you {name}?", name=sender.name) if sender.name else _("Did you send this link?")
    yes = button(".pill", ReadAs(sender.id), _("That was me"))
    no = button(".pill.strong", ReadAs(""), _("Someone else"))
    return panel(h("p", f"{welcome(game)} {text}"), h("div.choices", yes, no))
