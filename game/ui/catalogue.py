"""Every scene and dialog, and the parts that each is given. Most are imported on first use."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.state import State
from game.session.opening import Opening
from game.session.safekeeping import Safekeeping
from game.session.session import Session
from game.session.tables import Tables
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.ui.actions.page import DialogName
from game.ui.platform import Platform
from game.ui.scenes.coaching.hints import Hints
from game.ui.scenes.coaching.meter import WinMeter
from game.ui.scenes.coaching.questions import CoachQuestions
from game.ui.scenes.coaching.remarks import TurnRemarks
from game.ui.scenes.ending import Ending
from game.ui.scenes.live import Helpers
from game.ui.scenes.play import PlayScene
from game.ui.scenes.trimmings import Trimmings
from game.ui.scenes.undoing import Undoing
from game.ui.shell.allowed import Allowed
from game.ui.shell.backups import Backups
from game.ui.shell.notices import Notices
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.routing.links import Links
from game.ui.shell.routing.navigation import Navigation
from game.ui.shell.routing.router import Router
from game.ui.shell.routing.scene import Scene
from game.ui.shell.streak import StreakKeeper
from game.ui.shell.tasks import Tasks
from game.ui.shell.upkeep import Upkeep

if TYPE_CHECKING:
    from game.ui.dialogs.outlet import Outlet
    from game.ui.dialogs.seats import Seats
    from game.ui.scenes.coaching.puzzle import Lesson, PuzzleScene


class Parts(NamedTuple):
    """What there is to hand out. Only this module and `app` see all of it."""

    platform: Platform
    allowed: Allowed
    games: GameStore
    settings: SettingsStore
    safekeeping: Safekeeping
    tables: Tables
    session: Session
    preferences: Preferences
    router: Router
    navigation: Navigation
    links: Links
    notices: Notices
    tasks: Tasks
    backups: Backups
    streaks: StreakKeeper
    upkeep: Upkeep


def make_scene(opening: Opening, parts: Parts) -> Scene:
    """The scene for a game that is about to be opened."""
    if opening.as_puzzle:
        return _posed(opening.game.state, parts)
    session, tables, tasks = parts.session, parts.tables, parts.tasks
    announce = parts.platform.page.announce
    helpers = Helpers(
        Hints(session, tables, tasks, announce, allowed=parts.allowed.hints),
        WinMeter(session, tables, parts.preferences, tasks),
        Ending(
            session,
            parts.games,
            parts.safekeeping,
            parts.backups,
            tasks,
            allowed=parts.allowed,
            locale=parts.platform.locale,
            has_way_home=lambda: parts.navigation.has_way_home,
        ),
        Trimmings(parts.preferences, parts.streaks),
        Undoing(session, announce),
    )
    if opening.game.mode.real_dice:
        from game.ui.scenes.pad import PadScene

        return PadScene(session, helpers, parts.games, tasks, announce)
    coach = CoachQuestions(
        session, tables, parts.preferences, tasks, announce=announce, focus=parts.platform.focus
    )
    remarks = TurnRemarks(session, tables, parts.preferences, tasks, announce)
    return PlayScene(session, helpers, coach, remarks, parts.router.show)


def _posed(position: State, parts: Parts) -> Scene:
    from game.ui.scenes.coaching.puzzle import posed

    return _puzzles(posed(position, partial(parts.links.play_from, position)), parts)


def _puzzles(lesson: "Lesson", parts: Parts) -> "PuzzleScene":
    from game.ui.scenes.coaching.puzzle import PuzzleScene

    return PuzzleScene(lesson, parts.tables, parts.tasks, parts.platform.page.announce)


def make_entry(seat: int, box: str, parts: Parts) -> Dialog:
    """The dialog for one box of the score pad."""
    from game.ui.dialogs.playing.entry import EntryDialog

    return EntryDialog(
        seat,
        box,
        session=parts.session,
        close=parts.router.close,
        tasks=parts.tasks,
    )


def make_dialog(name: DialogName, parts: Parts) -> Dialog:
    """The dialog with this name. The pad's entry needs more: see `make_entry`."""
    return _MAKERS[name](parts)


def _menu(parts: Parts) -> Dialog:
    from game.ui.dialogs.about.menu import MenuDialog

    return MenuDialog(lambda: parts.navigation.has_way_home, parts.upkeep, parts.platform.delivery)


def _records(parts: Parts) -> Dialog:
    from game.ui.dialogs.about.menu import RecordsMenu

    return RecordsMenu(parts.allowed)


