"""What a turn gives back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from felicity.components.facts import Act, Brief, Draft, Fact, Part
from felicity.kb.schema import Row, Table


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


@dataclass(frozen=True)
class Remark:
    """Fixed wording that ends a reply, after any briefs."""

    parts: Sequence[Part]
    act: Act | None  # None leaves the briefs' own
    choices: Sequence[str] = ()
    rows: Sequence[tuple[Table, Row]] = ()


def _parts(drafts: Sequence[Draft], remark: Remark | None) -> Iterator[Part]:
    for place, draft in enumerate(drafts):
        yield Part(" " * (place > 0))
        for piece in draft.pieces:
            yield from piece.parts if isinstance(piece, Fact) else [Part(piece)]
    if remark:
        yield from (Part(" " * bool(drafts)), *remark.parts)


def _named(brief: Brief, draft: Draft) -> Sequence[Row]:
    """An open brief offers more rows than its reply need name."""
    if brief.leeway is None:
        return brief.rows
    rows = {row.id: row for row in (*brief.rows, *brief.plain.rows)}
    facts = (piece for piece in draft.pieces if isinstance(piece, Fact) and piece.row is not None)
    return [rows[part.source.row] for fact in facts for part in fact.parts if part.source and part.source.row]


def make_reply(briefs: Sequence[Brief], drafts: Sequence[Draft], remark: Remark | None, trace: list[Step]) -> Reply:
    """With several requests, each field comes from the first that has one, unless the turn ends in a question."""
    text, citations = "", []
    for part in _parts(drafts, remark):
        if source := part.source:
            span = {"start": len(text), "end": len(text) + len(part.text)}
            citations.append(
                Citation(**span, source=source.kind, table=source.table, row=source.row, column=source.column)
            )
        text += part.text
    acts = [*(brief.move.act for brief in briefs), *([remark.act] if remark and remark.act else [])]
    named = [(b.profile.table, row) for b, draft in zip(briefs, drafts, strict=True) for row in _named(b, draft)]
    rows = {(table.name, row.id): (table, row) for table, row in (*named, *(remark.rows if remark else ()))}
    return Reply(
        text=text,
        act=Act.CLARIFY if acts[-1] is Act.CLARIFY else acts[0],
        rows=[{c.name: row.cells[c.name] for c in table.columns if not c.computed} for table, row in rows.values()],
        total=briefs[0].total if briefs else len(rows),
        value=next((brief.value for brief in briefs if brief.value is not None), None),
        verdict=next((brief.verdict for brief in briefs if brief.verdict is not None), None),
        choices=list((remark or briefs[-1]).choices),
        citations=citations,
        trace=trace,
    )
