"""The training-free voice: a Hugging Face causal model, prompted with a description of each audience."""

from collections.abc import Mapping, Sequence

from felicity.components.facts import SLOT, Act, Role
from felicity.components.rsa.speaker import Paired, Speaker
from felicity.components.style.audiences import Audience
from felicity.components.style.wordings import ADDRESS

# The model never sees a value, so slots read as something of their kind.
_STAND_INS: dict[str, str] = {
    Role.TOTAL: "2",
    Role.OFFER: "2",
    Role.REST: "2",
    Role.FIGURE: "12",
    Role.CELL: "12",
    Role.NOUN: "places",
    Role.NAME: "Oakley",
    Role.TIED: "Elmwood",
    Role.FLAG: "has parking",
    Role.WANT: "small",
    Role.WANT_NOT: "not",
    Role.RANK: "lowest",
    Role.VALUES: "small and large",
    Role.QUOTE: "Oakley",
    ADDRESS[1:-1]: ", sir",
}


def _readable(wording: str) -> str:
    return SLOT.sub(lambda slot: _STAND_INS.get(slot[1], "size"), wording)


def _instruction(audience: Audience) -> str:
    examples = "".join(f"\n{example}" for example in audience.examples)
    described = f"You are talking to {audience.description.removesuffix('.')}."
    return f"{described} You say things like:{examples}" if examples else described


class PromptedVoice:
    def __init__(
        self,
        audiences: Mapping[str, Audience],
        speaker: str,
        listener: str | None,
        device: str | None,
        dtype: str | None,
    ) -> None:
        from felicity.components.rsa.causal import CausalModel  # torch is an extra, and slow to import

        self._speaker = self._listener = CausalModel(speaker, device, dtype)
        if listener:
            self._listener = CausalModel(listener, device, dtype)
            self._speaker.check_vocabulary(self._listener)
        self._instructions = {name: _instruction(audience) for name, audience in audiences.items()}
        self._prompts = {
            name: self._listener.instruct(instruction, "Answer their question.") + self._listener.encode("Reply:")
            for name, instruction in self._instructions.items()
        }
        self.end: int = self._speaker.tokenizer.eos_token_id

    def tokenize(self, wording: str) -> list[tuple[int, str]]:
        tokens = self._speaker.encode(_readable(wording))
        return [(token, self._speaker.tokenizer.decode([token])) for token in tokens]

    def speaker(self, template: str, act: Act, audiences: Sequence[str]) -> Speaker:
        request = f"Say this in a way that suits them: {_readable(template)}"
        content = self._speaker.instruct(self._instructions[audiences[0]], request) + self._speaker.encode("Reply:")
        prompts = [self._prompts[name] for name in audiences]
        if self._listener is self._speaker:
            return self._speaker.speaker(content, prompts)
        return Paired(self._speaker.speaker(content, ()), self._listener.speaker(None, prompts))
