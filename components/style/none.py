"""The style adapter that changes nothing."""

from felicity.components.facts import Draft
from felicity.components.interlocutor import Interlocutor


class NoStyle:
    async def adapt(self, draft: Draft, listener: Interlocutor, turn_number: int) -> Draft:
        return draft
