"""The format of a conversations file."""

from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from felicity.agent.documents import parse, read_yaml
from felicity.components.facts import Act
from felicity.kb.sheet import cell_text


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _scalar_text(value: Any) -> Any:
    return cell_text(value) if isinstance(value, int | float | Decimal) else value


_Text = Annotated[str, BeforeValidator(_scalar_text)]
_Texts = Annotated[list[_Text], BeforeValidator(_listed)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @field_validator("*", mode="before")
    @classmethod
    def _is_given(cls, value: Any) -> Any:
        """A key left blank would otherwise expect nothing, and pass."""
        if value is None:
            raise ValueError("give a value here")
        return value


class Condition(_Strict):
    """What one cell must be. A bare value or list stands for `is`."""

    any_of: _Texts = Field([], alias="is")
    none_of: _Texts = Field([], alias="not")
    lt: _Text | None = None
    le: _Text | None = None
    gt: _Text | None = None
    ge: _Text | None = None
    match: _Text = ""

    @model_validator(mode="before")
    @classmethod
    def _spelt_out(cls, condition: Any) -> Any:
        return condition if isinstance(condition, dict) else {"is": condition}

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_dump(exclude_defaults=True):
            raise ValueError("give a value, a list of values or a bound")
        return self


class ScriptedTurn(_Strict):
    user: _Text
    kind: _Text = "other"
    where: dict[_Text, Condition] | None = None
    lowest: _Text | None = None
    highest: _Text | None = None
    row: int | None = Field(None, ge=1)
    of: int | None = Field(None, ge=1)
    tells: _Texts = []
    value: float | None = None
    says: _Texts = []
    never: _Texts = []
    verdict: bool | None = None
    fresh: bool = False
    act: Annotated[list[Act], BeforeValidator(_listed)] = []

    @property
    def ranked_by(self) -> str | None:
        return self.lowest or self.highest

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        for broken, remedy in (
            (self.lowest and self.highest, "give `lowest` or `highest`, not both"),
            (self.row and self.where is not None, "give `row` or `where`, not both"),
            (self.ranked_by and self.where is None, "`lowest` and `highest` need `where`; `{}` is every row"),
            (self.tells and self.where is None and not self.row, "`tells` needs `where` or `row`"),
            (self.of and not self.row, "`of` needs `row`"),
        ):
            if broken:
                raise ValueError(remedy)
        return self


class Suite(_Strict):
    format: Literal[1] = 1
    table: _Text | None = None  # which of the agent's tables the turns are about; by default, the first
    scope: dict[_Text, _Text] = {}
    conversations: list[Annotated[list[ScriptedTurn], Field(min_length=1)]] = Field(min_length=1)

    @model_validator(mode="after")
    def _looks_only_back(self) -> Self:
        for number, conversation in enumerate(self.conversations, 1):
            for place, turn in enumerate(conversation, 1):
                if (turn.row or turn.fresh) and (turn.of or 1) >= place:
                    raise ValueError(f"turn {place} of conversation {number} refers to no earlier turn")
        return self


def load_suite(path: str | PathLike[str]) -> Suite:
    return parse(Suite, read_yaml(Path(path)), Path(path))
