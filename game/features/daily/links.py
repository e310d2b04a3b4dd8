"""The link to today's daily game."""

from game.session import daily, opening
from game.ui.context import Context
from game.ui.routing.links import Link


async def open_today(ctx: Context, link: Link) -> bool:
    """Begin it, resume it, or show how it went."""
    today = await daily.daily_game(ctx.games, daily.today())
    ctx.navigation.open_linked(opening.stored(today), link.fragment)
    return True
