"""Experiment 3: Personalized bAbI's answers, from the product's stylist network with the audience in its memory."""

import tarfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.gat_paper.tasks import HEAD, Case, Task, split
from felicity.components.gat.model import BASE_WEIGHTS, read_manifest
from felicity.components.gat.spec import Head
from felicity.components.style import stylist

ARCHIVE, MEMBER = "personalized-babi-task3.tar.xz", "./personalized-dialog-task3-options-trn.txt"
_NEXT_TURN = "|"
_REPEATS = 6  # at most, or greetings would take most of the steps


class Turn(NamedTuple):
    question: str
    audience: str
    answer: str


def _turns(data: Path, history: bool) -> Iterator[Turn]:
    """With `history`, a question is followed by the user's earlier turns, latest first. It never has the bot's."""
    with tarfile.open(data / ARCHIVE) as archive:
        text = b"".join(archive.extractfile(MEMBER) or ()).decode()
    for dialogue in text.strip().split("\n\n"):
        profile, *lines = (line.split(" ", 1)[1] for line in dialogue.splitlines())
        asked: list[str] = []
        for question, answer in (line.split("\t") for line in lines if "\t" in line):
            if question != "<SILENCE>":
                asked = [question, *asked] if history else [question]
                yield Turn(f" {_NEXT_TURN} ".join(asked), " ".join(profile.split()[:2]), answer)


def _answer(words: Sequence[str], chosen: Sequence[int]) -> str:
    return " ".join(words[token] for token in chosen)


def _case(turn: Turn, known: stylist.Vocabulary, memory: bool, baseline: str) -> Case:
    source, said = ([token for token, _ in known.tokenize(text)] for text in (turn.question, turn.answer))
    arrays = known.inputs(source, turn.audience if memory else "") | {
        "prefix": np.array([stylist.START, *said]),
        HEAD: np.array([*said, stylist.END]),
    }
    return Case(arrays, turn.answer, partial(_answer, known.words), baseline)


def task(data: Path, memory: bool, history: bool, weighted: bool) -> Task:
    """If `weighted`, a training case is repeated as the corpus repeats it, so that common answers stand out."""
    turns = Counter(_turns(data, history))
    parts = split(turns, lambda turn: turn)
    if weighted:
        parts["train"] = [turn for turn in parts["train"] for _ in range(min(turns[turn], _REPEATS))]
    words = {word.strip() for turn in parts["train"] for word in stylist.split(f"{turn.question} {turn.answer}")}
    known = stylist.Vocabulary([*stylist.RESERVED, *sorted(words)], sorted({t.audience for t in parts["train"]}))
    answers: dict[str, Counter[str]] = defaultdict(Counter)
    for turn in parts["train"]:
        answers[turn.audience][turn.answer] += 1
    changes = {
        "input_vocabulary": len(known.words),
        "output_vocabulary": len(known.words),
        "memory_features": len(known.audiences),
        "heads": {HEAD: Head(side="output", classes=len(known.words))},
    }
    spec = read_manifest(BASE_WEIGHTS / stylist.STAGE, stylist.STAGE).spec.model_copy(update=changes)
    commonest = {audience: counts.most_common(1)[0][0] for audience, counts in answers.items()}
    cases = {
        name: [_case(turn, known, memory, commonest.get(turn.audience, "")) for turn in part]
        for name, part in parts.items()
    }
    return Task(spec, cases, stylist.UNKNOWN, stylist.END)
