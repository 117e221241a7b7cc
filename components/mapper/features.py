"""What the GAT mapper is shown of a brief. It sees slots and columns, but none of the cells that the reply gives."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

import numpy as np

from felicity.components.detector.memory import sample_text
from felicity.components.facts import Brief, Fact, Leeway, Move, Role
from felicity.components.filler.lookup import look_up
from felicity.components.gat.spec import Arrays
from felicity.components.mapper.tokens import Vocabulary, split_in_full, split_template, split_utterance
from felicity.components.state import BotTurn
from felicity.kb.schema import Kind, Profile

HEAD, PLAN = "template", "plan"  # only a free mapper has the second
BOUNDARY = "<boundary>"  # starts and ends a template
EARLIER = "<earlier>"  # starts each earlier turn in a free brief's context
OCCASIONS = "occasions"  # the vocabulary of those on which a tuned mapper has its own wording
UTTERANCE_TOKENS = 9
SCALE = 8.0  # brings the encoder's unit vectors to the strength of the traits

_FREE_TOKENS = 32  # of each turn
_FEW = 2  # wording tells none, one and more apart
_LABELS = {Role.CELL: Role.LABEL, Role.WANT: Role.WANT_LABEL}


@dataclass(frozen=True, slots=True)
class Item:
    """A fact's slot, or the table."""

    traits: tuple[str, ...]
    texts: tuple[str, str] = ("", "")  # embedded: what it is called, and what it holds


@dataclass(frozen=True, slots=True)
class View:
    """All that the network is shown, and so all that its template depends on."""

    heading: tuple[str, str]  # the move and the verdict
    context: tuple[str, ...]  # the previous move and the utterance
    memory: tuple[Item, ...]  # an item for each fact, in order, and then the table


def _outline(fact: Fact, forms: Mapping[tuple[Role, int], str]) -> list[str]:
    traits = [f"role={fact.role}", f"index={fact.index}", f"row={fact.row}", f"form={fact.form}"]
    if fact.role in _LABELS:
        traits.append(f"label={forms.get((_LABELS[fact.role], fact.index))}")
    if fact.role is Role.WANT and (Role.WANT_NOT, fact.index) in forms:
        traits.append("negated")
    return traits


def _order(facts: Sequence[Fact], forms: Mapping[tuple[Role, int], str]) -> Iterator[tuple[int, list[str]]]:
    """Where constraints and rows' facts stand among their like. A memory is a set, so it shows no order by itself."""
    wants = [place for place, fact in enumerate(facts) if fact.role is Role.WANT]
    of_rows = [place for place, fact in enumerate(facts) if fact.row is not None]
    for chain in (wants, of_rows):
        for place, following in zip_longest(chain, chain[1:]):
            yield place, ["last"] if following is None else [f"next {t}" for t in _outline(facts[following], forms)]
    rows = [list(places) for _, places in groupby(of_rows, lambda place: facts[place].row)]
    for rows_left, row in enumerate(reversed(rows)):
        for step, place in enumerate(row):
            cells_left = len(row) - step - 1
            yield place, [f"step={step}", f"cells left={min(cells_left, _FEW)}", f"rows left={min(rows_left, _FEW)}"]


def _slot_item(fact: Fact, traits: Sequence[str], profile: Profile) -> Item:
    column = fact.column
    # Only a category's constraint is worded by what the column means, and embedding a text takes a turn's whole time.
    if column and column.kind is Kind.CATEGORY and fact.role is Role.WANT and fact.form == "value":
        return Item((*traits, "category"), (column.label, sample_text(column, profile)))
    return Item(tuple(traits))


def _table_item(brief: Brief) -> Item:
    table, roles = brief.profile.table, [fact.role for fact in brief.facts]
    traits = [f"{role} slots={min(roles.count(role), _FEW)}" for role in dict.fromkeys(roles)]
    labels = ", ".join(column.label for column in table.columns)
    return Item(("table", *traits), (table.name.replace("_", " "), labels))


def _plain_memory(brief: Brief) -> list[Item]:
    forms = {(fact.role, fact.index): fact.form for fact in brief.facts}
    traits = [[*_outline(fact, forms), f"owed={fact.owed}"] for fact in brief.facts]
    for place, more in _order(brief.facts, forms):
        traits[place] += more
    slots = [_slot_item(fact, own, brief.profile) for fact, own in zip(brief.facts, traits, strict=True)]
    return [*slots, _table_item(brief)]


