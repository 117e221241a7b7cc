"""An index that Felicity made. Text is split and stemmed before it is sent, so it matches as it does in SQLite."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Self
from zlib import crc32

from felicity.kb import terms, text
from felicity.kb.elasticsearch.clauses import Json, all_of, any_of, boosted, exists, misspelt
from felicity.kb.elasticsearch.columns import Held, Stored, Words
from felicity.kb.elasticsearch.index import Index
from felicity.kb.errors import UsageError
from felicity.kb.layout import FIELDS, Field, Layout, clip, stems
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import tidy
from felicity.kb.terms import Probe

FORMAT = 1
_WORDING = {"label", "synonyms", "unit"}  # settings that can change without a new load
_ORIGIN = {"source", "index", "sheet", "encoding"}


def stamp(mapping: Json) -> Json | None:
    """What Felicity recorded in an index's mapping, if it made the index."""
    found: Json | None = mapping.get("_meta", {}).get("felicity")
    return found


@lru_cache(maxsize=4096)
def _field_name(header: str) -> str:
    """Valid whatever the header, even `_id` or `a..b`, and still readable in a trace."""
    return f"{re.sub('[^a-z0-9]+', '_', header.lower()).strip('_')[:30] or 'column'}_{crc32(header.encode()):08x}"


def _exact(place: int, item: str) -> str:
    return (
        f"{place}={item}"
        if len(item) <= 64 and item.isprintable()
        else f"{place}#{sha256(ascii(item).encode()).hexdigest()}"
    )


def mappings(layout: Layout, alias: str) -> Json:
    split = {"type": "text", "analyzer": "whitespace", "index_options": "freqs"}
    properties: Json = {
        "position": {"type": "long"},
        "cells": {"type": "object", "enabled": False},
        "exact": {"type": "keyword", "doc_values": False},
    }
    for field in layout.visible.values():
        name = _field_name(field.name)
        properties[name] = {"type": "keyword" if field.kind.worded else "double"}
        if field.kind.worded:
            properties |= {
                f"{name}_words": split,
                f"{name}_stems": split,
                f"{name}_length": {"type": "integer", "index": False},
            }
    record = {
        "format": FORMAT,
        "alias": alias,
        "fields": FIELDS.dump_json(layout.fields).decode(),
        "settings": layout.settings.model_dump_json(exclude=_ORIGIN),
    }
    return {
        "dynamic": "strict",
        "_meta": {"felicity": record},
        "_source": {"includes": ["cells"]},
        "properties": properties,
    }


def action(layout: Layout, target: str, row_id: str, record: Sequence[str]) -> Json:
    """The bulk action that writes a row."""
    exact: list[str] = []
    body: Json = {"position": int(row_id.partition("-")[0]), "cells": record, "exact": exact}
    for place, field in enumerate(layout.fields):
        items = field.items(record[place])
        exact += (_exact(place, item) for item in items)
        if place not in layout.visible or not items:
            continue
        name = _field_name(field.name)
        if field.kind.worded:
            split = list(map(text.words, items))
            words = [word for item in split for word in item]
            joins = [join for item in split for join in terms.joins(item, field.kind)]
            body[name], body[f"{name}_length"] = list(map(field.key, items)), len(words)
            body[f"{name}_words"], body[f"{name}_stems"] = " ".join(map(clip, words + joins)), " ".join(stems(words))
        else:
            body[name] = field.number(items[0])
    return {"_index": target, "_id": row_id, "_source": body}


@dataclass(frozen=True)
class _Indexed(Words):
    name: str
    field: Field

    @property
    def complete(self) -> bool:
        return True

    @property
    def collapse(self) -> str | None:
        return None if self.field.separator else self.name

    def equals(self, values: tuple[str, ...]) -> list[Json]:
        return [{"terms": {self.name: [self.field.key(tidy(value)) for value in values]}}] if values else []

    def holds(self, phrase: str) -> Json | None:
        sought = stems(text.words(phrase))
        return all_of({"term": {f"{self.name}_stems": stem}} for stem in sought) if sought else None

    def filled(self) -> Json:
        return exists(self.name)

    def sort(self, descending: bool) -> Json:
        return {self.name: {"order": "desc" if descending else "asc", "mode": "min", "missing": "_last"}}

    def shortest_first(self) -> Json:
        return Stored(f"{self.name}_length").sort(False)

    def source(self) -> Json:
        return {"field": self.name}

    def spelt(self, probe: Probe) -> Json:
        return {"term": {f"{self.name}_stems": clip(probe.stem)}}

    def resembling(self, probe: Probe, expansions: int) -> list[Json]:
        words = f"{self.name}_words"
        ends = [{"terms": {words: parts}} for parts in (probe.parts[::2], probe.parts[1::2]) if parts]
        runs = boosted({"terms": {words: probe.runs}}, 10)
        return [runs, *misspelt(words, probe.word, probe.typos, expansions), *([any_of(ends)] if ends else [])]


class ManagedIndex(Index):
    @classmethod
    def read(cls, table: str, settings: TableSettings, alias: str, member: str, record: Json) -> Self:
        again = "Run `felicity index` with this config."
        if record.get("format") != FORMAT:
            raise UsageError(f"The index {alias!r} was made by another version of Felicity. {again}")
        fields = FIELDS.validate_json(record["fields"])
        settings.check(table, [field.name for field in fields])
        merged = _inherit(settings, TableSettings.model_validate_json(record["settings"]), fields)
        if merged is None:
            raise UsageError(f"tables.{table} has changed since the index {alias!r} was made. {again}")
        layout = Layout(table, fields, merged)
        columns: dict[str, Held] = {
            field.name: _Indexed(_field_name(field.name), field)
            if field.kind.worded
            else Stored(_field_name(field.name))
            for field in layout.visible.values()
        }
        # Searches name the index itself, so that a swap of the alias never pairs this layout with other rows.
        return cls(layout, columns, alias, frozenset({member}), member, "position", {})

    def fence(self, selection: Sequence[tuple[int, str]]) -> list[Json]:
        return [{"term": {"exact": _exact(place, item)}} for place, item in selection]

    def record(self, hit: Json) -> Sequence[str]:
        cells: list[str] = hit["_source"]["cells"]
        return cells


def _inherit(given: TableSettings, indexed: TableSettings, fields: Sequence[Field]) -> TableSettings | None:
    """What a config leaves out stays as it was indexed, so naming only the index lifts no scope and shows no secret.

    None if the config asks for other rows or cells than the index holds.
    """
    if given.where not in ({}, indexed.where):
        return None
    columns = {}
    for field in fields:
        said, kept = given.column(field.name), indexed.column(field.name)
        changes = {name: getattr(said, name) for name in said.model_fields_set}
        as_indexed = kept.model_dump() | {"type": field.kind}
        if any(changes[name] != as_indexed[name] for name in changes.keys() - _WORDING):
            return None
        columns[field.name] = kept.model_copy(update=changes)
    scope = tuple(dict.fromkeys(indexed.scope + given.scope))
    return indexed.model_copy(update={"columns": columns, "scope": scope, "show": given.show or indexed.show})
