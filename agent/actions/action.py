"""How a host declares an action."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from felicity.agent.actions.slots import Parameter, Slot, Sort, read_parameters
from felicity.components.facts import SLOT
from felicity.kb.errors import UsageError, suggest
from felicity.kb.labels import label


class RefusalError(Exception):
    """Raise it in an action that did nothing, for a reason that the user should read."""


@dataclass(frozen=True, eq=False)
class Action:
    """The function's parameters are what the user is asked for. Any text that it returns is the reply."""

    function: Callable[..., Awaitable[object]]
    examples: Sequence[str]  # requests for it; `{slot}` marks where free text goes
    _: KW_ONLY
    name: str = ""  # by default, the function's
    questions: Mapping[str, str] = field(default_factory=dict)  # by slot
    confirm: str = ""  # the last question, with `{slot}` for values
    table: str | None = None  # that its rows come from; by default, the first
    timeout: float = 10.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or getattr(self.function, "__name__", "action"))
        if not inspect.iscoroutinefunction(self.function):
            raise UsageError(f"actions.{self.name}: the function is not async. Write it with `async def`.")
        if isinstance(self.examples, str) or not any(map(str.strip, self.examples)):
            raise UsageError(f"actions.{self.name}: it has no list of examples. Give a few ways to ask for it.")
        if not self.timeout > 0:
            raise UsageError(f"actions.{self.name}: the timeout is not positive. Give it in seconds.")
        names = [slot.name for slot in self.slots]
        for name in (*self.questions, *SLOT.findall(" ".join([self.confirm, *self.examples]))):
            if name not in names:
                raise UsageError(f"actions.{self.name}: there is no slot {name!r}. {suggest(name, names)}")
        for parameter in self.parameters:
            if not parameter.required and any(f"{{{slot.name}}}" in self.confirm for slot in parameter.slots):
                raise UsageError(f"actions.{self.name}: {parameter.name!r} is optional. Leave it out of `confirm`.")

    @cached_property
    def parameters(self) -> list[Parameter]:
        return read_parameters(self.function, f"actions.{self.name}")

    @cached_property
    def slots(self) -> list[Slot]:
        return [slot for parameter in self.parameters for slot in parameter.slots]

    @property
    def purpose(self) -> str:
        """Completes "Shall I…"."""
        return label(self.name)

    def slots_of(self, sort: Sort) -> list[Slot]:
        return [slot for slot in self.slots if slot.sort is sort]

    def missing(self, given: Mapping[str, object]) -> list[Slot]:
        """Half of an optional datetime needs its other half."""
        needed = [p for p in self.parameters if p.required or any(slot.name in given for slot in p.slots)]
        return [slot for parameter in needed for slot in parameter.slots if slot.name not in given]
