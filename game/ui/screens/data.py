"""Backups, the spreadsheet and printing."""

from typing import Any

from game.app import backup, words
from game.app.daily import today
from game.app.library import Library
from game.app.words import _, ngettext, percent
from game.engine.errors import RefusedError
from game.ui import browser_sharing
from game.ui.dialog import Dialog
from game.ui.markup import Child, button, h


async def save_backup(library: Library) -> None:
    """Download everything that is stored."""
    text = await backup.write_backup(library)
    content = text.encode(errors="backslashreplace")  # A damaged entry may hold half a character.
    browser_sharing.download(f"yahtzee-backup-{today()}.json", content, "application/json")


class Screen(Dialog):
    """Nothing here removes anything."""

    def title(self) -> str:
        return _("Backup and print")

    def body(self) -> Child:
        chooser = h(
            "input.unseen", type="file", accept=".json,application/json", data_change="restore"
        )
        return [
            h("h3", _("Backup")),
            h(
                "p.note",
                _(
                    "Your games are kept in this browser only. "
                    "Restoring adds to them and removes nothing."
                ),
            ),
            h(
                "div.choices",
                button(".pill.strong", "back_up", _("Save a backup")),
                h("label.pill", _("Restore a backup"), chooser),
            ),
            h("h3", _("Spreadsheet")),
            h("div.choices", button(".pill", "export", _("Export history as CSV"))),
            h("h3", _("Print")),
            h(
                "div.choices",
                button(".pill", "print", _("Print this card")),
                button(".pill", "print", _("Print a blank card"), arg="blank"),
            ),
        ]

    async def on_restore(self, _arg: str, file: Any) -> None:
        stage = self.stage
        if not file:
            return
        stage.notices.clear_passing()
        try:
            backup.check_size(file.size)
            raw = await browser_sharing.read_file(file)
            added, present = await backup.restore(stage.library, raw, self._progress)
        except RefusedError as error:
            self.done = ""
            raise RefusedError("restore-refused", why=error) from error
        stage.session.follow_other_tab()
        stage.notices.dismiss("other-tab")
        stage.preferences.refresh()
        await stage.preferences.apply_language(words.language())
        self.done = ngettext("{n} game restored.", "{n} games restored.", added)
        if present:
            self.done += " " + ngettext("{n} was here already.", "{n} were here already.", present)

    async def on_export(self, _arg: str) -> None:
        from game.app.spreadsheet import history_csv

        games = (await self.stage.library.listing()).games
        browser_sharing.download(f"yahtzee-history-{today()}.csv", history_csv(games), "text/csv")

    def on_print(self, which: str) -> None:
        self.prints_blank = which == "blank"
        browser_sharing.print_page()

    def _progress(self, share: float) -> None:
        self.done = _("Restoring… {share}", share=percent(round(share, 1)))
        self.stage.redraw()
