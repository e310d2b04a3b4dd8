"""Replay links."""

from game.engine.errors import RefusedError
from game.formats.links import read_code, replay_game
from game.model.game import Game
from game.model.origins import has_real_dice
from game.session.watching import games_at_stake, watch
from game.ui.actions.codec import Action
from game.ui.actions.page import CloseScreen
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.routing.links import Link
from game.ui.routing.screen import Screen
from game.ui.text.words import _
from game.ui.widgets.markup import Child, button, h


class WatchAnyway(Action):
    pass


class SpoilerScreen(Screen):
    """The question before a replay shows an unfinished game's dice. `about` has its code."""

    def title(self) -> str:
        return _("Watch this game now?")

    def body(self) -> Child:
        text = _(
            "It shows dice that you have not finished playing. "
            "If you watch it first, your game on them won't count for your high scores."
        )
        return h("p", text)

    def footer(self) -> Child:
        return h(
            "div.choices",
            button(".pill", WatchAnyway(), _("Watch anyway")),
            button(".pill.strong", CloseScreen(self.name), _("Not now")),
        )

    def handle(self, action: Action) -> None:
        if isinstance(action, WatchAnyway):
            link = Link({"replay": self.about}, reloaded=False)
            self.ctx.tasks.spawn(_watch(self.ctx, replay_game(read_code(self.about)), link))
        else:
            super().handle(action)


async def open_replay(ctx: Context, link: Link) -> bool:
    """Open a replay, or ask first if that would stop a game from counting."""
    game = replay_game(read_code(link.fields["replay"]))
    if await games_at_stake(game, ctx.games):
        await ctx.navigation.have_a_game()
        ctx.router.show(ScreenName.SPOILER, about=link.fields["replay"])
    else:
        await _watch(ctx, game, link)
    return True


async def _watch(ctx: Context, game: Game, link: Link) -> None:
    ctx.navigation.open_linked(await watch(game, ctx.games), link.fragment)
    ctx.router.show(ScreenName.REVIEW)
    if not (game.record.seed or has_real_dice(game.origin)):
        ctx.notices.report(RefusedError("replay-unseeded"))
