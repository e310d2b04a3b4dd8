"""Backups, the spreadsheet and printing."""

from game.features.backup.restoring import Restoring
from game.formats.spreadsheet import history_csv
from game.session.daily import today
from game.storage.backends import reading_games
from game.storage.stats.answers import games_with_answers
from game.ui.actions.codec import Action
from game.ui.actions.page import SaveBackup
from game.ui.platform import ChosenFile
from game.ui.routing.screen import Screen
from game.ui.screen_parts.home_screen import where_games_are
from game.ui.screen_parts.same_person import same_person_question
from game.ui.text.words import _, ngettext, percent
from game.ui.widgets.markup import Child, Html, button, h


class ExportHistory(Action):
    pass


class PrintCard(Action):
    blank: bool


class BackupScreen(Screen):
    """The screen for backups, the spreadsheet and printing. Nothing on it removes a game."""

    def opened(self) -> None:
        self.prints_blank = False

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
            self.ctx.allowed.downloads and h("p.note", about),
            self._backup_choices(),
            same_person_question(self.roster),
            where_games_are(self.ctx.platform.site.home_screen, with_button=False),
            spreadsheet if self.ctx.allowed.downloads else no_files,
            self.ctx.allowed.printing and printing,
        ]

    def handle(self, action: Action) -> None:
        match action:
            case ExportHistory():
                self.ctx.tasks.spawn(self._export())
            case PrintCard(blank):
                self.prints_blank = blank
                self.ctx.platform.sharing.print()
            case _:
                super().handle(action)

    def take_file(self, file: ChosenFile) -> None:
        self.ctx.tasks.spawn(self._restore(file))

    def _backup_choices(self) -> Html:
        if (share := self.ctx.part(Restoring).progress) is not None:
            text = _("Restoring… {share}", share=percent(share))
            return h("label.working", text, h("progress", max=1, value=share))
        chooser = h("input.unseen", type="file", accept=".json,application/json")
        return h(
            "div.choices",
            self.ctx.allowed.downloads and button(".pill.strong", SaveBackup(), _("Save a backup")),
            h("label.pill", _("Restore a backup"), chooser),
        )

    async def _restore(self, file: ChosenFile) -> None:
        added, present = await self.ctx.part(Restoring).run(file)
        self.confirmation = ngettext("{n} game restored.", "{n} games restored.", added)
        if present:
            self.confirmation += " " + ngettext(
                "{n} was here already.", "{n} were here already.", present
            )

    async def _export(self) -> None:
        with reading_games():
            listing = await self.ctx.games.listing()
        games = await games_with_answers(listing, await self.ctx.games.races(listing))
        content = history_csv(games, self.ctx.platform.locale.region())
        self.ctx.platform.sharing.download(f"yahtzee-history-{today()}.csv", content, "text/csv")
