"""Records each stage's output and time."""

from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import TypeVar

from pydantic_core import to_jsonable_python

from felicity.agent.reply import Step

_T = TypeVar("_T")


class Trace:
    def __init__(self) -> None:
        self.steps: list[Step] = []

    async def run(self, stage: str, work: Awaitable[_T], show: Callable[[_T], object] = lambda output: output) -> _T:
        started = perf_counter()
        output = await work
        self.note(stage, show(output), perf_counter() - started)
        return output

    def note(self, stage: str, output: object, seconds: float = 0.0) -> None:
        plain = to_jsonable_python(output, fallback=str)
        self.steps.append(Step(stage=stage, milliseconds=round(seconds * 1000, 3), output=plain))
