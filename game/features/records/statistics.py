"""High scores, a player's figures, and whether the dice are fair."""

import asyncio
from contextlib import suppress
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from game.engine.errors import RefusedError
from game.engine.rule_sets import OFFICIAL, RULES
from game.engine.rules import Rules
from game.features.records.figures import fair_dice, player_figures
from game.model.house_rules import rules_by_id
from game.model.origins import has_real_dice
from game.model.people import Person
from game.storage.batches import in_batches
from game.storage.catalogue import Listing
from game.storage.stats import statistics
from game.storage.stats.statistics import Fairness, Figures, Result
from game.strategy.evaluators import evaluator
from game.strategy.levels import LEVELS
from game.ui.actions.codec import Action
from game.ui.context import Context
from game.ui.screen_parts.listing import ListingScreen
from game.ui.text.people import person_name
from game.ui.text.words import _, language, ngettext, number
from game.ui.widgets.badges import all_rivals, proper_name
from game.ui.widgets.forms import chart_width, grid, labelled, rules_field, select, tabs, waiting
from game.ui.widgets.markup import Child, Html, h


class View(StrEnum):
    """The screen's tabs."""

    GAMES = "games"
    PAD = "pad"
    FAIRNESS = "fairness"


class ChooseView(Action):
    view: View


class CompareUnder(Action):
    rules: str


class ChoosePerson(Action):
    person: str


class _Scores(NamedTuple):
    """The ranked games of one kind, under one rule set."""

    best: list[Result]
    people: list[Person]
    person: Person
    figures: Figures


class StatisticsScreen(ListingScreen):
    """High scores and statistics. They are worked out when a choice changes, not in `body`."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._opened_over = ""
        self._view, self._rules = View.GAMES, OFFICIAL
        self._person = ""
        self._scores: _Scores | None = None
        self._unranked = 0
        self._beaten: list[str] = []
        self._house_rules: list[str] = []
        """The ids of those that games have been played by."""
        self._work: asyncio.Future[None] | None = None
        self._worked_out: tuple[View, Rules] | None = None
        self._fairness: tuple[Fairness, Fairness] | None = None

    @property
    def is_loaded(self) -> bool:
        return super().is_loaded and (self.listing is None or self._worked_out is not None)

    def opened(self) -> None:
        """Over another game than last time, begin with that game's kind and rules."""
        game = self.game
        if game.id != self._opened_over:
            self._opened_over, self._rules, self.scroll = game.id, game.state.rules, 0
            self._view = View.PAD if has_real_dice(game.origin) else View.GAMES
        super().opened()

    async def read(self) -> None:
        self._worked_out = None
        await super().read()
        self._begin()
        self.ctx.tasks.spawn(self._fetch_table())

    def body_with(self, _listing: Listing) -> Child:
        views = {
            View.GAMES: _("Games here"),
            View.PAD: _("Score pad"),
            View.FAIRNESS: _("Fair dice?"),
        }
        content: Child = waiting()
        if self._worked_out == self._choice:
            content = fair_dice(*self._fairness) if self._fairness else self._score_lists()
        return [tabs(ChooseView, _("Kind of game"), views, self._view), content]

    def handle(self, action: Action) -> None:
        match action:
            case ChooseView(view):
                self._view = view
            case CompareUnder(rules):
                self._rules = rules_by_id(rules)
                self.ctx.tasks.spawn(self._fetch_table())
            case ChoosePerson(person_id):
                self._person = person_id
            case _:
                super().handle(action)
        self._begin()

    async def _work_out(self) -> None:
        games, choice = self.listing.games if self.listing else [], self._choice
        if self._view is View.FAIRNESS:
            people, computers = [await statistics.fairness(games, human=h) for h in (True, False)]
            self._fairness, self._worked_out = (people, computers), choice
            return
        beaten, unranked, results = set[str](), 0, dict[Person, list[Result]]()
        played = {self._rules.id: None}
        async for part in in_batches(games, 2000):
            played |= dict.fromkeys([game.rules for game in part if game.finished])
            beaten |= {level for level, tally in statistics.ladder(part).items() if tally.won}
            alike = statistics.finished_games(
                part, self._rules.id, real_dice=self._view is View.PAD
            )
            unranked += sum([not game.ranked for game in alike])
            for person, own in statistics.results_by_person(alike, self.roster).items():
                results.setdefault(person, []).extend(own)
        self._house_rules = sorted(played.keys() - RULES.keys())
        self._scores = await self._scores_in(results)
        self._beaten, self._unranked, self._fairness, self._worked_out = (
            [*beaten],
            unranked,
            None,
            choice,
        )

    async def _scores_in(self, results: dict[Person, list[Result]]) -> _Scores | None:
        if not results:
            return None
        keenest = max(results, key=lambda person: len(results[person]))
        person = next((each for each in results if each.id == self._person), keenest)
        best = statistics.high_scores(chain.from_iterable(results.values()))
        return _Scores(
            best, list(results), person, await statistics.figures(results[person], self._rules)
        )

    @property
    def _choice(self) -> tuple[View, Rules]:
        return self._view, self._rules

    def _begin(self) -> None:
        if self._work:
            self._work.cancel()
        self._work = self.ctx.tasks.spawn(self._work_out())

    async def _fetch_table(self) -> None:
        with suppress(RefusedError):  # Without it, only the optimal player's column is missing.
            if evaluator(self._rules).is_exact:
                await self.ctx.tables.values(self._rules)

    def _score_lists(self) -> Child:
        left_out = ngettext(
            "{n} game doesn't count, and is left out.",
            "{n} games don't count, and are left out.",
            self._unranked,
        )
        top = [
            rules_field(CompareUnder, self._rules.id, self._house_rules),
            self._unranked > 0 and h("p.note", left_out),
        ]
        if not (scores := self._scores):
            empty = _("Finish a game under these rules, and its figures appear here.")
            if self._unranked:
                empty = _("Only games that count appear here: those on new dice, with no hint.")
            return [top, h("p.empty", empty)]
        names = {person.id: self._name(person) for person in scores.people}
        choice = select(ChoosePerson, names, scores.person.id)
        table = self.ctx.tables.loaded_values.get(self._rules)
        beaten = _("You have beaten {beaten} of {all}.", beaten=len(self._beaten), all=len(LEVELS))
        return [
            self._view is View.GAMES and [h("h3", beaten), all_rivals(self._beaten)],
            top,
            h("h3", _("High scores")),
            self._ranking(scores.best),
            labelled(_("Figures for"), choice) if len(names) > 1 else h("h3", _("Your figures")),
            player_figures(
                scores.figures, self._rules, table, chart_width(self.ctx.platform.page.width())
            ),
        ]

    def _name(self, person: Person) -> str:
        return person_name(person, self.roster)

    def _ranking(self, best: list[Result]) -> Html:
        rows = (
            [
                [f"{place}. ", proper_name(self._name(result.person))],
                self.ctx.platform.locale.date_text(result.game.finished, language()),
                h("b", number(result.seat.total)),
            ]
            for place, result in enumerate(best, 1)
        )
        return grid([_("Player"), _("Date"), _("Score")], rows)
