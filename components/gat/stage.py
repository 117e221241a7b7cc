"""What the stages that run a GAT share."""

import asyncio
from collections.abc import Callable, Hashable
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from felicity.components.gat.model import Model

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")
_REMEMBERED = 4096


class GatStage:
    """The model is loaded when it is first needed, so that making a stage is cheap."""

    stage: ClassVar[str]

    def __init__(self, model: Path | None = None) -> None:
        self._folder = model

    @cached_property
    def _model(self) -> Model:
        return Model(self.stage, self._folder)


class Memo(Generic[_Key, _Value]):
    """A network's latest results. A known one is given on the event loop, since a thread would cost more than it."""

    def __init__(self) -> None:
        self._known: dict[_Key, _Value] = {}

    async def get(self, key: _Key, work_out: Callable[[], _Value]) -> _Value:
        if (value := self._known.pop(key, None)) is None:
            value = await asyncio.to_thread(work_out)
        self._known[key] = value
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
        return value
