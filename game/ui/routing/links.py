"""Opens what the page's address, the browser's Back or a pasted link asks for."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from game.engine.errors import RefusedError
from game.engine.position import fields_text
from game.formats.address import read_fragment
from game.formats.first_roll import game_after_first_roll
from game.session.opening import Opening
from game.storage.backends import StorageError
from game.ui import registry
from game.ui.notices import Notice, Refusal
from game.ui.part import Part
from game.ui.registry import ScreenName
from game.ui.routing.tab_history import Travel


class Link(NamedTuple):
    """A link, as a feature's function for opening it is given it."""

    fields: dict[str, str]
    reloaded: bool

    @property
    def fragment(self) -> str:
        """As it is to stand in the address."""
        return "#" + fields_text(self.fields)


class LinkNotice(Notice):
    """Anything said about one link. It goes when another is opened."""


class LinkRefused(Refusal, LinkNotice):
    """The link could not be opened."""


class Links(Part):
    """The opener of links. A link that is refused gets a notice, and the board stays as it is."""

    async def arrive(self, *, reloaded: bool) -> None:
        """Open the game that the page's address asks for."""
        fragment = self.ctx.history.entry.fragment
        if await self._needs_upgrade(fragment):
            await self.ctx.navigation.open_own_game(reloaded=reloaded)
            self.ctx.tasks.spawn(self._follow_address())
        elif not await self.follow(fragment, reloaded=reloaded):
            await self.ctx.navigation.open_own_game(reloaded=reloaded)

    def continue_first_turn(self, first_roll: str) -> None:
        """Go on with the turn that the loader has shown, whatever else the address opened."""
        try:
            game = game_after_first_roll(first_roll)
        except RefusedError:
            return  # Its link was bad, and arriving has said so.
        if (game.id, game.revision) != (self.game.id, self.game.revision):
            self.ctx.notices.dismiss(LinkRefused)
            self.ctx.navigation.open(Opening(game))

    def travelled(self) -> None:
        """Answer the browser's Back or Forward, or a link to another fragment."""
        travel = self.ctx.history.travelled()
        if travel is Travel.ELSEWHERE:
            self.ctx.tasks.spawn(self._follow_address())
        elif travel is Travel.BACK and self.ctx.router.depth:
            self.ctx.router.back()
        elif travel is Travel.BACK:
            self.ctx.history.leave()

    async def follow(self, text: str, *, reloaded: bool = False) -> bool:
        """Open the link in some text. False if there is none, or it was refused with a notice."""
        with self.opening():
            link = Link(read_fragment(text), reloaded)
            if link.fields.keys() - {"daily"}:
                await self.ctx.late_code.load()
            for field, path in registry.LINK_OPENERS:
                if field in link.fields and await registry.load(path)(self.ctx, link):
                    return True
            if "screen" in link.fields:
                await self._open_screen(link)
                return True
        return False

    @contextmanager
    def opening(self) -> Iterator[None]:
        """Turn a refusal while a link is being opened into a notice about that link."""
        self.ctx.notices.dismiss(LinkNotice)
        try:
            yield
        except RefusedError as error:
            unread = isinstance(error, StorageError)
            refusal = RefusedError("link-waits" if unread else "link-refused", why=error)
            self.ctx.notices.add(LinkRefused(refusal))

    async def _open_screen(self, link: Link) -> None:
        ctx, name = self.ctx, link.fields["screen"].lower()
        name = registry.FORMER_NAMES.get(name, name)
        choices = [each for each in ScreenName if each.label(ctx.allowed)]
        if name not in choices:
            raise RefusedError("bad-option", option="screen", text=name, choices=", ".join(choices))
        ctx.history.change(ctx.history.entry.query)
        await ctx.navigation.have_a_game(reloaded=link.reloaded)
        ctx.router.show(ScreenName(name))

    async def _needs_upgrade(self, fragment: str) -> bool:
        """Whether a friend's link has to wait for a history that may take a minute to upgrade."""
        with suppress(RefusedError):  # Following it will say what is wrong.
            is_from_a_friend = read_fragment(fragment).keys() & {"race", "challenge", "replay"}
            if is_from_a_friend and self.ctx.games.open_games():
                return await self.ctx.games.is_outdated()
        return False

    async def _follow_address(self) -> None:
        """Open a new link; or, when the browser goes back from one, the game before it."""
        entry = self.ctx.history.entry
        if await self.follow(entry.fragment) or entry.fragment:
            return
        if self.ctx.navigation.away or entry.game_id not in ("", self.game.id):
            await self.ctx.navigation.open_own_game(reloaded=True)
