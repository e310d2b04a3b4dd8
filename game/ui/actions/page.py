"""Commands that several features offer."""

from typing import TYPE_CHECKING

from game.ui.actions.codec import Command
from game.ui.registry import ScreenName

if TYPE_CHECKING:
    from game.ui.context import Context


class OpenScreen(Command):
    screen: ScreenName

    def run(self, ctx: "Context") -> None:
        ctx.router.show(self.screen)


class OpenScreenAbout(Command):
    """Open a screen on one thing, such as the race with this key."""

    screen: ScreenName
    about: str

    def run(self, ctx: "Context") -> None:
        ctx.router.show(self.screen, about=self.about)


class OpenLink(Command):
    """Do what a link with this fragment does."""

    fragment: str

    def run(self, ctx: "Context") -> None:
        async def follow() -> None:
            await ctx.links.follow(self.fragment)

        ctx.tasks.spawn(follow())


class CloseScreen(Command):
    screen: ScreenName

    def run(self, ctx: "Context") -> None:
        ctx.router.close()


class TouchScreen(Command):
    """A tap on a screen's text, links or lists."""

    repeatable = True
    screen: ScreenName

    def run(self, ctx: "Context") -> None:
        """The browser deals with it."""


class Dismiss(Command):
    """Close the notice with this key."""

    key: str

    def run(self, ctx: "Context") -> None:
        ctx.notices.remove(lambda notice: notice.key == self.key)


class Retry(Command):
    """Try again whatever could not be loaded or read."""

    def run(self, ctx: "Context") -> None:
        ctx.notices.remove(lambda notice: self in (notice.remedy(ctx) or ()))
        ctx.session.resume()
        ctx.tasks.spawn(ctx.session.load_opponents())
        ctx.router.game_scene.game_changed(None)
        if screen := ctx.router.screen:
            screen.load()


class Reload(Command):
    def run(self, ctx: "Context") -> None:
        ctx.platform.site.reload()


class SaveBackup(Command):
    def run(self, ctx: "Context") -> None:
        ctx.tasks.spawn(ctx.backups.save())


class PlayAgain(Command):
    """Go on from a finished game."""

    deliberate = True

    def run(self, ctx: "Context") -> None:
        ctx.navigation.play_again()


class PlayRival(Command):
    """Start a game against this level, under the rules on the board; solo, if it is empty."""

    level: str

    def run(self, ctx: "Context") -> None:
        ctx.navigation.play_rival(self.level)


class GoHome(Command):
    """Leave a position, a finished game or a race for the player's own game."""

    def run(self, ctx: "Context") -> None:
        ctx.tasks.spawn(ctx.navigation.go_home())
