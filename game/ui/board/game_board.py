"""A game, as the board shows it."""

from game.engine.dice import DICE
from game.engine.state import Roll
from game.model.game import Game
from game.ui.actions.page import PlayAgain
from game.ui.board.result import result
from game.ui.board.view import BUSY, OVER, Board
from game.ui.text.names import mode_name, player_names
from game.ui.text.ranking import caveats_line, standing
from game.ui.text.status import joker_note, last_filled, status_line
from game.ui.text.words import _


def game_board(game: Game, *, visiting: bool = False, record_broken: bool = False) -> Board:
    """The board for a game, before any hint or coaching is added."""
    shown = game.shown
    state = shown.state
    acting = not state.over and game.mover.human
    note = joker_note(state) if acting else ""
    board = Board(
        shown.players,
        player_names(shown.players, game.mode),
        state,
        str(state.seat) if acting else OVER if state.over else BUSY,
        status=note or status_line(game),
        urgent=bool(note),
        label=mode_name(game.mode),
        standing=standing(game),
        caveats=caveats_line(game),
        viewed=state.winners[0] if state.over else state.seat,
        dice=state.dice,
        held=game.held,
        spins=_spins(game),
        fresh=last_filled(game) if shown is game.record else None,
        can_score=acting,
        can_hold=acting and game.can_hold,
        can_roll=acting and game.can_roll,
        undo_at=_own_steps(game) if game.can_undo and not visiting else None,
        can_hint=acting and bool(state.dice) and game.mode.allows_help,
        can_review=state.over and not game.mode.real_dice,
    )
    if state.over:
        banner = result(game, shown, record_broken=record_broken)
        return board._replace(
            result=banner, again=PlayAgain(), again_label=_again_label(game, visiting)
        )
    return board


def _again_label(game: Game, visiting: bool) -> str:
    if visiting or game.mode.from_position:
        return _("Back to my game")
    return _("Rematch") if len(game.record.players) > 1 else _("Play again")


def _own_steps(game: Game) -> int:
    """The length of the journal without the computers' latest turns, which Undo takes with it."""
    return len(game.journal) - len(game.record.events) + (game.last_box or 0)


def _spins(game: Game) -> tuple[int, ...]:
    spins = [0] * DICE
    for event in reversed(game.record.events):
        if not isinstance(event, Roll):
            break
        spins = [count + (not held) for count, held in zip(spins, event.held, strict=True)]
    return tuple(spins)
