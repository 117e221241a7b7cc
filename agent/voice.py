"""The half of a turn that words a brief: mapper, filler and style adapter, each under the fact check."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from felicity.agent.tracing import Trace
from felicity.components.checking import faults, keeps_facts
from felicity.components.facts import Brief, Draft, Fact, Move, Part, Role, Source
from felicity.components.filler.lookup import LookupFiller
from felicity.components.interlocutor import Interlocutor
from felicity.components.mapper.template import TemplateMapper
from felicity.components.protocols import SlotFiller, SlotMapper, StyleAdapter
from felicity.components.state import BotTurn, State
from felicity.kb.errors import UsageError, suggest

logger = logging.getLogger(__name__)

HOST_MOVES = (Move.GREET, Move.THANKS, Move.BYE, Move.HELP, Move.ACKNOWLEDGE, Move.RESET, Move.DECLINE, Move.ERROR)


def _fillings(draft: Draft) -> list[dict[str, object]]:
    return [{"slot": p.slot, "text": p.text} for p in draft.pieces if isinstance(p, Fact)]


@dataclass(frozen=True)
class Voice:
    mapper: SlotMapper
    filler: SlotFiller
    style: StyleAdapter
    responses: Mapping[str, str]
    timeout: float

    def __post_init__(self) -> None:
        for name in self.responses:
            if name not in HOST_MOVES:
                raise UsageError(f"responses: there is no set phrase {name!r}. {suggest(name, map(str, HOST_MOVES))}")

    def host_phrase(self, move: Move) -> Draft | None:
        """The host's words are frozen like a fact, so that no stage rewrites them."""
        text = self.responses.get(move)
        return Draft((Fact(Role.PHRASE, (Part(text, Source("host")),)),), move.act) if text else None

    async def say(
        self, briefs: Sequence[Brief], utterance: str, state: State, listener: Interlocutor, trace: Trace
    ) -> list[Draft]:
        """Each brief is styled as if a turn later, so that a reply does not repeat an opener or a form of address."""
        states = (state.model_copy(update={"turns": turn}) for turn in count(state.turns))
        return [await self._say(b, utterance, own, listener, trace) for b, own in zip(briefs, states, strict=False)]

    async def _say(self, brief: Brief, utterance: str, state: State, listener: Interlocutor, trace: Trace) -> Draft:
        if phrase := self.host_phrase(brief.move):
            return phrase
        draft = await self._checked_draft(brief, utterance, state.previous, trace)
        adapting = self.style.adapt(draft, listener, state.turns)
        styled = await trace.run("style", adapting, lambda styled: {"text": styled.text, **styled.notes})
        if styled is draft or keeps_facts(styled, draft):
            return styled
        trace.note("fallback", ["the style adapter changed a fact"])
        return draft

    async def _checked_draft(self, brief: Brief, utterance: str, previous: BotTurn | None, trace: Trace) -> Draft:
        try:
            async with asyncio.timeout(self.timeout):
                template = await trace.run("mapper", self.mapper.map(brief, utterance, previous))
                draft = await trace.run("filler", self.filler.fill(template, brief), _fillings)
            found = faults(draft, brief)
        except TimeoutError:
            found = [f"no draft within {self.timeout} s"]
        except Exception as error:  # the facts are settled, so no failure of wording need cost the answer
            logger.warning("The mapper or filler raised %s, so the plain template answers.", type(error).__name__)
            found = [f"{type(error).__name__}: {error}"]
        if not found:
            return draft
        trace.note("fallback", found)
        return await LookupFiller().fill(await TemplateMapper().map(brief, utterance, previous), brief.plain)
