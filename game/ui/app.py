"""The running page: how it starts, and what follows when the game or the settings change."""

import asyncio
from contextlib import suppress

from game.engine.errors import RefusedError
from game.model.game import Game
from game.storage.backends import StorageError
from game.storage.first_rolls import file_first_rolls
from game.ui import registry
from game.ui.context import Context
from game.ui.input.listener import Listener
from game.ui.notices import Lasts, Notice
from game.ui.part import Part
from game.ui.platform import Platform
from game.ui.text.words import _, percent

_IDLE_SECONDS = 0.25  # Background work waits this long, so that the board is painted first.


class GameDeleted(Notice):
    """Another tab has deleted the game that was on the board."""

    def text(self) -> str:
        return _("The game that was here has been deleted in another tab.")


class Upgrading(Notice):
    """The stored games are being brought up to this release's formats."""

    share: float
    lasts = Lasts.UNTIL_OVER
    is_read_aloud = False

    def text(self) -> str:
        share = percent(self.share)
        return _("Updating your stored games: {share}. You can play meanwhile.", share=share)


class App(Part):
    """The running page: it builds the context, opens the first game and passes changes on."""

    def __init__(self, platform: Platform) -> None:
        ctx = Context(platform)
        super().__init__(ctx)
        self.events = Listener(ctx)
        self._is_upgrading = False
        ctx.session.pace = ctx.preferences.settings.pace
        ctx.session.on_deleted = lambda: ctx.tasks.spawn(self._leave_deleted())
        ctx.session.watchers.append(self._game_changed)
        ctx.preferences.watchers.append(self._settings_changed)
        ctx.navigation.watchers.append(self._game_opened)
        ctx.games.on_upgrade = self._show_upgrade

    async def start(self) -> None:
        """Open the game that the address asks for, take over from the loader, and draw."""
        ctx, platform = self.ctx, self.ctx.platform
        for problem in ctx.options.problems:
            ctx.notices.report(problem)
        if platform.storage_denied:
            ctx.notices.report(RefusedError("storage-denied"))
        await ctx.preferences.load_language()
        await ctx.games.find_people()
        file_first_rolls(platform.local, ctx.games)
        with suppress(StorageError):
            ctx.is_first_visit = await ctx.games.bookmarked("") is None
        settings = ctx.preferences.settings
        if not ctx.is_first_visit or settings.coach or settings.feedback:
            await ctx.late_code.load()
        address = ctx.history.entry.query + ctx.history.entry.fragment
        await ctx.links.arrive(reloaded=platform.history.was_reloaded())
        first_roll = platform.site.take_over()
        if (chosen := platform.site.chosen_address()) not in ("", address):
            query, hash_sign, fragment = chosen.partition("#")
            ctx.history.change(query, hash_sign + fragment)
            await ctx.links.arrive(reloaded=False)
        if first_roll:
            ctx.links.continue_first_turn(first_roll)
            file_first_rolls(platform.local, ctx.games)  # The loader may have stored it again.
        if platform.persistence.is_installed():
            ctx.updates.keep_everything()
        for path in registry.ON_ARRIVAL:
            registry.load(path)(ctx)
        ctx.painter.start(platform.site.painted_language)
        platform.site.ready()
        platform.site.tell_host({"type": "ready"})

    def _game_opened(self) -> None:
        ctx = self.ctx
        ctx.updates.game_opened()
        ctx.tasks.spawn(self._when_idle())
        if ctx.painter.has_drawn:
            ctx.platform.page.announce(ctx.router.scene.board().status)

    def _game_changed(self, before: Game | None) -> None:
        ctx = self.ctx
        ctx.throws.game_changed(before)
        ctx.effects.game_changed(before)
        ctx.router.game_scene.game_changed(before)
        ctx.updates.game_changed(before)
        ctx.board_cache.board_changed()
        ctx.painter.request()

    def _settings_changed(self) -> None:
        ctx = self.ctx
        ctx.session.pace = ctx.preferences.settings.pace
        ctx.tasks.spawn(ctx.preferences.load_language())
        self._game_changed(None)

    async def _leave_deleted(self) -> None:
        game = self.game
        with self.ctx.router.keeping_screen():
            await self.ctx.navigation.leave_deleted(game.id)
        if game.journal:
            self.ctx.notices.add(GameDeleted())

    def _show_upgrade(self, share: float) -> None:
        """Say how far it has got, until it is done or the player closes the notice."""
        notices = self.ctx.notices
        if share < 1 and (notices.shows(Upgrading) or not self._is_upgrading):
            notices.add(Upgrading(share))
        else:
            notices.dismiss(Upgrading)
        self._is_upgrading = share < 1
        self.ctx.painter.request()

    async def _when_idle(self) -> None:
        """Get the opponents and the first hint ready, and put finished games away."""
        ctx = self.ctx
        await asyncio.sleep(_IDLE_SECONDS)
        with suppress(RefusedError):  # Whoever comes to need the table will say so.
            await ctx.tables.warm_up(self.game.state.rules)
            ctx.router.game_scene.warm_up()
        with ctx.tasks.guarded():
            await ctx.session.load_opponents()
        ctx.painter.request()
        if not ctx.platform.site.has_late_code:
            return
        from game.session.completion import tidy

        await self._import_screens()
        await tidy(ctx.games, ctx.tables, self.game.id)
        with suppress(StorageError):  # Whoever comes to need the stored games will say so.
            await ctx.games.upgrade()
            if await ctx.games.set_aside():
                from game.storage.backup import recover

                await recover(ctx.games, ctx.settings)
                ctx.preferences.refresh()
            await ctx.games.races(await ctx.games.listing())  # So that no list has to wait.

    async def _import_screens(self) -> None:
        """One at a time and never during a throw, so that none is slow when it is first opened."""
        for path in registry.not_yet_imported():
            await self.ctx.tasks.painted()
            while self.ctx.throws.in_the_air:
                await self.ctx.tasks.painted()
            registry.load(path)
