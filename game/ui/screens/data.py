"""Backups, the spreadsheet and printing."""

from typing import TYPE_CHECKING, Any

from game.engine.errors import RefusedError
from game.formats.backups import check_size
from game.session import opening
from game.session.daily import today
from game.storage.backends import StorageError
from game.storage.backup import backup_files, restore
from game.storage.store import Contents
from game.ui import browser, browser_sharing
from game.ui.dialog import Dialog
from game.ui.markup import Child, button, h
from game.ui.text import words
from game.ui.text.words import _, ngettext, percent

if TYPE_CHECKING:
    from game.ui.stage import Stage


async def save_backup(stage: "Stage") -> None:
    """Download everything that is stored, or say why that cannot be done."""
    try:
        contents = await stage.games.contents()
    except StorageError as error:
        some = stage.games.open_contents().games
        raise RefusedError("backup-incomplete" if some else "backup-failed", why=error) from error
    stage.notices.dismiss("backup-incomplete", "backup-failed")
    _download(stage, f"yahtzee-backup-{today()}", contents)
    stage.safekeeping.backed_up(len(contents.games))


def save_partial_backup(stage: "Stage") -> None:
    """Download the games that can be read while the database cannot."""
    stage.notices.dismiss("backup-incomplete")
    _download(stage, f"yahtzee-latest-games-{today()}", stage.games.open_contents())


def _download(stage: "Stage", name: str, contents: Contents) -> None:
    files = backup_files(contents, stage.settings_store)
    for number, content in enumerate(files, 1):
        part = f"-{number}-of-{len(files)}" if len(files) > 1 else ""
        browser_sharing.download(f"{name}{part}.json", content, "application/json")


class Screen(Dialog):
    """Nothing here removes anything."""

    _restored: float | None = None
    """How far a restore has got, while one runs."""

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
            )
            if self._restored is None
            else h(
                "label.working",
                _("Restoring… {share}", share=percent(self._restored)),
                h("progress", max=1, value=self._restored),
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
        stage.notices.clear_passing()
        self._progress(0)
        try:
            check_size(file.size)
            raw = await browser_sharing.read_file(file)
            added, present = await restore(stage.games, stage.settings_store, raw, self._progress)
        except RefusedError as error:
            raise RefusedError("restore-refused", why=error) from error
        finally:
            self._restored = None
        stage.safekeeping.backed_up(added + present)
        await self._take_up_restored()
        self.done = ngettext("{n} game restored.", "{n} games restored.", added)
        if present:
            self.done += " " + ngettext("{n} was here already.", "{n} were here already.", present)
        if stage.dialog is not self:
            stage.report(RefusedError("restored"))

    async def on_export(self, _arg: str) -> None:
        from game.formats.spreadsheet import Region, history_csv

        try:
            games = (await self.stage.games.listing()).games
        except StorageError as error:
            raise RefusedError("games-unread", why=error) from error
        content = history_csv(games, Region(*browser.region()))
        browser_sharing.download(f"yahtzee-history-{today()}.csv", content, "text/csv")

    def on_print(self, which: str) -> None:
        self.prints_blank = which == "blank"
        browser_sharing.print_page()

    async def _take_up_restored(self) -> None:
        """Show the restored settings, players and moves."""
        stage, before = self.stage, self.stage.preferences.settings
        await stage.session.refresh()
        stage.notices.dismiss("other-tab")
        stage.preferences.refresh()
        now, game = stage.preferences.settings, stage.session.game
        other_table = (now.players, now.rules) != (before.players, before.rules)
        if other_table and not (game.touched or game.address or game.mode.real_dice):
            dialog = stage.dialog
            stage.open(opening.fresh(now)._replace(save=True))
            stage.show(dialog)
        await stage.preferences.apply_language(words.language())

    def _progress(self, share: float) -> None:
        if round(share, 2) != self._restored:
            self._restored = round(share, 2)
            self.stage.redraw()
