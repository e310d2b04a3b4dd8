"""Every stored game: resume it, review it or delete it."""

from datetime import datetime

from game.engine.errors import RefusedError
from game.model.house_rules import rules_by_id
from game.model.origins import can_be_reviewed, has_real_dice, is_race, mode_of
from game.model.summary import Summary, as_called_now
from game.session import opening
from game.session.daily import today
from game.storage.backends import StorageError, reading_games
from game.storage.batches import in_batches
from game.storage.catalogue import Listing
from game.storage.stats.races import Race, key_in
from game.storage.stats.statistics import streak
from game.ui.actions.codec import Action
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.screen_parts.home_screen import where_games_are
from game.ui.screen_parts.listing import ListingScreen
from game.ui.text.names import origin_name, player_names
from game.ui.text.people import person_name
from game.ui.text.rule_sets import rules_name
from game.ui.text.words import _, language, ngettext, number
from game.ui.widgets.badges import proper_name
from game.ui.widgets.forms import tabs
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h, join

_PAGE = 25
_FEW = 5


class ListGames(Action):
    real_dice: bool


class ListMore(Action):
    pass


class OpenGame(Action):
    game_id: str


class ChangePlayers(Action):
    game_id: str


class AskToDelete(Action):
    game_id: str


class KeepGame(Action):
    game_id: str


class DeleteGame(Action):
    game_id: str


