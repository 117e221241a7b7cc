"""The default style adapter: RSA-Control, decoding inside a lattice of wordings that mean the same."""

import asyncio
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pydantic import ConfigDict, validate_call

from felicity.components.facts import SLOT, Act, Draft, Fact
from felicity.components.gat.model import BASE_WEIGHTS
from felicity.components.gat.stage import Memo
from felicity.components.interlocutor import Interlocutor
from felicity.components.rsa.decoder import Decoding, Step, decode
from felicity.components.rsa.equations import uniform_prior
from felicity.components.rsa.lattice import Lattice
from felicity.components.style.audiences import ADULT, BANDS, Audience, audience_for, form_of_address
from felicity.components.style.prompted import PromptedVoice
from felicity.components.style.stylist import STAGE, Stylist
from felicity.components.style.voice import Voice
from felicity.components.style.wordings import ADDRESS, VARIANTS, Choice, Wordings, role_template
from felicity.kb.errors import UsageError

# With a handful of options at each step, the top five tokens are all of them, so the ratios are the paper's own.
# Sampling, seeded by the template and the turn, varies the wording, and top-p keeps it in its register.
DECODING = Decoding(alpha0=2, alpha1=2, ratio_tokens=1, temperature=1, top_p=0.9)
_GAT = "gat"


class _Key(NamedTuple):
    template: str
    act: Act
    audience: str | None  # None if only the gender is known
    variant: int


@dataclass(frozen=True, slots=True)
class _Styled:
    template: str
    audiences: tuple[str, ...]  # the target first
    steps: tuple[tuple[str, Step], ...]


class RsaStyle:
    """`speaker` is "gat" or a Hugging Face causal model, by name or folder. See docs/style.md for the options."""

    @validate_call(config=ConfigDict(title="the rsa style"))
    def __init__(
        self,
        *,
        speaker: str = _GAT,
        listener: str | None = None,
        device: str | None = None,
        dtype: str | None = None,
        model: Path | None = None,
        audiences: Mapping[str, Audience] | None = None,
        audience: str | None = None,
        decoding: Mapping[str, float | None] | None = None,
    ) -> None:
        if speaker == _GAT and (audiences or listener or device or dtype):
            raise UsageError(
                "The options audiences, listener, device and dtype need a Hugging Face speaker. "
                "Add one, such as speaker: HuggingFaceTB/SmolLM2-360M-Instruct."
            )
        self._folder = model or BASE_WEIGHTS / STAGE
        self._audiences = {**BANDS, **(audiences or {})}
        self._default = None if audience is None else audience_for(audience, self._audiences)
        self._decoding = DECODING.but(decoding or {})
        self._speaker, self._listener, self._device, self._dtype = speaker, listener, device, dtype
        self._loaded: tuple[Wordings, Voice] | None = None
        self._opening = asyncio.Lock()
        self._cache: Memo[_Key, _Styled] = Memo()

    async def open(self) -> None:
        await self._parts()

    async def adapt(self, draft: Draft, listener: Interlocutor, turn_number: int) -> Draft:
        audience = self._default if listener.age is None else audience_for(listener.age, self._audiences)
        address = form_of_address(listener.gender)
        if not (audience or address) or not (template := role_template(draft)):
            return draft
        key = _Key(template, draft.act, audience, turn_number % VARIANTS)
        styled = await self._cache.get(key, partial(self._restyle, key, *await self._parts()))
        return _redraft(draft, styled, address)

    async def _parts(self) -> tuple[Wordings, Voice]:
        async with self._opening:
            if self._loaded is None:
                self._loaded = await asyncio.to_thread(self._load)
            return self._loaded

    def _load(self) -> tuple[Wordings, Voice]:
        wordings = Wordings.read(self._folder)
        if self._speaker == _GAT:
            return wordings, Stylist(self._folder)
        return wordings, PromptedVoice(self._audiences, self._speaker, self._listener, self._device, self._dtype)

    def _restyle(self, key: _Key, wordings: Wordings, voice: Voice) -> _Styled:
        """Gender is no part of the key, so it can change nothing but what the address slot is filled with."""
        choices = wordings.choices(key.template, key.act, key.variant)
        if key.audience is None:
            choices = [_address_only(choice) for choice in choices]
        options = [choice.options for choice in choices]
        tokens = [[voice.tokenize(option) for option in among] for among in options]
        lattice = Lattice([[tuple(token for token, _ in option) for option in among] for among in tokens], voice.end)

        target = key.audience or ADULT
        audiences = (target, *(name for name in self._audiences if name != target))
        speaker = voice.speaker(key.template, key.act, audiences)
        seed = zlib.crc32(repr(key).encode())
        steps = list(decode(speaker, lattice, uniform_prior(len(audiences)), self._decoding, seed))

        picks = lattice.picks(tuple(step.token for step in steps))
        words = [word for among, pick in zip(tokens, picks, strict=True) for _, word in among[pick]]
        template = "".join(among[pick] for among, pick in zip(options, picks, strict=True)).removeprefix(" ")
        return _Styled(template, audiences, tuple(zip([*words, ""], steps, strict=True)))


def _address_only(choice: Choice) -> Choice:
    return choice if choice.kind == "address" else Choice(choice.kind, choice.options[:1])


def _redraft(draft: Draft, styled: _Styled, address: str) -> Draft:
    facts = [piece for piece in draft.pieces if isinstance(piece, Fact)]
    first, *between = SLOT.split(styled.template.replace(ADDRESS, address))[::2]
    pieces = [first, *(piece for pair in zip(facts, between, strict=True) for piece in pair)]
    steps = [step.note(word.replace(ADDRESS, address), styled.audiences) for word, step in styled.steps]
    notes = {**draft.notes, "target": styled.audiences[0], "steps": steps}
    return Draft(tuple(piece for piece in pieces if piece != ""), draft.act, notes)
