"""The format of a conversations file."""

from contextlib import suppress
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from yaml import SequenceNode

from felicity.agent.documents import child, compose, parse, read_json_lines, read_yaml
from felicity.agent.suites.markup import read_markup
from felicity.components.facts import Act
from felicity.components.interlocutor import Age
from felicity.components.messages import Intent
from felicity.kb.errors import UsageError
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
    user: _Text  # may hold markup
    bot: _Text | None = None  # for training, as is the intent
    intent: Intent | None = None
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

    @property
    def text(self) -> str:
        """What the user says."""
        return read_markup(self.user)[0]

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        read_markup(self.user)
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


class Conversation(_Strict):
    """A bare list stands for its turns. What it does not say, it takes from its suite."""

    format: Literal[1] = 1  # for a line of a JSON Lines file
    table: _Text | None = None
    scope: dict[_Text, _Text] = {}
    age: Age | None = None  # the user's
    turns: list[ScriptedTurn] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _spelt_out(cls, conversation: Any) -> Any:
        if isinstance(conversation, dict) and "user" in conversation:
            raise ValueError("a conversation is a list of turns, and this is one turn")
        return {"turns": conversation} if isinstance(conversation, list) else conversation

    @field_validator("age", mode="wrap")
    @classmethod
    def _is_an_age(cls, age: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        with suppress(ValidationError):
            if not isinstance(age, bool):
                return validate(age)
        raise ValueError("give years from 0 to 130, or child, young, middle-aged or elderly")

    @model_validator(mode="after")
    def _looks_only_back(self) -> Self:
        for place, turn in enumerate(self.turns, 1):
            if (turn.row or turn.fresh) and (turn.of or 1) >= place:
                raise ValueError(f"turn {place} refers to no earlier turn")
        return self


class Suite(_Strict):
    format: Literal[1] = 1
    table: _Text | None = None  # which of the agent's tables the turns are about; by default, the first
    scope: dict[_Text, _Text] = {}
    entries: list[Conversation] = Field(alias="conversations", min_length=1)

    @property
    def conversations(self) -> list[list[ScriptedTurn]]:
        return [entry.turns for entry in self.entries]

    @property
    def scripts(self) -> list[Conversation]:
        """The conversations, each with its table and scope."""
        return [
            own.model_copy(update={"table": own.table or self.table, "scope": own.scope or self.scope})
            for own in self.entries
        ]


def is_json_lines(path: Path) -> bool:
    return path.suffix.lower() in (".jsonl", ".ndjson")


def load_suite(path: str | PathLike[str]) -> Suite:
    path = Path(path)
    if not is_json_lines(path):
        return parse(Suite, read_yaml(path), path)
    if not (conversations := [parse(Conversation, own, path, line) for line, own in read_json_lines(path)]):
        raise UsageError(f"{path} is empty. Write one conversation on each line.")
    return Suite(conversations=conversations)


def turn_lines(path: Path) -> list[list[int]]:
    """The line of each turn of each conversation, in a file that `load_suite` has read."""
    if is_json_lines(path):
        return [[line] * len(Conversation.model_validate(own).turns) for line, own in read_json_lines(path)]
    listed = child(compose(path), "conversations")
    nodes = [child(node, "turns") or node for node in (listed.value if listed else ())]
    turns = [node.value if isinstance(node, SequenceNode) else [node] for node in nodes]
    return [[turn.start_mark.line + 1 for turn in own] for own in turns]
