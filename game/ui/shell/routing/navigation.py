"""Keeps the address and the game on the board in step."""

from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from game.engine.errors import RefusedError
from game.engine.position import fields_text, position_fields
from game.engine.record import Player
from game.engine.rules import RULES
from game.engine.state import State
from game.formats.address import GAME_OPTIONS, read_fragment, read_options
from game.formats.first_roll import game_after_first_roll
from game.model.game import Game
from game.model.modes import RACE
from game.model.players import in_lanes
from game.session import opening
from game.session.opening import Opening
from game.session.session import Session
from game.storage.backends import StorageError
from game.storage.store import GameStore
from game.ui.actions.page import DialogName
from game.ui.shell.allowed import Allowed
from game.ui.shell.notices import Notices
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.router import Router
from game.ui.shell.routing.trail import Trail, Travel
from game.ui.shell.tasks import Tasks

if TYPE_CHECKING:
    from game.formats.letters import Letter
    from game.session.racing.recognising import Reader

_INTERRUPTED = "interrupted"  # The bookmark of the game that a race took the place of.


class Navigation:
    """A game that is left stays stored, so nothing here can lose one."""

    def __init__(
        self,
        *,
        trail: Trail,
        router: Router,
        session: Session,
        games: GameStore,
        preferences: Preferences,
        notices: Notices,
        tasks: Tasks,
        allowed: Allowed,
        put_on_board: Callable[[Opening], None],
    ) -> None:
        self._trail = trail
        self._router = router
        self._session = session
        self._games = games
        self._preferences = preferences
        self._notices = notices
        self._tasks = tasks
        self._allowed = allowed
        self._put_on_board = put_on_board
        self._has_opened = False
        self.unclaimed: Letter | None = None
        """The last letter of which it could not be told who was reading it."""

    @property
    def away(self) -> bool:
        """Whether the board shows a position or a finished game in place of the player's own."""
        return self._session.visiting or self._session.game.mode.from_position

    @property
    def has_way_home(self) -> bool:
        """Whether a game of the player's waits behind the one on the board."""
        return self.away or self._interrupted() is not None

    async def arrive(self, *, reloaded: bool) -> None:
        """Open the game that the page's address asks for."""
        if not await self.follow(self._trail.entry.fragment, reloaded=reloaded):
            await self._open_own_game(reloaded=reloaded)

    def take_up(self, first_roll: str) -> None:
        """Go on with the turn that the loader has shown, whatever else the address opened."""
        try:
            game = game_after_first_roll(first_roll)
        except RefusedError:
            return  # Its link was bad, and arriving has said so.
        self._notices.dismiss("link-waits")
        if (game.id, game.revision) != (self._session.game.id, self._session.game.revision):
            self.open(Opening(game))

    def travelled(self) -> None:
        """Answer the browser's Back or Forward, or a link to another fragment."""
        travel = self._trail.travelled()
        if travel is Travel.ELSEWHERE:
            self._tasks.spawn(self._follow_address())
        elif travel is Travel.BACK and self._router.depth:
            self._router.back()
        elif travel is Travel.BACK:
            self._trail.leave()

    async def go_home(self) -> None:
        """Leave a position, a finished game or a race for the player's own game."""
        self._notices.dismiss("game-kept")
        if interrupted := self._interrupted():
            self.start(Opening(interrupted))
            return
        self._trail.change(self._trail.entry.query)
        await self._open_own_game(reloaded=True)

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
        if not self._has_opened:
            await self._open_own_game(reloaded=reloaded)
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

    async def next_race(self, own_id: str, friend_id: str) -> None:
        """Go on with a series: to the game that waits, or a new one."""
        from game.session.racing.sending import next_game

        rules = self._session.game.state.rules
        try:
            chosen = await next_game(own_id, friend_id, rules, self._games)
        except StorageError as error:
            raise RefusedError("games-unread", why=error) from error
        self.start(chosen)

    def start(self, chosen: Opening) -> None:
        """Open a game chosen in the page, and drop from the address what would open another."""
        query = self._trail.entry.query
        if not chosen.visiting and chosen.game.address != read_options(query).address:
            rest = urlencode([pair for pair in parse_qsl(query[1:]) if pair[0] not in GAME_OPTIONS])
            query = rest and f"?{rest}"
        self._trail.change(query, opening.fragment_of(chosen.game))
        if self._router.dialog or self._session.game.finished:  # Not so as the page opens.
            self._notices.clear_passing()
        self.open(chosen)

    def open(self, chosen: Opening) -> None:
        """Put a game on the board, and leave the address as it is."""
        last, self._has_opened = self._games.open_at(""), True
        is_race = chosen.game.mode.answers or chosen.game.mode.invites
        if is_race and last and last.journal and not last.finished and last.id != chosen.game.id:
            self._games.bookmark(_INTERRUPTED, last.id)
        self._put_on_board(chosen)
        if not (self.away or chosen.game.finished):
            self._trail.note_game(chosen.game.id)

    def play_again(self) -> None:
        """Go on from a finished game: to a new one, or back to the player's own."""
        if self.away:
            self._tasks.spawn(self.go_home())
        else:
            self.start(opening.after(self._session.game, self._preferences.settings))

    def play_rival(self, level: str) -> None:
        """Start a game against a rival, or alone, under the rules on the board."""
        game = self._session.game
        people = [player for player in game.record.players if player.human]
        is_own = len(people) == 1 and game.mode.own
        person = people[0] if is_own else self._games.people.read().me.seated()
        players = in_lanes([person, *([Player(level)] if level else [])])
        self.start(Opening(Game.new(players, game.state.rules)))
        self._preferences.change({"players": players, "rules": game.state.rules.id})

    def start_race(self) -> None:
        """Start a game of mine that any friend can then be sent."""
        me, rules = self._games.people.read().me, RULES[self._preferences.settings.rules]
        self.start(Opening(Game.new((me.seated(),), rules, mode=RACE)))

    def play_from(self, position: State) -> None:
        """Open a practice game at a position, as its link would."""

        async def follow() -> None:
            await self.follow(fields_text(position_fields(position)))

        self._tasks.spawn(follow())

    async def leave_deleted(self, game_id: str) -> None:
        """Take a game off the board, if it is there."""
        if game_id == self._session.game.id and self.away:
            await self.go_home()
        elif game_id == self._session.game.id:
            self.start(opening.fresh(self._preferences.settings))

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
            self.open(chosen)
        else:
            self.start(chosen)  # Without the link, a reload after midnight still resumes this game.
        if game.mode.from_position:
            self._router.scene.linked(position_fields(game.record.start)["position"])
        elif game.mode.answers and game.finished:
            self._router.show(DialogName.RACE)
        elif not game.mode.own and not game.mode.real_dice:
            self._router.show(DialogName.REVIEW)
            if not game.record.seed:
                self._tasks.report(RefusedError("replay-unseeded"))
        elif self._interrupted():
            self._tasks.report(RefusedError("game-kept"))
        if chosen.spoils:
            self._tasks.report(RefusedError("unranked-by-link"))

    def _interrupted(self) -> Game | None:
        """The unfinished game whose place the race on the board has taken."""
        now = self._session.game
        game = self._games.open_at(_INTERRUPTED) if now.mode.answers or now.mode.invites else None
        return game if game and not game.finished and game.id != now.id else None

    async def _follow_address(self) -> None:
        """Open a new link; or, when the browser goes back from one, the game before it."""
        entry = self._trail.entry
        if await self.follow(entry.fragment) or entry.fragment:
            return
        if self.away or entry.game_id not in ("", self._session.game.id):
            await self._open_own_game(reloaded=True)

    async def _open_own_game(self, *, reloaded: bool) -> None:
        options, here = read_options(self._trail.entry.query), self._trail.entry.game_id
        chosen = None
        try:
            if options.game:
                chosen = await opening.from_options(
                    options, self._games, reloaded=reloaded, in_this_tab=here
                )
            else:
                chosen = await opening.last_game(self._games, here)
        except StorageError as error:
            self._tasks.report(RefusedError("games-unread", why=error))
        except RefusedError as error:
            self._tasks.report(error)
            self._games.bookmark(options.address, "")
        if chosen is None and options.game:
            chosen = Opening(options.new_game(), save=False)
        self.open(chosen or opening.fresh(self._preferences.settings))
