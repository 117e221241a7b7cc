"""What a config may say about a table. Whatever it leaves out is inferred."""

import codecs
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from felicity.kb.cells import DateOrder, DecimalMark
from felicity.kb.errors import UsageError, suggest
from felicity.kb.schema import Kind
from felicity.kb.sheet import cell_text

# YAML reads `5` and `yes` as a number and a boolean, and people write one value where a list may stand.
_Text = Annotated[str, BeforeValidator(cell_text)]
_Texts = Annotated[tuple[_Text, ...], BeforeValidator(lambda v: v if isinstance(v, list | tuple | set) else (v,))]


class ColumnSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    label: str | None = None
    synonyms: dict[_Text, _Texts] = {}  # a cell's value to other words for it
    hidden: bool = False
    unit: str | None = None
    type: Kind | None = None  # `name` makes this the naming column
    scale: float = Field(1.0, gt=0, allow_inf_nan=False)  # 0.01 turns cents into dollars
    decimal: DecimalMark | None = None
    dates: DateOrder | None = None
    separator: str | None = Field(None, min_length=1)  # splits a cell into a list


class TableSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    source: Any = Field(None, repr=False)  # a file's path, a list of dicts or a DataFrame
    index: str | None = None  # an Elasticsearch index that the user already has
    sheet: str | None = None  # which sheet of a workbook, table of a database or list of a JSON object
    encoding: str | None = None
    where: dict[_Text, _Texts] = {}  # other rows never exist
    show: _Texts = ()
    scope: _Texts = ()
    columns: dict[_Text, ColumnSettings] = {}

    @field_validator("source")
    @classmethod
    def _as_path(cls, source: object) -> object:
        return Path(source) if isinstance(source, str | PathLike) else source

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, encoding: str | None) -> str | None:
        try:
            return encoding and codecs.lookup(encoding).name
        except LookupError:
            raise ValueError(f"there is no encoding {encoding!r}. Try utf-8 or cp1252") from None

    def column(self, name: str) -> ColumnSettings:
        return self.columns.get(name, _INFERRED)

    def check(self, table: str, header: Sequence[str]) -> None:
        """Refuse a column that the table lacks, since a misspelt one would silently drop a filter."""
        for place in ("where", "show", "scope", "columns"):
            for name in getattr(self, place):
                if name not in header:
                    raise UsageError(f"tables.{table}.{place}: there is no column {name!r}. {suggest(name, header)}")
        naming = [name for name, column in self.columns.items() if column.type is Kind.NAME]
        if len(naming) > 1:
            raise UsageError(f"tables.{table}.columns: {' and '.join(naming)} both have type: name. Keep one.")
        for name in (*naming, *self.show):
            if self.column(name).hidden:
                raise UsageError(f"tables.{table}: replies would show the hidden column {name!r}. Choose another.")


_INFERRED = ColumnSettings()
