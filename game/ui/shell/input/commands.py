"""Does the actions that mean the same whatever is showing."""

from collections.abc import Callable

from game.ui.actions import page as actions
from game.ui.actions.codec import UnknownActionError
from game.ui.platform import Sharing
from game.ui.shell.backups import Backups
from game.ui.shell.local_rules import LocalRules
from game.ui.shell.notices import Notices
from game.ui.shell.routing.dialog import Dialog, copy_from, send_from, show_code
from game.ui.shell.routing.links import Links
from game.ui.shell.routing.navigation import Navigation
from game.ui.shell.routing.router import Router
from game.ui.shell.tasks import Tasks


class Commands:
    """Passes each page action to the part whose job it is."""

    def __init__(
        self,
        *,
        router: Router,
        navigation: Navigation,
        links: Links,
        settle_doubt: Callable[[str, bool], None],
        notices: Notices,
        local_rules: LocalRules,
        backups: Backups,
        sharing: Sharing,
        tasks: Tasks,
        make_entry: Callable[[int, str], Dialog],
        retry: Callable[[], None],
        reload: Callable[[], None],
    ) -> None:
        self._router = router
        self._navigation = navigation
        self._links = links
        self._settle_doubt = settle_doubt
        self._notices = notices
        self._local_rules = local_rules
        self._backups = backups
        self._sharing = sharing
        self._tasks = tasks
        self._make_entry = make_entry
        self._retry = retry
        self._reload = reload

    def handle(self, action: actions.PageAction) -> None:  # noqa: C901 - one line for each action
        """Do it."""
        match action:
            case actions.OpenDialog(name):
                self._router.show(name)
            case actions.OpenDialogAbout(name, about):
                self._router.show(name, about=about)
            case actions.OpenEntry(seat, box):
                self._router.present(self._make_entry(seat, box))
            case actions.CloseDialog():
                self._router.close()
            case actions.TouchDialog():
                pass
            case actions.Dismiss(cause):
                self._notices.dismiss(cause)
            case actions.Retry():
                self._retry()
            case actions.Reload():
                self._reload()
            case actions.SaveBackup():
                self._tasks.spawn(self._backups.save())
            case actions.SavePartialBackup():
                self._backups.save_readable()
            case actions.PlayAgain():
                self._navigation.play_again()
            case actions.PlayRival(level):
                self._navigation.play_rival(level)
            case actions.GoHome():
                self._tasks.spawn(self._navigation.go_home())
            case actions.PlayRace(race):
                self._router.close()
                self._tasks.spawn(self._links.races.play(race))
            case actions.NextRace(race, friend):
                self._tasks.spawn(self._links.races.play_next(race, friend))
            case actions.ReadAs(person):
                self._tasks.spawn(self._links.read_as(person))
            case actions.SettleDoubt(person, is_same):
                self._settle_doubt(person, is_same)
            case actions.UseLocalRules():
                self._tasks.spawn(self._local_rules.accept())
            case actions.PrintGame():
                self._sharing.print()
            case actions.ShowCode() | actions.Copy() | actions.Send():
                self._hand_over(action)
            case _:
                raise UnknownActionError(action)

    def _hand_over(self, action: actions.ShowCode | actions.Copy | actions.Send) -> None:
        if dialog := self._router.dialog:
            dialog.handing_over()
        match action:
            case actions.ShowCode(link) if dialog:
                show_code(dialog, self._sharing, link)
            case actions.Copy(text):
                self._tasks.spawn(copy_from(dialog, self._sharing, text))
            case actions.Send(text):
                self._tasks.spawn(send_from(dialog, self._sharing, text))
