"""Where to go after a game."""

from game.model.game import Game
from game.model.players import is_duel_or_solo
from game.model.races import RaceDice
from game.storage.figures.retrospect import Retrospect
from game.strategy.levels import LEVELS
from game.ui.actions.codec import Action
from game.ui.actions.page import (
    DialogName,
    GoHome,
    NextRace,
    OpenDialog,
    OpenDialogAbout,
    PlayRival,
    PrintGame,
)
from game.ui.board.view import Board, Streak
from game.ui.text import outcome
from game.ui.text.milestones import colour_name, feat
from game.ui.text.names import streak_text
from game.ui.text.rivals import rival_name, strength
from game.ui.text.words import _
from game.ui.widgets.faces import face
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


def ways(game: Game, board: Board, *, has_way_home: bool, can_print: bool) -> Child:
    """Where to go from here, besides what the main button does."""
    mode = game.mode
    if mode.real_dice:
        about = _("With the date and everyone's name.")
        return can_print and _way(PrintGame(), icon("card"), _("Print this card"), about)
    if not mode.is_race:
        return [_next_rival(game), _daily(board.streak), mode.shared_dice and _new_game()]
    race = RaceDice.of(game.record).key
    table = OpenDialogAbout(DialogName.RACE, race)
    return [
        mode.own and _way(NextRace(race, ""), icon("die5"), _("Next game"), _("New dice for all.")),
        _way(table, icon("search"), _("Round by round"), outcome.parted_line(game.record))
        if mode.answers
        else _way(table, icon("people"), _("All scores"), _("Who has played these dice.")),
        has_way_home and _way(GoHome(), icon("back"), _("Back to my game"), ""),
    ]


def unlocked(past: Retrospect) -> Child:
    """The way to the colours that this game has unlocked."""
    if not past.milestones:
        return None
    latest = past.milestones[-1]
    colours = ", ".join([colour_name(each.colour) for each in past.milestones])
    return _way(
        OpenDialog(DialogName.MILESTONES),
        h(f"span.swatch.{latest.setting}", data_colour=latest.colour),
        _("Unlocked: {colours}", colours=colours),
        _("Reached: {feats}", feats=" · ".join(map(feat, past.milestones))),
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
