"""Gives an utterance's phrases to an action's slots."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from dateutil.relativedelta import relativedelta
from pydantic import ValidationError

from felicity.agent.actions.language import FILLERS, agrees, corrects, refuses
from felicity.agent.actions.phrases import Figure, Phrases, is_plain_number, own_words, stems
from felicity.agent.actions.remarks import HOST
from felicity.agent.actions.slots import Slot, Sort
from felicity.components.builder.wording import COMPUTED, USER
from felicity.components.detector.amounts import Amount
from felicity.components.detector.moments import Period, Time, find_times
from felicity.components.detector.tokens import covering
from felicity.components.figures import write_day, write_number, write_time
from felicity.components.messages import Term
from felicity.components.state import Argument, Errand
from felicity.kb.sheet import tidy
from felicity.kb.text import stem, words

_DAY_MINUTES = 24 * 60
_USUAL_TIME = 14 * 60 + 30
_LEAD_IN = re.compile(r"((it['’]?s|it is|i['’]?m|i am|this is|call me|(put it )?under|make it|use)\s+)?", re.I)
_TRAILERS = ("please", "thanks", "instead", *".,;!?")
_JOINTS = ("at", "on", "for", "by", "around", "the", "and", "to")


@dataclass
class Heard:
    arguments: dict[str, Argument] = field(default_factory=dict)  # by slot; rows have yet to be looked up
    names: list[Term] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    used: set[int] = field(default_factory=set)  # the tokens that these account for
    unexplained: list[int] = field(default_factory=list)  # tokens that neither they nor the action account for

    @property
    def points_at_row(self) -> bool:
        return bool(self.names or self.positions)


def _text_starts(phrases: Phrases, slot: Slot) -> Iterator[int]:
    """Places after the slot's label ("my name is…"), or after the word that precedes it in an example."""
    said, label = phrases.words, words(slot.label)
    for place in range(len(label), len(said)):
        if said[place - len(label) : place] == label:
            link = re.match(r"(should be|is|to|of|as|)( |$)", " ".join(said[place : place + 2]))
            yield place + (link[1].count(" ") + 1 if link else 0)
    requested = next((place for place, word in enumerate(said) if word in own_words(phrases.action)), len(said))
    for example in phrases.action.examples:
        lead, marked, _ = example.partition(f"{{{slot.name}}}")
        for cue in words(lead)[-1:] if marked else ():
            yield from (p + 1 for p, word in enumerate(said) if word == cue and (p > requested or cue not in FILLERS))


def _text_from(phrases: Phrases, start: int) -> range:
    """Up to the end, or to a figure that is meant for another slot."""
    sorts, said = {slot.sort for slot in phrases.action.slots} - {Sort.ROW}, phrases.words
    ends = [
        figure.tokens.start
        for figure in phrases.figures
        if figure.tokens.start > start and figure.sort in sorts
        if said[figure.tokens.start - 1] in ("for", "at")
        or not is_plain_number(phrases.clues.text(figure.tokens))
        or figure.sort is Sort.DAY
    ]
    end = min(ends, default=len(said))
    while end > start and phrases.clues.tokens[end - 1].text.casefold() in _TRAILERS + _JOINTS * bool(ends):
        end -= 1
    return range(start, end)


def _hear_text(phrases: Phrases, heard: Heard) -> None:
    text, figures = phrases.clues.turn.text, {figure.tokens.start for figure in phrases.figures}
    labelled = any(stems(slot.label) & stems(text) for slot in phrases.action.slots if slot != phrases.asked)
    options = stems(" ".join(option for slot in phrases.action.slots for option in slot.options))
    amends = (corrects(text) or labelled) and bool(figures or phrases.names or stems(text) & options)
    spans = {}
    for slot in phrases.action.slots_of(Sort.TEXT):
        cued = [start for start in _text_starts(phrases, slot) if start not in figures or slot == phrases.asked]
        spans[slot] = next(filter(None, (_text_from(phrases, start) for start in cued)), range(0))
    if phrases.asked in spans and not (any(spans.values()) or amends or agrees(text) or refuses(text)):
        lead = _LEAD_IN.match(text)
        spans[phrases.asked] = _text_from(phrases, len(covering(phrases.clues.tokens, 0, lead.end() if lead else 0)))
    for slot, tokens in spans.items():
        if tokens and heard.used.isdisjoint(tokens):
            said = " ".join(tidy(phrases.clues.text(tokens)).split())
            heard.arguments[slot.name] = Argument(value=said, text=said, source=USER)
            heard.used.update(tokens)


def _mentions(phrases: Phrases, heard: Heard, phrase: str) -> Iterator[range]:
    sought, said = [*map(stem, words(phrase))], [(p, stem(word)) for p, word in enumerate(phrases.words) if word]
    for start in range(len(said) - len(sought) + 1 if sought else 0):
        places, found = zip(*said[start : start + len(sought)], strict=True)
        if list(found) == sought and heard.used.isdisjoint(places):
            yield range(places[0], places[-1] + 1)


