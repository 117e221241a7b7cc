"""An index that the user made, which Felicity only reads."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Self

from felicity.kb import cells
from felicity.kb.elasticsearch.clauses import NOTHING, Json, any_of
from felicity.kb.elasticsearch.columns import Boolean, Computed, Held, Stored
from felicity.kb.elasticsearch.formulas import Formula
from felicity.kb.elasticsearch.index import Index
from felicity.kb.elasticsearch.mapping import INTEGER_LIMITS, NUMBER_LIMITS, Mapped
from felicity.kb.elasticsearch.strings import SpeltFlag, Strings
from felicity.kb.errors import UsageError
from felicity.kb.inference import lay_out
from felicity.kb.layout import Field, Layout
from felicity.kb.readers.objects import flatten, holds_objects
from felicity.kb.schema import Kind
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import Sheet, cell_text, collect, tidy

_EPOCH, _DAY_MS = date(1970, 1, 1).toordinal(), 86_400_000

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class ExistingIndex(Index):
    mapped: Mapping[str, Mapped]

    @classmethod
    def read(
        cls,
        table: str,
        settings: TableSettings,
        alias: str,
        members: frozenset[str],
        fields: Sequence[Mapped],
        sample: Sequence[Json],
    ) -> Self:
        """The mapping says how each field can be queried, and a sample of documents says what its strings are."""
        if not sample:
            raise UsageError(f"The index {alias!r} has no documents to infer its columns from. Add some first.")
        documents = [dict(flatten(hit.get("_source", {}))) for hit in sample]
        mapped = _usable(alias, fields, documents)
        settings.check(table, list(mapped))
        sheet = collect(alias, list(mapped), ([cell_text(found.get(path)) for path in mapped] for found in documents))
        layout = Layout(table, _fields(table, settings, mapped, sheet), settings)
        columns = {f.name: _held(f, mapped[f.name], sheet.columns[place]) for place, f in layout.visible.items()}
        dates = [{"field": name, "format": "epoch_millis"} for name in columns if mapped[name].kind is Kind.DATE]
        sources = {name.rpartition(".")[0] if mapped[name].type == "coordinate" else name for name in columns}
        fetch = {"_source": sorted(sources), "docvalue_fields": dates}
        # With one shard, `_seq_no` is the order in which the documents were last written.
        index = cls(layout, columns, alias, members, alias, "_seq_no", fetch, mapped)
        index.fence([(layout.place(name), "") for name in settings.scope])  # an unfit field fails now, not in a turn
        return index

    def fence(self, selection: Sequence[tuple[int, str]]) -> list[Json]:
        kept = [
            any_of(self._exactly(name, value) for value in values)
            for name, values in self.layout.settings.where.items()
        ]
        return kept + [self._exactly(self.layout.fields[place].name, item) for place, item in selection]

    def _exactly(self, name: str, item: str) -> Json:
        mapped = self.mapped[name]
        if mapped.keyword and not mapped.normalised:
            return {"term": {mapped.keyword: item}} if item else NOTHING
        if mapped.type == "boolean":
            return NOTHING if (flag := cells.parse_flag(item)) is None else {"term": {name: bool(flag)}}
        if mapped.type in INTEGER_LIMITS:
            is_number = len(item) < 20 and item.removeprefix("-").isdecimal() and str(int(item)) == item
            return (
                {"term": {name: int(item)}} if is_number and abs(int(item)) <= INTEGER_LIMITS[mapped.type] else NOTHING
            )
        raise UsageError(
            f"{self.alias}: `scope` and `where` need an exact match, which {name!r} cannot give. "
            "Use an integer, a boolean or a keyword without a normalizer."
        )

    def record(self, hit: Json) -> Sequence[str]:
        found = dict(flatten(hit.get("_source", {})))
        for name, (instant, *_) in hit.get("fields", {}).items():
            found[name] = _date_text(cell_text(found.get(name)), float(instant))
        return ["" if holds_objects(value) else tidy(cell_text(value)) for value in map(found.get, self.mapped)]


def _date_text(written: str, milliseconds: float) -> str:
    """The document's own spelling if it reads as the instant that the server filters by, or else that in UTC."""
    if abs((cells.parse_date(written) or 0) - _EPOCH - milliseconds / _DAY_MS) < 1 / _DAY_MS:
        return written
    return cell_text(datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=milliseconds))


