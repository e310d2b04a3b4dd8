"""Keeps the address and the game on the board in step."""

from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from game.app import opening
from game.app.address import GAME_OPTIONS, read_fragment, read_options
from game.app.opening import Opening
from game.app.shelf import FIRST_ROLL, LAST
from game.engine.errors import RefusedError
from game.engine.position import position_fields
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
        return session.visiting or bool(session.game.record.start.dice)

    async def arrive(self) -> None:
        """Open the first game of this page load, taking over from the loader."""
        reloaded = browser.was_reloaded()
        if not await self.follow(browser.fragment(), reloaded=reloaded):
            await self._open_own_game(reloaded=reloaded)
        if early_roll := browser.loader.takeOver():
            self._stage.open(opening.after_early_roll(early_roll))
            self._stage.shelf.remove(FIRST_ROLL)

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
                chosen = opening.from_position(fields, stage.shelf, reloaded=reloaded)
            else:
                chosen = await opening.from_link(fields, stage.library, stage.preferences.settings)
        except RefusedError as error:
            stage.notices.dismiss("link-refused")
            stage.report(RefusedError("link-refused", why=error))
            return False
        stage.notices.dismiss("link-refused")
        live = stage.session.game.state
        if "position" in fields and position_fields(live) == position_fields(
            chosen.game.record.start
        ):
            stage.session.mark_assisted()  # The link opens with a hint for this very game.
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
        game = self._stage.session.game
        if self.away:
            self._stage.spawn(self.go_home())
        elif game.mode in ("play", "pad"):
            # An address goes on to resume the rematch, unless its seed names one game.
            address = "" if "seed=" in game.address else game.address
            self.start(Opening(game.rematch()._replace(address=address)))
        else:
            self.start(opening.fresh(self._stage.preferences.settings))

    async def _open_own_game(self, *, reloaded: bool) -> None:
        stage, options = self._stage, read_options(browser.query())
        chosen = None
        if options.game:
            chosen = opening.from_options(options, stage.shelf, reloaded=reloaded)
        else:
            try:
                chosen = await opening.last_game(stage.library, browser.tab_note())
            except RefusedError as error:
                stage.report(error)
                stage.shelf.put(LAST, "")
        stage.open(chosen or opening.fresh(stage.preferences.settings))

    def _present_replay(self) -> None:
        game = self._stage.session.game
        if game.mode != "pad":
            self._stage.show_screen("review")
            if not game.record.seed:
                self._stage.report(RefusedError("replay-unseeded"))
