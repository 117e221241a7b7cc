"""Turns a logged reply into a template over a brief's facts, or says why it cannot be learnt."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from felicity.components.checking import NEAR_DAY, faults
from felicity.components.claims import CLAUSE_END
from felicity.components.facts import SLOT, Brief, Fact, Role
from felicity.components.filler.lookup import draft
from felicity.components.mapper.searching import LONGEST_FREE
from felicity.components.mapper.tokens import split_template
from felicity.components.mentions import SHORTEST_NAME, Mention, mentions, share_given
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.schema import Kind
from felicity.kb.text import stem, words
from felicity.training.tuning.alignment import Aligned

_LONGEST = 160  # tokens
_SAID, _PARTLY_SAID = ({f"user said {what}", f"user before said {what}"} for what in ("it", "part"))
_SOUGHT = {"meets", "fails", "bot said it"}
_NAME = re.compile(r"(?<=[\w,}] )[A-Z][a-z]\w*|\b[A-Z][a-z]\w*(?= is\b| has\b| [A-Z][a-z])")
_SENTENCE_OPENING = re.compile(r"(?:^|(?<=[.?!] ))[a-z]|\bi\b(?!\.)")
_LITERAL = re.compile(r"(.*) is written as a literal")
_PRONOUNS = frozenset(("there", "here", "that", "this", "today", "he", "she", "they", "nothing", "everything"))


class Worded(NamedTuple):
    template: str
    places: list[int]  # in the brief, of each slot's fact


class UnlearnableError(Exception):
    """A reply cannot be said with its brief's facts. The message says why."""


class _Option(NamedTuple):
    """A stretch of the reply, and a fact that it may stand for."""

    start: int
    end: int
    doubt: int  # 0 if it is the fact's very text
    place: int


@dataclass(frozen=True)
class Habits:
    """How the bot uses each word across the dialogues, which tells its own wording from values."""

    uses: Counter[str]
    held: Counter[str]  # uses in which it came from a cell
    own: Counter[str]  # uses in which it came neither from a cell nor from the user
    plain: frozenset[str]  # words that are no names
    replies: int

    @classmethod
    def of(cls, dialogues: Iterable[Sequence[Aligned]], allowed: Iterable[str]) -> "Habits":
        uses, held, own = Counter[str](), Counter[str](), Counter[str]()
        plain, replies = {word for text in allowed for word in words(text)} | FUNCTION_WORDS | _PRONOUNS, 0
        for dialogue in dialogues:
            heard: set[str] = set()
            for turn in dialogue:
                heard.update(words(turn.exchange.user))
                said, told = set(words(turn.exchange.bot or "")), set(map(stem, words(" ".join(turn.told))))
                from_cells = {word for word in said if stem(word) in told}
                uses.update(said)
                held.update(from_cells)
                own.update(said - heard - from_cells)
                plain.update(re.findall(r"\b[a-z]+\b", turn.exchange.bot or ""))
                replies += bool(said)
        return cls(uses, held, own, frozenset(plain), replies)

    def is_borrowed(self, text: str) -> bool:
        """Whether the bot seldom says it unless a cell or the user does."""
        word = "".join(words(text))
        return self.own[word] <= max(2, self.uses[word] / 10, self.held[word] / 2)

    def is_name(self, word: str) -> bool:
        """One that a fifth of the replies use is the bot's or the user's own, and not a row's."""
        return word.casefold() not in self.plain and self.uses[word.casefold()] < max(3, self.replies / 5)


def _is_echo(fact: Fact) -> bool:
    return fact.role is Role.QUOTE and fact.offer is not None


def _doubt(fact: Fact, mention: Mention, said: str, habits: Habits) -> int | None:
    if _is_echo(fact):
        is_value = fact.column or not said.isalpha() or NEAR_DAY.match(said) or habits.is_borrowed(said)
        same = said.casefold() == fact.text.casefold() or (mention.exact and (mention.whole or said.isdigit()))
        return 1 if same and (is_value or habits.is_name(said)) else None
    traits = set(fact.offer.traits) if fact.offer and fact.row is not None else set()
    if traits & (_SAID if mention.whole else _SAID | _PARTLY_SAID) and not traits & _SOUGHT:
        return None  # the user said it without seeking it, so a cell holds it only by chance
    if fact.role is Role.TOTAL and fact.offer and said.isdigit():
        return 4  # "at 2" is more often a cell than a count
    if mention.whole:
        return 0 if mention.exact else 2
    if fact.column is None or fact.role not in (Role.NAME, Role.CELL, Role.WANT):
        return None
    if not fact.column.kind.worded:
        return 3 if said[0].isdigit() else None
    marked = " " in said or (fact.column.kind is Kind.NAME and (said[0].isupper() or habits.is_borrowed(said)))
    return 3 if marked and mention.coverage >= SHORTEST_NAME else None


