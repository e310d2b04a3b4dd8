"""Keeps the address and the game on the board in step."""

from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from game.engine.errors import RefusedError
from game.engine.position import position_fields
from game.formats.address import GAME_OPTIONS, read_fragment, read_options
from game.formats.first_roll import game_after_first_roll
from game.session import opening
from game.session.opening import Opening
from game.storage.backends import StorageError
from game.ui import browser

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Navigation:
    """A game that is left stays stored, so nothing here can lose one."""

    def __init__(self, stage: "Stage") -> None:
        self._stage = stage

    @property
    def away(self) -> bool:
        """Whether the board shows a position or a finished game in place of the player's own."""
        session = self._stage.session
        return session.visiting or session.game.mode.from_position

    async def arrive(self) -> None:
        """Open the first game of this page load, taking over from the loader."""
        reloaded = browser.was_reloaded()
        if not await self.follow(browser.fragment(), reloaded=reloaded):
            await self._open_own_game(reloaded=reloaded)
        if early_roll := browser.loader.takeOver():
            self._stage.open(Opening(game_after_first_roll(early_roll)))
            self._stage.settings_store.drop_first_roll()

    async def fragment_changed(self) -> None:
        """Open a new link; or, when the browser goes back from one, the player's own game."""
        if not await self.follow(browser.fragment()) and self.away and not browser.fragment():
            await self._open_own_game(reloaded=True)

    async def go_home(self) -> None:
        """Leave a position or a finished game for the player's own."""
        browser.replace_address(browser.query())
        await self._open_own_game(reloaded=True)

    async def follow(self, link: str, *, reloaded: bool = False) -> bool:
        """Open the game in a link. False if there is none, or it was refused with a notice."""
        stage = self._stage
        try:
            if not (fields := read_fragment(link)):
                return False
            if "position" in fields:
                chosen = await opening.from_position(fields, stage.games, reloaded=reloaded)
            else:
                chosen = await opening.from_link(fields, stage.games, stage.preferences.settings)
        except RefusedError as error:
            stage.notices.dismiss("link-refused")
            unread = isinstance(error, StorageError)
            stage.report(RefusedError("games-unread" if unread else "link-refused", why=error))
            return False
        stage.notices.dismiss("link-refused")
        if "position" in fields or chosen.visiting:
            browser.replace_address(browser.query(), "#" + link.rpartition("#")[2])
            stage.open(chosen)
        else:
            self.start(chosen)  # Without the link, a reload after midnight still resumes this game.
        if "position" in fields:
            stage.game_scene.linked(position_fields(chosen.game.record.start)["position"])
        elif "replay" in fields:
            self._present_replay()
        return True

    def start(self, chosen: Opening) -> None:
        """Open a game chosen in the page, and drop from the address what would open another."""
        query = browser.query()
        if not chosen.visiting and chosen.game.address != read_options(query).address:
            rest = urlencode([pair for pair in parse_qsl(query[1:]) if pair[0] not in GAME_OPTIONS])
            query = rest and f"?{rest}"
        browser.replace_address(query, opening.fragment_of(chosen.game))
        self._stage.notices.clear_passing()
        self._stage.open(chosen)

    def play_again(self) -> None:
        """What the main button does at the end of a game."""
        stage = self._stage
        if self.away:
            stage.spawn(self.go_home())
        else:
            self.start(opening.after(stage.session.game, stage.preferences.settings))

    async def _open_own_game(self, *, reloaded: bool) -> None:
        stage, options, here = self._stage, read_options(browser.query()), browser.tab_note()
        chosen = None
        try:
            if options.game:
                chosen = await opening.from_options(
                    options, stage.games, reloaded=reloaded, in_this_tab=here
                )
            else:
                chosen = await opening.last_game(stage.games, here)
        except StorageError as error:
            stage.report(RefusedError("games-unread", why=error))
        except RefusedError as error:
            stage.report(error)
            stage.games.bookmark(options.address, "")
        if chosen is None and options.game:
            chosen = Opening(options.new_game(), save=False)
        stage.open(chosen or opening.fresh(stage.preferences.settings))

    def _present_replay(self) -> None:
        game = self._stage.session.game
        if not game.mode.real_dice:
            self._stage.show_screen("review")
            if not game.record.seed:
                self._stage.report(RefusedError("replay-unseeded"))