class HistoryScreen(ListingScreen):
    """The list of stored games, unfinished ones first."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._games: dict[bool, list[Summary]] = {}
        """Those on the pad and the others, unfinished ones first."""
        self._races: dict[str, Race] = {}
        self._opened_over = self._asking = ""
        self._real_dice, self._shown = False, _PAGE

    def opened(self) -> None:
        """Over a game of the other kind than last time, begin with that kind's games."""
        origin, self._asking = self.game.origin, ""
        if self._opened_over != mode_of(origin) and self._real_dice != has_real_dice(origin):
            self._real_dice, self._shown, self.scroll = has_real_dice(origin), _PAGE, 0
        self._opened_over = mode_of(origin)
        super().opened()

    async def read(self) -> None:
        listing = await self.ctx.games.listing()
        games: dict[bool, list[Summary]] = {False: [], True: []}
        async for part in in_batches(listing.games, 5000):
            for game in part:
                games[has_real_dice(game.origin)].append(game)
        self._games = {kind: sorted(games[kind], key=lambda g: bool(g.finished)) for kind in games}
        self.listing = listing
        self.ctx.painter.request()  # The friends' scores can follow.
        self._races = await self.ctx.games.races(listing)

    def body_with(self, listing: Listing) -> Child:
        games = self._games[self._real_dice]
        unreadable = ngettext(
            "{n} stored entry could not be read. It is kept, and goes into backups.",
            "{n} stored entries could not be read. They are kept, and go into backups.",
            listing.unreadable,
        )
        kinds = {False: _("Games here"), True: _("Score pad")}
        rows = h("ul.games", map(self._row, games[: self._shown]))
        return [
            listing.unreadable > 0 and h("p.warning", unreadable, role="alert"),
            tabs(ListGames, _("Kind of game"), kinds, self._real_dice),
            rows if games else h("p.empty", _("No games yet.")),
            len(games) > self._shown and button(".pill.wide", ListMore(), _("Show more")),
            len(listing.games) < _FEW and where_games_are(self.ctx.platform.site.home_screen),
        ]

    def without_database(self) -> Child:
        games = self.ctx.games.open_listing().games
        return h("ul.games", map(self._row, games)) if games else None

    def handle(self, action: Action) -> None:
        match action:
            case ListGames(real_dice):
                if real_dice != self._real_dice:
                    self._real_dice, self._shown = real_dice, _PAGE
            case ListMore():
                self._shown += 4 * _PAGE
            case OpenGame(game_id):
                self.ctx.tasks.spawn(self._open(game_id))
            case ChangePlayers(game_id):
                self.ctx.tasks.spawn(self._open(game_id, ScreenName.SEATS))
            case AskToDelete(game_id):
                self._asking = game_id
            case KeepGame():
                self._asking = ""
            case DeleteGame(game_id):
                self.ctx.tasks.spawn(self._delete(game_id))
            case _:
                super().handle(action)

    async def _open(self, game_id: str, screen: ScreenName | None = None) -> None:
        with reading_games():
            chosen = await opening.from_history(game_id, self.ctx.games)
        game = chosen.game
        current = game_id == self.game.id and not self.ctx.session.visiting
        self.ctx.navigation.start(opening.Opening(game) if current else chosen)
        if screen or game.finished:
            self.ctx.router.show(screen or ScreenName.REVIEW)

    async def _delete(self, game_id: str) -> None:
        try:
            await self.ctx.games.delete(game_id)
        except StorageError as error:
            raise RefusedError("not-deleted", why=error) from error
        with self.ctx.router.keeping_screen():
            await self.ctx.navigation.leave_deleted(game_id)
        await self.refresh()
        self.confirmation = _("Deleted.")

    def _row(self, game: Summary) -> Html:
        names = player_names(as_called_now(game, self.roster).seats, game.origin)
        totals = [
            *zip(names, (seat.total for seat in game.seats), strict=True),
            *self._answers(game),
        ]
        scores = " · ".join(f"{name}\u00a0{number(total)}" for name, total in totals)
        shown = [  # A name may be written from right to left.
            [place > 0 and " · ", proper_name(name), f"\u00a0{number(total)}"]
            for place, (name, total) in enumerate(totals)
        ]
        about = h("small", self._notes(game))
        if game.id == self._asking:
            about = self._loss(game) if game.day else about
            keep = _("Keep this game")
            buttons = join(
                button(".pill.danger", DeleteGame(game.id), _("Delete")),
                button(".plain-icon", KeepGame(game.id), icon("close"), aria_label=keep),
            )
        else:
            delete = _("Delete {game}", game=scores)
            who = _("Change who played {game}", game=scores)
            buttons = join(
                button(
                    ".pill" if game.finished else ".pill.strong", OpenGame(game.id), _verb(game)
                ),
                button(".plain-icon", ChangePlayers(game.id), icon("people"), aria_label=who),
                button(".plain-icon", AskToDelete(game.id), icon("bin"), aria_label=delete),
            )
        return h("li", h("span.about", h("b", shown), " ", about), buttons, data_game=game.id)

    def _answers(self, game: Summary) -> list[tuple[str, int]]:
        """The others who have played a race's dice, and their scores."""
        race = self._races.get(key_in(game)) if is_race(game.origin) else None
        roster = self.roster
        seated = [roster.find(seat.person) for seat in game.seats]
        totals = race.totals.items() if race else ()
        return [(person_name(each, roster), total) for each, total in totals if each not in seated]

    def _notes(self, game: Summary) -> str:
        # A daily game belongs to its day, even if it ended after midnight.
        when = datetime.fromisoformat(f"{game.day}T12").timestamp() if game.day else None
        date = self.ctx.platform.locale.date_text(when or game.finished or game.started, language())
        notes = [date, origin_name(game.origin), rules_name(game.rules)]
        if not game.ranked:
            notes.append(_("With help") if game.helped else _("No high score"))
        if not game.finished:
            notes.append(_("Round {round}", round=game.round))
        return " · ".join(filter(None, notes))

    def _loss(self, daily: Summary) -> Html:
        """What else goes with a daily game."""
        games = self.listing.games if self.listing else []
        before = streak(games, today())
        after = streak((game for game in games if game.id != daily.id), today())
        if after < before:
            text = _("This cuts your streak from {before} to {after}.", before=before, after=after)
        else:
            text = _("That day cannot be played for a score again.")
        return h("span.warning", text, role="status")


def _verb(game: Summary) -> str:
    if not game.finished:
        return _("Resume")
    return _("Review") if can_be_reviewed(game.origin, rules_by_id(game.rules)) else _("Open")
