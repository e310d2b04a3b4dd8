"""What the board shows. Scenes fill this in; components draw it and know no rule."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.dice import NONE_HELD, Dice, Holds
from game.engine.record import Player
from game.engine.state import State
from game.engine.value import Value
from game.ui.actions.codec import Action
from game.ui.registry import ScreenName
from game.ui.widgets.faces import Mood
from game.ui.widgets.markup import NOTHING, Html

BUSY, OVER = "busy", "over"
_MOST_IN_A_SHEET = 15  # More boxes would be too low to hit.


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


class DiceRow(NamedTuple):
    """The dice on the table."""

    faces: Dice = ()
    held: Holds = NONE_HELD
    actions: tuple[Action, ...] = ()
    """What a tap on each die does, if anything."""
    spins: tuple[int, ...] = ()
    """How often each die was rolled this turn, which decides how it lies on the felt."""
    order: tuple[int, ...] = ()
    """Which die stands at each place in the row, if they have been sorted."""
    flying: bool = False
    """The dice are in the air, and nothing else on the board tells how they will land."""

    def slots(self, count: int) -> Sequence[int]:
        """Which die stands at each of so many places."""
        return self.order or range(count)


class LatestTurns(NamedTuple):
    """What the board still shows of the turns that have just ended."""

    filled: tuple[int, str] | None = None
    """The seat and box that were filled last."""
    gained: int = 0
    """What that added to the total."""
    rivals_dice: tuple[Scored, ...] = ()
    reaction: Reaction | None = None


class Controls(NamedTuple):
    """What the player can do. A button without an action is greyed out."""

    roll: Action | None = None
    undo: Action | None = None
    hint: Action | None = None
    review: Action | None = None
    can_score: bool = False
    can_pick_rival: bool = False
    hint_is_open: bool = False
    hints_are_off: bool = False
    """The page's address or the rules allow none, so there is no button."""
    instead_of_roll: Html = NOTHING


class Panel(Value):
    """Words beside the card, which may point at some dice or at a box."""

    html: Html
    dice: Holds = NONE_HELD
    box: str = ""


class Advice(Panel):
    """A hint or a puzzle's answer, which points at the move that it suggests."""


class Prompt(Panel):
    """Words with buttons under them, which a move may pass by."""


class Question(Panel):
    """A question, which points at the move that it is about.

    It takes the focus, and the board does nothing else until it is answered.
    """

    answers: tuple[Action, ...] = ()
    """The first says no, as Escape does."""


class Remark(Panel):
    """A comment on a move that has been made."""


class Keypad(Value):
    """Six keys in the place of Roll, one for each face."""

    keys: tuple[Action, ...]


class Result(Value):
    """The result card of a finished game, and the main button under it."""

    html: Html
    folded: bool
    """It has made way for the scorecard."""
    action: Action
    label: str
    panel: Panel | None


Beside = Panel | Keypad | Result | None
"""What stands beside the card: one thing at a time."""


class SumRow(NamedTuple):
    """A row of the card that has a name, a note under it, and a sum for each seat."""

    name: str
    note: str
    sums: tuple[int, ...]


class Board(NamedTuple):
    """Everything on the first screen."""

    players: tuple[Player, ...]
    names: tuple[str, ...]
    state: State
    turn: str
    """The seat of the person who may act, BUSY or OVER."""
    dice: DiceRow = DiceRow()
    latest: LatestTurns = LatestTurns()
    controls: Controls = Controls()
    beside: Beside = None
    status: str = ""
    is_tip: bool = False
    """The status teaches something, and is set apart."""
    status_button: Html = NOTHING
    notices: Html = NOTHING
    urgent: bool = False
    """The status explains a joker, so it stays in sight beside a panel."""
    label: str = ""
    """The kind of game, unless it is an ordinary one."""
    unranked_label: str = ""
    """A word for a game that does not count for high scores."""
    viewed: int = 0
    """Where there is no room for all columns, the one that is shown beside the mover's."""
    chances: tuple[float, ...] = ()
    corner: Html = NOTHING
    """The button at the far end of the top bar."""
    linked: str = ""
    """The position link that is on screen, hint and all."""
    entry_screen: ScreenName | None = None
    """The screen that a tap on anyone's box opens, as on the score pad."""
    last_row: SumRow | None = None
    """One more row of sums, at the foot of the card."""

    @property
    def editable(self) -> bool:
        """Whether the card and the dice are tapped in."""
        return self.entry_screen is not None

    @property
    def is_sheet(self) -> bool:
        """Whether a narrow screen shows every player's column, under one long list of boxes."""
        is_short = len(self.state.rules.boxes) <= _MOST_IN_A_SHEET
        return self.editable and len(self.players) > 2 and is_short

    @property
    def has_columns(self) -> bool:
        """Whether each player has several columns, so that a phone shows only the `viewed` card."""
        return len(self.state.rules.columns) > 1

    @property
    def panel(self) -> Panel | None:
        """The words beside the card, if there are any."""
        if isinstance(self.beside, Result):
            return self.beside.panel
        return self.beside if isinstance(self.beside, Panel) else None

    @property
    def question(self) -> Question | None:
        """The question that waits for an answer, if there is one."""
        return self.panel if isinstance(self.panel, Question) else None

    @property
    def proper_names(self) -> list[str]:
        """The names that are someone's own, unlike "You" or "Player 2"."""
        named = zip(self.players, self.names, strict=True)
        return [name for player, name in named if player.name or player.computer]

    @property
    def own_seat(self) -> int:
        """The seat of the one person who plays here; or among several, the seat in view."""
        people = [seat for seat, player in enumerate(self.players) if player.human]
        return people[0] if len(people) == 1 else self.viewed

    def pointed_at(self, kind: type[Panel]) -> tuple[Holds, str]:
        """The dice and the box that a panel of this kind points at."""
        beside = self.beside
        return (beside.dice, beside.box) if isinstance(beside, kind) else (NONE_HELD, "")

    def mood(self, seat: int) -> Mood:
        """The expression of the rival in a seat."""
        reaction = self.latest.reaction
        if reaction and reaction.seat == seat:
            return reaction.mood
        return Mood.THINKING if self.turn == BUSY and seat == self.state.seat else Mood.CALM
