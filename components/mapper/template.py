"""The plain mapper: a baseline, and what answers when another mapper's draft fails its check."""

from felicity.components.facts import Brief
from felicity.components.mapper.grammar import Phrasing, compose
from felicity.components.state import BotTurn


class TemplateMapper:
    async def map(self, brief: Brief, utterance: str, previous: BotTurn | None) -> str:
        return compose(brief, Phrasing())