def _stretches(reply: str, brief: Brief, habits: Habits) -> list[list[_Option]]:
    """In order, each stretch that gives a fact, with all the facts that it gives equally well."""
    options = [
        _Option(mention.start, mention.end, doubt, place)
        for place, fact in enumerate(brief.facts)
        for mention in mentions(reply, fact.text)
        if (doubt := _doubt(fact, mention, reply[mention.start : mention.end], habits)) is not None
    ]
    taken: dict[tuple[int, int, int], list[_Option]] = {}
    for option in sorted(options, key=lambda option: (option.start - option.end, option.doubt)):
        if option[:3] in taken or not any(start < option.end and option.start < end for start, end, _ in taken):
            taken.setdefault(option[:3], []).append(option)
    return [taken[stretch] for stretch in sorted(taken)]


def _cost(fact: Fact, row: int | None, before: str) -> float:
    """Of giving this fact after one of `row`, with this wording between them."""
    if fact.row is None:
        return -0.3
    change = 0 if row in (None, fact.row) else 0.5 if CLAUSE_END.search(before) else 3
    labelled = fact.column and set(map(stem, words(fact.column.label))) & {stem(w[:4]) for w in words(before)[-4:]}
    stands_out = fact.offer and not {"lowest", "highest"}.isdisjoint(fact.offer.traits)
    return change + 0.05 * fact.row - bool(labelled) - 0.1 * bool(stands_out)


def _places(reply: str, stretches: Sequence[Sequence[_Option]], brief: Brief) -> list[int]:
    """The facts that keep each clause to one row, by the Viterbi algorithm."""
    paths: dict[int | None, tuple[float, list[int]]] = {None: (0, [])}
    end = 0
    for options in stretches:
        grown: dict[int | None, tuple[float, list[int]]] = {}
        for row, (cost, places) in paths.items():
            for start, _, _, place in options:
                fact = brief.facts[place]
                path = cost + _cost(fact, row, reply[end:start]) + 0.7 * (place in places), [*places, place]
                own = row if fact.row is None else fact.row
                grown[own] = min(grown.get(own, path), path)
        paths, end = grown, options[0].end
    return min(paths.values())[1]


def _strays(template: str, brief: Brief, habits: Habits) -> Iterator[str]:
    """Wording that looks like a value, and that a mapper would therefore learn to make up."""
    bare, profile = SLOT.sub("{}", template), brief.profile
    for name in filter(habits.is_name, _NAME.findall(bare)):
        yield f"it names {name!r}, which no row on offer holds; if that is wording, add it to train.words"
    if brief.free:
        cells = [value.text for samples in profile.categories for value in samples]
        yield from (f"{cell!r} is written as a literal" for cell in cells if share_given(bare, cell) == 1)
        copied = (word for word in words(bare) if habits.uses[word] > 9 and habits.is_borrowed(word))
        yield from (f"{word!r} is written as a literal" for word in copied if word not in FUNCTION_WORDS)


def as_template(reply: str, brief: Brief, habits: Habits) -> Worded:
    reply = " ".join(reply.split())
    if re.search("[{}]", reply):
        raise UnlearnableError("it holds a placeholder")
    stretches = _stretches(reply, brief, habits)
    places, template = _places(reply, stretches, brief), reply
    for (option, *_), place in zip(reversed(stretches), reversed(places), strict=True):
        template = f"{template[: option.start]}{{{brief.facts[place].slot}}}{template[option.end :]}"
    strays = list(_strays(template, brief, habits))
    template = _SENTENCE_OPENING.sub(lambda letter: letter[0].upper(), template)
    if len(split_template(template)) >= (LONGEST_FREE if brief.free else _LONGEST):
        raise UnlearnableError("it is too long")
    if found := [*strays, *faults(draft(template, brief, places), brief)]:
        cause = min(found, key=lambda fault: fault.endswith("is left out"))  # a stale value leaves the fresh one out
        raise UnlearnableError(_in_plain_words(cause, reply, template, brief))
    return Worded(template, places)


def _in_plain_words(fault: str, reply: str, template: str, brief: Brief) -> str:
    if literal := _LITERAL.fullmatch(fault):
        figure = re.search(r"[^\s{}]*\d[\d.,:]*(?<![.,:])", SLOT.sub("{}", template))
        given = repr(figure[0]) if figure and literal[1][1].isdigit() else literal[1]
        return f"it gives {given}, which no row on offer holds"
    owed = {f"{{{fact.slot}}} is left out": fact.text for fact in brief.facts if share_given(reply, fact.text) < 1}
    return f"it leaves out {owed[fault]!r}" if fault in owed else fault