def _usable(alias: str, fields: Sequence[Mapped], documents: Sequence[Mapping[str, object]]) -> dict[str, Mapped]:
    """The fields that can be columns, in the documents' order. A mapping's is alphabetical."""
    seen = {path: None for document in documents for path in document}
    lists = {
        path for document in documents for path, value in document.items() if isinstance(value, list) and value[1:]
    }
    objects = tuple({f"{path}." for document in documents for path, value in document.items() if holds_objects(value)})
    usable, left_out = {}, []
    for field in fields:
        if field.type == "nested" or field.path.startswith(objects):
            left_out.append(f"{field.path} (in a list of objects)")  # red/S and blue/M would match "red in size M"
        elif field.kind and field.path in lists:
            left_out.append(f"{field.path} (a list of {field.kind}s)")
        elif (field.kind or field.is_string) and (field.path in seen or "." not in field.path):
            usable[field.path] = field
        else:
            left_out.append(f"{field.path} ({field.type})")
    if left_out:
        _log.warning("%s: these fields are left out: %s.", alias, ", ".join(left_out))
    if not any(field.is_string for field in usable.values()):
        raise UsageError(f"The index {alias!r} has no text or keyword field to name its rows by.")
    return {path: usable[path] for path in seen | usable if path in usable}


def _fields(table: str, settings: TableSettings, mapped: Mapping[str, Mapped], sheet: Sheet) -> list[Field]:
    columns = {}
    for name, field in mapped.items():
        given = settings.column(name)
        if given.separator or (given.type and not _can_be(field, given.type)):
            raise UsageError(
                f"tables.{table}.columns.{name}: a {field.type} field cannot be read that way. Remove the setting."
            )
        columns[name] = given.model_copy(update={"type": given.type or field.kind, "decimal": ".", "dates": "dmy"})
    inferred, _ = lay_out(table, sheet, settings.model_copy(update={"columns": columns, "where": {}}))
    # The server compares "$5" and "09:30" as strings, so they stay words.
    return [
        field
        if _can_be(mapped[field.name], field.kind)
        else Field(field.name, Kind.CATEGORY if len(set(column)) * 2 < len(column) else Kind.DETAIL)
        for field, column in zip(inferred.fields, sheet.columns, strict=True)
    ]


def _can_be(mapped: Mapped, kind: Kind) -> bool:
    if mapped.is_string:
        return kind.worded or (kind is Kind.FLAG and mapped.keyword is not None)
    return kind is mapped.kind or (kind is Kind.FLAG and mapped.type in INTEGER_LIMITS)


def _held(field: Field, mapped: Mapped, sample: Sequence[str]) -> Held:
    if field.kind.worded:
        return Strings(mapped, field)
    if mapped.keyword:
        return SpeltFlag.of(mapped.keyword)
    if mapped.type == "boolean":
        return Boolean(mapped.path)
    if field.kind is Kind.DATE:
        return Stored(
            mapped.path, 1 / _DAY_MS, _EPOCH, limit=9e12 if mapped.type == "date_nanos" else 2.5e14, dated=True
        )
    truncated = mapped.type in INTEGER_LIMITS and any(cell.partition(".")[2].strip("0") for cell in sample)
    if truncated:
        _log.warning(
            "%r is mapped as %s but holds fractions, so queries on it are slow. Map it as double.",
            mapped.path,
            mapped.type,
        )
    if truncated or mapped.type == "coordinate":
        return Computed(Formula.items(mapped.path, from_source=True).number(field.scale))
    return Stored(mapped.path, field.scale, limit=NUMBER_LIMITS[mapped.type])
