"""The sentences that Felicity says. The template mapper uses them as they are, and the GAT mapper learns from them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from felicity.components.facts import Brief, Fact, Move, Role
from felicity.components.mapper.phrases import GENERIC_NOUNS, SET_PHRASES

_CLAUSES_IN_A_SENTENCE = 3
_LABELLED = {  # by the form of the constraint
    "value": "with the {label} {value}",
    "words": "with {value} in the {label}",
    "number": "with {label} of {value}",
    "period": "with {label} in {value}",
    "bound": "with {label} {value}",
}
_SINGULAR = ("noun", "phrase")  # forms of a label


@dataclass(frozen=True)
class Phrasing:
    """The choices that take a sense of what the words mean. The defaults are stiff, but suit any table."""

    noun: str = "result"  # one of GENERIC_NOUNS, for when the brief has none
    columns: Mapping[str, str] = field(default_factory=dict)  # "adjective", a preposition, or by default "label"


def _slot(fact: Fact) -> str:
    return f"{{{fact.slot}}}"


def _series(items: Sequence[str], conjunction: str = "and") -> str:
    """Names may hold "and" themselves, so a comma marks the last one even of two."""
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])}, {conjunction} {items[-1]}"


def _sentence(clauses: Sequence[str]) -> str:
    text = _series(clauses)
    return f"{text[0].upper()}{text[1:]}."


@dataclass(frozen=True)
class _Composer:
    brief: Brief
    phrasing: Phrasing

    def every(self, role: Role, row: int | None = None) -> list[Fact]:
        return [fact for fact in self.brief.facts if fact.role is role and row in (None, fact.row)]

    def one(self, role: Role, index: int = 0) -> Fact | None:
        return next((fact for fact in self.every(role) if fact.index == index), None)

    def agreeing(self, role: Role, one: str, many: str) -> str:
        fact = self.one(role)
        return "" if fact is None else one if fact.form == "one" else many

    def rest(self) -> str:
        return self.agreeing(Role.REST, "There is {rest} more.", "There are {rest} more.")

    def style(self, want: Fact) -> str:
        """How a constraint attaches to the noun: as an "adjective", by a preposition, or else with its "label"."""
        label = self.one(Role.WANT_LABEL, want.index)
        if label is None or want.column is None or want.form != "value":
            return "label"
        return _slot(label) if label.form == "participle" else self.phrasing.columns.get(want.column.name, "label")

    def exclusion(self, want: Fact, label: Fact, negation: Fact, plural: bool) -> str:
        style, value, many = self.style(want), _slot(want), label.form not in _SINGULAR
        if style != "label":
            lead = "" if style == "adjective" else f"{style} "
            return f"that {'are' if plural else 'is'} {_slot(negation)} {lead}{value}"
        if want.form == "words":
            return f"whose {_slot(label)} {'do' if many else 'does'} {_slot(negation)} mention {value}"
        within = "in " if want.form == "period" else ""
        return f"whose {_slot(label)} {'are' if many else 'is'} {_slot(negation)} {within}{value}"

    def modifier(self, want: Fact, plural: bool) -> str:
        value, style, label = _slot(want), self.style(want), self.one(Role.WANT_LABEL, want.index)
        if label is None:
            return value
        if negation := self.one(Role.WANT_NOT, want.index):
            return self.exclusion(want, label, negation, plural)
        if style != "label":
            return f"{style} {value}"
        if label.form == "count":
            return f"with {value} {_slot(label)}"
        return _LABELLED[want.form].format(label=_slot(label), value=value)

    def rows_sought(self, plural: bool = True) -> str:
        """ "cheap places in the north with parking"."""
        wants = self.every(Role.WANT)
        affirmed = [want for want in wants if not self.one(Role.WANT_NOT, want.index)]
        leading = [want for want in affirmed if self.style(want) == "adjective"]
        close = [want for want in affirmed if self.style(want) not in ("adjective", "label")]
        generic = GENERIC_NOUNS[self.phrasing.noun] if plural else self.phrasing.noun
        noun = "{noun}" if self.one(Role.NOUN) else generic
        phrases = [*map(_slot, reversed(leading)), noun, *(self.modifier(want, plural) for want in close)]
        others = [want for want in wants if want not in (*leading, *close)]
        short = [want for want in others if want in affirmed and want.form != "clause"]
        withs = [self.modifier(want, plural) for want in short]
        withs[1:] = [phrase.removeprefix("with ") for phrase in withs[1:]]
        clauses = [self.modifier(want, plural) for want in others if want not in short]
        joint = "and" if withs and clauses and clauses[0].startswith("whose ") else ""
        return " ".join(filter(None, (*phrases, " and ".join(withs), joint, " and ".join(clauses))))

    def found(self) -> str:
        return f"I found {{total}} {self.rows_sought(self.agreeing(Role.TOTAL, '', 'many') == 'many')}"

    def clause(self, fact: Fact, named: bool) -> str:
        """One cell. If not `named`, the row has been named already."""
        subject, label = "{name}" if named else "it", self.one(Role.LABEL, fact.index)
        if fact.role is Role.BLANK:
            return f"I don't have the {_slot(fact)} for {subject}"
        if label is None or fact.role is Role.FLAG:
            return f"{subject} {_slot(fact)}"
        if label.form == "count":
            return f"{subject} has {_slot(fact)} {_slot(label)}"
        if label.form == "participle":
            return f"{subject} is {_slot(label)} {_slot(fact)}"
        be = "are" if label.form == "plural" else "is"
        owner = " for {name}" if label.form == "phrase" else " of {name}"
        return f"the {_slot(label)}{owner * named} {be} {_slot(fact)}"

    def cells_of(self, row: int, after: int = 0) -> list[Fact]:
        roles = (Role.CELL, Role.FLAG, Role.BLANK)
        return [fact for fact in self.brief.facts if fact.role in roles and fact.row == row and fact.index > after]

    def clauses(self, row: int, after: int = 0) -> list[str]:
        return [self.clause(fact, not (place or after)) for place, fact in enumerate(self.cells_of(row, after))]

    def sentences(self, clauses: Sequence[str]) -> list[str]:
        starts = range(0, len(clauses), _CLAUSES_IN_A_SENTENCE)
        return [_sentence(clauses[start : start + _CLAUSES_IN_A_SENTENCE]) for start in starts]

    def about_rows(self) -> list[str]:
        rows = range(len(self.every(Role.NAME)))
        cells, label = [fact for row in rows for fact in self.cells_of(row)], self.one(Role.LABEL, 1)
        if not cells:
            return [f"{'That is' if len(rows) == 1 else 'They are'} {self.entries()}."]
        one_each = 1 < len(rows) == len(cells) and all(fact.slot == "cell_1" for fact in cells)
        if one_each and label and label.form in _SINGULAR:
            return [f"The {{label_1}} is {_series(['{cell_1} for {name}'] * len(rows))}."]
        return [sentence for row in rows for sentence in self.sentences(self.clauses(row) or ["there is also {name}"])]

    def entries(self, conjunction: str = "and") -> str:
        def beside(fact: Fact) -> str:
            label = self.one(Role.LABEL, fact.index)
            if label is None:
                return _slot(fact)
            return f"{_slot(fact)} {_slot(label)}" if label.form == "count" else f"{_slot(label)} {_slot(fact)}"

        cells = [", ".join(map(beside, self.cells_of(row))) for row in range(len(self.every(Role.NAME)))]
        return _series([f"{{name}} ({own})" if own else "{name}" for own in cells], conjunction)

    def ranking(self) -> str:
        rank = self.one(Role.RANK)
        article = "" if rank and rank.form == "bare" else "the "
        return article + ("{rank} {rank_label}" if self.one(Role.RANK_LABEL) else "{rank}")

    def listing(self) -> list[str]:
        order = f", with {self.ranking()} first" if self.one(Role.RANK) else ""
        if not self.one(Role.REST):
            return [f"{self.found()}{order}: {self.entries()}."]
        narrowing = ["Do you have a particular {values} in mind?"] if self.one(Role.VALUES) else []
        return [f"{self.found()}{order}.", f"The list starts with {self.entries()}.", *narrowing]

    def more(self) -> list[str]:
        opening = "Here is another of the" if len(self.every(Role.NAME)) == 1 else "Here are more"
        return [f"{opening} {self.rows_sought()}: {self.entries()}.", self.rest() or "That is all of them."]

    def best(self) -> list[str]:
        winner = f"Of the {self.rows_sought()}, {{name}} has {self.ranking()}: {{cell_1}}."
        return [
            winner,
            *self.sentences(self.clauses(0, after=1)),
            *["It ties with {tied}."] * bool(self.one(Role.TIED)),
        ]

    def comparison(self) -> list[str]:
        opening = f"{{name}} has {self.ranking()}" if self.one(Role.RANK) else "they tie on {rank_label}"
        if self.brief.verdict is not None:
            opening = f"{'yes' if self.brief.verdict else 'no'}, {opening}"
        return [_sentence([opening]), *self.about_rows()]

    def verdict(self) -> list[str]:
        first, *rest = self.about_rows()
        lowered = first if first.startswith("I ") else first[0].lower() + first[1:]
        return [f"{'Yes' if self.brief.verdict else 'No'}, {lowered}", *rest]

    def cells(self) -> list[str]:
        if not self.every(Role.NAME):
            return [f"I don't have the {{blank}} for any of the {self.rows_sought()}."]
        return [*([f"{self.found()}."] if self.one(Role.TOTAL) else []), *self.about_rows()]

    def count(self) -> list[str]:
        return [f"There {self.agreeing(Role.TOTAL, 'is', 'are')} {self.found().removeprefix('I found ')}."]

    def aggregate(self) -> list[str]:
        label = self.one(Role.RANK_LABEL)
        measure = "number of {rank_label}" if label and label.form == "count" else "{rank_label}"
        return [f"The {{rank}} {measure} for {self.rows_sought()} is {{figure}}."]

    def values(self) -> list[str]:
        among = f"For {self.rows_sought()}, the" if self.every(Role.WANT) else "The"
        choices = self.agreeing(Role.VALUES, "only choice of {label} is", "choices of {label} are")
        if self.one(Role.REST):
            return [f"{among} most common {choices} {{values}}.", self.rest()]
        return [f"{among} {choices} {{values}}."]

    def no_match(self) -> list[str]:
        opening = (
            "I don't have any information about {quote}."
            if self.one(Role.QUOTE)
            else f"I couldn't find any {self.rows_sought()}."
        )
        aside = "If I leave out the {waived}" if self.one(Role.WAIVED) else "If I leave that out"
        one, many = (self.rows_sought(False), self.rows_sought()) if self.one(Role.QUOTE) else ("match", "matches")
        offer = self.agreeing(
            Role.OFFER,
            f"{aside}, I have {{offer}} {one}. Shall I show it?",
            f"{aside}, I have {{offer}} {many}. Shall I show them?",
        )
        choices = self.agreeing(
            Role.VALUES, "The only choice of {label} is {values}.", "The choices of {label} are {values}."
        )
        return [opening, offer, choices]

    def which_row(self) -> list[str]:
        if self.every(Role.NAME):
            return [f"Which one do you mean: {self.entries('or')}?", self.rest()]
        return ["I only listed {total}." * bool(self.one(Role.TOTAL)), "Which one do you mean?"]

    def offering(self, sentence: str) -> str:
        return sentence if self.one(Role.VALUES) else ""

    def introduction(self) -> str:
        return f"I can answer questions about {self.rows_sought()}{self.offering(', such as their {values}')}."


_MOVES: dict[Move, Callable[[_Composer], list[str]]] = {
    Move.LIST: _Composer.listing,
    Move.LIST_MORE: _Composer.more,
    Move.NO_MORE: lambda c: [f"I don't have any more {c.rows_sought()}."],
    Move.BEST: _Composer.best,
    Move.COMPARE: _Composer.comparison,
    Move.CELLS: _Composer.cells,
    Move.NO_DATA: _Composer.cells,
    Move.CHECK: _Composer.verdict,
    Move.COUNT: _Composer.count,
    Move.AGGREGATE: _Composer.aggregate,
    Move.VALUES: _Composer.values,
    Move.NO_MATCH: _Composer.no_match,
    Move.UNKNOWN_ROW: lambda c: ["I couldn't find anything called {quote}."],
    Move.UNKNOWN_COLUMN: lambda c: [
        "I don't have any information about {quote}.",
        c.offering("I can tell you about the {values}."),
    ],
    Move.WHICH_ROW: _Composer.which_row,
    Move.WHICH_COLUMN: lambda c: [c.offering("What should I go by: {values}?") or "What should I go by?"],
    Move.WHICH_READING: lambda c: ["Do you mean {values}?"],
    Move.GREET: lambda c: ["Hello!", c.introduction(), "What are you looking for?"],
    Move.HELP: lambda c: [c.introduction(), "You can ask me to find, count or compare them, or ask about one by name."],
    Move.DECLINE: lambda c: ["Sorry, I can't help with that.", c.introduction()],
}


def compose(brief: Brief, phrasing: Phrasing) -> str:
    """The template of a brief."""
    if brief.move in SET_PHRASES:
        return SET_PHRASES[brief.move]
    return " ".join(filter(None, _MOVES[brief.move](_Composer(brief.plain, phrasing))))
