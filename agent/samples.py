"""Questions that show a newcomer what a table can answer."""

from collections.abc import Iterator
from itertools import chain, islice

from felicity.agent.agent import Agent
from felicity.components.builder.labels import form, noun, row_noun
from felicity.kb.schema import Column, Kind, Profile, Scope

SAMPLES = 3
_LONGEST_VALUE = 40  # characters


def _short_value(profile: Profile, column: Column) -> str | None:
    return next((v.text for v in profile.spreads[column.name].samples if len(v.text) <= _LONGEST_VALUE), None)


def _columns(profile: Profile, *kinds: Kind) -> list[Column]:
    """Those that tell rows apart, and whose labels fit after "the"."""
    table = profile.table
    return [
        column
        for kind in kinds
        for column in table.columns
        if column.kind is kind
        and len(profile.spreads[column.name].samples) > 1
        and column.name not in (table.coordinates or ())
        and form(column) != "participle"
    ]


def _filters(profile: Profile) -> Iterator[str]:
    for column in _columns(profile, Kind.CATEGORY):
        if value := _short_value(profile, column):
            yield f"Show me {row_noun(profile, True) or 'the ones'} where the {noun(column)} is {value}"


def _superlatives(profile: Profile) -> Iterator[str]:
    for column in _columns(profile, Kind.NUMBER):
        most = "most" if form(column) == "count" else "highest"
        yield f"Which {row_noun(profile, False) or 'one'} has the {most} {noun(column)}?"


def _cells(profile: Profile) -> Iterator[str]:
    names = [v for v in profile.spreads[profile.table.naming.name].samples if len(v.text) <= _LONGEST_VALUE]
    columns = _columns(profile, Kind.NUMBER, Kind.DETAIL, Kind.TIME, Kind.DATE, Kind.CATEGORY)
    for column in columns[1:] + columns[:1]:  # the superlative has the first
        if name := next((value.text for value in names if value.row.cells[column.name]), None):
            yield f"What {'is' if form(column) == 'noun' else 'are'} the {noun(column)} of {name}?"


def _generalities(profile: Profile) -> Iterator[str]:
    yield f"How many {row_noun(profile, True) or 'rows'} are there?"
    if name := _short_value(profile, profile.table.naming):
        yield f"Tell me about {name}"
    yield from ("Show me everything", "What can you do?")


def _questions(profile: Profile) -> Iterator[str]:
    return chain(*(islice(make(profile), 1) for make in (_filters, _superlatives, _cells)), _generalities(profile))


async def sample_questions(agent: Agent, scope: Scope | None = None) -> list[str]:
    """Three questions of different sorts, made from the rows in scope. Several tables take turns."""
    await agent.open()
    evidence = await agent.kb.lookup((), scope or {})
    in_turn = chain.from_iterable(zip(*(_questions(found.profile) for found in evidence), strict=False))
    return list(dict.fromkeys(in_turn))[:SAMPLES]