def _more(parts: Parts) -> Dialog:
    from game.ui.dialogs.about.menu import MoreMenu

    return MoreMenu(parts.allowed, on_site=_is_on_site(parts))


def _rivals(parts: Parts) -> Dialog:
    from game.ui.dialogs.records.rivals import RivalsDialog

    return RivalsDialog(parts.games, parts.tasks, lambda: parts.session.in_mid_game)


def _milestones(parts: Parts) -> Dialog:
    from game.ui.dialogs.records.milestones import MilestonesDialog

    return MilestonesDialog(parts.games, parts.tasks, parts.preferences)


def _is_on_site(parts: Parts) -> bool:
    """Whether links to the site's other files work. In a sandbox they fail, or replace the game."""
    return not (parts.platform.site.one_file or parts.platform.site.sandboxed)


def _licences(parts: Parts) -> Dialog:
    from game.ui.dialogs.about.licences import LicencesDialog

    return LicencesDialog(parts.platform.site.fetch, parts.tasks)


def _help(parts: Parts) -> Dialog:
    from game.ui.dialogs.about.help import HelpDialog

    return HelpDialog(lambda: parts.session.game.state.rules, has_hints=parts.allowed.hints)


def _keys(parts: Parts) -> Dialog:
    from game.ui.dialogs.about.keys import KeysDialog

    return KeysDialog(parts.preferences, has_hints=parts.allowed.hints)


def _settings(parts: Parts) -> Dialog:
    from game.ui.dialogs.about.settings import SettingsDialog

    return SettingsDialog(
        parts.preferences,
        can_vibrate=parts.platform.speaker.can_vibrate,
        has_coach=parts.allowed.hints,
    )


def _outlet(parts: Parts) -> "Outlet":
    from game.ui.dialogs.outlet import outlet_of

    return outlet_of(parts.platform.site, parts.platform.sharing)


def _new_game(parts: Parts) -> Dialog:
    from game.ui.dialogs.playing.new_game import NewGameDialog

    start = parts.navigation.start
    return NewGameDialog(
        parts.preferences,
        parts.session,
        start,
        parts.platform.focus,
        parts.tables,
        parts.tasks,
        parts.games,
        _outlet(parts),
        parts.router,
    )


def _new_pad(parts: Parts) -> Dialog:
    from game.ui.dialogs.playing.new_pad import NewPadDialog

    start = parts.navigation.start
    return NewPadDialog(parts.preferences, parts.session, start, _seats(parts))


def _seats(parts: Parts) -> "Seats":
    from game.ui.dialogs.seats import Seats

    return Seats(parts.games.people, parts.platform.focus)


def _seating(parts: Parts) -> Dialog:
    from game.ui.dialogs.together.seating import SeatsDialog

    return SeatsDialog(parts.session, _seats(parts), parts.router)


def _people(parts: Parts) -> Dialog:
    from game.ui.dialogs.together.people import PeopleDialog

    return PeopleDialog(parts.games, parts.tasks, parts.session)


def _friends(parts: Parts) -> Dialog:
    from game.ui.dialogs.together.friends import FriendsDialog

    return FriendsDialog(
        games=parts.games,
        tasks=parts.tasks,
        follow=parts.links.follow,
        locale=parts.platform.locale,
        home_screen=parts.platform.site.home_screen,
    )


def _race(parts: Parts) -> Dialog:
    from game.ui.dialogs.together.race import RaceDialog

    return RaceDialog(parts.games, parts.tasks, parts.links)


def _send(parts: Parts) -> Dialog:
    from game.ui.dialogs.together.send import SendDialog

    return SendDialog(
        session=parts.session,
        games=parts.games,
        outlet=_outlet(parts),
        sharing=parts.platform.sharing,
        tasks=parts.tasks,
    )


def _reader(parts: Parts) -> Dialog:
    from game.ui.dialogs.together.reader import ReaderDialog

    return ReaderDialog(parts.links, _outlet(parts), parts.tasks)


def _spoiler(parts: Parts) -> Dialog:
    from game.ui.dialogs.spoiler import SpoilerDialog

    return SpoilerDialog(parts.links, parts.tasks)


def _daily(parts: Parts) -> Dialog:
    from game.ui.dialogs.playing.daily import DailyDialog

    return DailyDialog(
        locale=parts.platform.locale,
        games=parts.games,
        tasks=parts.tasks,
        tables=parts.tables,
        session=parts.session,
        router=parts.router,
        start=parts.navigation.start,
        outlet=_outlet(parts),
    )


def _analysis(parts: Parts) -> Dialog:
    from game.ui.dialogs.coaching.analysis import AnalysisDialog

    return AnalysisDialog(parts.session, parts.router, parts.links.follow, parts.tasks)


