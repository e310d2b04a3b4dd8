"""A tap acts on what the player saw, once.

Nobody takes in a change at once, so a tap counts only if its control has been there, with that
meaning, for REACTION_MS. A player can foresee what their own last tap brings up, though: such a
control may be used straight away, unless it has come up under that very finger or key.
"""

from math import dist, inf
from typing import NamedTuple

from game.ui.actions.codec import Control
from game.ui.platform import ControlsOnScreen, Point

REACTION_MS = 400
_ANSWER_MS = 250  # What is drawn this soon after an input is the answer to it.
_BURST_MS = 1000  # Whoever is still tapping after this long means it.
_RUN_MS = 700  # Taps that are further apart than this are each meant by themselves.
_SAME_SPOT = 32  # Pixels. Neighbouring controls are further apart than this.

Spot = Point | str
"""Where the player tapped, or the name of the key."""


class Use(NamedTuple):
    """One input: the control that it reached, if any, and where and when."""

    control: Control | None
    spot: Spot
    time: float


class _Change(NamedTuple):
    time: float
    before: ControlsOnScreen
    foreseen: bool


class TapRule:
    """The rule for which inputs count. It must be told of every redraw and every input."""

    def __init__(self) -> None:
        self._changes: list[_Change] = []
        self._last: Use | None = None
        self._last_counted: Use | None = None
        self._answer_due = -inf
        self._run_began_on: Control | None = None

    def answer_comes(self, time: float) -> None:
        """What the player's last input began has come about only now: their dice have landed."""
        self._answer_due = time

    def screen_changes(self, before: ControlsOnScreen, time: float) -> None:
        """The screen, which was as `before`, is being redrawn."""
        foreseen = time - self._answer_due < _ANSWER_MS
        recent = [change for change in self._changes if time - change.time < 2 * REACTION_MS]
        self._changes = [*recent, _Change(time, before, foreseen)]

    def counts(self, use: Use, *, repeatable: bool = False, deliberate: bool = False) -> bool:
        """Whether to act on an input. Every input is to be reported, with a control or not."""
        last, self._last = self._last, use
        again = last is not None and _same_spot(last.spot, use.spot)
        if not (again and last and _within(_RUN_MS, last, use)):
            self._run_began_on = use.control
        if use.control:
            recent = [change for change in self._changes if use.time - change.time < REACTION_MS]
            if (
                (again and self._continues_burst(last, use))
                or (deliberate and self._run_began_on != use.control)
                or (not repeatable and self._was_just_used(use))
                or any(_surprises(change, use, again=again) for change in recent)
            ):
                return False
        self._last_counted, self._answer_due = use, use.time
        return True

    def _was_just_used(self, use: Use) -> bool:
        last = self._last_counted
        return last is not None and last.control == use.control and _within(REACTION_MS, last, use)

    def _continues_burst(self, last: Use | None, use: Use) -> bool:
        """Whether this is the third or a later tap of a run whose second was one too many."""
        first = self._last_counted
        if first is None or last is None or last is first or not _same_spot(first.spot, use.spot):
            return False
        return _within(REACTION_MS, last, use) and _within(_BURST_MS, first, use)


def _within(milliseconds: float, earlier: Use, later: Use) -> bool:
    return later.time - earlier.time < milliseconds


def _surprises(change: _Change, use: Use, *, again: bool) -> bool:
    """Whether the player, going by the screen before this change, meant something else."""
    places = [place for control, place in change.before() if control == use.control]
    if not places:
        return again or not change.foreseen
    if isinstance(use.spot, str):
        return False
    x, y = use.spot
    return not any(left <= x <= right and top <= y <= bottom for left, top, right, bottom in places)


def _same_spot(first: Spot, second: Spot) -> bool:
    if isinstance(first, str) or isinstance(second, str):
        return first == second
    return dist(first, second) < _SAME_SPOT
