"""How a race ended: both cards, the rounds in which the two parted, and the series."""

from game.engine.card import Card
from game.engine.dice import kept
from game.engine.state import Event, Roll
from game.model.game import Game
from game.model.people import Roster
from game.model.races import Parting, key_of, partings
from game.session.session import Session
from game.storage.figures.series import Series, every_race, series_of
from game.storage.store import GameStore, Listing
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, NextRace
from game.ui.dialogs.listing import ListingDialog
from game.ui.dialogs.together.standings import standings
from game.ui.shell.tasks import Tasks
from game.ui.text import outcome
from game.ui.text.names import box_name, five_alike_name, player_names, spoken
from game.ui.text.people import person_name, series_line
from game.ui.text.ranking import caveats_line
from game.ui.text.words import N_, _, number
from game.ui.widgets.forms import grid, tiles
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Child, Html, button, classes, h

_SHOWN_FIRST = 3
_KEEPS = (N_("did not roll again"), N_("kept {0}"), N_("kept {0}, then {1}"))


class SomeoneElse(Action):
    """What was taken for a friend's second try is the game of someone with the same name."""

    person: str


class RaceDialog(ListingDialog):
    """For the finished race on the board."""

    name = DialogName.RACE

    def __init__(self, games: GameStore, tasks: Tasks, session: Session) -> None:
        super().__init__(games, tasks)
        self._session = session
        self._game = session.game

    def opened(self) -> None:
        self._game, self.scroll = self._session.game, 0
        super().opened()

    def title(self) -> str:
        return outcome.headline(self._game)

    def listed(self, listing: Listing) -> Child:
        game = self._game
        names, cards = player_names(game.record.players, game.mode), game.state.cards
        series = series_of(listing, *(player.person for player in game.record.players))
        same_dice = [race for race in every_race(listing) if race.key == key_of(game.record)]
        return [
            tiles({name: number(card.total) for name, card in zip(names, cards, strict=True)}),
            series and h("p.centred", h("b", series_line(series, listing.roster))),
            series and self._second_try(series, listing.roster),
            caveats_line(game) and h("p.note.centred", caveats_line(game)),
            len(same_dice) > 1
            and [h("h3", _("Everyone on these dice")), standings(same_dice, listing.roster)],
            h("h3", outcome.parted_line(game)),
            _rounds(game, names),
            h("h3", _("Both cards")),
            _cards(cards, names),
        ]

    def handle(self, action: Action) -> None:
        if isinstance(action, SomeoneElse):
            self.games.people.keep(self.games.people.read().separated(action.person))
            self._session.follow_other_tab()
            self.opened()
        else:
            super().handle(action)

    def _second_try(self, series: Series, roster: Roster) -> Child:
        """Says so if another result counts in this one's place. It may be a namesake's."""
        record, name = self._game.record, person_name(series.friend, roster)
        friend = roster.entries[record.players[1].person]
        scores = tuple(card.total for card in record.state.cards)
        counted = next((race for race in series.races if race.key == key_of(record)), None)
        is_namesake = bool(counted and friend.same_as and counted.friend != friend.id)
        if not is_namesake and (not counted or counted.scores == scores):
            return None
        another = button(
            ".pill.wide", SomeoneElse(friend.id), _("This is another {name}", name=name)
        )
        text = _(
            "These dice were played against {name} before, and only that game counts.", name=name
        )
        return [h("p.note.centred", text), is_namesake and another]

    def footer(self) -> Child:
        own, friend = (player.person for player in self._game.record.players)
        if not (self.listing and (series := series_of(self.listing, own, friend))):
            return None
        label, name = _("Next game"), person_name(series.friend, self.listing.roster)
        if series.to_play and series.to_play[0].mode.answers:
            label = _("Race {name} in the next game", name=name)
        return button(".pill.strong.wide", NextRace(own, friend), label)


def _rounds(game: Game, names: tuple[str, ...]) -> Child:
    """Those that made most difference come first."""
    rounds = sorted(partings(game.record), key=lambda parting: -parting.swing)
    first, rest = rounds[:_SHOWN_FIRST], sorted(rounds[_SHOWN_FIRST:])
    more = h("ol.mistake-cards", (_round(each, names) for each in rest))
    return [
        bool(rest) and h("p.note", _("These made the most difference:")),
        bool(first) and h("ol.mistake-cards", (_round(each, names) for each in first)),
        bool(rest) and h("details", h("summary", _("The other rounds")), more),
    ]


def _round(parting: Parting, names: tuple[str, ...]) -> Html:
    opening = parting.turns[0][0]
    dice = isinstance(opening, Roll) and small_dice(tuple(sorted(opening.faces)))
    sides = (
        h(
            "div" + classes(better=gain > min(parting.gains)),
            h("dt", name),
            h("dd", _turn(turn, gain)),
        )
        for name, turn, gain in zip(names, parting.turns, parting.gains, strict=True)
    )
    situation = h("p.situation", h("b", _("Round {round}", round=parting.round)), dice)
    return h("li.mistake-card.parting", situation, h("dl", sides))


def _turn(turn: list[Event], gain: int) -> Child:
    """What was kept at each roll, and where the dice ended."""
    rolls, last = [event for event in turn if isinstance(event, Roll)], turn[-1]
    keeps = [spoken(kept(roll.faces, roll.held)) or _("nothing") for roll in rolls[1:]]
    how = _(_KEEPS[len(keeps)]).format(*keeps)
    box = "" if isinstance(last, Roll) else box_name(last.box)
    return [
        h("span", _("{points} in {box}", points=gain, box=box)),
        " ",
        small_dice(tuple(sorted(rolls[-1].faces))),
        " ",
        h("small", how),
    ]


def _cards(cards: tuple[Card, ...], names: tuple[str, ...]) -> Html:
    rules = cards[0].rules

    def row(name: str, points: list[int]) -> list[Child]:
        return [name, *(h("b.earned", n) if n > min(points) else n for n in points)]

    def box_row(box: int) -> list[Child]:
        return row(box_name(rules.boxes[box].id), [card.points[box] or 0 for card in cards])

    rows = [*map(box_row, rules.upper), row(_("Bonus"), [card.upper_bonus for card in cards])]
    rows += map(box_row, rules.lower)
    if any(card.extras for card in cards):
        name = _("{five_alike} bonus", five_alike=five_alike_name(rules))
        rows.append(row(name, [card.extra_bonus for card in cards]))
    return grid([_("Box"), *names], [*rows, row(_("Total"), [card.total for card in cards])])
