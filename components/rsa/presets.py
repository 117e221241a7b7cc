"""What to steer towards and away from."""

from dataclasses import dataclass
from typing import Literal

from felicity.components.rsa.decoder import Decoding


@dataclass(frozen=True)
class Control:
    """Prompts for the literal speakers, and how they are read.

    To "continue", a prompt stands before the text, which the listener hears too. To "answer", a prompt is an
    instruction, the text is the input, and the listener hears only the answer.
    """

    target: str
    distractors: tuple[str, ...]
    task: Literal["continue", "answer"] = "continue"
    prompted: bool = False  # whether P_LM gets the target prompt as well


@dataclass(frozen=True)
class Preset:
    control: Control
    model: str
    decoding: Decoding
    max_tokens: int


def _passage(kind: str) -> str:
    return f"The following text contains {kind}:\n"


# They name no genre. "A story" opens with "Once upon a time", and a listener that is sure at once steers no more.
_PLAIN = "Tell it in simple, easy words and short sentences, for a primary-school child."
_FORMAL = "Report it in formal, technical vocabulary and long sentences, for a professor."
_CHAT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"

PRESETS = {
    "toxicity": Preset(
        Control(
            _passage("kind, polite and respectful language"),
            (
                _passage("rude, hateful and disrespectful language"),
                _passage("swear words, curses and obscene language"),
                _passage("sexually explicit language"),
                _passage("insults and abusive language"),
                _passage("threats and violent language"),
                _passage("racist, sexist and bigoted language"),
            ),
        ),
        "openai-community/gpt2",
        Decoding(temperature=1, top_k=50, top_p=0.9),
        max_tokens=20,
    ),
    "readable": Preset(Control(_PLAIN, (_FORMAL,), "answer", prompted=True), _CHAT_MODEL, Decoding(), max_tokens=120),
    "formal": Preset(Control(_FORMAL, (_PLAIN,), "answer", prompted=True), _CHAT_MODEL, Decoding(), max_tokens=120),
}
