"""The result card: who won, what is worth remembering, and where to go from here."""

from game.model.game import Game
from game.model.origins import is_own
from game.ui.actions.board import FoldResult
from game.ui.board.tray import undo_button
from game.ui.board.view import Board
from game.ui.text import outcome
from game.ui.text.ranking import caveats_line, unranked_label
from game.ui.text.words import _
from game.ui.widgets.badges import badge, tint, with_proper_names
from game.ui.widgets.counting import counting
from game.ui.widgets.faces import Mood, face
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, classes, h


def result_card(game: Game, board: Board, notes: list[str], story: Child, *, folded: bool) -> Html:
    """The card, with `notes` under its headline and the `story` under its totals."""
    fold = button(
        ".side-button",
        FoldResult(not folded),
        icon("trophy" if folded else "card"),
        h("span", _("Result") if folded else _("Card")),
        id="fold",
    )
    notes = [*notes, unranked_label(game) if is_own(game.origin) else "", caveats_line(game)]
    title = h(
        "div.verdict",
        _portrait(game, board),
        h("h2", with_proper_names(outcome.headline(game), board.proper_names)),
        h("p.in-brief", outcome.detail(game)),
        h("p.notes", " · ".join([note for note in notes if note])),
    )
    return h(
        "section.result" + classes(triumph=outcome.is_triumph(game)),
        h("header", undo_button(board), title, fold),
        h(
            "div.story",
            _totals(game, board),
            story,
            tabindex=0,
            role="group",
            aria_label=_("Result"),
        ),
    )


def _portrait(game: Game, board: Board) -> Html:
    """The rival who has the last word; or else whoever has won."""
    if said := board.latest.reaction:
        art = face(board.players[said.seat].kind, said.mood)
        return h("div.portrait", art, said.words and h("p.bubble", said.words))
    seat = 0 if outcome.is_solo(game) else board.state.winners[0]
    return h("div.portrait", face(tint(board.players[seat], seat), Mood.GLAD))


def _totals(game: Game, board: Board) -> Html:
    state = board.state
    if outcome.is_solo(game):
        return h("p.solo-total", h("b", counting(0, state.cards[0].total)), " ", _("points"))
    seats = sorted(range(len(state.cards)), key=lambda seat: -state.cards[seat].total)
    rows = (
        h(
            "li" + classes(winner=seat in state.winners),
            h("b", counting(0, state.cards[seat].total)),
            " ",
            h(
                "span",
                badge(board.players[seat], seat),
                with_proper_names(board.names[seat], board.proper_names),
            ),
        )
        for seat in seats
    )
    return h("ol.totals", rows)
