"""Sending a finished race to a friend."""

from game.formats.letters import Letter
from game.model.modes import Caveat, Mark
from game.model.players import MAX_NAME, clean_name
from game.session.racing.sending import fragment_for, letter_about, signed
from game.session.session import Session
from game.storage.backends import reading_games
from game.storage.store import GameStore
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import DialogName, Retry
from game.ui.dialogs.outlet import Outlet
from game.ui.platform import Sharing
from game.ui.shell.routing.dialog import Dialog, send_from
from game.ui.shell.tasks import Tasks
from game.ui.text.people import send_label
from game.ui.text.words import N_, _
from game.ui.widgets.forms import labelled, text_field, waiting
from game.ui.widgets.markup import Child, button, h

_TOLD = {
    Caveat.HELPED: N_("Your friend is told that you had help."),
    Caveat.KNOWN_DICE: N_("Your friend is told that you had seen some of these dice."),
}


class SignLetter(Typed):
    pass


class SendDialog(Dialog):
    """Hands the link to the share sheet as it opens, unless the sender has yet to give a name."""

    name = DialogName.SEND

    def __init__(
        self, *, session: Session, games: GameStore, outlet: Outlet, sharing: Sharing, tasks: Tasks
    ) -> None:
        self._session = session
        self._games = games
        self._outlet = outlet
        self._sharing = sharing
        self._tasks = tasks
        self._game = session.game
        self._letter: Letter | None = None
        self._has_failed = False
        self._typed = ""

    def opened(self) -> None:
        self._session.mark(Mark.SENT)
        self._game, self._letter, self._typed = self._session.game, None, ""
        self.load()

    def load(self) -> None:
        self._tasks.spawn(self._write())

    def closing(self) -> None:
        self._keep_name()

    def handing_over(self) -> None:
        self._keep_name()

    def title(self) -> str:
        roster = self._games.people.read()
        return send_label(roster.find(self._friend), roster)

    def body(self) -> Child:
        if not (letter := self._letter):
            return button(".pill", Retry(), _("Try again")) if self._has_failed else waiting()
        name = text_field(SignLetter(""), self._typed, maxlength=MAX_NAME, autocapitalize="words")
        caveat, (title, about) = self._game.shown_caveats[0], _described(letter)
        return [
            not letter.sender and labelled(_("Your name"), name, _("So that they know who it is.")),
            self._outlet.offer("race", title, about, self._link(letter)),
            caveat and h("p.note", _(_TOLD[caveat])),
            self._outlet.how_to_open(),
        ]

    def handle(self, action: Action) -> None:
        if isinstance(action, SignLetter):
            self._typed = action.text
        else:
            super().handle(action)

    @property
    def _friend(self) -> str:
        game = self._game
        return game.record.players[1].person if game.mode.answers else game.invited

    def _keep_name(self) -> None:
        roster, name = self._games.people.read(), clean_name(self._typed)
        if name and (own := roster.find(self._game.record.players[0].person)):
            self._games.people.keep(roster.renamed(own, name, apart_from=self._friend))
            self._session.follow_other_tab()

    def _link(self, letter: Letter) -> str:
        return self._outlet.link(
            fragment_for(signed(letter, letter.sender or clean_name(self._typed)))
        )

    async def _write(self) -> None:
        try:
            with reading_games():
                self._letter = await letter_about(self._game, self._games)
        finally:
            self._has_failed = not self._letter
        self._tasks.redraw()
        if self._letter.sender:
            await send_from(self, self._sharing, self._link(self._letter))


def _described(letter: Letter) -> tuple[str, str]:
    if not letter.challenge:
        return _("Your answer"), _("Shows both games side by side.")
    if letter.answer:
        return _("Your answer and your new game"), _(
            "They see how the last one ended, and play on."
        )
    return _("Your challenge"), _("They race you on the same dice. Several friends can answer it.")
