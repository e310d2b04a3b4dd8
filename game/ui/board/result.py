"""The result card: who won, what is worth remembering, and where to go from here."""

from typing import NamedTuple

from game.model.game import Game
from game.model.players import is_duel_or_solo
from game.storage.retrospect import Retrospect
from game.strategy.levels import LEVELS
from game.ui.actions.board import FoldResult
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, GoHome, OpenDialog, PlayRival, PrintGame
from game.ui.board.sums import evening_totals
from game.ui.board.tray import undo_button
from game.ui.board.view import Board, Streak
from game.ui.text import outcome
from game.ui.text.initials import initials
from game.ui.text.milestones import colour_name, feat
from game.ui.text.names import streak_text
from game.ui.text.rivals import rival_name, strength
from game.ui.text.words import _, number
from game.ui.widgets.badges import badge
from game.ui.widgets.counting import counting
from game.ui.widgets.faces import face
from game.ui.widgets.forms import grid
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import Child, Html, button, classes, h, unseen


class More(NamedTuple):
    """What is known of a result from outside its game."""

    series: str = ""
    """How a race leaves its series."""
    has_way_home: bool = False
    can_print: bool = False


def result_card(game: Game, board: Board, past: Retrospect | None, more: More) -> Html:
    """`past` is None until the history has been read, and for someone else's game."""
    fold = button(
        ".side-button",
        FoldResult(not board.folded),
        icon("trophy" if board.folded else "card"),
        h("span", _("Result") if board.folded else _("Card")),
        id="fold",
    )
    notes = [game.day, past and past.breaks_record and _("New high score!"), board.caveats]
    title = h(
        "div.verdict",
        _portrait(game, board),
        h("h2", outcome.headline(game)),
        h("p.in-brief", outcome.detail(game)),
        h("p.notes", " · ".join([note for note in notes if note])),
    )
    return h(
        "section.result" + classes(triumph=outcome.is_triumph(game)),
        h("header", undo_button(board), title, fold),
        h(
            "div.story",
            _totals(game, board),
            bool(board.earlier) and _evening(board),
            h(
                "ul.facts",
                _race_facts(game, more) if game.mode.answers else _facts(game, board, past),
            ),
            h("div.onward", past and _milestones(past), _ways(game, board, more)),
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


def _facts(game: Game, board: Board, past: Retrospect | None) -> Child:
    seat = outcome.hero(game)
    if seat is None:
        return None
    if board.earlier:
        return past and _head_to_head(board, seat, past)
    drawn = [each for each in game.state.winners if game.record.players[each].human]
    if len(drawn) > 1:
        return [[_whose(board, each), _best_turn(game, each)] for each in drawn]
    card = game.state.cards[seat]
    is_alone = sum([player.human for player in game.record.players]) == 1
    return [
        not is_alone and _whose(board, seat),
        _best_turn(game, seat),
        _fact("target", outcome.bonus_line(card)),
        past and _beside_the_past(game, card.total, past),
        past and (_records(game, past) if is_alone else _head_to_head(board, seat, past)),
        outcome.yardstick(game) and _fact("search", outcome.yardstick(game)),
    ]


def _whose(board: Board, seat: int) -> Html:
    return h("li.whose", _("{name}'s game", name=board.names[seat]))


def _best_turn(game: Game, seat: int) -> Child:
    turn = outcome.best_turn(game, seat)
    dice = turn and bool(turn.dice) and small_dice(tuple(sorted(turn.dice)))
    return turn and _fact("yahtzee", outcome.best_turn_line(turn), dice)


def _head_to_head(board: Board, seat: int, past: Retrospect) -> Child:
    """Against the nearest challenger only: People has every pair."""
    others = sorted(past.head_to_head, key=lambda each: -board.state.cards[each].total)
    lines = (
        _(
            "{name} against {other}: {tally}",
            name=board.names[seat],
            other=board.names[other],
            tally=outcome.tally_line(*past.head_to_head[other]),
        )
        for other in others[:1]
    )
    return [_fact("people", line) for line in lines]


def _race_facts(game: Game, more: More) -> Child:
    return [
        more.series and _fact("people", more.series),
        h("li.whose", _("Your game")),
        _best_turn(game, 0),
    ]


def _evening(board: Board) -> Html:
    letters = initials(board.players, board.names)
    heads = (
        [badge(player, seat, letters[seat]), unseen(board.names[seat])]
        for seat, player in enumerate(board.players)
    )
    games = [*board.earlier, tuple(card.total for card in board.state.cards)]
    rows: list[list[Child]] = [
        [_("Game {number}", number=at), *("–" if total is None else total for total in totals)]
        for at, totals in enumerate(games, 1)
    ]
    rows.append([h("b", _("All games")), *(h("b", number(n)) for n in evening_totals(board))])
    return h("div.evening-table", grid([unseen(_("Game")), *heads], rows))


def _ways(game: Game, board: Board, more: More) -> Child:
    """Where to go from here, besides what the main button does."""
    mode = game.mode
    if mode.real_dice:
        about = _("With the date and everyone's name.")
        return more.can_print and _way(PrintGame(), icon("card"), _("Print this card"), about)
    if not (mode.answers or mode.invites):
        return [_next_rival(game), _daily(board.streak), mode.shared_dice and _new_game()]
    only_answer = _("Or play the next game first: one link carries both.")
    return [
        mode.answers and _parted(game),
        mode.answers
        and mode.own
        and _way(OpenDialog(DialogName.SEND), icon("share"), _("Send your answer"), only_answer),
        mode.invites
        and _way(
            OpenDialog(DialogName.FRIENDS),
            icon("people"),
            _("Friends"),
            _("Who is to play, and who leads."),
        ),
        _way(GoHome(), icon("back"), _("Back to my game"), "")
        if more.has_way_home
        else _new_game(),
    ]


def _parted(game: Game) -> Html:
    return _way(
        OpenDialog(DialogName.RACE), icon("search"), _("Round by round"), outcome.parted_line(game)
    )


def _beside_the_past(game: Game, total: int, past: Retrospect) -> Child:
    if past.average is None or past.best is None:
        return game.ranked and _fact("chart", _("Your first score here: the one to beat"))
    best = _("Your best before this game: {best}", best=past.best)
    return _fact("chart", outcome.average_line(total, past.average), h("small", best))


def _records(game: Game, past: Retrospect) -> Child:
    at_the_table = {player.kind for player in game.record.players}
    return [
        _fact(
            "trophy",
            _("Against {name}: {tally}", name=rival_name(level), tally=outcome.tally_line(*tally)),
        )
        for level, tally in past.ladder.items()
        if level in at_the_table
    ]


def _fact(art: str, text: str, more: Child = None) -> Html:
    return h("li", icon(art), h("span", text, " ", more))


def _milestones(past: Retrospect) -> Child:
    if not past.milestones:
        return None
    latest = past.milestones[-1]
    colours = ", ".join([colour_name(each.colour) for each in past.milestones])
    return _way(
        OpenDialog(DialogName.MILESTONES),
        h(f"span.swatch.{latest.setting}", data_colour=latest.colour),
        _("Unlocked: {colours}", colours=colours),
        " · ".join(map(feat, past.milestones)),
    )


def _next_rival(game: Game) -> Child:
    """One step down the ladder after a loss, and one up after a win."""
    players, winners = game.record.players, game.state.winners
    levels = [player.kind for player in players if player.computer]
    if not (game.mode.open_table and is_duel_or_solo(players) and levels and len(winners) == 1):
        return None
    has_won = players[winners[0]].human
    rung = LEVELS.index(levels[0]) + (1 if has_won else -1)
    if not 0 <= rung < len(LEVELS):
        return None
    level, name = LEVELS[rung], rival_name(LEVELS[rung])
    if has_won:
        label = _("Step up: play {name}", name=name)
    else:
        label = _("Go easier: play {name}", name=name)
    return _way(PlayRival(level), face(level), label, strength(level))


def _daily(streak: Streak) -> Html:
    label = _("Today's daily game is done") if streak.played_today else _("Today's daily game")
    about = streak_text(streak.days) if streak.days else _("The same dice for everyone.")
    art = icon("calendar-done" if streak.played_today else "calendar")
    return _way(OpenDialog(DialogName.DAILY), art, label, about)


def _new_game() -> Html:
    about = _("Alone, against a rival, or round a table.")
    return _way(OpenDialog(DialogName.NEW_GAME), icon("plus"), _("New game"), about)


def _way(action: Action, art: Html, label: str, about: str) -> Html:
    return button(
        ".way", action, art, h("span", h("b", label), " ", h("small", about)), icon("next")
    )
