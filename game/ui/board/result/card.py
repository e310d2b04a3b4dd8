"""The result card: who won, what is worth remembering, and where to go from here."""

from typing import NamedTuple

from game.model.game import Game
from game.storage.figures.retrospect import Retrospect
from game.ui.actions.board import FoldResult
from game.ui.board.result.facts import evening_table, facts, race_facts
from game.ui.board.result.ways import unlocked, ways
from game.ui.board.tray import undo_button
from game.ui.board.view import Board
from game.ui.text import outcome
from game.ui.text.initials import initials
from game.ui.text.ranking import standing
from game.ui.text.words import _
from game.ui.widgets.badges import badge
from game.ui.widgets.counting import counting
from game.ui.widgets.faces import face
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import NOTHING, Html, button, classes, h


class More(NamedTuple):
    """What is known of a result from outside its game."""

    race: Html = NOTHING
    """The rest of a race's table, or how its series stands."""
    has_way_home: bool = False
    can_print: bool = False
    day: str = ""
    """A daily game's date, in words."""


def result_card(game: Game, board: Board, past: Retrospect | None, more: More) -> Html:
    """`past` is None until the history has been read, and for someone else's game."""
    fold = button(
        ".side-button",
        FoldResult(not board.folded),
        icon("trophy" if board.folded else "card"),
        h("span", _("Result") if board.folded else _("Card")),
        id="fold",
    )
    notes = [
        more.day,
        past and past.breaks_record and _("New high score!"),
        game.mode.own and standing(game),
        board.caveats,
    ]
    title = h(
        "div.verdict",
        _portrait(game, board),
        h("h2", outcome.headline(game)),
        h("p.in-brief", outcome.detail(game)),
        h("p.notes", " · ".join([note for note in notes if note])),
    )
    onward = ways(game, board, has_way_home=more.has_way_home, can_print=more.can_print)
    return h(
        "section.result" + classes(triumph=outcome.is_triumph(game)),
        h("header", undo_button(board), title, fold),
        h(
            "div.story",
            _totals(game, board),
            bool(board.earlier) and evening_table(board),
            more.race,
            h("ul.facts", race_facts(game) if game.mode.is_race else facts(game, board, past)),
            h("div.onward", past and unlocked(past), onward),
            tabindex=0,
            role="group",
            aria_label=_("Result"),
        ),
    )


def _portrait(game: Game, board: Board) -> Html:
    if said := board.reaction:
        art = face(board.players[said.seat].kind, said.mood)
        return h("div.portrait", art, said.words and h("p.bubble", said.words))
    emblem = "calendar-done" if game.mode.dated else "trophy"
    return h("div.portrait", h("span.emblem", icon(emblem)))


def _totals(game: Game, board: Board) -> Html:
    state, letters = board.state, initials(board.players, board.names)
    if outcome.is_solo(game):
        return h("p.solo-total", h("b", counting(0, state.cards[0].total)), " ", _("points"))
    seats = sorted(range(len(letters)), key=lambda seat: -state.cards[seat].total)
    rows = (
        h(
            "li" + classes(winner=seat in state.winners),
            h("b", counting(0, state.cards[seat].total)),
            " ",
            h(
                "span",
                badge(board.players[seat], seat, letters[seat]),
                h("span" + classes(unseen=board.names[seat] == letters[seat]), board.names[seat]),
            ),
        )
        for seat in seats
    )
    return h("ol.totals", rows)