def _history(parts: Parts) -> Dialog:
    from game.ui.dialogs.records.history import HistoryDialog

    return HistoryDialog(
        games=parts.games,
        tasks=parts.tasks,
        session=parts.session,
        navigation=parts.navigation,
        router=parts.router,
        locale=parts.platform.locale,
        home_screen=parts.platform.site.home_screen,
    )


def _statistics(parts: Parts) -> Dialog:
    from game.ui.dialogs.records.statistics import StatisticsDialog

    return StatisticsDialog(
        games=parts.games,
        tasks=parts.tasks,
        session=parts.session,
        tables=parts.tables,
        locale=parts.platform.locale,
        width=parts.platform.page.width,
    )


def _review(parts: Parts) -> Dialog:
    from game.ui.dialogs.coaching.review import ReviewDialog

    return ReviewDialog(
        session=parts.session,
        games=parts.games,
        tables=parts.tables,
        router=parts.router,
        tasks=parts.tasks,
        page=parts.platform.page,
    )


def _progress(parts: Parts) -> Dialog:
    from game.session.study import Study
    from game.ui.dialogs.coaching.drilling import Drilling
    from game.ui.dialogs.coaching.progress import ProgressDialog

    return ProgressDialog(
        games=parts.games,
        tasks=parts.tasks,
        session=parts.session,
        tables=parts.tables,
        study=Study(parts.games, parts.tables),
        drilling=Drilling(parts.games.drills, parts.router, partial(_puzzles, parts=parts)),
        width=parts.platform.page.width,
    )


def _backup(parts: Parts) -> Dialog:
    from game.ui.dialogs.records.backup import BackupDialog
    from game.ui.dialogs.records.restoring import Restoring

    restoring = Restoring(
        games=parts.games,
        settings=parts.settings,
        safekeeping=parts.safekeeping,
        session=parts.session,
        preferences=parts.preferences,
        navigation=parts.navigation,
        router=parts.router,
        tasks=parts.tasks,
    )
    platform = parts.platform
    return BackupDialog(
        restoring,
        parts.games,
        platform.sharing,
        platform.locale,
        parts.tasks,
        parts.allowed,
        platform.site.home_screen,
    )


def _share(parts: Parts) -> Dialog:
    from game.ui.dialogs.sharing.keepsakes import Keepsakes
    from game.ui.dialogs.sharing.share import ShareDialog

    keepsakes = Keepsakes(
        outlet=_outlet(parts),
        sharing=parts.platform.sharing,
        tables=parts.tables,
        streaks=parts.streaks,
        can_download=parts.allowed.downloads,
    )
    return ShareDialog(
        parts.session,
        parts.games,
        parts.router.position,
        parts.links.follow,
        _outlet(parts),
        keepsakes,
        parts.tasks,
    )


def _position(parts: Parts) -> Dialog:
    from game.ui.dialogs.sharing.position import PositionDialog

    sharing = parts.platform.sharing
    return PositionDialog(parts.router.position, _outlet(parts), sharing, parts.tasks)


def _embed(parts: Parts) -> Dialog:
    from game.ui.dialogs.sharing.embed import EmbedDialog

    return EmbedDialog(_outlet(parts), on_site=_is_on_site(parts))


_MAKERS: dict[DialogName, Callable[[Parts], Dialog]] = {
    DialogName.MENU: _menu,
    DialogName.RECORDS: _records,
    DialogName.MORE: _more,
    DialogName.PROGRESS: _progress,
    DialogName.RIVALS: _rivals,
    DialogName.MILESTONES: _milestones,
    DialogName.HELP: _help,
    DialogName.KEYS: _keys,
    DialogName.LICENCES: _licences,
    DialogName.SETTINGS: _settings,
    DialogName.NEW_GAME: _new_game,
    DialogName.NEW_PAD: _new_pad,
    DialogName.DAILY: _daily,
    DialogName.SEATS: _seating,
    DialogName.PEOPLE: _people,
    DialogName.FRIENDS: _friends,
    DialogName.RACE: _race,
    DialogName.SEND: _send,
    DialogName.READER: _reader,
    DialogName.SPOILER: _spoiler,
    DialogName.ANALYSIS: _analysis,
    DialogName.HISTORY: _history,
    DialogName.STATISTICS: _statistics,
    DialogName.REVIEW: _review,
    DialogName.BACKUP: _backup,
    DialogName.SHARE: _share,
    DialogName.POSITION: _position,
    DialogName.EMBED: _embed,
}
