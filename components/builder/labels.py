"""Bends a column's label or a table's name to its place in a sentence."""

import re
from functools import lru_cache

from inflection import pluralize, singularize

from felicity.kb.labels import label as split_label
from felicity.kb.schema import Column, Kind, Profile
from felicity.kb.text import stem, words

_PREPOSITION = re.compile(r" (at|by|on|in|from|to|for|of|until)$")
_PARTICIPLE = re.compile(
    r"(\w+[^e]ed|\w+(able|ible)|made|bred|grown|held|led|known|sung|written|built|born|sold|found|based|best|good|"
    rf"native|valid|ready){_PREPOSITION.pattern}"
)
_MOMENT_VERB = re.compile(r"(leav|arriv|depart|open|clos|start|end|finish|begin|expir|land|board)(?:e|s|es)?")
_MOMENT_NOUNS = {"leav": "departure", "depart": "departure", "arriv": "arrival", "expir": "expiry", "begin": "start"}
_HAPPENED = re.compile(r"(first |last )?(\w+[^e]ed|born|built|sent|paid|due|sold|held|seen|sown)")
_FOUNDED = re.compile(
    r"(first )?((establish|found|publish|releas|discover|invent|open|launch|creat|join|complet|air)ed|built|born|died)"
)
_RENAMED = {"from": "origin", "to": "destination", "sleeps": "sleeping capacity", "serves": "servings"}
_RENAMED_MOMENTS = {"from": "start", "to": "end", "until": "end"}
_NOT_PLURAL = re.compile(r".* (of|per|in|to) .*|.*\b(series|species|news|gas|lens|\w+ics|\w{1,2}s|\w*[A-Z]s?)")
_UNCOUNTED = re.compile(
    r"(.* )?(earnings|sales|dues|odds|savings|wages|costs|fees)|"
    r".+ (years|months|weeks|days|hours|minutes|seconds|metres|meters|miles|euros|dollars)"
)
_ADJECTIVE = re.compile(
    r"(in|on|for|by|still|under|out of|open to|up to|part of|good with|good for) .+|"
    r"open|new|live|public|private|remote|online|"
    r"vegan|vegetarian|veggie|kosher|indoor|outdoor|direct|urgent|native|extinct|paid|sold|free|rare|hybrid|unisex|"
    r"spicy|full|complete|evergreen|explicit|smart|recurring|sparkling|nonstop|offline|sold out|built in|members only|"
    r"(?!.*(music|clinic|rental|terminal|manual|trial|meal|cable|drive|\btable|\bbed|speed|\bmic)$)"
    r"(.+ )?(\w*(free|proof|friendly|less|safe|resistant|compatible)|\w+(ed|ive|able|ible|ous|ic|al))"
)
_VERB = re.compile(
    r"(accept|allow|contain|need|require|include|offer|support|serve|take|sell|provide|sponsor|cause|deliver|ship)s\b(.*)"
)
_ACTIVE = {
    **dict.fromkeys(("allowed", "permitted", "ok", "welcome"), "allow"),
    **dict.fromkeys(("required", "needed", "req"), "require"),
    **dict.fromkeys(("included", "incl", "provided"), "include"),
    "accepted": "accept",
    "offered": "offer",
}
_COUNTABLE = re.compile(
    r"(.* )?(pool|garden|terrace|patio|balcony|porch|yard|garage|gym|spa|sauna|bar|cafe|restaurant|kitchen|lift|"
    r"elevator|playground|park|area|room|toilet|shower|lifeguard|guide|tour|hood|sleeve|pocket|screen|touchscreen|"
    r"camera|microphone|scanner|motor|roof|fireplace|view|warranty|contract|fee|permit|prescription|deposit|discount|"
    r"trial|exam|essay|interview|receipt|uniform|mode|option|shop|licence|license|visa|appointment|reservation)"
)
_VAGUE = re.compile(
    r"(data|export|table|sheet|list|catalog|catalogue|inventory|file|test|rows?|db|index|stock|menu|where|what)\b"
)


def indefinite(phrase: str) -> str:
    vowel = re.match(r"(?!uni|us[ae]|eu|one)[aeiou]|hour|[AEFHILMNORSX][A-Z]", phrase)
    return f"{'an' if vowel else 'a'} {phrase}"


