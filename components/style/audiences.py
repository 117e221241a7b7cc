"""The kinds of listener that wording is chosen for."""

from collections.abc import Mapping

from pydantic import BaseModel, ConfigDict, Field

from felicity.kb.errors import UsageError, suggest


class Audience(BaseModel):
    """The description and examples are the prompt of a Hugging Face speaker. The GAT knows an audience by name."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    description: str = Field(min_length=1)  # completes "You are talking to…"
    examples: tuple[str, ...] = ()
    ages: tuple[int, int] | None = None  # the youngest and the oldest


ADULT = "middle-aged"
BANDS = {
    "child": Audience(
        description="a small child. Use short, plain, easy words",
        examples=("I found it. It is on the left.", "I can't find that."),
        ages=(0, 12),
    ),
    "young": Audience(
        description="a young friend. Be relaxed and casual",
        examples=("Sure thing! I've got it, it's on the left.", "Ah, sorry! Couldn't find that. Want another look?"),
        ages=(13, 29),
    ),
    ADULT: Audience(
        description="a middle-aged customer. Be clear and businesslike",
        examples=("I found it. It's on the left.", "I couldn't find that. Shall I look again?"),
        ages=(30, 64),
    ),
    "elderly": Audience(
        description="an elderly guest. Be courteous and formal, and do not abbreviate",
        examples=(
            "Certainly. I have found it, and it is on the left.",
            "I am sorry. I was not able to find that. Would you like me to look again?",
        ),
        ages=(65, 130),
    ),
}
_ADDRESSES = {
    **dict.fromkeys(("female", "woman", "f"), ", madam"),
    **dict.fromkeys(("male", "man", "m"), ", sir"),
}


def audience_for(age: int | str, audiences: Mapping[str, Audience]) -> str | None:
    """The audience of this name, or the last whose ages hold this one, so that added audiences come before bands."""
    if isinstance(age, int):
        return next(
            (name for name, a in reversed([*audiences.items()]) if a.ages and a.ages[0] <= age <= a.ages[1]), None
        )
    if age not in audiences:
        raise UsageError(f"There is no audience {age!r}. {suggest(age, audiences)}")
    return age


def form_of_address(gender: str | None) -> str:
    return _ADDRESSES.get((gender or "").strip().lower(), "")
