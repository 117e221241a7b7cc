"""Trains the stylist: a GAT that rewords a template for the audience in its memory (the GAT paper's experiment 3)."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch

from felicity.components.gat.export import export
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import IGNORED, Arrays, Head, Spec
from felicity.components.rsa.lattice import Lattice
from felicity.components.style.stylist import END, HEAD, RESERVED, STAGE, START, UNKNOWN, Vocabulary, split
from felicity.components.style.wordings import ADDRESS, VARIANTS, WORDINGS, Choice, Wordings
from felicity.training.fitting import fit
from felicity.training.stylist_text import StylistText, Taste

_BATCH = 48
_HELD_OUT = 500
_UNFAMILIAR = 0.08  # the share of words hidden, since other mappers and hosts use words that it has never seen


class InLattice(Generator):
    """Learns only to choose among the tokens that the lattice allows, which is all that it is ever asked."""

    def predict(self, batch: Batch) -> Batch:
        logits = super().predict(batch)[HEAD]
        barred = torch.ones_like(logits, dtype=torch.bool).scatter_(-1, batch["allowed"], False)
        barred[..., 0] = True  # padding
        return {HEAD: logits.masked_fill(barred, -1e4)}


def words_of(text: StylistText, wordings: Wordings) -> list[str]:
    keyed = (*wordings.sentences.items(), *wordings.phrases.items())
    dealt = (*wordings.verdicts.values(), *wordings.openers.values(), *wordings.closers.values())
    texts = [
        ADDRESS,
        *(wording for key, options in keyed for wording in (key, *options)),
        *(option for hands in dealt for hand in hands for option in hand),
        *(template for template, _ in islice(text.sample_drafts(random.Random(0)), 2000)),
    ]
    return sorted({word.strip() for wording in texts for word in split(wording)})


def encode(
    vocabulary: Vocabulary,
    source: Sequence[int] | None,
    audience: str,
    choices: Sequence[Choice],
    picks: Sequence[str | None],
    blur: Callable[[int], int] = int,
) -> Iterator[Arrays]:
    """One example, if there was anything to choose. A pick of None takes the draft's wording, and is not judged."""

    def ids(wording: str) -> tuple[int, ...]:
        return tuple(token for token, _ in vocabulary.tokenize(wording))

    lattice = Lattice([list(map(ids, choice.options)) for choice in choices], END)
    taken = [ids(choice.options[0] if pick is None else pick) for choice, pick in zip(choices, picks, strict=True)]
    said = tuple(token for option in taken for token in option)
    judged = [pick is not None for option, pick in zip(taken, picks, strict=True) for _ in option]
    allowed = [lattice.allowed(said[:place]) for place in range(len(said))]
    if free := [place for place, tokens in enumerate(allowed) if len(tokens) > 1 and judged[place]]:
        length, width = free[-1] + 1, max(map(len, allowed))
        yield vocabulary.inputs(source and list(map(blur, source)), audience) | {
            "prefix": np.array([START, *map(blur, said[: length - 1])]),
            "allowed": np.array([[*tokens, *[0] * (width - len(tokens))] for tokens in allowed[:length]]),
            HEAD: np.array([said[place] if place in free else IGNORED for place in range(length)]),
        }


def examples(
    text: StylistText, wordings: Wordings, vocabulary: Vocabulary, audiences: Sequence[str], rng: random.Random
) -> Iterator[Arrays]:
    def blur(token: int) -> int:
        return UNKNOWN if rng.random() < _UNFAMILIAR else token

    tastes = {audience: Taste(text, audience) for audience in audiences}
    for template, act in text.sample_drafts(rng):
        audience = rng.choice(audiences)
        choices = wordings.choices(template, act, rng.randrange(VARIANTS))
        picks = [tastes[audience].choose(choice, rng) for choice in choices]
        # Half the examples teach P_LM, which reads the draft, and half the literal speakers, which do not.
        source = vocabulary.source(template, act) if rng.random() < 0.5 else None
        yield from encode(vocabulary, source, audience, choices, picks, blur)


def spec_of(vocabulary: Vocabulary) -> Spec:
    size = len(vocabulary.words)
    return Spec(
        input_vocabulary=size,
        output_vocabulary=size,
        features=1,
        memory_features=len(vocabulary.audiences),
        pair_features=1,
        heads={HEAD: Head(side="output", classes=size)},
        width=48,
        encoder_blocks=1,
        decoder_blocks=1,
    )


def train(out: Path, seed: int, steps: int = 3000) -> None:
    """Write the model, and the wordings that it chooses among, into the folder `out`."""
    torch.manual_seed(seed)
    text = StylistText.read()
    wordings = text.wordings()
    vocabulary = Vocabulary([*RESERVED, *words_of(text, wordings)], list(text.habits))
    generator = InLattice(spec_of(vocabulary))
    drawn = examples(text, wordings, vocabulary, vocabulary.audiences, random.Random(seed))
    held_out = list(islice(drawn, _HELD_OUT))
    fit(generator, list(islice(drawn, steps * _BATCH // 2)), held_out, steps=steps, seed=seed, batch_size=_BATCH)
    export(generator, out, STAGE, {"words": vocabulary.words, "audiences": vocabulary.audiences})
    (out / WORDINGS).write_text(wordings.model_dump_json(indent=1) + "\n", encoding="utf-8")
