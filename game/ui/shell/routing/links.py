"""Opens what the page's address, the browser's Back or a pasted link asks for."""

from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.engine.position import fields_text, position_fields
from game.engine.state import State
from game.formats.address import read_fragment
from game.formats.first_roll import game_after_first_roll
from game.session import opening
from game.session.opening import Opening
from game.session.session import Session
from game.storage.backends import StorageError
from game.storage.store import GameStore
from game.ui.actions.page import DialogName
from game.ui.shell.allowed import Allowed
from game.ui.shell.notices import Notices
from game.ui.shell.routing.navigation import Navigation
from game.ui.shell.routing.router import Router
from game.ui.shell.routing.trail import Trail, Travel
from game.ui.shell.tasks import Tasks

if TYPE_CHECKING:
    from game.formats.letters import Letter
    from game.session.racing.recognising import Reader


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
        allowed: Allowed,
    ) -> None:
        self._navigation = navigation
        self._trail = trail
        self._router = router
        self._session = session
        self._games = games
        self._notices = notices
        self._tasks = tasks
        self._allowed = allowed
        self._has_arrived = False
        self.unclaimed: Letter | None = None
        """The last letter of which it could not be told who was reading it."""

    async def arrive(self, *, reloaded: bool) -> None:
        """Open the game that the page's address asks for."""
        if not await self.follow(self._trail.entry.fragment, reloaded=reloaded):
            await self._navigation.open_own_game(reloaded=reloaded)
        self._has_arrived = True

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
        try:
            if not (fields := read_fragment(link)):
                return False
            chosen = await self._opening_at(fields, reloaded=reloaded)
        except RefusedError as error:
            self._refuse_link(error)
            return False
        if chosen:
            self._open_linked(chosen, "#" + fields_text(fields))
            return True
        if not self._has_arrived:
            await self._navigation.open_own_game(reloaded=reloaded)
        self._router.show(DialogName.READER)
        return True

    async def read_as(self, reader: "Reader") -> None:
        """Open the unclaimed letter, now that its reader has said who they are."""
        from game.session.racing.receiving import open_letter

        try:
            chosen = self.unclaimed and await open_letter(self.unclaimed, self._games, reader)
        except RefusedError as error:
            self._refuse_link(error)
        else:
            if chosen:
                self._open_linked(chosen, "")

    def play_from(self, position: State) -> None:
        """Open a practice game at a position, as its link would."""

        async def follow() -> None:
            await self.follow(fields_text(position_fields(position)))

        self._tasks.spawn(follow())

    async def _opening_at(self, fields: dict[str, str], *, reloaded: bool) -> Opening | None:
        """None for a letter whose reader has to be asked. Raises RefusedError."""
        if "position" in fields:
            return await opening.from_position(
                fields, self._games, reloaded=reloaded, with_hint=self._allowed.hints
            )
        from game.formats.letters import read_letter
        from game.session.following import from_link
        from game.session.racing.receiving import open_letter

        if "race" not in fields:
            return await from_link(fields, self._games)
        self.unclaimed = read_letter(fields["race"])
        return await open_letter(self.unclaimed, self._games, None)

    def _refuse_link(self, error: RefusedError) -> None:
        unread = isinstance(error, StorageError)
        self._tasks.report(RefusedError("link-waits" if unread else "link-refused", why=error))

    def _open_linked(self, chosen: Opening, fragment: str) -> None:
        game = chosen.game
        if game.mode.from_position or chosen.visiting:
            self._trail.change(self._trail.entry.query, fragment)
            self._navigation.open(chosen)
        else:
            # Without the link, a reload after midnight still resumes this game.
            self._navigation.start(chosen)
        if game.mode.from_position:
            self._router.scene.linked(position_fields(game.record.start)["position"])
        elif game.mode.answers and game.finished:
            self._router.show(DialogName.RACE)
        elif game.mode.invites and game.finished:
            self._router.show(DialogName.FRIENDS)
        elif not game.mode.own and not game.mode.real_dice:
            self._router.show(DialogName.REVIEW)
            if not game.record.seed:
                self._tasks.report(RefusedError("replay-unseeded"))
        elif self._navigation.interrupted():
            self._tasks.report(RefusedError("game-kept"))
        if chosen.spoils:
            self._tasks.report(RefusedError("unranked-by-link"))

    async def _follow_address(self) -> None:
        """Open a new link; or, when the browser goes back from one, the game before it."""
        entry = self._trail.entry
        if await self.follow(entry.fragment) or entry.fragment:
            return
        if self._navigation.away or entry.game_id not in ("", self._session.game.id):
            await self._navigation.open_own_game(reloaded=True)
