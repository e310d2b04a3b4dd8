"""The end of a game on the score pad."""

from game.features.pad.scene import PadScene
from game.ui.actions.codec import Command
from game.ui.board.result_facts import head_to_head_fact
from game.ui.board.view import Board, SumRow
from game.ui.board.ways import way
from game.ui.context import Context
from game.ui.scenes.ending import Ending
from game.ui.text import outcome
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
        scene = self.ctx.router.game_scene
        if not (isinstance(scene, PadScene) and board.last_row):
            return super().story(board)
        seat, past = outcome.best_person(self.game), self.past
        record = seat is not None and past and head_to_head_fact(board, seat, past)
        return [_evening_table(board, scene.earlier, board.last_row), h("ul.facts", record)]


def _evening_table(board: Board, earlier: tuple[tuple[int | None, ...], ...], row: SumRow) -> Html:

    heads = (
        [badge(player, seat), unseen(board.names[seat])]
        for seat, player in enumerate(board.players)
    )
    games = [*earlier, tuple(card.total for card in board.state.cards)]
    rows: list[list[Child]] = [
        [_("Game {number}", number=at), *("–" if total is None else total for total in totals)]
        for at, totals in enumerate(games, 1)
    ]
    rows.append([h("b", row.name), *(h("b", number(n)) for n in row.sums)])
    return h("div.evening-table", grid([unseen(_("Game")), *heads], rows))
