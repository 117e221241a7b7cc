"""JSON and JSON Lines files."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from felicity.kb.errors import UsageError
from felicity.kb.readers.decoding import read_text
from felicity.kb.readers.objects import flatten, holds_objects, tabulate
from felicity.kb.readers.parts import choose_part
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import Sheet


def read(path: Path, settings: TableSettings) -> Sheet:
    content = read_text(path, settings.encoding)
    try:
        return tabulate(str(path), _rows(path, content, settings.sheet))
    except json.JSONDecodeError as error:
        raise UsageError(
            f"{path} is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from None
    except RecursionError:
        raise UsageError(f"{path} nests its objects too deeply. Flatten them.") from None


def _rows(path: Path, content: str, part: str | None) -> Iterator[object]:
    """The file is one array of rows, one object that holds such an array, or a series of rows."""
    for document, alone in _documents(content):
        if isinstance(document, list):
            yield from document
        elif alone and isinstance(document, dict) and path.suffix.lower() == ".json":
            lists: dict[str, Any] = {name: value for name, value in flatten(document) if holds_objects(value)}
            if not lists:
                raise UsageError(f'{path} holds no list of rows. Write it as [{{"name": ...}}, ...].')
            yield from lists[choose_part(path, lists, part)]
        else:
            yield document


def _documents(content: str) -> Iterator[tuple[object, bool]]:
    """Each JSON value in the text, and whether it is the only one."""
    decoder = json.JSONDecoder(parse_float=_as_written)
    start = first = _skip_space(content, 0)
    while start < len(content):
        document, end = decoder.raw_decode(content, start)
        alone, start = start == first, _skip_space(content, end)
        yield document, alone and start == len(content)


def _skip_space(content: str, start: int) -> int:
    while content[start : start + 1].isspace():
        start += 1
    return start


def _as_written(number: str) -> str | float:
    """Keeps the zero of 23.60, but not an exponent or the noise in 0.30000000000000004."""
    return number if len(number) < 16 and "e" not in number.lower() else float(number)
