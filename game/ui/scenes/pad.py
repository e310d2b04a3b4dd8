"""The score pad, for people who roll real dice."""

from typing import TYPE_CHECKING

from game.engine.dice import DICE, FACES, ROLLS, Dice
from game.engine.state import Entry, Move, State
from game.ui import browser
from game.ui.board import Board
from game.ui.game_board import game_board
from game.ui.icons import icon
from game.ui.markup import Html, button, h
from game.ui.names import spoken
from game.ui.scenes.live import LiveScene
from game.ui.status import joker_note, scored_line, turn_line
from game.ui.text.words import _
from game.ui.tray import rolls_left_text

if TYPE_CHECKING:
    from game.ui.stage import Stage


class PadScene(LiveScene):
    """Five faces tapped in are offered like a roll; without them, a box asks for its points."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self._rolls_left = ROLLS - 1

    def position(self) -> State:
        """The state with the tapped-in dice on the table, once there are five."""
        state, draft = self.game.state, self.game.draft
        whole = len(draft) == DICE
        return state._replace(dice=draft, rolls_left=self._rolls_left) if whole else state

    def compose(self) -> Board:
        """The card, the dice tapped in so far, and the keypad."""
        game, state, visiting = self.game, self.position(), self.stage.session.visiting
        board = game_board(game, visiting=visiting)._replace(editable=not visiting)
        if state.over:
            return board
        note, whole = joker_note(state), bool(state.dice)
        prompt = _("Pick a box to score.") if whole else _("Tap in the dice, or tap a box.")
        intro = "" if game.draft else f"{scored_line(game)} {turn_line(game)} "
        board = board._replace(
            state=state,
            status=note or (intro + prompt).strip(),
            urgent=bool(note),
            dice=game.draft,
            can_hold=True,
            can_roll=False,
            can_hint=whole,
            keypad=button(".main-button.quiet", "clear", h("b", _("Clear dice")))
            if whole
            else _keypad(),
        )
        if self.hint:
            self.hint.tools = button(".pill", "rolls_left", rolls_left_text(self._rolls_left))
        return self.with_help(board)

    def on_digit(self, digit: str) -> None:
        """Add a die."""
        if len(self.game.draft) < DICE and not self.game.state.over:
            self._draft((*self.game.draft, int(digit)))

    def on_die(self, slot: str) -> None:
        """Take a die away."""
        self._draft(tuple(face for at, face in enumerate(self.game.draft) if at != int(slot)))

    def on_clear(self, _arg: str) -> None:
        """Take all dice away."""
        self._draft(())

    def on_rolls_left(self, _arg: str) -> None:
        """Advise for one roll fewer, and round again from none to two."""
        self._rolls_left = (self._rolls_left - 1) % ROLLS
        self.open_hint()

    def on_box(self, cell: str) -> None:
        """Score the dice in a box; or ask for a box's points; or correct a filled one."""
        seat, box = int(cell.split(maxsplit=1)[0]), cell.split()[1]
        state = self.position()
        if state.dice and state.cards[seat].points[state.rules.index[box]] is None:
            self.stage.session.act(lambda game: game.enter(Entry(box, game.draft)))
        else:
            from game.ui.screens.entry import Screen

            self.stage.show(Screen(self.stage, seat, box))

    def set_up(self, move: Move) -> None:
        """Real dice are the player's to move; the hint only marks them."""

    def _draft(self, dice: Dice) -> None:
        self.stage.session.act(lambda game: game.drafting(dice))
        browser.announce(f"{spoken(dice)} {joker_note(self.position())}" if dice else _("No dice."))


def _keypad() -> Html:
    keys = (
        button(
            ".key", "digit", icon(f"die{face}"), arg=face, aria_label=_("Add a {face}", face=face)
        )
        for face in FACES
    )
    return h("div.keypad", keys)
