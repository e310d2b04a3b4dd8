"""How well a player plays, and the habits that cost them most."""

import asyncio
from typing import NamedTuple

from game.engine.rule_sets import OFFICIAL, RULES
from game.features.coach.drills import Drill, missed_puzzles, start_drill
from game.features.coach.mistake_card import mistake_card
from game.features.coach.rating import rating_section
from game.features.coach.verdicts import rough_points
from game.model.people import Person
from game.session.study import Study
from game.storage.batches import in_batches
from game.storage.catalogue import Listing
from game.storage.stats import statistics
from game.storage.stats.statistics import Result
from game.strategy.coach.habits import Habit, HabitCost, habits_in, has_habits
from game.strategy.coach.rating import RECENT
from game.strategy.table import Table
from game.ui.actions.codec import Action
from game.ui.context import Context
from game.ui.screen_parts.listing import ListingScreen
from game.ui.text.habits import habit_name, rule_of_thumb
from game.ui.text.people import person_name
from game.ui.text.words import _, ngettext
from game.ui.widgets.forms import chart_width, labelled, rules_field, select, waiting
from game.ui.widgets.markup import Child, Html, button, h

_EXAMPLES = 2


class FollowRules(Action):
    rules: str


class FollowPerson(Action):
    person: str


class ShowExamples(Action):
    habit: Habit
    shown: bool


class _Subject(NamedTuple):
    """One person's reviewed games that count, newest first, and who else has some."""

    results: list[Result]
    people: list[Person]
    table: Table


class ProgressScreen(ListingScreen):
    """The Progress screen: the rating at once, and the habits when they are worked out."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._opened_over, self._rules = "", OFFICIAL
        self._person = ""
        self._study = Study(ctx.games, ctx.tables)
        self._subject: _Subject | None = None
        self._habits: list[HabitCost] | None = None
        self._missed: dict[Habit, int] = {}
        self._studied = 0
        self._work: asyncio.Future[None] | None = None
        self._unfolded: set[Habit] = set()

    @property
    def is_loaded(self) -> bool:
        return super().is_loaded and (self.listing is None or self._habits is not None)

    def opened(self) -> None:
        game = self.game
        if game.id != self._opened_over:
            rules = game.state.rules.base
            self._opened_over, self._rules, self.scroll = game.id, rules, 0
            self._person = ""
        super().opened()

    async def read(self) -> None:
        await super().read()
        self._begin()

    def body_with(self, _listing: Listing) -> Child:
        rules = rules_field(FollowRules, self._rules.id)
        if not (subject := self._subject):
            return waiting()
        if not subject.results:
            empty = _("Finish a game without hints, and you will see here how well you play.")
            return [h("p.empty", empty), rules]
        person, is_one = subject.results[0].person, len(subject.people) == 1
        roster = self.roster
        names = {each.id: person_name(each, roster) for each in subject.people}
        mistakes = [result.seat.mistakes or 0 for result in reversed(subject.results)]
        name = None if is_one or person == roster.me else names[person.id]
        return [
            not is_one and labelled(_("Player"), select(FollowPerson, names, person.id)),
            rating_section(
                mistakes, subject.table, name, chart_width(self.ctx.platform.page.width())
            ),
            has_habits(self._rules)
            and [h("h3", _("Habits that cost points")), self._habit_list(subject)],
            rules,
        ]

    def handle(self, action: Action) -> None:
        match action:
            case FollowRules(rules):
                self._rules = RULES[rules]
                self._begin()
            case FollowPerson(person_id):
                self._person = person_id
                self._begin()
            case ShowExamples(habit, shown):
                self._unfolded = self._unfolded | {habit} if shown else self._unfolded - {habit}
            case Drill(habit) if self._subject:
                cost = next(cost for cost in self._habits or () if cost.habit is habit)
                self.ctx.tasks.spawn(start_drill(self.ctx, cost, self._subject.table, self.name))
            case _:
                super().handle(action)

    def _begin(self) -> None:
        if self._work:
            self._work.cancel()
        self._subject = self._habits = None
        self._work = self.ctx.tasks.spawn(self._work_out())

    async def _work_out(self) -> None:
        table = await self.ctx.tables.values(self._rules)
        games = self.listing.games if self.listing else []
        results: dict[Person, list[Result]] = {}
        async for part in in_batches(games, 2000):
            finished = statistics.finished_games(part, self._rules.id, real_dice=False)
            reviewed = (game for game in finished if game.seats[0].mistakes is not None)
            for each, own in statistics.results_by_person(reviewed, self.roster).items():
                results.setdefault(each, []).extend(own)
        wanted = self._person or self.roster.me.id
        person = next((each for each in results if each.id == wanted), next(iter(results), None))
        self._subject = _Subject(results[person] if person else [], list(results), table)
        self._show_progress(0)
        await self.ctx.tasks.painted()
        recent = self._subject.results[: RECENT if has_habits(self._rules) else 0]
        self._habits = habits_in(await self._study.decisions(recent, self._show_progress))
        self._missed = {
            c.habit: len(missed_puzzles(self.ctx, c.habit, table)) for c in self._habits
        }
        self.ctx.painter.request()
        await self.ctx.tables.for_coach(self._rules)

    def _show_progress(self, done: int) -> None:
        self._studied = done
        self.ctx.painter.request()

    def _habit_list(self, subject: _Subject) -> Child:
        if self._habits is None:
            bar = h("progress", max=min(RECENT, len(subject.results)), value=self._studied)
            return h("label.working", _("Going through your games…"), bar)
        costly = [cost for cost in self._habits if cost.mistakes[0].faulty]
        if not costly:
            return h("p.empty", _("None to be found. That is fine play."))
        return h("ol.habits", (self._habit(cost) for cost in costly))

    def _habit(self, cost: HabitCost) -> Html:
        habit, is_unfolded = cost.habit, cost.habit in self._unfolded
        examples = [each for each in cost.mistakes[:_EXAMPLES] if each.faulty]
        missed = self._missed[habit]
        bonuses = self.ctx.tables.loaded_bonuses.get(self._rules)
        cards = is_unfolded and (mistake_card(each, bonuses) for each in examples)
        show = ShowExamples(habit, not is_unfolded)
        return h(
            "li",
            h(
                "p.habit-name",
                h("b", habit_name(habit)),
                " ",
                h("small", _("{points} a game", points=rough_points(cost.per_game))),
            ),
            h("p", rule_of_thumb(habit)),
            missed > 0
            and h(
                "p.note",
                ngettext(
                    "{n} missed puzzle is waiting.", "{n} missed puzzles are waiting.", missed
                ),
            ),
            h(
                "div.choices",
                button(".pill", show, _("Your examples"), aria_expanded=is_unfolded),
                button(".pill.strong", Drill(habit), _("Practise")),
            ),
            cards and h("ol.mistake-cards", cards),
            data_habit=habit,
        )
