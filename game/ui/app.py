"""Builds the interface's parts, and gives each what it needs."""

import asyncio
import time
from contextlib import suppress
from importlib import import_module

from game.engine.errors import RefusedError
from game.formats.address import read_options
from game.formats.fields import Fields
from game.model.game import Game
from game.model.settings import COACH_OFF
from game.session.opening import Opening
from game.session.safekeeping import Safekeeping
from game.session.session import Session
from game.session.tables import Tables
from game.storage.backends import StorageError
from game.storage.first_rolls import file_first_rolls
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.ui.catalogue import Parts, make_dialog, make_entry, make_scene
from game.ui.platform import Platform
from game.ui.shell.allowed import allowed_by
from game.ui.shell.backups import Backups
from game.ui.shell.drawing.canvas import Attributes
from game.ui.shell.drawing.painter import Painter
from game.ui.shell.drawing.portrait import Portrait
from game.ui.shell.drawing.throws import Throws
from game.ui.shell.feedback import Feedback
from game.ui.shell.input.commands import Commands
from game.ui.shell.input.dispatch import Input
from game.ui.shell.input.listener import Listener
from game.ui.shell.local_rules import LocalRules
from game.ui.shell.notices import RETRIED, Notices
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.links import Links
from game.ui.shell.routing.navigation import Navigation
from game.ui.shell.routing.router import Router
from game.ui.shell.routing.trail import Trail
from game.ui.shell.streak import StreakKeeper
from game.ui.shell.taps import TapRule
from game.ui.shell.tasks import Tasks
from game.ui.shell.upkeep import Upkeep
from game.ui.text.words import language
from game.ui.widgets.markup import Html

_NO_COACH = {"coach": COACH_OFF, "feedback": False}
_IDLE_SECONDS = 0.25  # Background work waits this long, so that the board is painted first.


