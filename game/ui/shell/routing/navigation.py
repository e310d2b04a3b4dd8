"""Keeps the address and the game on the board in step."""

from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from game.engine.errors import RefusedError
from game.engine.record import Player
from game.formats.address import GAME_OPTIONS, read_options
from game.model.game import Game
from game.model.players import in_lanes
from game.session import opening
from game.session.opening import Opening
from game.session.session import Session
from game.storage.backends import StorageError
from game.storage.store import GameStore
from game.ui.shell.notices import Notices
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.router import Router
from game.ui.shell.routing.trail import Trail
from game.ui.shell.tasks import Tasks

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
        put_on_board: Callable[[Opening], None],
    ) -> None:
        self._trail = trail
        self._router = router
        self._session = session
        self._games = games
        self._preferences = preferences
        self._notices = notices
        self._tasks = tasks
        self._put_on_board = put_on_board
        self._has_game = False

    @property
    def away(self) -> bool:
        """Whether the board shows a position or a finished game in place of the player's own."""
        return self._session.visiting or self._session.game.mode.from_position

    @property
    def has_way_home(self) -> bool:
        """Whether a game of the player's waits behind the one on the board."""
        return self.away or self.interrupted() is not None

    async def go_home(self) -> None:
        """Leave a position, a finished game or a race for the player's own game."""
        self._notices.dismiss("game-kept")
        if interrupted := self.interrupted():
            self.start(Opening(interrupted))
            return
        self._trail.change(self._trail.entry.query)
        await self.open_own_game(reloaded=True)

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
        last = self._games.open_at("")
        is_race, self._has_game = chosen.game.mode.is_race, True
        if is_race and last and last.journal and not last.finished and last.id != chosen.game.id:
            self._games.bookmark(_INTERRUPTED, last.id)
        self._put_on_board(chosen)
        if not (self.away or chosen.game.finished):
            self._trail.note_game(chosen.game.id)

    def open_linked(self, chosen: Opening, fragment: str) -> None:
        """Open a link's game. One that is not the player's own keeps its link in the address."""
        if chosen.game.mode.from_position or chosen.visiting:
            self._trail.change(self._trail.entry.query, fragment)
            self.open(chosen)
            return
        self.start(chosen)  # Without the link, a reload after midnight still resumes this game.
        if self.interrupted():
            self._tasks.report(RefusedError("game-kept"))

    async def have_a_game(self) -> None:
        """Open the player's own game, if the page has only just arrived and has none."""
        if not self._has_game:
            await self.open_own_game(reloaded=False)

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

    async def leave_deleted(self, game_id: str) -> None:
        """Take a game off the board, if it is there."""
        if game_id == self._session.game.id and self.away:
            await self.go_home()
        elif game_id == self._session.game.id:
            self.start(opening.fresh(self._preferences.settings))

    def interrupted(self) -> Game | None:
        """The unfinished game whose place the race on the board has taken."""
        now = self._session.game
        game = self._games.open_at(_INTERRUPTED) if now.mode.is_race else None
        return game if game and not game.finished and game.id != now.id else None

    async def open_own_game(self, *, reloaded: bool) -> None:
        """Open the game that the query asks for, or else the last one."""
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
