"""Gives KVRET's places, addresses, cities and people made-up names, in the KBs and in what is said."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import pairwise
from random import Random
from typing import Any

_PEOPLE = ("tom", "jon", "martha", "marie", "alex", "jeff", "ana")
# Words that say what a place is, and that drivers also use for that.
_KINDS = {
    *("home", "house", "pizza", "coffee", "cafe", "shopping", "center", "mall", "garage", "market", "foods", "inn"),
    *("hotel", "lodge", "health", "care", "medical", "and", "the", "my", "at", "ave", "av", "rd", "dr", "ct", "pl"),
    *("way", "st", "street", "ln", "walk", "downtown", "city", "park"),
}
# Words of names that are also everyday words. They change only beside another word of a name.
_EVERYDAY = {
    *("express", "round", "table", "town", "country", "whole", "heart", "hut", "four", "seasons", "comfort", "new"),
    *("view", "mountain", "real", "roots", "foundation", "chef", "keen", "grand", "university", "r", "p", "f", "s"),
}
_WORD = re.compile(r"[A-Za-z]+(?:['’]s)?|\d+")


def _bare(word: str) -> str:
    return re.sub("['’]", "", word.lower())


def _made_up(word: str, place: int, rng: Random) -> str:
    if word.isdigit():
        return str(1000 + 37 * place)
    return "".join(rng.choice("bdfgklmnprtvz") + rng.choice("aeiou") for _ in range(3)) + rng.choice("klnr")


def _swapped(text: str, names: Mapping[str, str], applies: Callable[[str, list[str]], bool]) -> str:
    found = list(_WORD.finditer(text))
    bare = [_bare(word[0]) for word in found]
    for place, word in reversed(list(enumerate(found))):
        beside = [*bare[max(place - 1, 0) : place], *bare[place + 1 : place + 2]]
        if (new := names.get(bare[place])) and applies(bare[place], beside):
            text = text[: word.start()] + (new.title() if word[0][0].isupper() else new) + text[word.end() :]
    return text


def renamed(dialogues: list[Any]) -> tuple[list[Any], dict[str, str]]:
    """The dialogues, and the old spelling of each new word. Names change word by word, so a short form still fits."""
    rng, dialogues = Random(0), json.loads(json.dumps(dialogues))
    items = [item for dialogue in dialogues for item in dialogue["scenario"]["kb"]["items"] or ()]
    cells = [(item, column) for item in items for column in ("poi", "address", "location") if column in item]
    phrases = {tuple(_WORD.findall(item[column])) for item, column in cells}
    spellings = {_bare(word): word for phrase in sorted(phrases) for word in phrase} | {own: own for own in _PEOPLE}
    names = {word: _made_up(word, place, rng) for place, word in enumerate(sorted(spellings.keys() - _KINDS))}
    pairs = {frozenset(map(_bare, pair)) for phrase in phrases for pair in pairwise(phrase)}

    def in_a_name(word: str, beside: list[str]) -> bool:
        is_everyday = word in _EVERYDAY or (word.isdigit() and len(word) < 3) or word == "100"
        return not is_everyday or any(frozenset((word, other)) in pairs for other in beside)

    for item, column in (*cells, *((item, "party") for item in items if "party" in item)):
        item[column] = _swapped(item[column], names, lambda *_: True)
    for turn in (turn for dialogue in dialogues for turn in dialogue["dialogue"]):
        turn["data"]["utterance"] = _swapped(turn["data"]["utterance"], names, in_a_name)
    return dialogues, {new: spellings[old] for old, new in names.items()}


def restored(reply: str, spellings: Mapping[str, str]) -> str:
    """For the scorer, which knows the old names. An old name in the reply is blanked, so that only new ones count."""
    stale = {_bare(old): "x" for old in spellings.values() if _bare(old) not in _EVERYDAY and not old.isdigit()}
    return _swapped(reply, {**stale, **spellings}, lambda *_: True)
