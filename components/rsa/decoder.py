"""RSA-Control decoding: greedy, sampled or by beam search."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from felicity.components.rsa.equations import (
    adjusted_rationality,
    likeliest,
    normalise,
    pragmatic_listener,
    pragmatic_speaker,
)
from felicity.components.rsa.speaker import Language, Speaker, Tokens
from felicity.components.runtime import Floats
from felicity.kb.errors import UsageError, suggest


class Decoding(BaseModel):
    """How tokens are chosen. The rationality and its ratios default to those of the authors' code."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    alpha0: float = Field(default=10, ge=0)
    alpha1: float = Field(default=10, ge=0)  # 0 fixes the rationality at alpha0
    ratio_tokens: int = Field(default=5, ge=1)  # 1 gives the paper's ratios
    beams: int = Field(default=1, ge=1)
    temperature: float = Field(default=0, ge=0)  # 0 takes the likeliest token
    top_k: int | None = Field(default=None, ge=1)
    top_p: float = Field(default=1, gt=0, le=1)

    @model_validator(mode="after")
    def _one_method(self) -> Self:
        if self.beams > 1 and self.temperature:
            raise ValueError("beam search does not sample: set temperature to 0 or beams to 1")
        return self

    def but(self, changes: Mapping[str, object]) -> "Decoding":
        """These settings with some changed. Asking for beams turns sampling off."""
        if unknown := changes.keys() - Decoding.model_fields.keys():
            name = min(unknown)
            raise UsageError(f"Decoding has no option {name!r}. {suggest(name, Decoding.model_fields)}")
        searching = {"temperature": 0} if changes.get("beams", 1) != 1 else {}
        try:
            return Decoding.model_validate({**self.model_dump(), **searching, **changes})
        except ValidationError as error:
            first = error.errors()[0]
            place = "".join(f"{part}: " for part in first["loc"])
            raise UsageError(f"Bad decoding: {place}{first['msg'].removeprefix('Value error, ')}.") from error


@dataclass(frozen=True, slots=True)
class Step:
    token: int
    belief: Floats  # log P_L1 of each attribute, once the token is heard
    alpha: float | None  # None if the language allowed no other token

    def note(self, text: str, attributes: Sequence[str]) -> dict[str, object]:
        """The step as JSON, for a trace."""
        chances = (round(chance, 4) for chance in np.exp(self.belief).tolist())
        alpha = None if self.alpha is None else round(self.alpha, 2)
        return {"text": text, "belief": dict(zip(attributes, chances, strict=True)), "alpha": alpha}


@dataclass(frozen=True, slots=True)
class _Beam:
    belief: Floats
    text: Tokens = ()
    steps: tuple[Step, ...] = ()
    score: float = 0  # log P_S1 of the text

    def then(self, step: Step, score: float = 0) -> "_Beam":
        return _Beam(step.belief, (*self.text, step.token), (*self.steps, step), self.score + score)


def decode(
    speaker: Speaker, language: Language, prior: Floats, decoding: Decoding, seed: int | None = None
) -> Iterator[Step]:
    """The pragmatic speaker's tokens, each as soon as every beam agrees on it.

    `prior` is the listener's first belief, with the target attribute first. Every speaker is limited to the language,
    so a token that had no rival tells the listener nothing, and costs no call to the model.
    """
    rng = np.random.default_rng(seed)
    beams, said = [_Beam(prior)], 0
    while True:
        options = [(beam, language.allowed(beam.text)) for beam in beams]
        whole = [beam for beam, allowed in options if allowed is not None and not allowed]
        growing = [(beam, allowed) for beam, allowed in options if allowed is None or allowed]
        if not growing:
            yield from beams[0].steps[said:]
            return
        # Ranking by the mean keeps a text that ended early from winning by its shortness.
        candidates = [*whole, *_grow(speaker, growing, decoding, rng)]
        beams = sorted(candidates, key=lambda beam: -beam.score / len(beam.text))[: decoding.beams]
        while all(len(beam.text) > said and beam.text[said] == beams[0].text[said] for beam in beams):
            yield beams[0].steps[said]
            said += 1


def _grow(
    speaker: Speaker,
    growing: Sequence[tuple[_Beam, Sequence[int] | None]],
    decoding: Decoding,
    rng: np.random.Generator,
) -> Iterator[_Beam]:
    """Each beam's best continuations by one token."""
    forced = [(beam, allowed[0]) for beam, allowed in growing if allowed is not None and len(allowed) == 1]
    if len(forced) == len(growing):
        yield from (beam.then(Step(token, beam.belief, None)) for beam, token in forced)
        return
    for (beam, allowed), rows in zip(growing, speaker.predict([beam.text for beam, _ in growing]), strict=True):
        if allowed is not None:
            rows = normalise(rows[:, list(allowed)])
        content, listener = rows[0], pragmatic_listener(rows[1:], beam.belief)
        alpha = decoding.alpha0
        if decoding.alpha1:
            alpha = adjusted_rationality(content, listener[0], alpha, decoding.alpha1, decoding.ratio_tokens)
        scores = pragmatic_speaker(content, listener[0], alpha)
        for place in [_sample(scores, decoding, rng)] if decoding.temperature else likeliest(scores, decoding.beams):
            token = int(place) if allowed is None else allowed[place]
            step = Step(token, listener[:, place].copy(), alpha if len(scores) > 1 else None)
            yield beam.then(step, float(scores[place]))


def _sample(scores: Floats, decoding: Decoding, rng: np.random.Generator) -> int:
    """Top-k and top-p apply to S1, so the listener can promote a token that P_LM would have cut."""
    places = likeliest(scores, decoding.top_k or len(scores))
    reached = np.exp(normalise(scores[places] / decoding.temperature)).cumsum(dtype=np.float64)
    nucleus = reached[: np.searchsorted(reached, decoding.top_p) + 1]
    return int(places[np.searchsorted(nucleus, rng.random() * nucleus[-1])])
