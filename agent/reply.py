"""What a turn gives back."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from felicity.components.facts import Act, Brief, Draft, Fact, Part


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Citation(_Frozen):
    """Where `text[start:end]` comes from. Only a cell has a row and a column."""

    start: int
    end: int
    source: Literal["cell", "computed", "user", "schema", "host"]
    table: str | None = None
    row: str | None = None
    column: str | None = None


class Step(_Frozen):
    stage: str
    milliseconds: float
    output: Any  # plain JSON values


class Reply(_Frozen):
    text: str
    act: Act
    rows: list[dict[str, str | None]] = []  # those that the text is about, in the order named
    total: int = 0  # rows that match, whatever the page
    value: int | float | None = None  # the count or aggregate asked for
    verdict: bool | None = None
    choices: list[str] = []
    citations: list[Citation] = []
    trace: list[Step] = []


def _parts(drafts: Sequence[Draft]) -> Iterator[Part]:
    for place, draft in enumerate(drafts):
        yield Part(" " * (place > 0))
        for piece in draft.pieces:
            yield from piece.parts if isinstance(piece, Fact) else [Part(piece)]


def make_reply(briefs: Sequence[Brief], drafts: Sequence[Draft], trace: list[Step]) -> Reply:
    """With several requests, each field comes from the first that has one, unless the turn ends in a question."""
    text, citations = "", []
    for part in _parts(drafts):
        if source := part.source:
            span = {"start": len(text), "end": len(text) + len(part.text)}
            citations.append(
                Citation(**span, source=source.kind, table=source.table, row=source.row, column=source.column)
            )
        text += part.text
    first, last = briefs[0], briefs[-1]
    rows = {(brief.profile.table.name, row.id): (brief.profile.table, row) for brief in briefs for row in brief.rows}
    return Reply(
        text=text,
        act=Act.CLARIFY if last.move.act is Act.CLARIFY else first.move.act,
        rows=[{c.name: row.cells[c.name] for c in table.columns if not c.computed} for table, row in rows.values()],
        total=first.total,
        value=next((brief.value for brief in briefs if brief.value is not None), None),
        verdict=next((brief.verdict for brief in briefs if brief.verdict is not None), None),
        choices=list(last.choices),
        citations=citations,
        trace=trace,
    )
