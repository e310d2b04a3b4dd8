"""Learn as you play: a real game against Easy, with a lesson in the status line."""

from game.ui.actions.codec import Command
from game.ui.actions.page import OpenLink
from game.ui.board.view import Board
from game.ui.context import Context
from game.ui.routing.links import Link
from game.ui.text.rule_sets import game_name
from game.ui.text.words import _
from game.ui.widgets.markup import button, h

_BOOKMARK = "learning"


class StopLessons(Command):
    """Go on with the game, without its lessons."""

    def run(self, ctx: Context) -> None:
        ctx.games.bookmark(_BOOKMARK, "")
        ctx.board_cache.board_changed()


async def open_lessons(ctx: Context, link: Link) -> bool:
    """Begin such a game, under the rules on the board."""
    await ctx.navigation.have_a_game(reloaded=link.reloaded)
    ctx.notices.clear_passing()
    ctx.is_first_visit = False
    ctx.navigation.play_rival("easy")
    ctx.games.bookmark(_BOOKMARK, ctx.session.game.id)
    ctx.router.game_scene.game_changed(None)
    ctx.painter.request()
    return True


def is_learning(ctx: Context) -> bool:
    """Whether the game on the board has lessons."""
    return ctx.games.is_bookmarked(_BOOKMARK, ctx.session.game.id)


def with_offer(board: Board) -> Board:
    """A new visitor's board, with the way in for as long as nobody has rolled."""
    if not board.controls.can_pick_rival:
        return board
    question = _("New to {game}?", game=game_name(board.state.rules))
    label = [question, " ", h("b", _("Learn as you play"))]
    return board._replace(
        status="", status_button=button("", OpenLink("#learn"), label, id="learn")
    )


def with_lesson(board: Board, text: str) -> Board:
    """A learner's board: the lesson if there is one, and the way out."""
    stop = button(".stop-tips", StopLessons(), h("small", _("Stop tips")))
    return board._replace(
        status=text or board.status,
        is_tip=bool(text),
        status_button=stop,
        controls=board.controls._replace(can_pick_rival=False),
    )
