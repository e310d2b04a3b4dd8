"""Everything that was done in a game, in order. A journal only grows: even Undo adds to it.

So of two copies of a game, the later one is that whose journal begins with the other's, whatever
any clock says.
"""

from typing import NamedTuple

from game.engine.state import Entry, Event


class Correction(NamedTuple):
    """Replaces the score pad's entry number `place`; or without an `entry`, erases it."""

    place: int
    entry: Entry | None


class Undo(NamedTuple):
    """Takes back the last `steps` events or corrections that still stand."""

    steps: int


Step = Event | Correction | Undo
Journal = tuple[Step, ...]


def steps_in_force(journal: Journal) -> list[Event | Correction]:
    """The steps that no Undo has taken back."""
    steps: list[Event | Correction] = []
    for step in journal:
        if isinstance(step, Undo):
            del steps[-step.steps :]
        else:
            steps.append(step)
    return steps


def events_of(journal: Journal) -> list[Event]:
    """The game as it stands. Raises IndexError for a correction of an entry that is not there."""
    events: list[Event] = []
    for step in steps_in_force(journal):
        if not isinstance(step, Correction):
            events.append(step)
        elif step.entry:
            events[step.place] = step.entry
        else:
            del events[step.place]
    return events