def _offered_item(fact: Fact) -> Item:
    """The user's words are the only values that are shown, since no column says what they are."""
    traits = ("offered", f"offered {fact.role}", f"offered row={fact.row}", *(fact.offer.traits if fact.offer else ()))
    return Item(traits, (fact.text.casefold() * (fact.role is Role.QUOTE), ""))


def _open_memory(brief: Brief, leeway: Leeway) -> list[Item]:
    offered = [_offered_item(fact) for fact in brief.facts if fact.offer]
    if leeway.free:
        return [*offered, Item(("table", *leeway.traits))]
    *slots, table = _plain_memory(leeway.plain)
    named = [
        replace(item, traits=(*item.traits, "open", f"of {fact.column and fact.column.name}"))
        for fact, item in zip(leeway.plain.facts, slots, strict=True)
    ]
    return [*named, *offered, replace(table, traits=(*table.traits, "open"))]


def _words(leeway: Leeway | None, utterance: str) -> list[str]:
    if leeway is None or not leeway.free:
        return split_utterance(utterance)[:UTTERANCE_TOKENS]
    own, *earlier = (split_in_full(text)[-_FREE_TOKENS:] for text in (utterance, *leeway.earlier))
    return [*leeway.traits[:2], *own, *(word for turn in earlier for word in (EARLIER, *turn))]


def view(brief: Brief, utterance: str, previous: BotTurn | None) -> View:
    return View(
        (f"move={brief.move}", f"verdict={brief.verdict}"),
        (f"previous={previous and previous.move}", *_words(brief.leeway, utterance)),
        tuple(_open_memory(brief, brief.leeway) if brief.leeway else _plain_memory(brief)),
    )


def occasion(brief: Brief) -> str:
    """Wording that was learnt on one occasion may be false on another: "shuts at {cell_1}" is no opening time."""
    plain = brief.plain
    cells = (
        fact for fact in plain.facts if fact.role in (Role.CELL, Role.FLAG, Role.BLANK, Role.LABEL, Role.RANK_LABEL)
    )
    told = {fact.column.name for fact in cells if fact.column and plain.move not in (Move.LIST, Move.LIST_MORE)}
    ranks = [fact.text for fact in plain.facts if fact.role is Role.RANK]
    return "/".join((plain.profile.table.name, plain.move, str(plain.verdict), *ranks, *sorted(told)))


def served_view(brief: Brief, utterance: str, previous: BotTurn | None) -> View:
    """Only an open brief's wording depends on what was said, so all others of one shape share a template."""
    return view(brief, utterance, previous) if brief.leeway else view(brief, "", None)


@dataclass(frozen=True)
class Codec:
    """Turns views and templates into a network's ids. An output is a word's id, or `len(words)` + a fact's place."""

    inputs: Vocabulary
    traits: Vocabulary
    words: Vocabulary

    @classmethod
    def of(cls, vocabularies: Mapping[str, Sequence[str]]) -> "Codec":
        return cls(*(Vocabulary(vocabularies[name]) for name in ("inputs", "traits", "words")))

    def arrays(self, shown: View) -> Arrays:
        """The inputs, less the prefix. `memory` still lacks the vectors of the items' texts, which go before it."""
        forms = (*shown.heading, *shown.context)
        tokens = np.array(self.inputs.ids(forms))
        traits = np.zeros((len(shown.memory), len(self.traits)), np.float16)
        for own, item in zip(traits, shown.memory, strict=True):
            own[self.traits.ids(item.traits)] = 1
        return {
            "tokens": tokens,
            "features": np.cumsum([[form == EARLIER] for form in forms], 0, np.float16),
            "memory": traits,
            "pairs": np.zeros((len(tokens), len(traits), 1), np.float16),
        }

    @property
    def boundary(self) -> int:
        return self.words.ids([BOUNDARY])[0]

    def outputs(self, template: str, brief: Brief, places: Sequence[int] | None = None) -> list[int]:
        """`places` are those of the slots' facts. By default, the slots take their facts in order."""
        tokens, facts = split_template(template), iter(look_up(template, brief) if places is None else places)
        pairs = zip(tokens, self.words.ids(tokens), strict=True)
        return [*(len(self.words) + next(facts) if token[0] == "{" else word for token, word in pairs), self.boundary]

    def tokens(self, outputs: Sequence[int], brief: Brief) -> list[str]:
        words = self.words.forms
        return [words[n] if n < len(words) else f"{{{brief.facts[n - len(words)].slot}}}" for n in outputs[:-1]]
