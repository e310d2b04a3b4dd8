"""Actions, and their trip through the markup: written on a control, and read back at a tap."""

import json
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, dataclass_transform

_KINDS: dict[str, type["Action"]] = {}


class UnknownActionError(Exception):
    """A control asked for something that nothing does. That is a fault in the program."""


class Control(NamedTuple):
    """An action as it stands in the markup: its class's name, and its fields as JSON."""

    name: str
    args: str = ""


@dataclass_transform(frozen_default=True)
class Action:
    """Subclasses are frozen dataclasses whose fields are numbers, text, truths or StrEnums.

    Controls that mean different things must have unequal actions, even if their handler needs no
    field: that is how a tap on a control that has just changed its meaning is recognised.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    repeatable: ClassVar[bool] = False
    """Whether doing it twice in a moment can be meant."""

    def __init_subclass__(cls) -> None:
        # A release has no docstrings, and `dataclass` would spend milliseconds on making one up.
        cls.__doc__ = cls.__doc__ or cls.__name__
        if _KINDS.setdefault(cls.__name__, dataclass(frozen=True)(cls)) is not cls:
            raise TypeError(f"two actions are called {cls.__name__}")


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
        values = zip(fields(kind), json.loads(control.args or "[]"), strict=True)
        return kind(*[_as_declared(field.type, value) for field, value in values])
    except (KeyError, ValueError) as error:
        raise UnknownActionError(control) from error


def _as_declared(kind: object, value: Any) -> object:
    return kind(value) if isinstance(kind, type) and issubclass(kind, StrEnum) else value
