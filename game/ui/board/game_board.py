"""A game, as the board shows it."""

from typing import NamedTuple

from game.engine.record import Record
from game.engine.state import Roll
from game.model.game import Game
from game.model.origins import OrdinaryGame, can_be_reviewed, has_real_dice
from game.model.players import is_duel_or_solo
from game.strategy.evaluators import evaluator
from game.ui.actions.board import AskHint, RollDice, TakeBack, toggles
from game.ui.actions.page import OpenScreen
from game.ui.board.reactions import latest_turns, reaction
from game.ui.board.view import BUSY, OVER, Board, Controls, DiceRow, LatestTurns, Scored
from game.ui.registry import ScreenName
from game.ui.text.extra import extra_note
from game.ui.text.names import origin_name, player_names
from game.ui.text.ranking import unranked_label
from game.ui.text.rule_sets import rules_label
from game.ui.text.status import status_line
from game.ui.text.words import _


class DisplayOptions(NamedTuple):
    """What a board has from outside its game."""

    sorts_dice: bool = False
    rivals_speak: bool = True


_DEFAULTS = DisplayOptions()


def game_board(game: Game, options: DisplayOptions = _DEFAULTS, *, visiting: bool = False) -> Board:
    """The board for a game, without any hint, coaching or result."""
    shown = game.shown
    state = shown.state
    acting = not state.over and game.mover.human
    dice = DiceRow(
        state.dice, game.held, toggles(state) if acting and game.can_hold else (), _spins(game)
    )
    if options.sorts_dice and state.dice:
        dice = dice._replace(
            order=tuple(sorted(range(len(state.dice)), key=state.dice.__getitem__))
        )
    is_reviewable = state.over and can_be_reviewed(game.origin, state.rules)
    controls = Controls(
        roll=RollDice(state.rolls_left) if acting and game.can_roll else None,
        undo=TakeBack(_steps_before_rivals(game)) if game.can_undo and not visiting else None,
        hint=AskHint() if acting and state.dice and not game.day else None,
        review=OpenScreen(ScreenName.REVIEW) if is_reviewable else None,
        can_score=acting,
        can_pick_rival=acting and _can_pick(game),
    )
    return Board(
        shown.players,
        player_names(shown.players, game.origin),
        state,
        str(state.seat) if acting else OVER if state.over else BUSY,
        dice,
        _latest(game, rivals_speak=options.rivals_speak),
        controls,
        status=_("Choose a rival, or just roll.") if controls.can_pick_rival else status_line(game),
        urgent=acting and bool(extra_note(state)),
        label=rules_label(state.rules) or origin_name(game.origin),
        unranked_label=unranked_label(game),
        viewed=_seat_in_view(shown),
    )


def _seat_in_view(record: Record) -> int:
    """The mover's, or the winner's. Where only one card fits, a person's goes before a rival's."""
    state, players = record.state, record.players
    first = state.winners[0] if state.over else state.seat
    seats = [(first - back) % len(players) for back in range(len(players))]
    people = [seat for seat in seats if players[seat].human]
    return people[0] if people and len(state.rules.columns) > 1 else first


def _latest(game: Game, *, rivals_speak: bool) -> LatestTurns:
    filling = game.record.just_filled if game.shown is game.record else None
    said = reaction(game.record)
    return LatestTurns(
        filled=(filling.seat, filling.event.box) if filling else None,
        gained=filling.gain if filling else 0,
        rivals_dice=_rivals_dice(game),
        reaction=said._replace(words="") if said and not rivals_speak else said,
    )


def _can_pick(game: Game) -> bool:
    return (
        isinstance(game.origin, OrdinaryGame)
        and not game.journal
        and is_duel_or_solo(game.record.players)
        and evaluator(game.state.rules).has_values
    )


def _rivals_dice(game: Game) -> tuple[Scored, ...]:
    """They go as a person rolls, or they could be taken for an example of their box."""
    if game.mover.human and game.state.dice:
        return ()
    turns, players = latest_turns(game.record), game.record.players
    return tuple(Scored(t.seat, t.event.box, t.dice) for t in turns if not players[t.seat].human)


def _steps_before_rivals(game: Game) -> int:
    """The length of the journal without the computers' latest turns, which Undo takes with it."""
    if game.friends_game or has_real_dice(game.origin):  # These have only people's steps.
        return len(game.journal)
    return len(game.journal) - len(game.record.events) + (game.last_box or 0)


def _spins(game: Game) -> tuple[int, ...]:
    spins = [0] * game.state.rules.dice
    for event in reversed(game.record.events):
        if not isinstance(event, Roll):
            break
        spins = [count + (slot not in event.held) for slot, count in enumerate(spins)]
    return tuple(spins)
