"""Reads Rasa's NLU training data. Each example is a dialogue of one turn."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from felicity.agent.documents import child, compose
from felicity.agent.suites.markup import read_markup
from felicity.components.messages import Intent
from felicity.kb.errors import UsageError
from felicity.training.labelled import Mark
from felicity.training.tuning.dialogues import Dialogue, Exchange

_INTENTS = {
    **{str(intent): intent for intent in (Intent.GREET, Intent.THANKS, Intent.BYE, Intent.HELP, Intent.RESET)},
    **{"affirm": Intent.AFFIRM, "deny": Intent.DENY, "goodbye": Intent.BYE, "restart": Intent.RESET},
    **dict.fromkeys(("thank", "thankyou", "thank_you"), Intent.THANKS),
    **dict.fromkeys(("out_of_scope", "off_topic"), Intent.OFF_TOPIC),
}


def is_nlu(document: object) -> bool:
    return isinstance(document, dict) and "nlu" in document


def _examples(item: yaml.Node, path: Path) -> Iterator[tuple[int, str]]:
    """Each with its line. They are the lines of one text, or a list with metadata."""
    examples = child(item, "examples")
    if isinstance(examples, yaml.ScalarNode):
        for line, example in enumerate(examples.value.splitlines(), examples.start_mark.line + 2):
            if example.strip():
                yield line, example.strip().removeprefix("-").strip()
        return
    for entry in examples.value if isinstance(examples, yaml.SequenceNode) else [item]:
        if not isinstance(text := child(entry, "text") or entry, yaml.ScalarNode):
            raise UsageError(f"{path}, line {entry.start_mark.line + 1}: this has no examples. Add `examples: |`.")
        yield entry.start_mark.line + 1, text.value.strip()


def _named(items: list[yaml.Node], kind: str) -> Iterator[tuple[str, yaml.Node]]:
    return ((name.value, item) for item in items if isinstance(name := child(item, kind), yaml.ScalarNode))


def read_nlu(path: Path) -> Iterator[Dialogue]:
    listed = child(compose(path), "nlu")
    items = listed.value if isinstance(listed, yaml.SequenceNode) else []
    if not any(_named(items, "intent")):
        raise UsageError(f"{path}: `nlu` holds no intents. Give a list of `intent` and `examples`.")
    synonyms = {text.casefold(): cell for cell, item in _named(items, "synonym") for _, text in _examples(item, path)}

    def with_cell(mark: Mark, text: str) -> Mark:
        value = mark.meaning.value or synonyms.get(text[mark.start : mark.end].casefold())
        return replace(mark, meaning=replace(mark.meaning, value=value))

    for name, item in _named(items, "intent"):
        for line, example in _examples(item, path):
            try:
                text, marks = read_markup(example)
            except ValueError as error:
                raise UsageError(f"{path}, line {line}: {error}.") from error
            marks = tuple(with_cell(mark, text) for mark in marks)
            intents = (_INTENTS[name],) if name in _INTENTS and not marks else ()
            yield Dialogue((Exchange(f"{path}, line {line}", text, marks=marks, intents=intents),), foreign=True)
