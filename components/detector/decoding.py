"""Reads the network's outputs as spans and intents."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from felicity.components.detector.assembly import Link, Span
from felicity.components.detector.doubts import held, rival, spelt
from felicity.components.detector.features import Reading
from felicity.components.detector.labels import INTENTS, OPS, Use
from felicity.components.gat.model import softmax
from felicity.components.messages import Intent, Op
from felicity.components.runtime import Floats
from felicity.kb.schema import Column, Kind, Table

_PLAUSIBLE = 0.05
_NEGLIGIBLE = 1e-5
_FOREIGN = 0.03  # with no value of the table spelt in it, a turn is declined from this chance of being off topic
_NEEDS = {
    **dict.fromkeys((Intent.ASK, Intent.AVERAGE, Intent.SUM, Intent.VALUES), (Use.ASK,)),
    **dict.fromkeys((Intent.BEST, Intent.EXTREME), (Use.LOW, Use.HIGH)),
    Intent.CHECK: (Use.VALUE, Use.ASK, Use.LOW, Use.HIGH),
}


@dataclass(frozen=True)
class Decoded:
    spans: list[Span]
    intents: list[Intent]
    restart: bool
    fit: float  # how well the utterance suits this table, to compare with others


def _use_chances(reading: Reading, logits: Mapping[str, Floats]) -> Floats:
    """Each token's uses, given that one which links to a value names no column."""
    chances, links = softmax(logits["use"][1:]), softmax(logits["link"][1:])
    to_value = links[:, 1:][:, [item.candidate is not None for item in reading.items]].sum(1, keepdims=True)
    chances[:, Use.ASK : Use.HIGH + 1] *= 1 - to_value
    return chances


def _uses(chances: Floats, tagged: Sequence[range]) -> list[Use]:
    pooled = chances.copy()
    pooled[:, [Use.VALUE, Use.VALUE_REST]] += chances[:, [Use.VALUE_REST, Use.VALUE]] * 0.999
    uses = [Use(use) for use in pooled.argmax(-1)]
    for tokens in filter(None, tagged):
        uses[tokens.start : tokens.stop] = [Use.VALUE, *[Use.VALUE_REST] * (len(tokens) - 1)]
    return uses


def _agreeing(intent_chances: Floats, use_chances: Floats, uses: list[Use]) -> tuple[Intent, list[Use]]:
    """The likeliest intent and uses together, given that some token must do what the intent calls for."""

    def reading(intent: Intent, chance: float) -> tuple[float, Intent, list[Use]]:
        needed = _NEEDS.get(intent)
        if not needed or not set(needed).isdisjoint(uses) or not uses:
            return chance, intent, uses
        odds = use_chances[:, needed] / use_chances.max(-1, keepdims=True)
        place, which = divmod(int(odds.argmax()), len(needed))
        if odds[place, which] < _PLAUSIBLE:  # the builder will ask what is missing
            return chance * _PLAUSIBLE, intent, uses
        return chance * float(odds[place, which]), intent, [*uses[:place], needed[which], *uses[place + 1 :]]

    best = 0.0, Intent.FIND, uses
    for intent, chance in sorted(zip(Intent, intent_chances[1:].tolist(), strict=True), key=lambda pair: -pair[1]):
        if chance > best[0]:  # its needs can only lower a chance
            best = max(best, reading(intent, chance), key=lambda scored: scored[0])
    return best[1:]


def _runs(reading: Reading, uses: Sequence[Use], links: Sequence[int]) -> Iterator[tuple[range, Use]]:
    linked = [reading.items[link - 1].candidate if link else None for link in links]
    start, current = 0, Use.NOTHING
    for place, use in enumerate([*uses, Use.NOTHING]):
        # "Leeds Monday" is two values, if each word links to a whole one. "Leeds Central" is one, if it is a cell.
        before, own = (linked[place - 1], linked[place]) if 0 < place < len(linked) else (None, None)
        apart = before and own and before.whole and own.whole and before.end == place == own.start
        within = before and before.whole and before.start == start and place < before.end and use is Use.VALUE
        if current is Use.VALUE and (within or (use is Use.VALUE_REST and not apart)):
            continue
        if use is current and use in (Use.ASK, Use.LOW, Use.HIGH) and links[place] == links[place - 1]:
            continue
        if current is not Use.NOTHING:
            yield range(start, place), current
        start, current = place, Use.VALUE if use is Use.VALUE_REST else use


