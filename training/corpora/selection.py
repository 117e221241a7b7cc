"""Labels a question from the single-table SQL that answers it, wherever its wording bears the SQL out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from felicity.components.detector.clues import Clues
from felicity.components.detector.labels import Use
from felicity.components.detector.tokens import covering, tokenize
from felicity.components.messages import Intent, Op, Order
from felicity.components.protocols import Turn
from felicity.components.state import State
from felicity.kb.layout import NO_WORDS
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Column, Kind
from felicity.kb.text import words
from felicity.training.corpora.invented import number_in
from felicity.training.corpora.marking import Marker, Span, UnsureError, literally, only, required, stems
from felicity.training.labelled import Example, Labelled, Meaning

_NOW = datetime(2019, 3, 1, 9)
HIGHEST = "highest|largest|greatest|biggest|maximum|maximal|max|(?<!at )most|top|latest"
LOWEST = "lowest|smallest|fewest|minimum|minimal|min|(?<!at )least|earliest"
AGGREGATES = {
    Intent.AVERAGE: "average|mean|avg",
    Intent.SUM: "sum|total|combined|altogether",
    Intent.COUNT: "how many|count|number of",
    Intent.VALUES: "different|distinct|unique",
}
_SUPERLATIVE = (
    "most recent(?:ly)?|(?:most|least) (?:expensive|popular)|"
    "(?:old|young|tall|short|long|heavi|light|cheap|new|earli|lat|fast|slow|rich|deep)est"
)
_ORDERING = r"ordered|order (?:by|them)|sort\w*|ranked|(?:a|de)scending"
_NEGATION = r"not|\w+n't|never|except|excluding|other than|outside|besides|without"
_STRAY_WORDS = r"\d+|two|three|four|five|six|seven|eight|nine|ten|each|per|whether"
_SYNONYMS = {"F": "females?|women|girls?", "M": "males?|men|boys?"}
# The question words that can stand for a column, by the column's label.
_QUESTION_WORDS = {
    "when": r"\b(date|year|time|season|founded|elected)\b",
    "where": r"\b(venue|location|place|site|stadium|ground|city|country|hometown|address)\b",
    "who": r"\b(opponents?|winner|partner|by|director|writer|coach|manager|driver|player|team|artist|candidates?)\b",
    "how old": r"\bage\b",
    "how much": r"\b(price|cost|salary|earnings|money|purse|prize)\b",
    "how many people": r"\b(attendance|crowd|population)\b",
}


@dataclass(frozen=True)
class Condition:
    column: str
    op: Op
    value: str


@dataclass(frozen=True)
class Selection:
    columns: tuple[str, ...]
    conditions: tuple[Condition, ...] = ()
    aggregate: Intent | None = None  # with EXTREME, `order` tells which end
    order: Order | None = None
    limit: int | None = None


class Aligner:
    """Marks one question. `labels` gives each header's words."""

    def __init__(self, text: str, evidence: Evidence, labels: Mapping[str, str], state: State) -> None:
        self.marker = Marker(text)
        self._evidence, self._labels, self._state = evidence, labels, state
        self._table = evidence.profile.table

    def example(self, selection: Selection, restart: bool | None = False) -> Example:
        """Call `mark_conditions` first."""
        intent = self._mark_request(selection)
        if self.marker.first(_NEGATION, _STRAY_WORDS) or self._has_stray_aggregate(selection):
            raise UnsureError
        complete = self.marker.complete and not self.marker.has_stray_name(self._table.name, *self._labels.values())
        turn = Labelled(self.marker.text, (intent,), self.marker.marks, restart, complete)
        return Example(turn, self._evidence, self._state, _NOW)

    def mentions(self, header: str) -> list[Span]:
        """The free runs of words that spell the whole label, or else the most of it."""
        label = re.sub(r"(?<=\w)\s*\(.*\)", "", self._labels[header])
        if whole := self.marker.spans(literally(self._labels[header])) or self.marker.spans(literally(label) + "s?"):
            return whole
        wanted = {part for part in stems(label) if part not in FUNCTION_WORDS}
        free = [token for token in tokenize(self.marker.text) if self.marker.is_free((token.start, token.end))]
        runs: list[list[Span]] = []
        for token in free:
            if wanted.intersection(stems(token.text)):
                if not runs or self.marker.text[runs[-1][-1][1] : token.start].strip() not in ("", "-", "of", "/"):
                    runs.append([])
                runs[-1].append((token.start, token.end))
        longest = max(map(len, runs), default=0)
        spans = [(run[0][0], run[-1][1]) for run in runs if len(run) == longest and 2 * longest >= len(wanted)]
        return [span for span in spans if stems(self.marker.text[slice(*span)]) != ["name"]]

    def is_said(self, condition: Condition) -> bool:
        return bool(self._places(condition))

    def mark_conditions(self, selection: Selection) -> None:
        # Long values go first, then headers that hold digits, so that neither is mistaken for a short value.
        by_length = sorted(selection.conditions, key=lambda condition: -len(condition.value))
        marked = [(c, self._mark_condition(c)) for c in by_length if number_in(c.value) is None]
        numbered = [c.column for c in by_length if re.search(r"\d", c.column)]
        for header in numbered:
            for span in self.marker.spans(literally(self._labels[header])):
                self.marker.take(span)
        marked += [(c, self._mark_condition(c)) for c in by_length if number_in(c.value) is not None]
        wanted = {*selection.columns, *([selection.order.column] if selection.order else ())}
        claimed = [span for header in wanted for span in self.marker.spans(literally(self._labels[header]))]
        for condition, place in sorted(marked, key=lambda pair: -len(pair[0].column)):
            spans = self.mentions(condition.column)
            # Words that also spell a wanted column belong to it, unless the question has them twice.
            spans = [s for s in spans if len(spans) > 1 or not any(a <= s[0] and s[1] <= b for a, b in claimed)]
            if spans and condition.column not in numbered:
                self.marker.take(min(spans, key=lambda span: abs(span[0] + span[1] - place[0] - place[1])))

    def _places(self, condition: Condition) -> list[Span]:
        value, number = condition.value.strip('"'), number_in(condition.value)
        if number is not None:
            return self.marker.numbers(number)
        if not words(value) or value.lower() in NO_WORDS:
            return []
        spans = self.marker.spans(literally(value) + "s?") or self.marker.spans(_SYNONYMS.get(value, "(?!)"))
        return [s for s in spans if value.lower() not in FUNCTION_WORDS or self.marker.text[slice(*s)].isupper()]

    def _mark_condition(self, condition: Condition) -> Span:
        column, span = self._table.by_name[condition.column], only(self._places(condition))
        op = condition.op
        if column.kind.worded:
            if op.bounds:
                raise UnsureError
        else:
            self._check_figure(span, column)
            op = self._bound(span, op)
        if op is Op.NOT:
            self.marker.take(only([s for s in self.marker.spans(_NEGATION) if s[0] < span[0]]))
        self.marker.mark_value(span, column.name, condition.value if column.kind.worded else None, op)
        return span

    def _check_figure(self, span: Span, column: Column) -> None:
        clues = Clues(Turn(self.marker.text, self._state, [self._evidence], _NOW), self._evidence)
        if clues.figure(covering(clues.tokens, *span), column) is None:
            raise UnsureError

    def _bound(self, span: Span, op: Op) -> Op:
        """The wording settles whether a bound is strict, since WikiSQL has no other kind."""
        said = self.marker.comparator(span)
        if any(op in side and said in side for side in ((Op.GT, Op.GE), (Op.LT, Op.LE))):
            return said
        before = self.marker.text[: span[0]].lower()
        implied = re.search(r"(than|between( \S+ and)?)\W*$", before)
        if said is not Op.IS or op.bounds != bool(implied):
            raise UnsureError
        return op

    def _mark_request(self, selection: Selection) -> Intent:
        aggregate, order = selection.aggregate, selection.order
        if aggregate in AGGREGATES:
            self.marker.take(required(self.marker.first(AGGREGATES[aggregate])))
        if order:
            self._mark_order(order, selection)
        if aggregate in (Intent.COUNT, Intent.EXTREME):
            return aggregate
        asked = [header for header in selection.columns if header != self._table.naming.name]
        if aggregate in (Intent.AVERAGE, Intent.SUM):
            self._check_sortable(selection.columns[0])
        elif aggregate and not asked:
            aggregate = None
        for header in sorted(asked, key=lambda header: -len(self._labels[header])):
            self._mark_asked(header, optional=order is not None and header == order.column)
        if order and selection.limit:
            return Intent.BEST if selection.limit == 1 else Intent.ASK if asked else Intent.FIND
        return aggregate or (Intent.ASK if asked else Intent.FIND)

    def _check_sortable(self, header: str) -> None:
        if self._table.by_name[header].kind not in (Kind.NUMBER, Kind.DATE, Kind.TIME):
            raise UnsureError

    def _mark_order(self, order: Order, selection: Selection) -> None:
        self._check_sortable(order.column)
        meaning = Meaning(Use.HIGH if order.descending else Use.LOW, order.column)
        if selection.limit and selection.limit > 1:
            self.marker.mark(only(self.marker.numbers(selection.limit)), Meaning(Use.LIMIT))
        superlative, mentions = self.marker.first(_SUPERLATIVE), self.mentions(order.column)
        ranked = selection.limit or selection.aggregate
        signal = self.marker.first((HIGHEST if order.descending else LOWEST) if ranked else _ORDERING) or superlative
        after = [span for span in mentions if span[0] >= required(signal)[1]]
        if signal and after:
            self.marker.take(signal)
        self.marker.mark(after[0] if after else required(superlative), meaning)

    def _mark_asked(self, header: str, optional: bool) -> None:
        label = self._labels[header].lower()
        stand_ins = [word for word, labels in _QUESTION_WORDS.items() if re.search(labels, label)]
        opening = (span for span in map(self.marker.first, stand_ins) if span and span[0] == 0)
        if span := next(iter(self.mentions(header)), None) or next(opening, None):
            self.marker.mark(span, Meaning(Use.ASK, header))
        elif not optional:
            self.marker.complete = False

    def _has_stray_aggregate(self, selection: Selection) -> bool:
        """Whether words that are left over ask for something that the SQL does not do."""
        strays = [AGGREGATES[Intent.AVERAGE], _SUPERLATIVE]
        if selection.order is None:
            strays += [HIGHEST, LOWEST]
        if selection.aggregate not in (Intent.SUM, Intent.COUNT):
            strays.append(AGGREGATES[Intent.SUM])
        if selection.aggregate is not Intent.VALUES:
            strays.append(AGGREGATES[Intent.VALUES])
        return self.marker.first(*strays) is not None
