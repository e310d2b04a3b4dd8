"""Position links."""

from game.engine.position import position_fields
from game.features.coach.coach import Coach
from game.session import opening
from game.ui.context import Context
from game.ui.routing.links import Link
from game.ui.scenes.game_scene import GameScene


async def open_position(ctx: Context, link: Link) -> bool:
    """Put a position on the board: as a puzzle, or as a practice game with its hint."""
    chosen = await opening.from_position(link.fields, ctx.games, reloaded=link.reloaded)
    ctx.navigation.open_linked(chosen, link.fragment)
    scene = ctx.router.scene
    if isinstance(scene, GameScene) and isinstance(scene.coach, Coach):  # A puzzle has no hints.
        position = position_fields(chosen.game.record.start)["position"]
        scene.coach.hints.show_for_link(ctx.router.position(), position)
    return True
