"""Lets any OpenAI-compatible model write the templates. It is shown slots and column labels, and no value."""

import asyncio
import json
from collections import OrderedDict
from functools import partial

from felicity.components.facts import Brief, Role
from felicity.components.mapper.grammar import Phrasing, compose
from felicity.components.state import BotTurn
from felicity.kb.errors import UnavailableError, UsageError

try:
    import openai
except ImportError as error:
    raise UsageError("The llm mapper needs OpenAI's client. Install Felicity with its `llm` extra.") from error

_RULES = """You word the replies of an assistant that answers from a table.
Rewrite the draft so that it reads naturally and means the same. Answer with the new wording alone.
Each {slot} stands for a value that you cannot see. Keep every slot as it is written, as often and in the same order.
`labels` says what some slots will read. Add no name, number or claim. Keep any opening yes or no, and any negation."""
_LABELS = (Role.NOUN, Role.LABEL, Role.WANT_LABEL, Role.RANK_LABEL, Role.BLANK)
_CACHED = 4096


class LlmMapper:
    """`instructions` add to the rules, such as a tone of voice."""

    def __init__(self, base_url: str, model: str, api_key: str | None = None, instructions: str = "") -> None:
        # Without a key of its own, the client would send OPENAI_API_KEY to whatever server this is.
        self._connect = partial(openai.AsyncOpenAI, base_url=base_url, api_key=api_key or "none", max_retries=0)
        self._model, self._rules = model, f"{_RULES}\n{instructions}".strip()
        self._client: openai.AsyncOpenAI | None = None
        self._cache: OrderedDict[str, str] = OrderedDict()

    async def open(self) -> None:
        await self._connected()

    async def close(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.close()

    async def map(self, brief: Brief, utterance: str, previous: BotTurn | None) -> str:
        """Neither the utterance nor the previous turn is sent: both may hold cells, and one may hold instructions."""
        labels = {fact.slot: fact.text for fact in brief.facts if fact.role in _LABELS}
        prompt = json.dumps({"draft": compose(brief, Phrasing()), "labels": labels})
        self._cache[prompt] = template = self._cache.pop(prompt, None) or await self._ask(prompt)
        if len(self._cache) > _CACHED:
            self._cache.popitem(last=False)
        return template

    async def _connected(self) -> openai.AsyncOpenAI:
        self._client = self._client or await asyncio.to_thread(self._connect)
        return self._client

    async def _ask(self, prompt: str) -> str:
        try:
            completion = await (await self._connected()).chat.completions.create(
                model=self._model,
                messages=[{"role": "system", "content": self._rules}, {"role": "user", "content": prompt}],
            )
        except openai.OpenAIError as error:
            raise UnavailableError(
                f"The model gave {type(error).__name__}. Check mapper.base_url, model and api_key."
            ) from error
        return " ".join((completion.choices[0].message.content or "").split()).strip('"')
