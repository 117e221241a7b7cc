"""Reads an agent's config file."""

import os
import re
from collections.abc import Callable, Collection
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from felicity.agent.actions import Action
from felicity.agent.documents import parse, read_yaml
from felicity.agent.plugins import imported, make_own, make_stage
from felicity.kb.errors import UsageError
from felicity.kb.settings import TableSettings
from felicity.training.tuning.settings import TrainSettings

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_Choice = str | dict[str, Any]


def _replaced(value: Any, kind: type, replace: Callable[[Any], Any]) -> Any:
    """With each value of this kind replaced, however deep it lies."""
    if isinstance(value, dict):
        return {key: _replaced(inner, kind, replace) for key, inner in value.items()}
    if isinstance(value, list):
        return [_replaced(inner, kind, replace) for inner in value]
    return replace(value) if isinstance(value, kind) else value


class ActionSettings(BaseModel):
    """The fields of an `Action`, with its function as `"module:function"`."""

    model_config = ConfigDict(extra="forbid")

    call: str
    examples: list[str]
    questions: dict[str, str] = {}
    confirm: str = ""
    table: str | None = None
    timeout: float | None = None

    def action(self, name: str, folder: Path | None) -> Action:
        function = imported(f"actions.{name}.call", self.call, folder)
        return Action(function, name=name, **self.model_dump(exclude={"call"}, exclude_none=True))


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    tables: dict[str, TableSettings] = Field(min_length=1)
    kb: _Choice = "sqlite"
    detector: _Choice = "gat"
    builder: _Choice = "standard"
    mapper: _Choice = "gat"
    filler: _Choice = "gat"
    style: _Choice = "rsa"
    store: _Choice | None = None  # by default in memory or, for the server, in SQLite
    actions: dict[str, ActionSettings] = {}
    responses: dict[str, str] = {}
    train: TrainSettings = TrainSettings()
    _folder: Path | None = PrivateAttr(None)

    def stage(self, name: str) -> Any:
        given = {"tables": self.tables} if name == "kb" else {}
        return make_stage(name, _replaced(getattr(self, name), Decimal, float), self._folder, **given)

    def conditions(self, stage: str) -> list[Any]:
        """The user's own losses for one network."""
        choices = _replaced(getattr(self.train, stage).conditions, Decimal, float)
        return [make_own(f"train.{stage}.conditions", choice, self._folder) for choice in choices]

    def agent_options(self, skipping: Collection[str] = ()) -> dict[str, Any]:
        names = ("kb", "detector", "builder", "mapper", "filler", "style", "store")
        stages = (name for name in names if name not in skipping and getattr(self, name) is not None)
        actions = [settings.action(name, self._folder) for name, settings in self.actions.items()]
        return {name: self.stage(name) for name in stages} | {"responses": self.responses, "actions": actions}


def _with_variables(value: Any, path: Path) -> Any:
    def look_up(found: re.Match[str]) -> str:
        if found[1] not in os.environ:
            raise UsageError(f"{path} uses {found[0]}, which is not set. Set that environment variable.")
        return os.environ[found[1]]

    return _replaced(value, str, lambda text: _VARIABLE.sub(look_up, text))


def load_config(path: str | PathLike[str]) -> Config:
    """Paths in it are relative to its own folder."""
    path = Path(path)
    config = parse(Config, _with_variables(read_yaml(path), path), path)
    folder = config._folder = path.parent.absolute()
    for name, table in config.tables.items():
        if isinstance(table.source, Path):
            config.tables[name] = table.model_copy(update={"source": folder / table.source.expanduser()})
    return config
