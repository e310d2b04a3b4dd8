"""The licence notices. They are shown in the page, since a sandboxed frame can open no other."""

import re
from functools import cache

from game.session.tables import LoadError
from game.ui.context import Context
from game.ui.routing.screen import Screen
from game.ui.widgets.forms import waiting
from game.ui.widgets.markup import Child, Html, h

_HEADING = re.compile(r"^={80}\n(.+)\n={80}$", re.MULTILINE)


class LicencesScreen(Screen):
    """The text of `licenses.txt`, which is in English."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._text = ""

    def load(self) -> None:
        if not self._text:
            self.ctx.tasks.spawn(self._read())

    def body(self) -> Child:
        if not self._text:
            return waiting()
        _start, *parts = _HEADING.split(self._text)
        return [_notice(title, text) for title, text in zip(parts[::2], parts[1::2], strict=True)]

    async def _read(self) -> None:
        try:
            self._text = (await self.ctx.platform.site.fetch("licenses.txt")).decode()
        except OSError as error:
            raise LoadError("licences-unavailable", self._is_over) from error

    def _is_over(self) -> bool:
        return bool(self._text) or self.ctx.router.screen is not self


@cache
def _notice(title: str, text: str) -> Html:
    paragraphs = (h("p", paragraph) for paragraph in text.strip().split("\n\n"))
    return h("details.licence", h("summary", title), paragraphs, lang="en")
