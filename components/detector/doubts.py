"""Decides when the network's reading of a value is too uncertain to answer without a question."""

from collections.abc import Sequence

from felicity.components.detector.assembly import Link
from felicity.components.detector.features import Reading
from felicity.kb.schema import Kind
from felicity.kb.text import stem, words

_CLOSE = 0.75  # a second reading with this share of the first one's chance is worth a question
_SURE = 0.9  # below this chance, a link by meaning alone is as often a kindred value as a synonym
_SAME_WORD = 0.85  # the likeness of two spellings, such as center and centre


def held(link: Link) -> bool:
    return bool(link.candidate or (link.column and not link.column.kind.worded))


def _derived(typed: str, cell: str) -> bool:
    """Whether a word is built on a cell's, as "buses" on "bus" and "Indian" on "India"."""
    return typed.casefold().startswith(cell.casefold()[: max(3, len(cell) - 1)])


def _lookalike(reading: Reading, tokens: range, link: Link) -> bool:
    """Whether a real word was read as a typo of a category that means something else, as "Austrian" of "Australian"."""
    found = link.candidate
    if not (found and found.end and link.column and link.column.kind is Kind.CATEGORY and len(tokens) == 1):
        return False
    typed = reading.forms[tokens.start + 1]
    inflected = _derived(typed, found.phrase) or found.phrase.startswith(typed) or found.quality > 0.9
    place = next(place for place, item in enumerate(reading.items) if item.candidate is found)
    return not inflected and reading.is_word(tokens.start) and reading.likeness(tokens.start, place) < _SAME_WORD


def spelt(reading: Reading, tokens: range, link: Link) -> bool:
    """Whether the user's letters or digits bear a link out, rather than only their meaning."""
    text = reading.clues.text(tokens)
    if link.candidate:
        return bool(link.candidate.end) or _derived(text, link.candidate.values[0].text)
    if link.column is None:
        return False
    if link.column.kind is Kind.FLAG:
        return not set(map(stem, words(text))).isdisjoint(map(stem, words(link.column.label)))
    samples = reading.clues.profile.spreads[link.column.name].samples
    return any(text in value.text.split() for value in samples)


def rival(
    reading: Reading, tokens: range, link: Link, chance: float, others: Sequence[tuple[Link, float]]
) -> Link | None:
    """The reading to ask the user about. An empty link stands for "the table lacks it"."""
    for other, odds in others[:1]:
        settled = spelt(reading, tokens, link) and held(other) and not spelt(reading, tokens, other)
        if odds > _CLOSE * chance and (held(link) or held(other)) and not settled:
            return other
    by_meaning = link.candidate or (link.column and link.column.kind is Kind.FLAG)
    unsure = by_meaning and chance < _SURE and not spelt(reading, tokens, link)
    return Link() if unsure or _lookalike(reading, tokens, link) else None
