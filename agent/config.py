"""Reads an agent's config file."""

import os
import re
from collections.abc import Collection
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from felicity.agent.documents import parse, read_yaml
from felicity.agent.plugins import make_stage
from felicity.kb.errors import UsageError
from felicity.kb.settings import TableSettings

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_Choice = str | dict[str, Any]


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int = 1
    tables: dict[str, TableSettings] = Field(min_length=1)
    kb: _Choice = "sqlite"
    detector: _Choice = "gat"
    builder: _Choice = "standard"
    mapper: _Choice = "gat"
    filler: _Choice = "gat"
    style: _Choice = "rsa"
    responses: dict[str, str] = {}
    _folder: Path | None = PrivateAttr(None)

    def stage(self, name: str) -> Any:
        given = {"tables": self.tables} if name == "kb" else {}
        return make_stage(name, getattr(self, name), self._folder, **given)

    def agent_options(self, skipping: Collection[str] = ()) -> dict[str, Any]:
        stages = (name for name in ("kb", "detector", "builder", "mapper", "filler", "style") if name not in skipping)
        return {name: self.stage(name) for name in stages} | {"responses": self.responses}


def _with_variables(value: Any, path: Path) -> Any:
    def look_up(found: re.Match[str]) -> str:
        if found[1] not in os.environ:
            raise UsageError(f"{path} uses {found[0]}, which is not set. Set that environment variable.")
        return os.environ[found[1]]

    if isinstance(value, dict):
        return {key: _with_variables(inner, path) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_variables(inner, path) for inner in value]
    return _VARIABLE.sub(look_up, value) if isinstance(value, str) else value


def load_config(path: str | PathLike[str]) -> Config:
    """Paths in it are relative to its own folder."""
    path = Path(path)
    config = parse(Config, _with_variables(read_yaml(path), path), path)
    config._folder = path.parent
    for name, table in config.tables.items():
        if isinstance(table.source, Path):
            config.tables[name] = table.model_copy(update={"source": path.parent / table.source.expanduser()})
    return config
