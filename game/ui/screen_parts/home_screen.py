"""Notes for an iPhone or iPad, where the Home Screen app and Safari each keep their own games."""

from game.ui.actions.page import OpenScreen
from game.ui.platform import HomeScreen
from game.ui.registry import ScreenName
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.screen_parts.sharing import Copy
from game.ui.text.words import _
from game.ui.widgets.markup import Child, button, h


def where_games_are(home_screen: HomeScreen, *, with_button: bool = True) -> Child:
    """For a list in which the player may be missing their games."""
    if home_screen is HomeScreen.NONE:
        return None
    if home_screen is HomeScreen.IN_THE_APP:
        text = _(
            "Missing your games? This Home Screen app and Safari each keep their own. "
            "Save a backup in Safari, and restore it here."
        )
    else:
        text = _(
            "Missing your games? The Home Screen app and Safari each keep their own. "
            "Open the app, or save a backup there and restore it here."
        )
    way = button(".pill", OpenScreen(ScreenName.BACKUP), _("Restore a backup"))
    return h("aside.aside", h("p", text), with_button and way)


def link_to_the_app(links: ShareLinks, fragment: str) -> Child:
    """For a link that has opened in Safari, as all links do."""
    text = _(
        "Do you play in the Home Screen app? It keeps its own games, and links open in Safari. "
        "Copy this link, and paste it in the app under Friends and family."
    )
    copy = button(".pill", Copy(links.link(fragment.removeprefix("#"))), _("Copy the link"))
    return links.ctx.platform.site.home_screen is HomeScreen.IN_SAFARI and h(
        "aside.aside", h("p", text), copy
    )


def links_open_elsewhere(home_screen: HomeScreen) -> Child:
    """For the field in which a link is pasted."""
    text = _("A tapped link opens in Safari, which keeps its own games. Copy it and paste it here.")
    return home_screen is HomeScreen.IN_THE_APP and h("p.note", text)
