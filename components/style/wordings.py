"""The wordings that a reply may take. Whatever a speaker prefers, it can only choose among these."""

import re
import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, Self, TypeAlias

from pydantic import BaseModel, ConfigDict

from felicity.components.facts import SLOT, Act, Draft
from felicity.components.mapper.phrases import GENERIC_NOUNS
from felicity.kb.errors import UsageError

WORDINGS = "wordings.json"
VARIANTS = 4  # turns take them in rotation
ADDRESS = "{address}"

_ADDRESSED = 2  # the first variant that keeps a form of address within a third of even the shortest conversation
_LONGEST = 1500  # characters of a template
_SENTENCE_END = re.compile(r"(?<=[.?!])(?=\s)")
_CLAUSE_END = re.compile(r"[:.?!](?=\s|$)")
# "Results" or "places" stands where the fact for the table's own noun would.
_FACT = re.compile(rf"{SLOT.pattern}| (?:{'|'.join(GENERIC_NOUNS.values())})\.$")
_VERDICT = re.compile(r"(?:yes|no)\b", re.IGNORECASE)
_NEGATIVE = re.compile(r"\b(?:no|not|none|nothing|cannot)\b|n['’]t\b|\{(?:flag|blank)\}", re.IGNORECASE)
_APOLOGY = re.compile(r"sorry|afraid|apolog|unfortunately", re.IGNORECASE)

Options: TypeAlias = tuple[str, ...]
Hands: TypeAlias = tuple[Options, ...]


def role_template(draft: Draft) -> str | None:
    """The wording with a slot for each fact. It holds no value, so the speaker sees none and the cache keeps none."""
    if any(isinstance(piece, str) and "{" in piece for piece in draft.pieces):
        return None
    template = "".join(piece if isinstance(piece, str) else f"{{{piece.role}}}" for piece in draft.pieces)
    return template if len(template) <= _LONGEST else None


def split_sentences(template: str) -> list[str]:
    """Each with a space before it."""
    return _SENTENCE_END.split(" " + template)


class Choice(NamedTuple):
    """Texts that mean the same at one place in a reply. The first is the draft's own."""

    kind: Literal["wording", "flourish", "address"]
    options: Options


class Wordings(BaseModel):
    """Facts appear as slots named by role, such as `{name}`. Every option keeps its key's slots, in order."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    sentences: dict[str, Options]  # whole sentences without facts, less the last mark, which never changes
    phrases: dict[str, Options]  # within sentences that have facts; one with no options only marks them as known
    verdicts: dict[str, Hands]  # for the "Yes," or "No," that starts a reply
    openers: dict[Act, Hands]
    closers: dict[Act, Hands]

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            return cls.model_validate_json((folder / WORDINGS).read_bytes())
        except (OSError, ValueError) as error:
            raise UsageError(f"{folder} has no readable {WORDINGS}. Give the folder of a trained stylist.") from error

    @cached_property
    def _phrase(self) -> re.Pattern[str]:
        longest_first = sorted(_spaced(*self.phrases), key=len, reverse=True)
        return re.compile(rf"({'|'.join(map(re.escape, longest_first))})(?![\w'’-])")

    def choices(self, template: str, act: Act, variant: int) -> list[Choice]:
        """The lattice of a template. Words carry the space before them, as tokenizers expect, and so does the first."""
        sentences = split_sentences(template)
        # A set phrase that is not wholly known is the host's own.
        if not SLOT.search(template) and not all(map(self.knows, sentences)):
            return [_wording(" " + template)]
        lead = []
        if verdict := next((word for word in self.verdicts if template.startswith(word + " ")), None):
            lead = [Choice("flourish", _spaced(verdict, *_deal(self.verdicts[verdict], template, variant)))]
            sentences[0] = sentences[0].removeprefix(" " + verdict)
        body = [*lead, *(choice for sentence in sentences for choice in self.reword(sentence))]
        if not (lead or self.knows(sentences[0])):
            return body  # it may not even be English
        return self._flourish(_address(body) if variant == _ADDRESSED else body, template, act, variant)

    def knows(self, sentence: str) -> bool:
        if _FACT.search(sentence):
            return bool(self._phrase.search(sentence))
        return sentence.startswith(" ") and sentence.endswith((".", "?", "!")) and sentence[1:-1] in self.sentences

    def reword(self, sentence: str) -> Iterator[Choice]:
        if not self.knows(sentence):
            yield _wording(sentence)
        elif not _FACT.search(sentence):
            yield Choice("wording", _spaced(sentence[1:-1], *self.sentences[sentence[1:-1]]))
            yield _wording(sentence[-1])
        else:
            for place, text in enumerate(self._phrase.split(sentence)):
                if place % 2:
                    yield Choice("wording", _spaced(text.strip(), *self.phrases[text.strip()]))
                elif text:
                    yield _wording(text)

    def _flourish(self, body: list[Choice], template: str, act: Act, variant: int) -> list[Choice]:
        """Offer an opener or else a closer, where one can be neither misread nor a repeat."""
        # "Certainly." before a verdict or a lack would read as a yes.
        misread = _VERDICT.match(template) or (act is Act.ANSWER and _NEGATIVE.search(template))
        if not (misread or _APOLOGY.search(template)) and (openers := _deal(self.openers.get(act), template, variant)):
            return [Choice("flourish", ("", *_spaced(*openers))), *body]
        if template.endswith(".") and (closers := _deal(self.closers.get(act), template, variant)):
            return [*body, Choice("flourish", ("", *_spaced(*closers)))]
        return body


def _wording(text: str) -> Choice:
    return Choice("wording", (text,))


def _spaced(*options: str) -> Options:
    return tuple(option if option[0] in ",." else " " + option for option in dict.fromkeys(options))


def _deal(hands: Hands | None, template: str, variant: int) -> Options:
    """A hand is offered in one turn of every four, and where a turn has several, the template picks among them."""
    own = (hands or ())[variant::VARIANTS]
    return own[zlib.crc32(template.encode(errors="replace")) % len(own)] if own else ()


def _address(choices: Sequence[Choice]) -> list[Choice]:
    """Offer a form of address where the first clause ends: "I found 2, madam: …", "Hello, sir!"."""
    for place, (_, (text, *others)) in enumerate(choices):
        if not others and (end := _CLAUSE_END.search(text)):
            head, tail = text[: end.start()], text[end.start() :]
            parted = [*([_wording(head)] if head else []), Choice("address", ("", ADDRESS)), _wording(tail)]
            return [*choices[:place], *parted, *choices[place + 1 :]]
    return list(choices)
