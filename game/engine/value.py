"""A base class for records, such as the members of a union."""

from inspect import get_annotations
from typing import ClassVar, Self, dataclass_transform, get_origin


@dataclass_transform(frozen_default=True)
class Value:
    """A record that is declared like a frozen dataclass. Two of different classes are unequal.

    Real dataclasses are avoided because a phone takes several milliseconds to compile each one.
    """

    fields: ClassVar[dict[str, object]] = {}

    def __init_subclass__(cls) -> None:
        declared = get_annotations(cls).items()
        own = {name: kind for name, kind in declared if not _is_class_variable(kind)}
        cls.fields = cls.fields | own
        setattr(cls, "__match_args__", tuple(cls.fields))  # noqa: B010 - mypy derives it itself

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self.fields, values, strict=False)) | named
        for name in self.fields:
            vars(self)[name] = given[name] if name in given else getattr(self, name)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return type(self)(**vars(self) | changes)


def _is_class_variable(kind: object) -> bool:
    origin: object = get_origin(kind)
    return origin is ClassVar
