"""The score pad, for people who roll real dice."""

from collections.abc import Callable
from contextlib import suppress

from game.engine.dice import DICE, FACES, ROLLS, Dice
from game.engine.state import Entry, State
from game.model.game import Game
from game.model.journal import Correction
from game.model.summary import summarise
from game.session.session import Session
from game.storage.backends import StorageError
from game.storage.figures.company import evening_before
from game.storage.store import GameStore
from game.ui.actions import board as actions
from game.ui.actions.codec import Action
from game.ui.board.game_board import game_board
from game.ui.board.view import Board
from game.ui.scenes.live import Helpers, LiveScene
from game.ui.shell.tasks import Tasks
from game.ui.text.extra import extra_note
from game.ui.text.names import rolls_left_text, spoken
from game.ui.text.status import addressed, correction_line, scored_line, turn_line
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h


class PadScene(LiveScene):
    """Five faces tapped in are offered like a roll; without them, a box asks for its points."""

    def __init__(
        self,
        session: Session,
        helpers: Helpers,
        games: GameStore,
        tasks: Tasks,
        announce: Callable[[str], None],
    ) -> None:
        super().__init__(session, helpers)
        self._games = games
        self._tasks = tasks
        self._announce = announce
        self._rolls_left = ROLLS - 1
        self._writer: int | None = None
        """The lane of whoever has been given the dice out of turn."""
        self._corrected = ""
        self._seen: Game | None = None
        self._earlier: tuple[tuple[int | None, ...], ...] = ()

    def position(self) -> State:
        """The state with the tapped-in dice on the table, once there are five."""
        state, draft = self._game.state, self._game.draft
        whole = len(draft) == DICE
        return state._replace(dice=draft, rolls_left=self._rolls_left) if whole else state

    def game_changed(self, before: Game | None) -> None:
        game, seen = self.session.game, self._seen
        self._seen, is_reseated = game, not seen or seen.record.players != game.record.players
        if seen and seen.journal != game.journal:
            self._writer, self._corrected = None, ""
            if before and isinstance(game.journal[-1], Correction):
                self._corrected = correction_line(before, game)
        if is_reseated and game.mode.own:
            self._earlier = ()
            self._tasks.spawn(self._add_up_evening())
        super().game_changed(before)

    def compose(self) -> Board:
        game, state, visiting = self._game, self.position(), self.session.visiting
        board = self.trimmings.onto(game_board(game, visiting=visiting))
        board = board._replace(editable=not visiting, earlier=self._earlier)
        if self._corrected:
            board = board._replace(fresh=None)
        if state.over:
            return self.meter.onto(self.ending.onto(board))
        note, whole = extra_note(state), bool(state.dice)
        prompt = _("Pick a box to score.") if whole else _("Tap in the dice, or tap a box.")
        news = self._corrected or scored_line(game)
        if game.draft:
            status = addressed(game, note or prompt)
        else:
            status = f"{news} {turn_line(game)}" if news else f"{turn_line(game)} {prompt}"
        clear = button(".main-button.quiet", actions.ClearDice(), h("b", _("Clear dice")))
        board = board._replace(
            state=state,
            status=status,
            urgent=bool(note),
            dice=game.draft,
            can_hold=True,
            can_roll=False,
            can_hint=whole,
            keypad=clear if whole else _keypad(),
        )
        rolls = button(".tool", actions.FewerRolls(), rolls_left_text(self._rolls_left))
        return self.hints.onto(self.meter.onto(board), tools=rolls)

    def handle(self, action: Action) -> None:
        draft = self.session.game.draft
        match action:
            case actions.AddDie(face):
                self._draft((*draft, face)[:DICE])
            case actions.RemoveDie(slot):
                self._draft((*draft[:slot], *draft[slot + 1 :]))
            case actions.ClearDice():
                self._draft(())
            case actions.FewerRolls():
                self._rolls_left = (self._rolls_left - 1) % ROLLS
                self.hints.show(self.position())
            case actions.ScoreBox(box=box):
                lane = self._game.mover.lane
                self.session.act(lambda game: game.enter(Entry(box, game.draft, lane=lane)))
            case actions.ViewSeat(seat):
                self._give_dice_to(seat)
            case _:
                super().handle(action)

    @property
    def _game(self) -> Game:
        """The game with whoever has the dice as its mover."""
        game = self.session.game
        lanes = [player.lane for player in game.record.players]
        if self._writer is None or self._writer not in lanes:
            return game
        state = game.state._replace(seat=lanes.index(self._writer))
        return game._replace(record=game.record._replace(state=state))

    def _give_dice_to(self, seat: int) -> None:
        if self.session.game.state.cards[seat].turns_left:
            self._writer = self.session.game.record.players[seat].lane
            self.hints.follow(self.position())
            self._announce(turn_line(self._game))

    async def _add_up_evening(self) -> None:
        with suppress(StorageError):  # This game can be played without the others.
            listing = await self._games.listing()
            self._earlier = evening_before(summarise(self.session.game), listing)

    def _draft(self, dice: Dice) -> None:
        self.session.act(lambda game: game.drafting(dice))
        self._announce(f"{spoken(dice)} {extra_note(self.position())}" if dice else _("No dice."))


def _keypad() -> Html:
    keys = (
        button(
            ".key",
            actions.AddDie(face),
            icon(f"die{face}"),
            aria_label=_("Add a {face}", face=face),
        )
        for face in FACES
    )
    return h("div.keypad", keys)
