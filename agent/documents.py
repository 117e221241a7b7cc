"""Reads the YAML files that users write, with errors that name the place."""

import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from felicity.kb.errors import UsageError, suggest

FORMAT = 1
_Model = TypeVar("_Model", bound=BaseModel)


class _Loader(yaml.SafeLoader):
    """YAML 1.1 reads `no` as false, `18:30` as 1110 and `010` as 8. Here they stay text, as cells are."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        keys = [key.value for key, _ in node.value]
        for key, _ in node.value:
            if keys.count(key.value) > 1:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "bool": "true|True|false|False",
    "null": "null|~|",
    "int": r"-?(0|[1-9][0-9]*)",
    "float": r"-?(0|[1-9][0-9]*)\.[0-9]+",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"({_pattern})$"), None)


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


def _known_keys(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}


def parse(model: type[_Model], document: Any, path: Path) -> _Model:
    if not isinstance(document, dict):
        raise UsageError(f"{path} holds no settings. Write `key: value` lines, from: {', '.join(model.model_fields)}.")
    if document.get("format", FORMAT) != FORMAT:
        raise UsageError(f"{path} has format {document['format']}, and this version reads {FORMAT}. Upgrade Felicity.")
    try:
        return model.model_validate(document)
    except ValidationError as error:
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        place, key = ".".join(map(str, first["loc"])), str(first["loc"][-1]) if first["loc"] else ""
        if first["type"] == "extra_forbidden":
            raise UsageError(
                f"{path}: {place} is no setting here. {suggest(key, sorted(_known_keys(model) - {key}))}"
            ) from None
        raise UsageError(f"{path}: {place}: {first['msg']}.") from None