def _ranks(column: Column, table: Table) -> bool:
    """Categories have no order, and "nearest" is about the distance, not about a coordinate."""
    return (column.kind is Kind.NAME or not column.kind.worded) and column.name not in (table.coordinates or ())


def _readings(reading: Reading, tokens: range, use: Use, op: Op, chances: Floats) -> list[tuple[Link, float]]:
    """The links that suit a span's use, likeliest first."""
    pooled: dict[tuple[str | None, str | None], list[tuple[float, Link]]] = defaultdict(list)
    table = reading.clues.profile.table
    pooled[None, None].append((float(chances[0]), Link()))
    for item, chance in zip(reading.items, chances[1:].tolist(), strict=True):
        if chance < _NEGLIGIBLE:
            continue
        column, found = item.column, item.candidate if use is Use.VALUE else None
        elsewhere = found and found.end and not (found.start < tokens.stop and tokens.start < found.end)
        if column and not elsewhere and (use not in (Use.LOW, Use.HIGH) or _ranks(column, table)):
            link = Link(column, found)
            # A lacked value is one reading, whichever column it might have belonged to.
            lacked = use is Use.VALUE and op is not Op.DROP and not held(link)
            pooled[None if lacked else column.name, found.values[0].text if found else None].append((chance, link))
    ranked = [(max(links, key=lambda pair: pair[0])[1], sum(c for c, _ in links)) for links in pooled.values()]
    return sorted(ranked, key=lambda pair: -pair[1])


def decode(reading: Reading, logits: Mapping[str, Floats], tagged: Sequence[range] = ()) -> Decoded:
    """`tagged` are values that another tagger found."""
    intent_chances = softmax(logits["intent"])
    use_chances = _use_chances(reading, logits)
    first, uses = _agreeing(intent_chances[0], use_chances, _uses(use_chances, tagged))
    second = INTENTS[int(intent_chances[1].argmax())]
    link_logits, op_logits, request_logits = (logits[head][1:] for head in ("link", "op", "request"))
    spans, in_force = [], {constraint.column for constraint in reading.clues.turn.state.constraints}
    off_topic = intent_chances[0, INTENTS.index(Intent.OFF_TOPIC)]
    fit = float(reading.names_table - 2 * off_topic)
    for tokens, use in _runs(reading, uses, link_logits.argmax(-1).tolist()):
        own = slice(tokens.start, tokens.stop)
        request = int(request_logits[own].sum(0).argmax())
        if use in (Use.POSITION, Use.LIMIT):
            spans.append(Span(tokens, use, request=request))
            continue
        op, next_op, *_ = (OPS[place] for place in (-op_logits[own].sum(0)).argsort())
        (link, chance), *others = _readings(reading, tokens, use, op, softmax(link_logits[own].mean(0)))
        if (op, next_op) == (Op.DROP, Op.NOT) and link.candidate and link.candidate.column not in in_force:
            op = Op.NOT  # there is nothing to lift
        doubt = rival(reading, tokens, link, chance, others) if use is Use.VALUE and op is not Op.DROP else None
        spans.append(Span(tokens, use, link, op, request, doubt))
        fit += chance if held(link) or (link.column and use is not Use.VALUE) else -chance / 2
    if off_topic > _FOREIGN and not any(spelt(reading, span.tokens, span.link) for span in spans):
        return Decoded([], [Intent.OFF_TOPIC], False, fit)
    restart = bool(logits["restart"][0].argmax())
    return Decoded(spans, [first, second] if second else [first], restart, fit)
