"""Reads the YAML and JSON Lines files that users write, with errors that name the place."""

import json
import re
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from felicity.kb.errors import UsageError, suggest
from felicity.kb.readers.decoding import read_text

FORMAT = 1
_Model = TypeVar("_Model", bound=BaseModel)


class _Loader(yaml.SafeLoader):
    """YAML 1.1 reads `no` as false, `18:30` as 1110 and `010` as 8. Here they stay text, as cells are.

    A fraction becomes a Decimal, so that `1.10` keeps its zero.
    """

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        keys = [key.value for key, _ in node.value]
        for place, (key, _) in enumerate(node.value):
            if key.value in keys[:place]:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "bool": "true|True|false|False",
    "null": "null|~|",
    "int": r"-?(0|[1-9][0-9]*)",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"({_pattern})$"), None)
_Loader.add_implicit_resolver("!fraction", re.compile(r"-?(0|[1-9][0-9]*)\.[0-9]+$"), None)
_Loader.add_constructor("!fraction", lambda _, node: Decimal(node.value))


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _Loader)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path}, line {line}: {error.problem}. Mend the YAML there.") from error
    except yaml.YAMLError as error:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def compose(path: Path) -> yaml.Node | None:
    """A file that `read_yaml` has read, with the line of each part."""
    node: yaml.Node | None = yaml.compose(path.read_bytes(), _Loader)
    return node


def child(node: yaml.Node | None, name: str) -> yaml.Node | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((value for key, value in pairs if key.value == name), None)


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each line's number and value. Fractions keep their digits, as in `read_yaml`."""
    try:
        text = read_text(path, None)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        try:
            if line.strip():
                yield number, json.loads(line, parse_float=Decimal)
        except json.JSONDecodeError as error:
            raise UsageError(f"{path}, line {number}: {error.msg}. Write one JSON value on each line.") from error


def _keys_at(model: type[BaseModel], place: Sequence[str | int]) -> list[str]:
    """The settings that may stand in one place of the document."""
    whole = model.model_json_schema()

    def resolved(part: dict[str, Any]) -> Any:
        part = part.get("anyOf", [part])[0]
        return whole["$defs"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part

    part = whole
    for step in place:
        part = resolved(part.get("properties", {}).get(step) or part.get("additionalProperties") or part["items"])
    return list(part["properties"])


def _located(path: Path, place: Sequence[str | int]) -> str:
    """The file, line and keys of the last step of `place` that the file holds."""
    node, line = compose(path), ""
    keys: list[str] = []
    for step in place:
        if isinstance(node, yaml.SequenceNode) and not isinstance(step, int):
            continue  # a list that is short for a mapping
        if isinstance(node, yaml.SequenceNode):
            mark = node = node.value[step]
            keys = []  # the line says which item it is
        elif isinstance(node, yaml.MappingNode) and (found := [p for p in node.value if p[0].value == str(step)]):
            mark, node = found[0]
            keys.append(str(step))
        else:
            break
        line = f", line {mark.start_mark.line + 1}"
    return ": ".join(filter(None, (f"{path}{line}", ".".join(keys))))


def _complaint(model: type[BaseModel], problem: ErrorDetails) -> str:
    place = problem["loc"]
    match problem["type"]:
        case "extra_forbidden" | "invalid_key":
            return f"there is no such setting. {suggest(str(place[-1]), _keys_at(model, place[:-1]))}"
        case "missing":
            return f"the setting {place[-1]!r} is missing. Add it."
        case "model_type":
            return f"write `key: value` pairs here, from: {', '.join(_keys_at(model, place))}."
        case "too_short":
            return "this is empty. Give at least one."
    return f"{problem['msg'].removeprefix('Value error, ')}."


def parse(model: type[_Model], document: Any, path: Path, line: int | None = None) -> _Model:
    """`document` is what `read_yaml` made of `path`, or else one line of it."""
    written = document.get("format") if isinstance(document, dict) else None
    if isinstance(written, int) and written > FORMAT:
        raise UsageError(f"{path} has format {written}, and this version reads {FORMAT}. Upgrade Felicity.")
    try:
        return model.model_validate(document)
    except ValidationError as error:
        # A misspelt key also makes the right one missing, and the spelling is the cause.
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        keys = [step for step in first["loc"] if isinstance(step, str)][-1:]
        place = ": ".join((f"{path}, line {line}", *keys)) if line else _located(path, first["loc"])
        raise UsageError(f"{place}: {_complaint(model, first)}") from None
