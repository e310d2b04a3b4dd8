"""Backups, the spreadsheet and printing."""

from game.formats.spreadsheet import history_csv
from game.session.daily import today
from game.storage.backends import reading_games
from game.storage.figures.answers import games_with_answers
from game.storage.store import GameStore
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, SaveBackup
from game.ui.dialogs.doubts import same_person_question
from game.ui.dialogs.home_screen import where_games_are
from game.ui.dialogs.records.restoring import Restoring
from game.ui.platform import ChosenFile, HomeScreen, Locale, Sharing
from game.ui.shell.allowed import Allowed
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.tasks import Tasks
from game.ui.text.names import backup_name
from game.ui.text.words import _, ngettext, percent
from game.ui.widgets.markup import Child, Html, button, h


class ExportHistory(Action):
    pass


class PrintCard(Action):
    blank: bool


class BackupDialog(Dialog):
    """Takes games out of the browser, and brings a backup in. Nothing here removes anything."""

    name = DialogName.BACKUP

    def __init__(
        self,
        restoring: Restoring,
        games: GameStore,
        sharing: Sharing,
        locale: Locale,
        tasks: Tasks,
        allowed: Allowed,
        home_screen: HomeScreen,
    ) -> None:
        self._home_screen = home_screen
        self._allowed = allowed
        self._restoring = restoring
        self._games = games
        self._sharing = sharing
        self._locale = locale
        self._tasks = tasks

    def opened(self) -> None:
        self.prints_blank = False

    def title(self) -> str:
        return backup_name(downloads=self._allowed.downloads, printing=self._allowed.printing)

    def body(self) -> Child:
        about = _(
            "Your games are kept in this browser only. Restoring adds to them and removes nothing."
        )
        no_files = h("p.note", _("The page around this game does not let it save files."))
        spreadsheet = [
            h("h3", _("Spreadsheet")),
            h("div.choices", button(".pill", ExportHistory(), _("Export history as CSV"))),
        ]
        printing = [
            h("h3", _("Print")),
            h(
                "div.choices",
                button(".pill", PrintCard(blank=False), _("Print this card")),
                button(".pill", PrintCard(blank=True), _("Print a blank card")),
            ),
        ]
        return [
            h("h3", _("Backup")),
            self._allowed.downloads and h("p.note", about),
            self._backup_choices(),
            same_person_question(self._games.people.read()),
            where_games_are(self._home_screen, with_button=False),
            spreadsheet if self._allowed.downloads else no_files,
            self._allowed.printing and printing,
        ]

    def handle(self, action: Action) -> None:
        match action:
            case ExportHistory():
                self._tasks.spawn(self._export())
            case PrintCard(blank):
                self.prints_blank = blank
                self._sharing.print()
            case _:
                super().handle(action)

    def take_file(self, file: ChosenFile) -> None:
        self._tasks.spawn(self._restore(file))

    def _backup_choices(self) -> Html:
        if (share := self._restoring.progress) is not None:
            text = _("Restoring… {share}", share=percent(share))
            return h("label.working", text, h("progress", max=1, value=share))
        chooser = h("input.unseen", type="file", accept=".json,application/json")
        return h(
            "div.choices",
            self._allowed.downloads and button(".pill.strong", SaveBackup(), _("Save a backup")),
            h("label.pill", _("Restore a backup"), chooser),
        )

    async def _restore(self, file: ChosenFile) -> None:
        added, present = await self._restoring.run(file)
        self.done = ngettext("{n} game restored.", "{n} games restored.", added)
        if present:
            self.done += " " + ngettext("{n} was here already.", "{n} were here already.", present)

    async def _export(self) -> None:
        with reading_games():
            listing = await self._games.listing()
        content = history_csv(await games_with_answers(listing), self._locale.region())
        self._sharing.download(f"yahtzee-history-{today()}.csv", content, "text/csv")