def _moment(column: Column) -> str:
    """ "leave at" is "departure time", and "added on" is "date added"."""
    bare = _PREPOSITION.sub("", column.label)
    if verb := _MOMENT_VERB.fullmatch(bare):
        named = _MOMENT_NOUNS.get(verb[1], verb[1] if verb[1] in ("start", "end") else f"{verb[1]}ing")
        return f"{named} {column.kind}"
    if bare in _RENAMED_MOMENTS:
        return f"{_RENAMED_MOMENTS[bare]} {column.kind}"
    if _HAPPENED.fullmatch(bare):
        return f"{column.kind} {bare}"
    is_clause = bare != column.label or re.search(r" (opens?|closes?|starts|ends)$", bare)
    return f'"{column.label}" {column.kind}' if is_clause else column.label


def noun(column: Column) -> str:
    """The label as something that "the" can stand before. One that is no noun is quoted."""
    if column.kind in (Kind.TIME, Kind.DATE):
        return _moment(column)
    if column.kind is Kind.NUMBER and not column.unit and _FOUNDED.fullmatch(_PREPOSITION.sub("", column.label)):
        return f"year {_PREPOSITION.sub('', column.label)}"
    if column.kind is Kind.FLAG:
        verb, quality = _flag(column)
        return quality if verb == "have" else f"{quality} status" if verb == "be" else f'"{column.label}" entry'
    if _PREPOSITION.search(column.label) or _VERB.fullmatch(column.label):
        return _RENAMED.get(column.label, f'"{column.label}" entry')
    return _RENAMED.get(column.label, column.label)


def form(column: Column) -> str:
    """How the noun behaves: as a `noun`, a `phrase` that takes no further "of", a `plural` or a `count` ("4 stars")."""
    label = noun(column)
    if re.fullmatch(r".*[^sui]s", label) and not _NOT_PLURAL.fullmatch(label):
        counts = column.kind is Kind.NUMBER and not column.unit and not _UNCOUNTED.fullmatch(label)
        return "count" if counts else "plural"
    return "phrase" if re.search(r'"| of |^(year|date|time) ', label) else "noun"


def is_participle(column: Column) -> bool:
    """Whether the label itself can join a row to its cell, as "made by" does."""
    return column.kind.worded and bool(_PARTICIPLE.fullmatch(column.label))


def _flag(column: Column) -> tuple[str, str]:
    """What a yes/no column says of a row, as a verb and what follows it: "pets allowed" is "allow" and "pets"."""
    label = re.sub(r" (Y/N|YN|yn|flag)$", "", column.label)
    first, _, rest = label.partition(" ")
    if rest and first in ("is", "was", "has", "have", "with"):
        return "be" if first in ("is", "was") else "have", rest
    if active := _VERB.fullmatch(label):
        return active[1], active[2].strip()
    thing, _, last = label.rpartition(" ")
    if thing and last.lower() in _ACTIVE:
        return _ACTIVE[last.lower()], thing
    governs = _PARTICIPLE.fullmatch(" ".join(label.split(" ")[:2]))  # "licensed for music"
    return "be" if governs or _ADJECTIVE.fullmatch(label) else "have", label


def _some(thing: str) -> str:
    return indefinite(thing) if _COUNTABLE.fullmatch(thing) else thing


def predicate(column: Column, holds: bool, plural: bool = False) -> str:
    verb, thing = _flag(column)
    if verb == "be":
        return f"{'are' if plural else 'is'} {'' if holds else 'not '}{thing}"
    if verb == "have":
        return f"{'have' if plural else 'has'} {_some(thing) if holds else f'no {thing}'}"
    said = (verb if plural else f"{verb}s") if holds else f"{'do' if plural else 'does'} not {verb}"
    return f"{said} {_some(thing)}".rstrip()


def modifier(column: Column, holds: bool, plural: bool) -> str:
    verb, thing = _flag(column)
    if verb == "have":
        return f"{'with' if holds else 'without'} {_some(thing)}"
    return f"that {predicate(column, holds, plural)}"


@lru_cache(maxsize=256)
def row_noun(profile: Profile, plural: bool) -> str | None:
    """What the table calls its rows. None if its name is vague, or is one of its own categories."""
    name = split_label(profile.table.name)
    categories = [c for c in profile.table.columns if c.kind is Kind.CATEGORY]
    values = {stem(" ".join(words(v.text))) for column in categories for v in profile.spreads[column.name].samples}
    is_plural = re.fullmatch(r"[a-z]+( [a-z]+)?", name) and pluralize(singularize(name)) == name != singularize(name)
    if not is_plural or _VAGUE.match(name) or stem(name) in values:
        return None
    return name if plural else singularize(name)
