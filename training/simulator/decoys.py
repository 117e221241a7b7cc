"""In a large table, almost any word of an utterance turns up in some cell. Small tables need help to do the same."""

from dataclasses import replace
from random import Random

from felicity.components.detector.labels import Use
from felicity.components.detector.tokens import tokenize
from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.protocol import Evidence
from felicity.kb.schema import Kind, Profile, Value
from felicity.training.labelled import Labelled
from felicity.training.simulator.catalogue import lexicon, stems
from felicity.training.simulator.scene import Scene

_ENDINGS = ("ing", "ing", "ed", "er", "y", "al")
_SHAPES = (
    "{word} {other}",
    "The {other} {word}",
    "{other} {word}",
    "{word} of {other}",
    "{word}",
    "{other} {word} {other}",
)


def _with_category(scene: Scene, turn: Labelled, rng: Random) -> Profile:
    """A category that is spelt much like an idle word, as "checking" is like the verb in "check my balance"."""
    profile = scene.evidence.profile
    columns = [column.name for column in profile.table.columns if column.kind is Kind.CATEGORY]
    nouns = stems(*scene.sketch.nouns)
    idle = [
        token.text
        for token in tokenize(turn.text)
        if token.text.isalpha() and len(token.text) > 3 and stems(token.text) - nouns
        if not any(m.start <= token.start < m.end and m.meaning.use is Use.VALUE for m in turn.marks)
    ]
    if not (columns and idle and rng.random() < 0.08):
        return profile
    column, text = rng.choice(columns), rng.choice(idle).title().removesuffix("e") + rng.choice(_ENDINGS)
    spread = profile.spreads[column]
    samples = (*spread.samples, Value(column, text, rng.choice(scene.rows)))
    return replace(profile, spreads={**profile.spreads, column: replace(spread, samples=samples)})


def with_decoys(scene: Scene, turn: Labelled, rng: Random) -> Evidence:
    """The evidence, perhaps with names, codes and descriptions that happen to hold the turn's words."""
    table = scene.evidence.profile.table
    columns = [c for c in table.columns if c.kind in (Kind.NAME, Kind.DETAIL, Kind.TEXT)] + [table.naming] * 2
    values = [mark for mark in turn.marks if mark.meaning.use is Use.VALUE]
    decoys = []
    tokens = [token for token in tokenize(turn.text) if token.text.isalnum()]
    for token in rng.sample(tokens, min(len(tokens), rng.choice((0, 0, 0, 1, 2, 3, 6)))):
        column, word = rng.choice(columns), token.text.title()
        meant = next((mark.meaning for mark in values if mark.start <= token.start < mark.end), None)
        shape = "{word}" if token.text.lower() in FUNCTION_WORDS or len(word) < 3 else rng.choice(_SHAPES)
        # A decoy must not become the better reading.
        if meant and (shape == "{word}" or column.kind is Kind.TEXT or meant.column in (None, column.name)):
            continue
        if shape == "{word}" and len(tokens) < 3:
            continue
        text = shape.format(word=word, other=rng.choice(lexicon()).title())
        decoys.append(Value(column.name, text, rng.choice(scene.rows)))
    return Evidence(_with_category(scene, turn, rng), (*scene.evidence.values, *decoys))
