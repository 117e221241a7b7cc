"""Learns how a team words things for each audience, by laying its replies along the stylist's lattice."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from felicity.components.claims import NEGATION
from felicity.components.facts import SLOT, Act, Draft
from felicity.components.style.wordings import VARIANTS, Choice, Wordings, role_template, split_sentences
from felicity.training.stylist_text import StylistText, Usage, alternatives

OPENER, CLOSER = "an opener", "a closer"

_ANY_WORDS = r"[^{}.?!|]+?"
_TURNS = {OPENER: (0, 1, 2), CLOSER: (3, 0, 1, 2)}  # the last variant has no opener, and so has room for a closer
_BARE_ODDS = 0.3, 12  # the least and the most that the base audiences have
_FIRST_WORDS = re.compile(r" (\{\w+\} )?[^{}.?!|]+\{\w+\}")


@dataclass(frozen=True)
class Address:
    """A reply to someone of a known audience, beside the draft that the stylist would have been given."""

    audience: str
    draft: Draft
    reply: Draft


class Manner(NamedTuple):
    """What one audience is told in place of a known wording, or as an OPENER or a CLOSER."""

    audience: str
    act: Act | None  # of an opener or a closer
    place: str
    wording: str


def _pattern(choice: Choice, known: Container[str]) -> str:
    """A known wording may have any words. So may the rest, except where it borders on one."""
    parts = re.findall(r"\{\w+\}|[^{]+", choice.options[0])
    edges = () if choice.options[0].strip() in known else (0, len(parts) - 1)
    loose = "".join(re.escape(own) if own[0] == "{" or n in edges else _ANY_WORDS for n, own in enumerate(parts))
    return f"({'|'.join(map(re.escape, choice.options))}|{loose})"


def _rewordings(drafted: str, said: str, wordings: Wordings) -> Iterator[tuple[str, str]]:
    """What the sentence says for each known wording of the draft's, if it gives the same facts in the same order."""
    if drafted.endswith("?") != said.endswith("?"):
        return
    choices, known = list(wordings.reword(drafted)), wordings.sentences.keys() | wordings.phrases.keys()
    found = re.fullmatch("".join(_pattern(choice, known) for choice in choices), said.rstrip(".?!") + drafted[-1])
    for choice, text in zip(choices, found.groups() if found else (), strict=False):
        own = choice.options[0]
        if (
            own.strip() in known
            and SLOT.sub("", text).strip()
            and len(NEGATION.findall(own)) == len(NEGATION.findall(text))
        ):
            yield own.strip(), text.strip()


def manners_of(address: Address, wordings: Wordings) -> Iterator[Manner]:
    """An empty wording means that the reply has no opener, or no closer, where it could have had one."""
    drafted, said = (split_sentences(role_template(own) or "") for own in (address.draft, address.reply))
    for place, end in ((OPENER, 0), (CLOSER, -1)):
        if SLOT.search(drafted[end]):
            spare = len(said) > 1 and not SLOT.search(said[end])
            flourish = said.pop(end).strip() if spare else ""
            if not (flourish.endswith("?") or NEGATION.search(flourish)):
                yield Manner(address.audience, address.draft.act, place, flourish)
    for own, other in zip(drafted if len(drafted) == len(said) else drafted[:1], said, strict=False):
        yield from (Manner(address.audience, None, *pair) for pair in _rewordings(own, other, wordings))


def habitual(addresses: Sequence[Address], wordings: Wordings) -> Counter[Manner]:
    """New wording counts only if it went with different facts. "Try the scones." may be true of one row alone."""
    replies = defaultdict(list)
    for address in addresses:
        for manner in manners_of(address, wordings):
            replies[manner].append(address.draft)

    def is_habit(manner: Manner, drafts: Sequence[Draft]) -> bool:
        known = ("", manner.place, *(wordings.sentences | wordings.phrases).get(manner.place, ()))
        said = {draft.text for draft in drafts} if manner.place not in wordings.sentences else drafts
        return manner.wording in known or len(said) > 1

    return Counter({manner: len(drafts) for manner, drafts in replies.items() if is_habit(manner, drafts)})


def _deal(hands: list[Usage], audience: str, flourishes: Sequence[str], turns: Sequence[int]) -> None:
    """They take the place of the audience's own, and each is offered in one turn of four."""
    for place, hand in enumerate(hands):
        dealt = (own for number, own in enumerate(flourishes) if turns[number % len(turns)] == place % VARIANTS)
        hand[audience] = tuple(dealt)


def taught(text: StylistText, manners: Counter[Manner], drafts: Iterable[Draft]) -> StylistText:
    """The stylist's text with these manners, and with the drafts among those that it restyles."""
    text, wordings = text.model_copy(deep=True), text.wordings()
    said: dict[tuple[str, Act | None, str], list[str]] = defaultdict(list)
    for manner, _ in manners.most_common():
        said[manner[:3]] += [manner.wording] * bool(manner.wording)
    for (audience, act, place), options in said.items():
        if act:
            hands = (text.openers if place == OPENER else text.closers).setdefault(act, [{} for _ in range(VARIANTS)])
            _deal(hands, audience, options, _TURNS[place])
        for keys, usage in (*text.sentences.items(), *text.phrases.items()):
            if place in alternatives(keys):
                usage[audience] = tuple(options)
    for audience, habit in text.habits.items():
        if own := {manner: count for manner, count in manners.items() if manner.act and manner.audience == audience}:
            replies = max(sum(count for manner, count in own.items() if manner.place == place) for place in _TURNS)
            flourished = sum(count for manner, count in own.items() if manner.wording)
            habit.bare = min(max((replies - flourished) / (flourished + 0.1), _BARE_ODDS[0]), _BARE_ODDS[1])
    for draft in drafts:
        if template := role_template(draft):
            text.drafts.setdefault(draft.act, []).append(template)
            opening = split_sentences(template)[0]
            if not wordings.knows(opening) and (words := _FIRST_WORDS.match(opening)):
                text.phrases.setdefault(words[0].strip(), {})  # so that an opener may go before the team's wording
    return text
