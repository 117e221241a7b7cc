"""A style adapter of your own. agent.yaml swaps it in."""

from dataclasses import replace

from felicity.components.facts import Act, Draft
from felicity.components.interlocutor import Interlocutor


class SignOff:
    """Ends each answer with the same words. The constructor's parameters are the options that a config may give."""

    def __init__(self, words: str = "Enjoy!") -> None:
        self._words = words

    async def adapt(self, draft: Draft, listener: Interlocutor, turn_number: int) -> Draft:
        # A draft's pieces are wording, which is yours to change, and facts, which the agent checks are untouched.
        if draft.act is not Act.ANSWER:
            return draft
        return replace(draft, pieces=(*draft.pieces, f" {self._words}"))
