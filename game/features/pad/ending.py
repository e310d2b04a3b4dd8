"""The end of a game on the score pad."""

from game.ui.actions.codec import Command
from game.ui.board.result_facts import head_to_head_fact
from game.ui.board.sums import evening_totals
from game.ui.board.view import Board
from game.ui.board.ways import way
from game.ui.context import Context
from game.ui.scenes.ending import Ending
from game.ui.text import outcome
from game.ui.text.initials import initials
from game.ui.text.words import _, number
from game.ui.widgets.badges import badge
from game.ui.widgets.forms import grid
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, h, unseen


class PrintGame(Command):
    def run(self, ctx: Context) -> None:
        ctx.platform.sharing.print()


class PadEnding(Ending):
    """A pad's ending. It adds up the evening's games, and offers to print the card."""

    def ways(self, _board: Board) -> Child:
        about = _("With the date and everyone's name.")
        printing = way(PrintGame(), icon("card"), _("Print this card"), about)
        return self.ctx.allowed.printing and printing

    def story(self, board: Board) -> Child:
        if not board.earlier:
            return super().story(board)
        seat, past = outcome.hero(self.game), self.past
        record = seat is not None and past and head_to_head_fact(board, seat, past)
        return [_evening_table(board), h("ul.facts", record)]


def _evening_table(board: Board) -> Html:
    letters = initials(board.players, board.names)
    heads = (
        [badge(player, seat, letters[seat]), unseen(board.names[seat])]
        for seat, player in enumerate(board.players)
    )
    games = [*board.earlier, tuple(card.total for card in board.state.cards)]
    rows: list[list[Child]] = [
        [_("Game {number}", number=at), *("–" if total is None else total for total in totals)]
        for at, totals in enumerate(games, 1)
    ]
    rows.append([h("b", _("All games")), *(h("b", number(n)) for n in evening_totals(board))])
    return h("div.evening-table", grid([unseen(_("Game")), *heads], rows))