class App:
    """The wiring. No part is given the App, so what a part depends on is in its arguments."""

    def __init__(self, platform: Platform) -> None:
        page, site = platform.page, platform.site
        self._trail = Trail(platform.history, framed=site.framed)
        self._options = read_options(self._trail.entry.query)
        self._is_live = False

        allowed = allowed_by(self._options, sandboxed=site.sandboxed)
        notices = Notices(can_download=allowed.downloads)
        self._tap_rule = tap_rule = TapRule()
        tasks = Tasks(notices, page, redraw=self._redraw, log_error=site.log_error)
        games = GameStore(platform.local, platform.database, notices.add)
        tables = Tables(site.fetch)
        settings = SettingsStore(platform.local, notices.add)
        safekeeping = Safekeeping(settings, platform.persistence)
        session = Session(games, tables, tasks, Game.new())
        overrides: Fields = {**self._options.settings, **({} if allowed.hints else _NO_COACH)}
        preferences = Preferences(settings, overrides, site, platform.locale)
        router = Router(lambda name: make_dialog(name, self.parts), notices)
        navigation = Navigation(
            trail=self._trail,
            router=router,
            session=session,
            games=games,
            preferences=preferences,
            notices=notices,
            tasks=tasks,
            put_on_board=self._put_on_board,
        )
        links = Links(
            navigation=navigation,
            trail=self._trail,
            router=router,
            session=session,
            games=games,
            notices=notices,
            tasks=tasks,
        )
        self._local_rules = LocalRules(
            session=session,
            games=games,
            notes=settings,
            preferences=preferences,
            navigation=navigation,
            notices=notices,
        )
        self._throws = Throws(platform.motion, session)
        self.parts: Parts = Parts(
            platform=platform,
            allowed=allowed,
            games=games,
            settings=settings,
            safekeeping=safekeeping,
            tables=tables,
            session=session,
            preferences=preferences,
            router=router,
            navigation=navigation,
            links=links,
            notices=notices,
            tasks=tasks,
            backups=Backups(games, settings, safekeeping, platform.sharing, notices),
            streaks=StreakKeeper(games, tasks),
            upkeep=Upkeep(platform.delivery, session, games, notices),
        )
        self._portrait = Portrait(platform.local, session, router, site.look)
        self._feedback = Feedback(
            page=page,
            motion=platform.motion,
            throws=self._throws,
            focus=platform.focus,
            speaker=platform.speaker,
            tell_host=site.tell_host,
            session=session,
            preferences=preferences,
            notices=notices,
            tasks=tasks,
        )
        self._painter: Painter = Painter(
            page=page,
            focus=platform.focus,
            router=router,
            notices=notices,
            tasks=tasks,
            tap_rule=tap_rule,
            throws=self._throws,
            overlay=self._overlay,
            game_date=self._game_date,
        )
        commands = Commands(
            router=router,
            navigation=navigation,
            links=links,
            settle_doubt=self._settle_doubt,
            notices=notices,
            local_rules=self._local_rules,
            backups=self.parts.backups,
            sharing=platform.sharing,
            tasks=tasks,
            make_entry=lambda seat, box: make_entry(seat, box, self.parts),
            retry=self._retry,
            reload=site.reload,
        )
        self.events = Listener(
            page=page,
            player_input=Input(
                router, commands, preferences, platform.focus, tap_rule, self._painter.board
            ),
            router=router,
            links=links,
            feedback=self._feedback,
            painter=self._painter,
            tasks=tasks,
            on_storage_changed=self._storage_changed,
            on_installed=self._installed,
            on_leaving=self._portrait.take,
            on_delivery=self._delivery_changed,
        )
        session.pace = preferences.settings.pace
        session.on_deleted = lambda: tasks.spawn(self._leave_deleted())
        games.on_upgrade = self._upgrading
        session.watchers += [
            self._throws.game_changed,
            self._feedback.game_changed,
            self._game_changed,
        ]
        self._throws.on_launch, self._throws.on_landing = self._feedback.thrown, self._landed
        preferences.watchers.append(self._settings_changed)
        self._painter.before_drawing += [self._feedback.respond, self._before_drawing]

    async def start(self) -> None:
        """Open the game that the address asks for, take over from the loader, and draw."""
        parts, site = self.parts, self.parts.platform.site
        for problem in self._options.problems:
            parts.notices.add(problem)
        if parts.platform.storage_denied:
            parts.notices.add(RefusedError("storage-denied"))
        with parts.tasks.guarded():
            await parts.preferences.speak_language()
        await parts.games.find_people()
        self._file_first_rolls()
        await parts.links.arrive(reloaded=parts.platform.history.was_reloaded())
        if first_roll := site.take_over():
            parts.links.take_up(first_roll)
            self._file_first_rolls()  # The loader may have stored it again meanwhile.
        if parts.platform.persistence.is_installed():
            parts.upkeep.keep_everything()
        self._local_rules.offer()
        self._painter.start(site.painted_language)
        self._is_live = True
        site.ready()
        site.tell_host({"type": "ready"})

    def _file_first_rolls(self) -> None:
        parts = self.parts
        file_first_rolls(parts.platform.local, parts.games)

    def _redraw(self) -> None:
        self._painter.request()

    def _landed(self) -> None:
        self._tap_rule.answer_comes(self.parts.platform.page.now())
        self._painter.draw()

    def _put_on_board(self, opening: Opening) -> None:
        parts = self.parts
        parts.notices.dismiss("level-unavailable")
        parts.router.new_game(make_scene(opening, parts))
        parts.session.open(opening.game, visiting=opening.visiting, save=opening.save)
        parts.upkeep.game_opened()
        parts.tasks.spawn(self._when_idle())
        if self._is_live:
            parts.platform.page.announce(parts.router.scene.board().status)

    def _game_changed(self, before: Game | None) -> None:
        self.parts.router.game_scene.game_changed(before)
        if before and self.parts.session.game.finished and not before.finished:
            self.parts.upkeep.game_ended()
        if before and not before.mover.human:
            self.parts.notices.dismiss("level-unavailable")
        self._local_rules.game_changed()
        self._portrait.board_changed()
        self._redraw()

    def _settle_doubt(self, person_id: str, is_same: bool) -> None:
        parts = self.parts
        parts.session.change_people(parts.games.people.read().settled(person_id, is_same=is_same))
        if dialog := parts.router.dialog:
            dialog.load()

    async def _leave_deleted(self) -> None:
        parts, game = self.parts, self.parts.session.game
        with parts.router.keeping_dialog():
            await parts.navigation.leave_deleted(game.id)
        if game.journal:
            parts.notices.add(RefusedError("deleted-elsewhere"))

    def _upgrading(self, share: float) -> None:
        self.parts.notices.show_upgrade(share)
        self._redraw()

    def _settings_changed(self) -> None:
        parts = self.parts
        parts.session.pace = parts.preferences.settings.pace
        parts.tasks.spawn(parts.preferences.speak_language())
        self._game_changed(None)

    def _storage_changed(self) -> None:
        parts = self.parts
        parts.session.follow_other_tab()
        parts.tasks.spawn(parts.session.refresh())
        parts.preferences.refresh()

    def _installed(self) -> None:
        self.parts.upkeep.keep_everything()
        self.parts.tasks.spawn(self.parts.safekeeping.installed())

    def _delivery_changed(self) -> None:
        if self.parts.tables.was_refused:
            self._retry()

    def _retry(self) -> None:
        self.parts.notices.dismiss(*RETRIED)
        self.parts.session.resume()
        self.parts.tasks.spawn(self._load_opponents())
        self._game_changed(None)
        if dialog := self.parts.router.dialog:
            dialog.load()

    def _before_drawing(self) -> None:
        parts = self.parts
        # The first board is nobody's surprise: there was none before, or the same.
        self._painter.watches_taps = self._is_live and parts.session.pace != "instant"
        self._trail.reach(parts.router.depth)
        if parts.games.all_saved:
            parts.notices.dismiss("not-saved")
        parts.upkeep.offer_release()
        parts.platform.screen.stay_awake(parts.session.is_round_a_table)
        # A dialog may have deleted or restored games, and an hour may bring a new day.
        game, hour = parts.session.game, time.localtime().tm_hour
        parts.streaks.follow((game.id, game.finished, parts.router.dialog is None, hour))

    def _overlay(self) -> tuple[Html, Attributes]:
        settings, ranked = self.parts.preferences.settings, self.parts.session.game.ranked
        return self._feedback.moment, {
            "data-theme": settings.theme,
            "data-pace": settings.pace,
            "data-dice": settings.dice,
            "data-felt": settings.felt,
            "data-ranked": "true" if ranked else "false",
        }

    def _game_date(self) -> str:
        """The day on which the game on the board began. A link does not say."""
        game = self.parts.session.game
        return (
            self.parts.platform.locale.date_text(game.started, language()) if game.mode.own else ""
        )

    async def _load_opponents(self) -> None:
        """So that a computer who cannot play says so now, and not at its first turn."""
        game = self.parts.session.game
        with self.parts.tasks.guarded():
            if not game.state.over:
                await self.parts.tables.for_players(game.record.players, game.state.rules)
        self._redraw()

    async def _when_idle(self) -> None:
        """Get the opponents and the first hint ready, and put games away."""
        parts = self.parts
        await asyncio.sleep(_IDLE_SECONDS)
        with suppress(RefusedError):  # Whoever comes to need the table will say so.
            await parts.tables.warm_up(parts.session.game.state.rules)
            import_module("game.ui.board.hint_panel")
        await self._load_opponents()
        from game.session.completion import tidy

        await tidy(parts.games, parts.tables, parts.session.game.id)
        with suppress(StorageError):  # Whoever comes to need the stored games will say so.
            await parts.games.upgrade()
            if await parts.games.set_aside():
                from game.storage.backup import recover

                await recover(parts.games, parts.settings)
                parts.preferences.refresh()