def _hear_options(phrases: Phrases, heard: Heard) -> None:
    text = phrases.clues.turn.text
    for slot in phrases.action.slots_of(Sort.CHOICE):
        found = [(option, tokens) for option in slot.options for tokens in _mentions(phrases, heard, option)]
        longest = [(o, own) for o, own in found if not any(set(own) < set(other) for _, other in found)]
        if len(chosen := {option for option, tokens in longest if not phrases.rejected(tokens)}) == 1:
            heard.arguments[slot.name] = Argument(value=(option := chosen.pop()), text=option, source=HOST)
        heard.used.update(place for _, tokens in found for place in tokens)
    for slot in phrases.action.slots_of(Sort.FLAG):
        holds = agrees(text) if slot == phrases.asked and (agrees(text) or refuses(text)) else None
        for tokens in _mentions(phrases, heard, slot.label):
            holds = {"no", "not", "without", "dont"}.isdisjoint(phrases.before(tokens, 3))
        if holds is not None:
            heard.arguments[slot.name] = Argument(value=str(holds), text="yes" if holds else "no", source=COMPUTED)


def _coming(period: Period, phrases: Phrases, figure: Figure) -> date:
    """ "The 3rd" and "3 March" are the next of their kind."""
    if not period.yearless or period.first >= phrases.clues.turn.now.date():
        return period.first
    return period.first + (relativedelta(months=1) if len(figure.tokens) == 1 else relativedelta(years=1))


def _minutes(said: Time, phrases: Phrases, errand: Errand, slot: Slot) -> int:
    """Of the two readings of "at 8", one that the action allows, and nearest to what else is known."""

    def allowed(minutes: int) -> bool:
        (parameter,) = (parameter for parameter in phrases.action.parameters if slot in parameter.slots)
        try:
            parameter.value(errand.arguments | {slot.name: Argument(value=write_time(minutes), text="", source=USER)})
        except (ValidationError, KeyError):
            return False
        return True

    earlier = errand.arguments[slot.name].value if slot.name in errand.arguments else ""
    parts = [(part.minutes + part.until) // 2 for part in find_times(phrases.clues.turn.text) if part.until]
    known = [time.minutes for text in (earlier, *phrases.action.examples) for time in find_times(text) if time.certain]
    usual = next(iter(parts + known), _USUAL_TIME)
    readings = [said.minutes % _DAY_MINUTES, *[said.minutes + 720] * (not said.certain and said.minutes < 720)]
    return min(readings, key=lambda minutes: (not allowed(minutes), abs(minutes - usual)))


def _argument(figure: Figure, phrases: Phrases, errand: Errand, slot: Slot) -> Argument:
    match figure.quantity:
        case Period() as period:
            day = _coming(period, phrases, figure)
            value, text = day.isoformat(), f"{day:%A} {write_day(day)}"
        case Time() as said:
            value = text = write_time(_minutes(said, phrases, errand, slot))
        case Amount(number=number):
            text = write_number(number)
            value = text.replace(",", "")
    return Argument(value=value, text=text, source=COMPUTED)


def _slot_for(figure: Figure, phrases: Phrases, errand: Errand, heard: Heard) -> Slot | None:
    slots = [slot for slot in phrases.action.slots_of(figure.sort) if slot.name not in heard.arguments]
    named = phrases.labelled(figure.tokens, phrases.action.slots_of(figure.sort))
    if named or phrases.asked in slots:
        return named or phrases.asked
    empty = [slot for slot in slots if slot.name not in errand.arguments]
    # A stray number, in answer to another question, must not overwrite a settled one.
    stray = figure.sort is Sort.NUMBER and phrases.asked and not corrects(phrases.clues.turn.text)
    if stray and phrases.before(figure.tokens) != ["for"] and not phrases.after(figure.tokens):
        return None
    amended = [slot for slot in slots if slot not in empty]
    if len(amended) == 1 and (corrects(phrases.clues.turn.text) or not empty):
        return amended[0]
    return next(iter(empty), None)


def hear(phrases: Phrases, errand: Errand) -> Heard:
    heard = Heard()
    _hear_text(phrases, heard)
    if phrases.action.slots_of(Sort.ROW):
        for name in phrases.names:
            if heard.used.isdisjoint(tokens := range(name.start, name.end)):
                heard.names += () if phrases.rejected(tokens) else phrases.clues.terms(name)
                heard.used.update(tokens)
    _hear_options(phrases, heard)
    for figure in phrases.figures:
        if not heard.used.isdisjoint(figure.tokens):
            continue
        heard.used.update(figure.tokens)
        if phrases.rejected(figure.tokens):
            continue
        if figure.sort is Sort.ROW and isinstance(figure.quantity, Amount):
            heard.positions += [int(figure.quantity.number)] * bool(phrases.action.slots_of(Sort.ROW))
        elif slot := _slot_for(figure, phrases, errand, heard):
            heard.arguments[slot.name] = _argument(figure, phrases, errand, slot)
    heard.unexplained = [
        place for place, word in enumerate(phrases.words) if place not in heard.used and stems(word) - phrases.expected
    ]
    return heard
