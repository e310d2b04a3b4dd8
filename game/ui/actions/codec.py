"""Actions, and their trip through the markup: written on a control, and read back at a tap."""

import json
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from game.engine.value import Value

if TYPE_CHECKING:
    from game.ui.context import Context

_KINDS: dict[str, type["Action"]] = {}


class UnknownActionError(Exception):
    """A control asked for something that nothing does. That is a fault in the program."""


class Control(NamedTuple):
    """An action as it stands in the markup: its class's name, and its fields as JSON."""

    name: str
    args: str = ""


class Action(Value):
    """Something that a player can ask for. Its fields are ints, strs, bools or StrEnums.

    Controls that mean different things must have unequal actions, even if their handler needs no
    field: that is how a tap on a control that has just changed its meaning is recognised.
    """

    repeatable: ClassVar[bool] = False
    """Whether doing it twice in a moment can be meant."""
    deliberate: ClassVar[bool] = False
    """Whether it is ignored while the player is still tapping away at what stood there before."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if _KINDS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two actions are called {cls.__name__}")


class Command(Action):
    """An action that does the same whatever is showing. Others go to the screen or the scene."""

    def run(self, ctx: "Context") -> None:
        """Do it."""
        raise NotImplementedError


class Typed(Action):
    """The action of a text field. It arrives with `text` filled in."""

    text: str


def encode(action: Action) -> Control:
    """What a control for this action carries."""
    values = list(vars(action).values())
    return Control(type(action).__name__, json.dumps(values) if values else "")


def decode(control: Control) -> Action:
    """The action that a control carries. Raises UnknownActionError."""
    try:
        kind = _KINDS[control.name]
        values = zip(kind.fields.values(), json.loads(control.args or "[]"), strict=True)
        return kind(*[_as_declared(declared, value) for declared, value in values])
    except (KeyError, ValueError) as error:
        raise UnknownActionError(control) from error


def _as_declared(kind: object, value: Any) -> object:
    return kind(value) if isinstance(kind, type) and issubclass(kind, StrEnum) else value
