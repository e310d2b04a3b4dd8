"""Keeps the address and the game on the board in step."""

from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from game.engine.errors import RefusedError
from game.engine.record import Player
from game.formats.address import GAME_OPTIONS, read_options
from game.model.game import Game
from game.model.origins import PositionGame, is_own, is_race
from game.model.players import able_to_play, in_lanes
from game.session import opening
from game.session.opening import Opening
from game.storage.backends import StorageError
from game.ui import registry
from game.ui.actions.page import GoHome
from game.ui.notices import Notice, Remedy, RivalNotLoaded
from game.ui.part import Part
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.context import Context
_INTERRUPTED = "interrupted"  # The bookmark of the game that a race took the place of.


class GameKept(Notice):
    """A friend's link has taken the place of an unfinished game."""

    def text(self) -> str:
        return _("The game you were in is kept.")

    def remedy(self, _ctx: "Context") -> Remedy:
        return GoHome(), _("Back to my game")


class Navigation(Part):
    """The way from one game to another. A game that is left stays stored."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._has_game = False
        self.watchers: list[Callable[[], None]] = []
        """Are called when another game has been put on the board."""

    @property
    def away(self) -> bool:
        """Whether the board shows a position or a finished game in place of the player's own."""
        return self.ctx.session.visiting or isinstance(self.game.origin, PositionGame)

    @property
    def has_own_game_waiting(self) -> bool:
        """Whether a game of the player's waits behind the one on the board."""
        return self.away or self.interrupted() is not None

    async def go_home(self) -> None:
        """Leave a position, a finished game or a race for the player's own game."""
        self.ctx.notices.dismiss(GameKept)
        if interrupted := self.interrupted():
            self.start(Opening(interrupted))
            return
        self.ctx.history.change(self.ctx.history.entry.query)
        await self.open_own_game(reloaded=True)

    def start(self, chosen: Opening) -> None:
        """Open a game chosen in the page, and drop from the address what would open another."""
        query = self.ctx.history.entry.query
        if not chosen.visiting and chosen.game.address != read_options(query).address:
            rest = urlencode([pair for pair in parse_qsl(query[1:]) if pair[0] not in GAME_OPTIONS])
            query = rest and f"?{rest}"
        self.ctx.history.change(query, opening.fragment_of(chosen.game))
        if self.ctx.router.screen or self.game.finished:  # Not so as the page opens.
            self.ctx.notices.clear_passing()
        self.open(chosen)

    def open(self, chosen: Opening) -> None:
        """Put a game on the board, and leave the address as it is."""
        last = self.ctx.games.open_at("")
        is_under_way = last and last.journal and not last.finished and last.id != chosen.game.id
        if last and is_under_way and is_race(chosen.game.origin):
            self.ctx.games.bookmark(_INTERRUPTED, last.id)
        self._has_game = True
        self.ctx.notices.dismiss(RivalNotLoaded)
        if chosen.as_puzzle:
            scene = registry.load(registry.PUZZLE)(self.ctx, chosen.game)
        else:
            scene = registry.load(registry.scene_path(chosen.game.origin))(self.ctx)
        self.ctx.router.new_game(scene)
        self.ctx.session.open(chosen.game, visiting=chosen.visiting, save=chosen.save)
        for watcher in self.watchers:
            watcher()
        if not (self.away or chosen.game.finished):
            self.ctx.history.note_game(chosen.game.id)

    def open_linked(self, chosen: Opening, fragment: str) -> None:
        """Open a link's game. One that is not the player's own keeps its link in the address."""
        if isinstance(chosen.game.origin, PositionGame) or chosen.visiting:
            self.ctx.history.change(self.ctx.history.entry.query, fragment)
            self.open(chosen)
            return
        self.start(chosen)  # Without the link, a reload after midnight still resumes this game.
        if self.interrupted():
            self.ctx.notices.add(GameKept())

    async def have_a_game(self, *, reloaded: bool = False) -> None:
        """Open the player's own game, if the page has only just arrived and has none."""
        if not self._has_game:
            await self.open_own_game(reloaded=reloaded)

    def play_again(self) -> None:
        """Go on from a finished game: to a new one, or back to the player's own."""
        if self.away:
            self.ctx.tasks.spawn(self.go_home())
        else:
            self.start(opening.after(self.game, self.ctx.preferences.settings))

    def play_rival(self, level: str) -> None:
        """Start a game against a rival, or alone, under the rules on the board."""
        game = self.game
        people = [player for player in game.record.players if player.human]
        is_alone = len(people) == 1 and is_own(game.origin)
        person = people[0] if is_alone else self.roster.me.seated()
        players = in_lanes([person, *([Player(level)] if level else [])])
        players, rules = able_to_play(players, game.state.rules)
        self.start(Opening(Game.new(players, rules)))
        self.ctx.preferences.change({"players": players, "rules": rules.id})

    async def leave_deleted(self, game_id: str) -> None:
        """Take a game off the board, if it is there."""
        if game_id == self.game.id and self.away:
            await self.go_home()
        elif game_id == self.game.id:
            self.start(opening.fresh(self.ctx.preferences.settings))

    def interrupted(self) -> Game | None:
        """The unfinished game whose place the race on the board has taken."""
        now = self.game
        game = self.ctx.games.open_at(_INTERRUPTED) if is_race(now.origin) else None
        return game if game and not game.finished and game.id != now.id else None

    async def open_own_game(self, *, reloaded: bool) -> None:
        """Open the game that the query asks for, or else the last one."""
        options, here = read_options(self.ctx.history.entry.query), self.ctx.history.entry.game_id
        chosen = None
        try:
            if options.game:
                chosen = await opening.from_options(
                    options, self.ctx.games, reloaded=reloaded, in_this_tab=here
                )
            else:
                chosen = await opening.last_game(self.ctx.games, here)
        except StorageError as error:
            self.ctx.notices.report(RefusedError("games-unread", why=error))
        except RefusedError as error:
            self.ctx.notices.report(error)
            self.ctx.games.bookmark(options.address, "")
        if chosen is None and options.game:
            chosen = Opening(options.new_game(), save=False)
        self.open(chosen or opening.fresh(self.ctx.preferences.settings))
