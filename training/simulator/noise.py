"""Makes clean wording look typed, and lays it out as labelled text."""

import re
from random import Random

from felicity.training.labelled import Mark
from felicity.training.simulator.markup import Phrase, Piece

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUNDS = (("ie", "ei"), ("ph", "f"), ("c", "k"), ("ou", "o"), ("a", "e"), ("e", "a"), ("i", "e"), ("y", "ie"))
_SHORTHAND = {"you": "u", "are": "r", "please": "pls", "what": "wat", "and": "&", "with": "w/", "something": "smth"}
_LONG_WORD = re.compile(r"\b[^\W\d]{4,}\b")


def _slip(word: str, rng: Random) -> str:
    place = rng.randrange(0 if rng.random() < 0.1 else 1, len(word) - 1)
    head, letter, tail = word[:place], word[place], word[place + 1 :]
    row = next((row for row in _KEYBOARD if letter in row), letter * 2)
    neighbour = row[abs(row.index(letter) - 1)]
    sound, spelling = rng.choice(_SOUNDS)
    slips = (head + tail, head + tail[0] + letter + tail[1:], head + letter * 2 + tail, head + neighbour + tail)
    return rng.choice((*slips, *slips[:2], head + (letter + tail).replace(sound, spelling, 1)))


def misspell(text: str, rng: Random) -> str:
    found = list(_LONG_WORD.finditer(text))
    if not found:
        return text
    word = rng.choice(found)
    typed = _slip(word[0], rng)
    if len(typed) > 7 and rng.random() < 0.2:
        typed = _slip(typed, rng)
    if rng.random() < 0.06:
        typed = word[0] + word[0][-1]
    return text[: word.start()] + typed + text[word.end() :]


def roughen(phrase: Phrase, rng: Random) -> Phrase:
    """One typist's habits, applied to the whole turn."""
    clumsy, terse, hasty = rng.random() < 0.12, rng.random() < 0.08, rng.random() < 0.4
    case = rng.choices((str.lower, str, str.upper), (50, 47, 3))[0]
    pieces = []
    for text, meaning in phrase:
        if meaning is None and terse:
            text = re.sub(r"\b(the|an?|is|are|do|does) ", lambda found: rng.choice(("", "", found[0])), text)
            text = re.sub(r"\w+", lambda found: rng.choice((_SHORTHAND.get(found[0], found[0]), found[0])), text)
        if clumsy and (meaning is None or meaning.op is None) and rng.random() < 0.4:
            text = misspell(text, rng)
        if hasty:
            text = re.sub(r"'|,(?!\d)" if terse else "'", "", text)
        pieces.append(Piece(case(text), meaning))
    return pieces


def lay_out(phrase: Phrase, question: bool, rng: Random) -> tuple[str, tuple[Mark, ...]]:
    text, marks = "", []
    for part, meaning in phrase:
        part = re.sub(r" +(?=[ ,?!]|\.(?!\d))", "", part)
        if not text or text.endswith(" "):
            part = part.lstrip()
        if meaning is None and part[:1] in tuple(",.?!"):
            text = text.rstrip()
        if meaning and part.strip():
            marks.append(Mark(len(text), len(text) + len(part.rstrip()), meaning))
        text += part
    text = text.rstrip()
    if text[-1:].isalnum() and rng.random() < 0.45:
        text += rng.choice("??????." if question else ".....!?")
    if rng.random() < 0.35 and text[:1].isascii():
        text = re.sub(r"\bi\b", "I", text[:1].upper() + text[1:])
    return text, tuple(marks)
