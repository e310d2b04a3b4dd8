"""The score pad, for people who roll real dice."""

from collections.abc import Callable

from game.engine.dice import DICE, FACES, ROLLS, Dice
from game.engine.state import Entry, State
from game.session.session import Session
from game.ui.actions import board as actions
from game.ui.actions.codec import Action
from game.ui.board.game_board import game_board
from game.ui.board.view import Board
from game.ui.scenes.live import Helpers, LiveScene
from game.ui.text.extra import extra_note
from game.ui.text.names import rolls_left_text, spoken
from game.ui.text.status import addressed, scored_line, turn_line
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h


class PadScene(LiveScene):
    """Five faces tapped in are offered like a roll; without them, a box asks for its points."""

    def __init__(self, session: Session, helpers: Helpers, announce: Callable[[str], None]) -> None:
        super().__init__(session, helpers)
        self._announce = announce
        self._rolls_left = ROLLS - 1

    def position(self) -> State:
        """The state with the tapped-in dice on the table, once there are five."""
        state, draft = self.session.game.state, self.session.game.draft
        whole = len(draft) == DICE
        return state._replace(dice=draft, rolls_left=self._rolls_left) if whole else state

    def compose(self) -> Board:
        game, state, visiting = self.session.game, self.position(), self.session.visiting
        board = self.trimmings.onto(game_board(game, visiting=visiting))
        board = board._replace(editable=not visiting)
        if state.over:
            return self.meter.onto(self.ending.onto(board))
        note, whole = extra_note(state), bool(state.dice)
        prompt = _("Pick a box to score.") if whole else _("Tap in the dice, or tap a box.")
        if game.draft:
            status = addressed(game, note or prompt)
        else:
            status = f"{scored_line(game)} {turn_line(game)} {prompt}".strip()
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
                self.session.act(lambda game: game.enter(Entry(box, game.draft)))
            case _:
                super().handle(action)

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
