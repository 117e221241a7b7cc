"""Reads a function's parameters as the things to ask a user for."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from enum import Enum, StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import TypeAdapter

from felicity.components.state import Argument
from felicity.kb.errors import UsageError
from felicity.kb.labels import label
from felicity.kb.schema import Row

SUPPLIED = ("idempotency_key", "conversation", "scope")
"""Parameters of these names are the agent's to give, and never the user's."""


class Sort(StrEnum):
    ROW = "row"
    NUMBER = "number"
    DAY = "day"
    TIME = "time"
    FLAG = "flag"
    CHOICE = "choice"
    TEXT = "text"


_SORTS = {Row: Sort.ROW, date: Sort.DAY, time: Sort.TIME, bool: Sort.FLAG, str: Sort.TEXT}
_SORTS |= dict.fromkeys((int, float, Decimal), Sort.NUMBER)


@dataclass(frozen=True)
class Slot:
    """One question's worth of a parameter."""

    name: str
    label: str
    sort: Sort
    options: Mapping[str, object] = field(default_factory=dict, compare=False)  # a choice's words, and their values


@dataclass(frozen=True)
class Parameter:
    name: str
    slots: tuple[Slot, ...]  # a datetime has a day and a time
    required: bool
    adapter: TypeAdapter[Any]

    def value(self, arguments: Mapping[str, Argument]) -> Any:
        """Raises pydantic's `ValidationError` if the annotation rules it out. A row has to be fetched instead."""
        written = "T".join(arguments[slot.name].value for slot in self.slots)
        return self.adapter.validate_python(self.slots[0].options.get(written, written))


def _bare(annotation: Any) -> Any:
    """Without its constraints, or an alternative of None."""
    parts = [part for part in get_args(annotation) if part is not NoneType]
    is_optional = get_origin(annotation) in (Union, UnionType) and len(parts) == 1
    return _bare(parts[0]) if is_optional or get_origin(annotation) is Annotated else annotation


def _slots(name: str, kind: Any) -> tuple[Slot, ...]:
    if kind is datetime:
        return Slot(f"{name}_day", "day", Sort.DAY), Slot(f"{name}_time", "time", Sort.TIME)
    if get_origin(kind) is Literal:
        return (Slot(name, label(name), Sort.CHOICE, {str(option): option for option in get_args(kind)}),)
    if isinstance(kind, type) and issubclass(kind, Enum):
        options = {option.value if isinstance(option.value, str) else label(option.name): option for option in kind}
        return (Slot(name, label(name), Sort.CHOICE, options),)
    return (Slot(name, label(name), _SORTS[kind]),) if kind in _SORTS else ()


def read_parameters(function: Callable[..., Any], place: str) -> list[Parameter]:
    try:
        declared = inspect.signature(function, eval_str=True).parameters
    except NameError as error:
        raise UsageError(f"{place}: {error}. Import its annotations' types at run time.") from error
    parameters = []
    for name, parameter in declared.items():
        if name in SUPPLIED:
            continue
        slots = _slots(name, _bare(parameter.annotation))
        if not slots or parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise UsageError(
                f"{place}: a user cannot be asked for {name!r}. Make it a named parameter of type Row, int, float, "
                "Decimal, bool, str, date, time, datetime, Literal or Enum."
            )
        parameters.append(
            Parameter(name, slots, parameter.default is parameter.empty, TypeAdapter(parameter.annotation))
        )
    return parameters
