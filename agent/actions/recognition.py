"""Tells whether an utterance asks for an action, by the frozen encoder's likeness to the action's examples."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

import numpy as np

from felicity.agent.actions.action import Action
from felicity.agent.actions.hearing import Heard
from felicity.agent.actions.language import inquires, without_dangling
from felicity.agent.actions.phrases import Phrases, bare_examples, own_words, stems
from felicity.components.detector.tokens import tokenize
from felicity.components.encoder import load_encoder
from felicity.components.messages import Detection, Intent, Request
from felicity.components.runtime import Floats
from felicity.kb.schema import Profile
from felicity.kb.text import stem, words

THRESHOLD = 0.5
_DOUBT = 0.3  # taken off for each sign of a look-up
_SKIMMED = 0.1  # taken off if the likeness needs words left out
_SENTENCES = 3
_BEFORE_A_VERB = frozenset({"to", "please", "you", "i", "we", "me", "us", "lets", "and", "just", "now", "then", "ok"})
# To the encoder, "cancel it" and "check my booking" are close to "book it".
_OTHER_BUSINESS = re.compile(
    r"\b(cancel\w*|delete|remove|undo|scrap|forget|confirm|check|verify|status|read|list|hear|information|whether"
    r"|dont|not|never|already|my(?= \w+$))\b"
)
_SEARCHING = ("show me the {}", "find me some {}", "I am looking for a cheap one", "I would like one in the north")
_TALKING = ("tell me about it", "how many are there", "yes please", "thank you", "can you help me", "what can you do")
_COMPUTING = (Intent.COUNT, Intent.AVERAGE, Intent.SUM, Intent.EXTREME, Intent.VALUES)


def _embed(text: str) -> Floats:
    """Not through the encoder's cache of phrases, which would keep what users say."""
    encoder = load_encoder()
    vector: Floats = encoder.words(encoder.split([token.text for token in tokenize(without_dangling(text))]))[0]
    return vector


@lru_cache(maxsize=256)
def _examples(action: Action) -> Floats:
    return np.array([_embed(text) for text in (action.purpose, *bare_examples(action))])


@lru_cache(maxsize=64)
def _lookups(profile: Profile) -> Floats:
    """What people say to a table when they want nothing done."""
    table = profile.table
    texts = [*(text.format(table.name) for text in _SEARCHING), *_TALKING]
    return np.array(
        [load_encoder().phrase(text) for text in [*texts, *(f"what is the {c.label}" for c in table.columns)]]
    )


def _nearness(tokens: Iterable[str], phrases: Phrases) -> float:
    """To the nearest example, unless a look-up is nearer still."""
    vector = _embed(" ".join(tokens))
    near, rival = ((among @ vector).max() for among in (_examples(phrases.action), _lookups(phrases.clues.profile)))
    return float(near) if near > rival else 0.0


def _openings(action: Action) -> set[str]:
    return {word for text in (action.purpose, *action.examples) for word in words(text)[:1]}


def _sentences(phrases: Phrases) -> list[list[int]]:
    runs = groupby(range(len(phrases.words)), lambda place: phrases.clues.tokens[place].text in ".,;!?")
    return [list(places) for is_break, places in runs if not is_break]


def _score(sentence: list[int], phrases: Phrases, heard: Heard, read: Request) -> float:
    # Without its values, "book Roma for four" is as near as "book it".
    names = {name.start for name in phrases.names}
    gist = {p: "it" if p in names else phrases.clues.tokens[p].text for p in sentence if p not in heard.used - names}
    text, table = " ".join(gist.values()), phrases.clues.profile.table
    topics = stems(" ".join([table.name, *(column.label for column in table.columns)]))
    verbs = set(map(stem, own_words(phrases.action))) - topics
    verb = next((place for place in gist if stem(phrases.words[place]) in verbs), None)
    lead = [phrases.words[place] for place in gist if verb is None or place <= verb]
    if not words(text) or set(_OTHER_BUSINESS.findall(" ".join(lead))) - {*words(" ".join(phrases.action.examples))}:
        return 0.0
    commands = verb is not None and not stems(" ".join(lead[:-1]))
    skimmed = [[gist[place] for place in gist if place not in heard.unexplained]] if verb is not None else []
    skimmed += [[lead[-1], "it"]] if commands and _BEFORE_A_VERB.issuperset(lead[-2:-1]) else []
    score = max(_nearness(tokens, phrases) - _SKIMMED * (n > 0) for n, tokens in enumerate([gist.values(), *skimmed]))
    if commands and heard.points_at_row and lead[-1] in _openings(phrases.action):  # "book Roma"
        score = max(score, THRESHOLD)
    asks = read.columns or read.intent in _COMPUTING
    names_a_column = bool(stems(text) & topics - phrases.expected) and not heard.arguments
    looks_up = bool((asks and not commands) or ((asks or read.sort) and names_a_column))
    return score - _DOUBT * (inquires(text) + looks_up + (not stems(text)))


def likeness(phrases: Phrases, heard: Heard, detection: Detection) -> float:
    """From `THRESHOLD` up, the utterance asks for the action. The detector's own reading can only count against it."""
    sentences = _sentences(phrases)
    scored = sentences[:1] + sentences[1:][1 - _SENTENCES :]
    return max((_score(sentence, phrases, heard, detection.requests[0]) for sentence in scored), default=0.0)
