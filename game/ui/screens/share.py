"""Sharing the game on the board, and opening a link that someone sent."""

from typing import TYPE_CHECKING

from game.engine.errors import MalformedError
from game.engine.record import Record
from game.formats.address import read_fragment
from game.formats.links import can_challenge, write_code
from game.model.players import MAX_NAME, clean_name
from game.ui.forms import labelled, select, text_field
from game.ui.markup import Child, button, h
from game.ui.names import player_names
from game.ui.ranking import caveats_line
from game.ui.screens.position import position_note
from game.ui.sharing import SharingDialog, how_to_open, link, position_link
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Screen(SharingDialog):
    """A link carries the players' names, so the sender sees and chooses their own."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self._game = stage.session.game
        self._position = stage.scene.position()
        players = self._game.record.players
        self._people = [seat for seat, player in enumerate(players) if player.human] or [0]
        self._seat = self._people[0]
        self._name = players[self._seat].name
        self._pasted = ""
        self._seeded = self._game.state.over and can_challenge(self._game.record)

    def title(self) -> str:
        return _("Share")

    def body(self) -> Child:
        game, parts = self._game, list[Child]()
        if self._position.dice and game.mode.allows_help:
            parts.append(
                self.offer(
                    "position", _("This position"), position_note(), position_link(self._position)
                )
            )
        if game.state.over:
            parts.append(self._finished())
        else:
            parts.append(
                h("p", _("When the game is over, you can challenge a friend to the same dice."))
            )
        pasted = text_field(
            "paste", "", self._pasted, aria_label=_("Open a link"), data_submit="follow"
        )
        return [
            parts,
            how_to_open(),
            h(
                "section.offer",
                h("h3", _("Open a link")),
                h("div.row", pasted, button(".pill", "follow", _("Open"))),
            ),
        ]

    def on_sender(self, _arg: str, seat: str) -> None:
        self._seat = int(seat)
        self._name = self._game.record.players[self._seat].name

    def on_name(self, _arg: str, name: str) -> None:
        self._name = name

    def on_paste(self, _arg: str, text: str) -> None:
        self._pasted = text

    async def on_follow(self, _arg: str) -> None:
        self.stage.notices.clear_passing()
        if not read_fragment(self._pasted):
            raise MalformedError("not-a-link")
        await self.stage.navigation.follow(self._pasted)

    def _finished(self) -> Child:
        game = self._game
        record = self._signed(game.record)
        caveats, line = game.shown_caveats, caveats_line(game)
        replay = link("replay=" + write_code(game._replace(record=record).shown, caveats))
        names = player_names(game.record.players, game.mode)
        senders = {str(seat): names[seat] for seat in self._people}
        name = text_field("name", "", self._name, placeholder=_("Optional"), maxlength=MAX_NAME)
        answer = game.mode.answers and self.offer(
            "answer", _("Send your answer"), _("Shows both games side by side."), replay
        )
        return [
            len(senders) > 1 and labelled(_("Player"), select("sender", "", senders, self._seat)),
            labelled(_("Name in the link"), name),
            line and h("p.note", _("The link also says: {caveats}", caveats=line)),
            answer,
            self._seeded
            and self.offer(
                "challenge",
                _("Challenge a friend"),
                _("They play the same dice, then see both games side by side."),
                link("challenge=" + write_code(record.alone(self._seat), (caveats[self._seat],))),
            ),
            not answer
            and self.offer("replay", _("Replay"), _("Opens this game and its review."), replay),
        ]

    def _signed(self, record: Record) -> Record:
        players = list(record.players)
        players[self._seat] = players[self._seat]._replace(name=clean_name(self._name))
        return record._replace(players=tuple(players))
