"""Actions, and their trip through the markup: written on a control, and read back at a tap."""

import json
from enum import StrEnum
from inspect import get_annotations
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform

_KINDS: dict[str, type["Action"]] = {}


class UnknownActionError(Exception):
    """A control asked for something that nothing does. That is a fault in the program."""


class Control(NamedTuple):
    """An action as it stands in the markup: its class's name, and its fields as JSON."""

    name: str
    args: str = ""


@dataclass_transform(frozen_default=True)
class Action:
    """A value whose fields, declared as for a dataclass, are numbers, text, truths or StrEnums.

    Controls that mean different things must have unequal actions, even if their handler needs no
    field: that is how a tap on a control that has just changed its meaning is recognised.

    These are not real dataclasses, as compiling one takes a phone several milliseconds.
    """

    fields: ClassVar[dict[str, object]] = {}
    repeatable: ClassVar[bool] = False
    """Whether doing it twice in a moment can be meant."""
    deliberate: ClassVar[bool] = False
    """Whether it must not be reached by a run of taps that was meant for something before it."""

    def __init_subclass__(cls) -> None:
        if _KINDS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two actions are called {cls.__name__}")
        cls.fields = cls.fields | get_annotations(cls)
        setattr(cls, "__match_args__", tuple(cls.fields))  # noqa: B010 - mypy derives it itself

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self.fields, values, strict=False)) | named
        vars(self).update({name: given[name] for name in self.fields})

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Typed(Action):
    """The action of a text field. It arrives with `text` filled in."""

    text: str

    def with_text(self, text: str) -> Self:
        """This action, with what was typed."""
        return type(self)(**vars(self) | {"text": text})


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
