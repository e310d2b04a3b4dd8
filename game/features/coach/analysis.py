"""The analysis board: any position, tapped in on the card and the dice."""

from game.engine.card import Card
from game.engine.position import fields_text, position_fields, read_position
from game.engine.rules import Rules
from game.engine.state import State
from game.features.coach.actions import PickMove, UnfoldMoves
from game.features.coach.decisions import Players
from game.features.coach.hint_panel import Hint, hint_panel
from game.ui.actions.board import TakeBack
from game.ui.actions.codec import Action
from game.ui.board.panels import panel
from game.ui.board.view import Board, Controls, Prompt
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.routing.scene import Scene
from game.ui.scenes.tapped_dice import KEYPAD, AddDie, RemoveDie, dice_after, removable
from game.ui.text.names import rolls_left_text, spoken
from game.ui.text.words import _, pgettext
from game.ui.widgets.forms import select, tabs
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import NOTHING, Html, button, h


class SetRollsLeft(Action):
    rolls_left: int


class Analyse(Action):
    pass


class PlayFromHere(Action):
    """Open the position as a practice game."""


class LeaveAnalysis(Action):
    pass


class AnalysisScene(Scene):
    """A position that is being set up. It is kept for the visit."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        rules = self.game.state.rules
        self.draft = empty_position(rules.base)
        """The position so far, with seat 0 to move. It may have too few dice."""
        self._earlier: list[State] = []
        self._hint: Hint | None = None
        self._unfolded = False

    def change(self, draft: State) -> None:
        """Make a change that Undo can take back."""
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._show(draft)

    def change_card(self, seat: int, card: Card) -> None:
        """Put another card in one seat."""
        cards = self.draft.cards
        self.change(self.draft._replace(cards=(*cards[:seat], card, *cards[seat + 1 :])))

    def position(self) -> State:
        return self.draft if self._has_all_dice else State.before_roll(self.draft.cards)

    def compose(self) -> Board:
        draft = self.draft
        show = button(".main-button", Analyse(), h("b", _("Show the best moves")), id="analyse")
        board = Board(
            Players.nameless(len(draft.cards)).players,
            (pgettext("player", "You"), _("Opponent"))[: len(draft.cards)],
            State.before_roll(draft.cards),
            "0",
            dice=removable(draft.dice),
            controls=Controls(
                undo=TakeBack(len(self._earlier)) if self._earlier else None, instead_of_roll=show
            ),
            beside=Prompt(panel(self._rolls_choice())) if self._has_all_dice else KEYPAD,
            status=_("Tap a box to fill it, and tap in the dice."),
            unranked_label=_("Analysis"),
            entry_screen=ScreenName.ANALYSIS_BOX,
        )
        if not self._hint:
            return board
        play = button(".main-button", PlayFromHere(), h("b", _("Play on")))
        return board._replace(
            controls=board.controls._replace(instead_of_roll=play),
            beside=hint_panel(board, self._hint, NOTHING, unfolded=self._unfolded),
        )

    @property
    def has_layer(self) -> bool:
        return self._unfolded

    def close_layer(self) -> None:
        self._unfolded = False

    def corner_button(self) -> Html:
        return button(".round-button", LeaveAnalysis(), icon("close"), aria_label=_("Close"))

    def handle(self, action: Action) -> None:
        match action:
            case AddDie() | RemoveDie():
                dice = dice_after(self.draft.rules, self.draft.dice, action)
                self.change(self.draft._replace(dice=dice))
                self.ctx.platform.page.announce(spoken(dice) or _("No dice."))
            case SetRollsLeft(rolls_left):
                self.change(self.draft._replace(rolls_left=rolls_left))
            case TakeBack() if self._earlier:
                self._show(self._earlier.pop())
            case Analyse():
                self.ctx.tasks.spawn(self._analyse())
            case PickMove(place) if self._hint:
                self._hint = self._hint._replace(picked=place)
            case UnfoldMoves(unfolded):
                self._unfolded = unfolded
            case PlayFromHere():
                self.ctx.tasks.spawn(self._play())
            case LeaveAnalysis():
                self.ctx.router.leave_detour()
            case _:
                super().handle(action)

    @property
    def _has_all_dice(self) -> bool:
        return len(self.draft.dice) == self.draft.rules.dice

    def _rolls_choice(self) -> Html:
        draft, label = self.draft, _("Rolls left")
        most = max(draft.rules.most_rolls_left(draft.card.turns_played), draft.rolls_left)
        left = {n: rolls_left_text(n) for n in range(most, -1, -1)}
        if draft.rules.saves_rolls:
            return select(SetRollsLeft, left, draft.rolls_left, aria_label=label)
        return tabs(SetRollsLeft, label, left, draft.rolls_left)

    def _show(self, draft: State) -> None:
        """What was said of the last position does not hold for this one."""
        self.draft, self._hint, self._unfolded = draft, None, False
        self.ctx.notices.clear_passing()

    async def _analyse(self) -> None:
        draft, tables = self.draft, self.ctx.tables
        read_position(position_fields(draft))  # Refuses an impossible position, with the cause.
        hint = Hint.of(*await tables.for_coach(draft.rules), draft, None)
        if len(draft.cards) > 1 and (odds := await tables.odds_soon(draft.rules)):
            hint = hint.with_chances(dict(odds.moves(draft)))
        if draft == self.draft:
            self._hint = hint
            self.ctx.platform.page.announce(hint.sentence())

    async def _play(self) -> None:
        await self.ctx.links.follow(fields_text(position_fields(self.draft)))


def empty_position(rules: Rules) -> State:
    """One empty card and no dice."""
    return State((Card.empty(rules),), 0, (), rules.rolls - 1)
