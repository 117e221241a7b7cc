"""What the back end needs to know of an index, whoever made it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from felicity.kb.elasticsearch.clauses import Json
from felicity.kb.elasticsearch.columns import Held
from felicity.kb.layout import Layout
from felicity.kb.schema import Row, Value


@dataclass(frozen=True, eq=False)
class Index(ABC):
    layout: Layout
    columns: Mapping[str, Held]  # the visible ones
    alias: str  # the name in the config
    members: frozenset[str]  # the indexes behind that name when the layout was read
    target: str  # where searches go
    position: str  # the field that gives the table's order
    fetch: Json  # what a search asks for, so that `record` can read its hits

    @abstractmethod
    def fence(self, selection: Sequence[tuple[int, str]]) -> list[Json]:
        """Filters for the rows that exist, and that hold exactly each text at its place."""

    @abstractmethod
    def record(self, hit: Json) -> Sequence[str]: ...

    def row(self, hit: Json) -> Row:
        return self.layout.row(hit["_id"], self.record(hit))

    def values(self, column: str, hit: Json, row: Row) -> dict[str, Value]:
        """The values in one cell of a hit, by key."""
        field = self.layout.fields[place := self.layout.place(column)]
        cell = self.record(hit)[place]
        texts = {field.key(item): item if field.separator else row.cells[column] for item in field.items(cell)}
        return {key: Value(column, text, row) for key, text in texts.items() if key and text}
