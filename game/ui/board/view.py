"""What the board shows. Scenes fill this in; components draw it and know no rule."""

from typing import NamedTuple

from game.engine.dice import DICE, NONE_HELD, Dice, Holds
from game.engine.record import Player
from game.engine.state import State
from game.ui.actions.codec import Action
from game.ui.widgets.faces import Mood
from game.ui.widgets.markup import NOTHING, Html

BUSY, OVER = "busy", "over"


class Reaction(NamedTuple):
    """How one rival looks just now, and what it says."""

    seat: int
    mood: Mood
    words: str = ""


class Scored(NamedTuple):
    """The dice with which a rival filled a box."""

    seat: int
    box: str
    dice: Dice


class Streak(NamedTuple):
    """The days in a row with a daily game."""

    days: int = 0
    played_today: bool = False


class Board(NamedTuple):
    """Everything on the first screen."""

    players: tuple[Player, ...]
    names: tuple[str, ...]
    state: State
    turn: str
    """The seat of the person who may act, BUSY or OVER."""
    status: str = ""
    urgent: bool = False
    """The status explains a joker, so it stays in sight beside the coach."""
    label: str = ""
    """The kind of game, unless it is an ordinary one."""
    standing: str = ""
    """A word for a game that does not count for high scores."""
    caveats: str = ""
    """Who had help or knew the dice, for a card that is printed."""
    viewed: int = 0
    """The seat whose column is shown where there is room for only one."""
    chances: tuple[float, ...] = ()

    dice: Dice = ()
    held: Holds = NONE_HELD
    spins: tuple[int, ...] = (0,) * DICE
    """How often each die was rolled this turn, which decides how it lies on the felt."""
    order: tuple[int, ...] = tuple(range(DICE))
    """Which die stands at each place in the row."""
    flying: bool = False
    """The dice are in the air, and nothing else on the board tells how they will land."""
    marked_dice: Holds = NONE_HELD
    marked_box: str = ""
    """What is suggested."""
    asked_dice: Holds = NONE_HELD
    asked_box: str = ""
    """What the coach's question is about."""
    fresh: tuple[int, str] | None = None
    """The seat and box that were filled last."""
    gained: int = 0
    """What that added to the total."""
    rivals_dice: tuple[Scored, ...] = ()
    reaction: Reaction | None = None
    streak: Streak = Streak()

    can_pick: bool = False
    """Nobody has rolled yet, and one tap brings another rival."""
    can_score: bool = False
    can_hold: bool = False
    can_roll: bool = False
    undo_at: int | None = None
    """Tells one Undo from the next, if there is something to undo."""
    can_hint: bool = False
    hints_off: bool = False
    """The page's address has turned them off, so there is no button."""
    can_review: bool = False
    hinting: bool = False
    hint_warned: bool = False
    """The player has just been told what a hint costs."""
    linked: str = ""
    """The position link that is on screen, hint and all."""
    editable: bool = False
    """On the score pad, anyone's box can be tapped."""
    earlier: tuple[tuple[int | None, ...], ...] = ()
    """The totals, by seat, of the pad's earlier games this evening."""
    again: Action | None = None
    """What the main button does at the end."""
    again_label: str = ""

    coach: Html = NOTHING
    remarking: bool = False
    """The coach only has a remark, which lies over the card and moves nothing."""
    result: Html = NOTHING
    folded: bool = False
    """The result has made way for the scorecard."""
    keypad: Html = NOTHING
    """Buttons that take the place of Roll."""

    @property
    def is_sheet(self) -> bool:
        """Whether a narrow screen needs another layout to show every column."""
        return self.editable and len(self.players) > 2

    def mood(self, seat: int) -> Mood:
        """The expression of the rival in a seat."""
        if self.reaction and self.reaction.seat == seat:
            return self.reaction.mood
        return Mood.THINKING if self.turn == BUSY and seat == self.state.seat else Mood.CALM
