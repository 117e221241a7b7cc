"""Bends a column's label or a table's name to its place in a sentence."""

import re
from functools import lru_cache

from inflection import pluralize, singularize

from felicity.kb.labels import label as split_label
from felicity.kb.schema import Column, Kind, Profile
from felicity.kb.text import stem, words

_PREPOSITION = re.compile(r" (at|by|on|in|from|to|for|of|until)$")
_MOMENT_VERB = re.compile(r"(leav|arriv|depart|open|clos|start|end|finish|begin|expir|land|board)(?:e|s|es)?")
_ADJECTIVE = re.compile(
    r"(in|on|for|under|out of|open to|up to) .+|open|new|live|public|private|remote|online|vegan|vegetarian|kosher|"
    r"(indoor|outdoor|direct|urgent|native|extinct|paid|sold|free|used|rare|hybrid|unisex|spicy|full|complete)|"
    r"(.+ )?(\w*(free|proof|friendly|less|safe|resistant)|\w+(ed|ive|able|ible|ous|ic|al))"
)
_VAGUE = re.compile(r"(data|export|table|sheet|list|catalog|catalogue|inventory|file|test|rows?|db|index|stock|menu)\b")


def noun(column: Column) -> str:
    """ "leave at" is "leaving time", and "added on" is "date added"."""
    if column.kind not in (Kind.TIME, Kind.DATE):
        return column.label
    bare = _PREPOSITION.sub("", column.label)
    if verb := _MOMENT_VERB.fullmatch(bare):
        return f"{verb[1]}{'n' * (verb[1] == 'begin')}ing {column.kind}"
    return f"{column.kind} {bare}" if re.fullmatch(r"\w+ed|born|built|sent|paid|due|sold", bare) else column.label


def form(column: Column) -> str:
    """How the label behaves: as a `noun`, a `plural` noun, a `count` ("4 stars") or a `participle` ("made by")."""
    label = noun(column)
    if _PREPOSITION.search(label):
        return "participle"
    if not re.fullmatch(r"(?!.* of ).*[^sui]s", label):
        return "noun"
    return "count" if column.kind is Kind.NUMBER and not column.unit else "plural"


def _quality(column: Column) -> tuple[str, bool]:
    """What a yes/no column says of a row, and whether a row is that rather than has it."""
    verb, _, rest = column.label.partition(" ")
    if rest and verb in ("is", "was", "has", "have", "with"):
        return rest, verb in ("is", "was")
    return column.label, bool(_ADJECTIVE.fullmatch(column.label))


def predicate(column: Column, holds: bool) -> str:
    quality, is_adjective = _quality(column)
    return f"{(('has no', 'has'), ('is not', 'is'))[is_adjective][holds]} {quality}"


def modifier(column: Column, holds: bool, plural: bool) -> str:
    quality, is_adjective = _quality(column)
    if is_adjective:
        return f"that {'are' if plural else 'is'} {'' if holds else 'not '}{quality}"
    return f"{'with' if holds else 'without'} {quality}"


@lru_cache(maxsize=256)
def row_noun(profile: Profile, plural: bool) -> str | None:
    """What the table calls its rows. None if its name is vague, or is one of its own categories."""
    name = split_label(profile.table.name)
    categories = [c for c in profile.table.columns if c.kind is Kind.CATEGORY]
    values = {stem(" ".join(words(v.text))) for column in categories for v in profile.spreads[column.name].samples}
    is_plural = re.fullmatch(r"[a-z]+( [a-z]+)?", name) and singularize(name) != name
    if not is_plural or _VAGUE.match(name) or stem(name) in values:
        return None
    return pluralize(name) if plural else singularize(name)
