"""Guesses what the network will write, so that it need only check. A wrong guess costs time and nothing else."""

import re
from weakref import WeakKeyDictionary

from felicity.components.facts import Brief, Role
from felicity.components.mapper.grammar import Phrasing, compose
from felicity.components.mapper.phrases import GENERIC_NOUNS, PREPOSITIONS
from felicity.kb.schema import Profile

_SINGULARS = {form: noun for noun, plural in GENERIC_NOUNS.items() for form in (noun, plural)}
_NOUN = re.compile(rf"\{{noun\}}|\b({'|'.join(_SINGULARS)})\b")
_ATTACHED = re.compile(rf"(?:\b({'|'.join(PREPOSITIONS)}) )?\{{(want_\d+)\}}")


class Guesser:
    """The grammar, with the choices that the network last made for each table."""

    def __init__(self) -> None:
        self._phrasings: WeakKeyDictionary[Profile, Phrasing] = WeakKeyDictionary()

    def guess(self, brief: Brief) -> str:
        return compose(brief, self._phrasings.get(brief.profile, Phrasing()))

    def observe(self, brief: Brief, template: str) -> None:
        if not (noun := _NOUN.search(template)):
            return
        known = self._phrasings.get(brief.profile, Phrasing())
        negated = {fact.index for fact in brief.facts if fact.role is Role.WANT_NOT}
        columns = {f.slot: f.column.name for f in brief.facts if f.column and f.index not in negated}
        styles = {
            columns[want[2]]: "adjective" if want.start() < noun.start() else want[1] or "label"
            for want in _ATTACHED.finditer(template)
            if want[2] in columns
        }
        self._phrasings[brief.profile] = Phrasing(_SINGULARS.get(noun[1], known.noun), {**known.columns, **styles})
