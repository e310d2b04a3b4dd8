"""A game, as the board shows it."""

from game.engine.dice import DICE
from game.engine.state import Roll
from game.model.game import Game
from game.model.players import is_duel_or_solo
from game.ui.board.reactions import latest_turns, reaction
from game.ui.board.view import BUSY, OVER, Board, Scored
from game.ui.text.extra import extra_note
from game.ui.text.names import mode_name, player_names
from game.ui.text.ranking import caveats_line, standing
from game.ui.text.status import status_line


def game_board(game: Game, *, visiting: bool = False) -> Board:
    """The board for a game, before any hint, coaching or result is added."""
    shown = game.shown
    state = shown.state
    acting = not state.over and game.mover.human
    filling = game.record.just_filled if shown is game.record else None
    return Board(
        shown.players,
        player_names(shown.players, game.mode),
        state,
        str(state.seat) if acting else OVER if state.over else BUSY,
        status=status_line(game),
        urgent=acting and bool(extra_note(state)),
        label=mode_name(game.mode),
        standing=standing(game),
        caveats=caveats_line(game),
        viewed=state.winners[0] if state.over else state.seat,
        dice=state.dice,
        held=game.held,
        spins=_spins(game),
        fresh=(filling.seat, filling.event.box) if filling else None,
        gained=filling.gain if filling else 0,
        rivals_dice=_rivals_dice(game),
        reaction=reaction(game.record),
        can_pick=acting and _can_pick(game),
        can_score=acting,
        can_hold=acting and game.can_hold,
        can_roll=acting and game.can_roll,
        undo_at=_own_steps(game) if game.can_undo and not visiting else None,
        can_hint=acting and bool(state.dice) and game.mode.allows_help,
        can_review=state.over and not game.mode.real_dice,
    )


def _can_pick(game: Game) -> bool:
    return game.mode.open_table and not game.journal and is_duel_or_solo(game.record.players)


def _rivals_dice(game: Game) -> tuple[Scored, ...]:
    turns, players = latest_turns(game.record), game.record.players
    return tuple(Scored(t.seat, t.event.box, t.dice) for t in turns if not players[t.seat].human)


def _own_steps(game: Game) -> int:
    """The length of the journal without the computers' latest turns, which Undo takes with it."""
    if game.mode.answers or game.mode.real_dice:  # There the journal has only people's steps.
        return len(game.journal)
    return len(game.journal) - len(game.record.events) + (game.last_box or 0)


def _spins(game: Game) -> tuple[int, ...]:
    spins = [0] * DICE
    for event in reversed(game.record.events):
        if not isinstance(event, Roll):
            break
        spins = [count + (not held) for count, held in zip(spins, event.held, strict=True)]
    return tuple(spins)
