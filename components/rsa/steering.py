"""Free generation: steers any causal model towards one prompt and away from others. It needs the `lm` extra."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from felicity.components.rsa.causal import CausalModel
from felicity.components.rsa.decoder import Decoding, Step, decode
from felicity.components.rsa.equations import pragmatic_listener, uniform_prior
from felicity.components.rsa.presets import Control
from felicity.components.rsa.speaker import FreeText, Paired, Speaker, Tokens
from felicity.components.runtime import Floats
from felicity.kb.errors import UsageError

TARGET = "target"


@dataclass(frozen=True, slots=True)
class Piece:
    """One token. Its text is empty if it ends the output, or holds only the start of a character."""

    text: str
    step: Step


def steer(
    model: CausalModel,
    text: str,
    control: Control,
    decoding: Decoding | None = None,
    *,
    listener: CausalModel | None = None,
    max_tokens: int = 40,
    seed: int | None = None,
) -> Iterator[Piece]:
    """Continue or answer the text, a token at a time. `listener` may be a smaller model of the same vocabulary."""
    if not all(part.strip() for part in (text, control.target, *control.distractors)):
        raise UsageError("The text or a prompt is empty. Give each some words.")
    if not control.distractors:
        raise UsageError("The listener needs something to tell the target from. Give at least one distractor.")
    if max_tokens < 1:
        raise UsageError(f"max_tokens is {max_tokens}. Give 1 or more.")
    if seed is not None and seed < 0:
        raise UsageError(f"The seed is {seed}. Give 0 or more.")
    speaker, prior = prompt_speakers(model, text, control, listener)
    return _spell(model, decode(speaker, FreeText(max_tokens, model.stops), prior, decoding or Decoding(), seed))


def trace(pieces: Iterable[Piece]) -> dict[str, object]:
    """The pieces as JSON, in the form of the style adapter's notes, which `belief_chart` draws."""
    steps = []
    for piece in pieces:
        attributes = [TARGET, *(f"distractor {number}" for number in range(1, len(piece.step.belief)))]
        steps.append(piece.step.note(piece.text, attributes))
    return {"target": TARGET, "steps": steps}


def content_prompt(model: CausalModel, text: str, control: Control) -> Tokens:
    """What P_LM reads."""
    lead = control.target if control.prompted else ""
    if control.task == "answer":
        return model.instruct(text, lead)  # a small model heeds best what it read last
    return model.encode(lead + text, first=True)


def prompt_speakers(
    model: CausalModel, text: str, control: Control, listener: CausalModel | None = None
) -> tuple[Speaker, Floats]:
    """The speakers, ready for the first token, and what the listener believes by then."""
    content, hearer = content_prompt(model, text, control), listener or model
    attributes: Sequence[str] = (control.target, *control.distractors)
    if control.task == "answer":
        prompts, opening = [hearer.instruct(prompt, "") for prompt in attributes], Tokens()
    else:
        prompts, opening = [hearer.encode(prompt, first=True) for prompt in attributes], hearer.encode(text)
    if listener:
        model.check_vocabulary(listener)
    literal = hearer.speaker(None if listener else content, prompts, opening)
    belief = uniform_prior(len(prompts))
    for likelihoods in literal.heard:
        belief = pragmatic_listener(likelihoods[:, None], belief)[:, 0]
    return Paired(model.speaker(content, ()), literal) if listener else literal, belief


def _spell(model: CausalModel, steps: Iterable[Step]) -> Iterator[Piece]:
    """Tokens are decoded together, since one may be part of a character or take its space from another."""
    tokens, shown = [], 0
    for step in steps:
        tokens.append(step.token)
        text = model.tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
        text = text.rstrip("\ufffd")
        yield Piece(text[shown:], step)
        shown = max(shown, len(text))
