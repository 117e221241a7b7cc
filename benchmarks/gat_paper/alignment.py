"""Finds KVRET's values in its utterances, which gives the slot-tagged corpus that the paper does not publish."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

SLOTS = (
    *("poi", "type", "address", "distance", "traffic"),
    *("event", "date", "time", "party", "room", "agenda"),
    *("location", "weather", "temperature"),
)
_SPELLINGS = (
    (r"(?<=\d):00|['’]|(?<=\b[a-z])\.(?=[a-z]\b)", ""),
    (r"(?<=\d) ?([ap]m)\b", r"\1"),
    (r"(?<=\d)(?: ?(?:°|degrees)(?: ?f(?:ahrenheit)?)?| ?f(?:ahrenheit)?)(?!\w)", "f"),
)
# Drivers dictate times and dates that no knowledge base holds.
_SHAPES = {"time": r"\d+(?::\d+)?[ap]m", "date": r"\d+(?:st|nd|rd|th)"}
_LONGEST = 6  # words


class Value(NamedTuple):
    slot: str
    text: str


class Span(NamedTuple):
    start: int
    end: int
    value: Value


def normalise(text: str) -> str:
    """Lower case without punctuation, as in the paper's examples, with one spelling for times and temperatures."""
    text = text.lower()
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text)
    return " ".join(re.findall(r"\d+:\d+\w*|[^\W_]+", text))


def spelt(value: Value) -> tuple[str, str, str]:
    """Its text, its plural and, for a temperature, its bare number."""
    return value.text, f"{value.text}s", value.text.removesuffix("f" * (value.slot == "temperature"))


def spellings(values: Iterable[Value]) -> dict[str, Value]:
    """A value's own text wins over another's plural or bare number, and else the earlier value does."""
    backwards = list(values)[::-1]
    bare = {spelt(value)[2]: value for value in backwards if value.slot == "temperature"}
    return bare | {spelt(value)[form]: value for form in (1, 0) for value in backwards}


def _value_of(phrase: str, known: Mapping[str, Value]) -> Value | None:
    shaped = (Value(slot, phrase) for slot, shape in _SHAPES.items() if re.fullmatch(shape, phrase))
    return known.get(phrase) or next(shaped, None)


def align(words: Sequence[str], known: Mapping[str, Value]) -> list[Span]:
    """The longest matches, from the left."""
    spans: list[Span] = []
    for start in range(len(words)):
        if not spans or start >= spans[-1].end:
            ends = range(min(len(words), start + _LONGEST), start, -1)
            found = (Span(start, end, value) for end in ends if (value := _value_of(" ".join(words[start:end]), known)))
            spans += list(found)[:1]
    return spans


def slot_word(slot: str) -> str:
    """One word, as in the paper. BLEU would count `{date}` as three."""
    return "poi" + slot.removeprefix("poi")


def substitute(words: Sequence[str], spans: Sequence[Span], texts: Iterable[str]) -> str:
    """The words, with a text in place of each span."""
    said = list(words)
    for span, text in reversed(list(zip(spans, texts, strict=True))):
        said[span.start : span.end] = [text]
    return " ".join(said)


class Utterance(NamedTuple):
    words: Sequence[str] = ()
    spans: Sequence[Span] = ()

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def values(self) -> list[Value]:
        return [span.value for span in self.spans]

    @property
    def attenuated(self) -> str:
        return substitute(self.words, self.spans, (slot_word(value.slot) for value in self.values))
