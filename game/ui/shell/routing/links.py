"""Opens what the page's address, the browser's Back or a pasted link asks for."""

from collections.abc import Awaitable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.engine.position import fields_text, position_fields
from game.engine.state import State
from game.formats.address import read_fragment
from game.formats.first_roll import game_after_first_roll
from game.model.game import Game
from game.session import daily, opening
from game.session.opening import Opening
from game.session.session import Session
from game.storage.backends import StorageError
from game.storage.store import GameStore
from game.ui.actions.page import DialogName
from game.ui.shell.notices import Notices
from game.ui.shell.routing.navigation import Navigation
from game.ui.shell.routing.router import Router
from game.ui.shell.routing.trail import Trail, Travel
from game.ui.shell.tasks import Tasks

if TYPE_CHECKING:
    from game.ui.shell.routing.races import Races


class Links:
    """A link that is refused leaves the board as it is, with a notice."""

    def __init__(
        self,
        *,
        navigation: Navigation,
        trail: Trail,
        router: Router,
        session: Session,
        games: GameStore,
        notices: Notices,
        tasks: Tasks,
    ) -> None:
        self._navigation = navigation
        self._trail = trail
        self._router = router
        self._session = session
        self._games = games
        self._notices = notices
        self._tasks = tasks
        self._replay: tuple[Game, str] | None = None
        """The last replay that was asked for, and its fragment."""

    @cached_property
    def races(self) -> "Races":
        """What opens races. Most visits do without it."""
        from game.ui.shell.routing.races import Races

        return Races(self._navigation, self._router, self._session, self._games)

    async def arrive(self, *, reloaded: bool) -> None:
        """Open the game that the page's address asks for."""
        fragment = self._trail.entry.fragment
        if await self._needs_upgrade(fragment):
            await self._navigation.open_own_game(reloaded=reloaded)
            self._tasks.spawn(self._follow_address())
        elif not await self.follow(fragment, reloaded=reloaded):
            await self._navigation.open_own_game(reloaded=reloaded)

    def take_up(self, first_roll: str) -> None:
        """Go on with the turn that the loader has shown, whatever else the address opened."""
        try:
            game = game_after_first_roll(first_roll)
        except RefusedError:
            return  # Its link was bad, and arriving has said so.
        self._notices.dismiss("link-waits")
        if (game.id, game.revision) != (self._session.game.id, self._session.game.revision):
            self._navigation.open(Opening(game))

    def travelled(self) -> None:
        """Answer the browser's Back or Forward, or a link to another fragment."""
        travel = self._trail.travelled()
        if travel is Travel.ELSEWHERE:
            self._tasks.spawn(self._follow_address())
        elif travel is Travel.BACK and self._router.depth:
            self._router.back()
        elif travel is Travel.BACK:
            self._trail.leave()

    async def follow(self, link: str, *, reloaded: bool = False) -> bool:
        """Open the game in a link. False if there is none, or it was refused with a notice."""
        self._notices.dismiss("link-refused", "letter-waits")
        return await self._unless_refused(self._open(link, reloaded=reloaded))

    async def read_as(self, reader: str) -> None:
        """Open the last race link, now that its reader has said who they are."""

        async def read() -> bool:
            await self.races.read_as(reader)
            return True

        if await self._unless_refused(read()):
            self._notices.dismiss("letter-waits")

    async def watch_replay(self) -> None:
        """Open the replay that was asked for, whatever that costs."""
        from game.session.watching import watch

        if self._replay:
            game, fragment = self._replay
            self._navigation.open_linked(await watch(game, self._games), fragment)
            if not game.mode.real_dice:
                self._router.show(DialogName.REVIEW)
            if not (game.mode.real_dice or game.record.seed):
                self._tasks.report(RefusedError("replay-unseeded"))

    def play_from(self, position: State) -> None:
        """Open a practice game at a position, as its link would."""

        async def follow() -> None:
            await self.follow(fields_text(position_fields(position)))

        self._tasks.spawn(follow())

    async def _unless_refused(self, work: Awaitable[bool]) -> bool:
        try:
            return await work
        except RefusedError as error:
            unread = isinstance(error, StorageError)
            self._tasks.report(RefusedError("link-waits" if unread else "link-refused", why=error))
            return False

    async def _open(self, link: str, *, reloaded: bool) -> bool:
        if not (fields := read_fragment(link)):
            return False
        fragment = "#" + fields_text(fields)
        if "position" in fields:
            chosen = await opening.from_position(fields, self._games, reloaded=reloaded)
            self._navigation.open_linked(chosen, fragment)
            self._router.scene.linked(position_fields(chosen.game.record.start)["position"])
        elif "replay" in fields:
            await self._open_replay(fields["replay"], fragment)
        elif fields.keys() & {"race", "challenge"}:
            from game.formats.race_links import cards_in
            from game.session.racing.receiving import look_at

            await self.races.follow(await look_at(cards_in(fields), self._games), fragment)
        else:
            today = await daily.daily_game(self._games, daily.today())
            self._navigation.open_linked(opening.stored(today), fragment)
        return True

    async def _open_replay(self, code: str, fragment: str) -> None:
        from game.formats.links import read_code, replay_game
        from game.formats.older_links import cards_in_answer
        from game.session.racing.receiving import look_at
        from game.session.watching import games_at_stake

        shared = read_code(code)
        with suppress(StorageError):  # The first release sent the answer to a challenge like this.
            cards = cards_in_answer(shared)
            if cards and (answer := await look_at(cards, self._games)).is_known:
                await self.races.follow(answer, fragment)
                return
        self._replay = replay_game(shared), fragment
        if await games_at_stake(self._replay[0], self._games):
            await self._navigation.have_a_game()
            self._router.show(DialogName.SPOILER)
        else:
            await self.watch_replay()

    async def _needs_upgrade(self, fragment: str) -> bool:
        """Whether a friend's link has to wait for a history that may take a minute to upgrade."""
        with suppress(RefusedError):  # Following it will say what is wrong.
            is_from_a_friend = read_fragment(fragment).keys() & {"race", "challenge", "replay"}
            if is_from_a_friend and self._games.open_games():
                return await self._games.is_outdated()
        return False

    async def _follow_address(self) -> None:
        """Open a new link; or, when the browser goes back from one, the game before it."""
        entry = self._trail.entry
        if await self.follow(entry.fragment) or entry.fragment:
            return
        if self._navigation.away or entry.game_id not in ("", self._session.game.id):
            await self._navigation.open_own_game(reloaded=True)
