"""A confirmation's reference: the idempotency key, and the only thread to it where a protocol names no conversation."""

import re
import secrets

from felicity.agent.reply import Citation, Reply
from felicity.components.state import State

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words
_LENGTH = 12
_SHOWN = re.compile(rf"\(reference ([{_LETTERS}]{{{_LENGTH}}})\)\s*$")


def new_reference() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def with_reference(reply: Reply, reference: str) -> Reply:
    text = f"{reply.text} (reference {reference})"
    cited = Citation(start=len(text) - _LENGTH - 1, end=len(text) - 1, source="computed")
    return reply.model_copy(update={"text": text, "citations": [*reply.citations, cited]})


def overheard(state: State, bot_text: str) -> State:
    """After an exchange that was said elsewhere, no yes can run anything until the question is asked again.

    If the bot did not ask what we would have, the errand was seen to there.
    """
    if state.errand is None or state.errand.reference is None:
        return state
    still_open = state.errand.model_copy(update={"reference": None, "ended": None})
    return state.model_copy(update={"errand": still_open if reference_in(bot_text) else None})


def reference_in(bot_text: str) -> str | None:
    return found[1] if (found := _SHOWN.search(bot_text)) else None
