"""Setting up a game: who plays, and by which rules."""

from contextlib import suppress

from game.engine.errors import RefusedError
from game.engine.record import Player
from game.features.play.ladder import rival_row
from game.formats.race_links import write_race_link
from game.model.game import Game
from game.model.house_rules import rules_by_id
from game.model.ids import new_person_id
from game.model.names import clean_name
from game.model.origins import RaceGame
from game.model.people import Person
from game.model.players import SOMEONE, check_rivals, in_lanes
from game.model.races import RaceCard, RaceDice
from game.model.settings import Settings
from game.session.opening import Opening
from game.storage.backends import StorageError
from game.storage.stats.milestones import achieved_in
from game.storage.stats.statistics import Tally
from game.strategy.evaluators import evaluator
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import Retry
from game.ui.context import Context
from game.ui.screen_parts.seats import NameSeat, people_to_pick, with_people
from game.ui.screen_parts.setup import ChooseKind, GameKind, Setup, SetupScreen, StartGame
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.text.invitations import chat_sentence
from game.ui.text.refusals import explain
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, name_field, radio
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


class ChooseLevel(Action):
    level: str


class PlayAs(Action):
    """Play alone as this person; or without one, as someone who is new here."""

    person: str


class NameSelf(Typed):
    pass


class NewGameScreen(SetupScreen):
    """The New game screen. Each of its tabs keeps what was entered in it."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.seats.allows_computers = True
        self._race = Game.new()
        """The game to which the link under Play a friend invites."""
        self._ladder: dict[str, Tally] = {}
        self._kind = GameKind.COMPUTER
        self._level = "optimal"
        self._own = SOMEONE
        """Who plays, where one person does."""
        self._missing: RefusedError | None = None
        """Why the chosen opponents cannot play now."""

    def last_setup(self, settings: Settings) -> Setup:
        return Setup(settings.players, settings.rules)

    def begin_with(self, setup: Setup) -> None:
        roster = self.roster
        players, people = list(setup.players), [player.human for player in setup.players]
        if any(people) and not (own := players[people.index(True)]).name and not own.person:
            players[people.index(True)] = roster.me.seated(lane=own.lane)
        self._level = next((p.kind for p in players if p.computer), "optimal")
        self._kind = GameKind.GROUP
        if people in ([True], [True, False]):
            self._kind = GameKind.SOLO if len(people) == 1 else GameKind.COMPUTER
            players = [players[0], Player(lane=1)]
        super().begin_with(setup._replace(players=tuple(players)))
        is_group = self._kind is GameKind.GROUP
        self._own = roster.me.seated() if is_group else self.seats.players[0]

    def form(self) -> Child:

        players: Child = [
            self._kind is GameKind.COMPUTER and self._levels(),
            self.seats.form(rules_by_id(self.rules))
            if self._kind is GameKind.GROUP
            else self._who_plays(),
        ]
        if self._kind is GameKind.FRIEND:
            players = [players, self._invitation(), ShareLinks(self.ctx).how_to_open()]
        return [self.kind_choice(self._kind), players, self.rules_choice()]

    def edit(self, action: Action) -> None:
        match action:
            case ChooseKind(kind):
                self._kind = kind
            case ChooseLevel(level):
                self._level = level
            case PlayAs(person_id):
                person = self.roster.find(person_id)
                self._own = person.seated() if person else SOMEONE
            case NameSelf(name):
                self._type_own_name(name)
            case NameSeat(text=name, seat=seat) if self._is_own(self.seats.players[seat]):
                self._type_own_name(name)
            case _:
                super().edit(action)

    def obstacle(self) -> Child:
        if refusal := self._refusal():
            among_people = button(".pill.wide", ChooseKind(GameKind.GROUP), _("Pass and play"))
            return [
                h("p.note.warning", explain(refusal), role="alert"),
                self._kind is GameKind.COMPUTER and among_people,
            ]
        if not self._missing:
            return None
        return [
            h("p.note.warning", explain(self._missing), role="alert"),
            button(".pill.wide", Retry(), _("Try again")),
        ]

    def opened(self) -> None:
        super().opened()
        if self.about:
            self._kind = GameKind(self.about)
        self._deal_race()
        self.ctx.tasks.spawn(self._read_ladder())
        self.load()

    def load(self) -> None:
        self.ctx.tasks.spawn(self._load_opponents(self._setup()))

    def handle(self, action: Action) -> None:
        before, own = self._setup(), self._own
        super().handle(action)
        if (self.rules, self._own.person) != (before.rules, own.person):
            self._deal_race()
        if _opponents(self._setup()) != _opponents(before):
            self._missing = None
            self.load()

    def before_sharing(self) -> None:
        with self.ctx.router.keeping_screen():
            self.start_game()

    def start_game(self) -> None:
        if self._kind is GameKind.FRIEND:
            self._start_race()
            return
        if self._missing or self._refusal():
            return
        players, rules = self._setup()
        players = in_lanes(with_people(list(players), self.ctx.games.people))
        self.ctx.navigation.start(Opening(Game.new(players, rules_by_id(rules))))
        self.ctx.preferences.change({"players": players, "rules": rules})

    def _deal_race(self) -> None:
        """Someone who is new here gets their id now, since the link has to have it."""
        person = self.roster.id_of(self._own.person) or new_person_id()
        self._race = Game.new((Player(person=person),), rules_by_id(self.rules), origin=RaceGame())

    def _invitation(self) -> Html:
        dice, person = RaceDice.of(self._race.record), self._race.mover.person
        link = [RaceCard(dice.key, person, clean_name(self._own.name), dice=dice)]
        address = ShareLinks(self.ctx).link(f"race={write_race_link(link)}")
        return ShareLinks(self.ctx).invitation(f"{chat_sentence(link)}\n{address}")

    def _start_race(self) -> None:
        people, person = self.ctx.games.people, self._race.mover.person
        people.meet([Person(person)])
        with_people([self._own._replace(person=person)], people)
        self._own = self._own._replace(person=person)
        self.ctx.navigation.start(Opening(self._race))
        self.ctx.preferences.change({"rules": self.rules})

    def _setup(self) -> Setup:
        players = {
            GameKind.COMPUTER: [self._own, Player(self._able_level)],
            GameKind.GROUP: self.seats.players,
        }
        return Setup(in_lanes(players.get(self._kind, [self._own])), self.rules)

    @property
    def _able_level(self) -> str:
        """The chosen level; or if it cannot play the chosen game, the strongest that can."""
        levels = evaluator(rules_by_id(self.rules)).levels
        return levels[-1] if levels and self._level not in levels else self._level

    def _refusal(self) -> RefusedError | None:
        try:
            check_rivals([each.kind for each in self._setup().players], rules_by_id(self.rules))
        except RefusedError as refusal:
            return refusal
        return None

    def _is_own(self, player: Player) -> bool:
        return bool(player.person) and player.person == self._own.person

    def _type_own_name(self, name: str) -> None:
        """It is one name, under whichever tab it is typed."""
        self._own = self._own._replace(name=name)
        seats = self.seats.players
        seats[:] = [each._replace(name=name) if self._is_own(each) else each for each in seats]

    def _who_plays(self) -> Child:
        """Nothing but a name, until there is someone to pick."""
        roster = self.roster
        person = roster.find(self._own.person)
        name = name_field(
            NameSelf(""),
            self._own.name,
            StartGame(),
            placeholder=_("Optional"),
            enterkeyhint="go",
        )
        new = button(".pill", PlayAs(""), icon("plus"), _("Someone else"), aria_pressed=not person)
        picked = [person] if person else []
        return [
            any(each.name for each in roster.people)
            and [
                h("h3", _("Who plays?")),
                people_to_pick(roster, lambda p: PlayAs(p.id), picked, new),
            ],
            not (person and person.name) and labelled(_("Your name"), name),
        ]

    async def _read_ladder(self) -> None:
        with suppress(StorageError):  # A game can be started without the records.
            self._ladder = (await achieved_in((await self.ctx.games.listing()).games)).ladder

    async def _load_opponents(self, setup: Setup) -> None:
        """Find out whether they can play. A slow answer holds nobody up: the board asks again."""
        missing = None
        if self._refusal():
            return
        try:
            await self.ctx.tables.for_players(setup.players, rules_by_id(setup.rules))
        except RefusedError as error:
            missing = error
        if _opponents(setup) == _opponents(self._setup()):
            self._missing = missing

    def _levels(self) -> Child:
        rules = rules_by_id(self.rules)

        def choice(level: str) -> Html:
            row = rival_row(level, rules, self._ladder.get(level))
            return radio(
                "level", level, ChooseLevel(level), row, is_chosen=level == self._able_level
            )

        choices = list(map(choice, evaluator(rules).levels))
        return bool(choices) and h(
            "div.ladder", choices, role="radiogroup", aria_label=_("Opponent")
        )


def _opponents(setup: Setup) -> tuple[list[str], str]:
    """What decides which data a game needs."""
    return [player.kind for player in setup.players], setup.rules
