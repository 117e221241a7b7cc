"""Takes each conversation's turns one after another, in this process and across replicas."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import time
from typing import Literal, Self, TypeAlias
from weakref import WeakValueDictionary

from pydantic import BaseModel, ValidationError

from felicity.agent.reply import Reply
from felicity.agent.stores import ConversationStore
from felicity.components.state import State
from felicity.kb.errors import UnavailableError, UsageError
from felicity.kb.schema import Scope

logger = logging.getLogger(__name__)

REMEMBERED_REPLIES = 32
_REMEMBERED_TRACES = 8  # a trace is most of a reply's size
_ATTEMPTS = 100
_POLL_SECONDS = 0.02
_GRACE_SECONDS = 1  # for an effect's outcome to reach the store


def digest(*names: object) -> str:
    """Ids may be phone numbers, and of any length, so only their digests are kept."""
    return hashlib.sha256(json.dumps(names, sort_keys=True).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Effect:
    """Work that must happen at most once, and how long it may take."""

    run: Callable[[], Awaitable["Stepped"]]
    seconds: float


@dataclass(frozen=True)
class Stepped:
    """With an effect, the state and reply are what stands if the process dies before the effect has ended."""

    state: State
    reply: Reply
    effect: Effect | None = None


Stepper: TypeAlias = Callable[[State], Awaitable[Stepped]]
"""It has no effects of its own, so it can be taken again."""


class Conversation(BaseModel):
    """What a store holds."""

    format: Literal[1] = 1
    state: State = State()
    replies: dict[str, Reply] = {}  # by the digest of the message's id, oldest first
    busy_until: float = 0  # while some replica runs an effect, in Unix time

    @classmethod
    def read(cls, stored: str | None) -> Self:
        try:
            return cls() if stored is None else cls.model_validate_json(stored)
        except ValidationError:  # its message would quote the conversation
            raise UnavailableError(
                "A stored conversation is damaged or of a newer format. Upgrade Felicity, or forget the conversation."
            ) from None

    def after(self, stepped: Stepped, message: str | None) -> "Conversation":
        replies = dict(self.replies)
        if message:
            replies[message] = stepped.reply
            for older in list(replies)[-_REMEMBERED_TRACES - 1 : -_REMEMBERED_TRACES]:
                replies[older] = replies[older].model_copy(update={"trace": []})
        return Conversation(
            state=stepped.state,
            replies=dict(list(replies.items())[-REMEMBERED_REPLIES:]),
            busy_until=time() + stepped.effect.seconds + _GRACE_SECONDS if stepped.effect else 0,
        )


def within(scope: Scope | None, state: State) -> State:
    given = {column: str(value) for column, value in (scope or {}).items()}
    try:
        "".join([*given, *given.values()]).encode()
    except UnicodeEncodeError:
        raise UsageError("The scope holds a lone surrogate, which is no text. Mend its encoding.") from None
    if state.turns and given != state.scope:
        raise UsageError("This conversation began under another scope. Pass the same one, or use a new conversation.")
    return state.model_copy(update={"scope": given})


class Conversations:
    """No lock spans replicas. One that finds the conversation changed under it takes its step again."""

    def __init__(self, store: ConversationStore) -> None:
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def state(self, key: str) -> State | None:
        stored = await self._store.load(key)
        return None if stored is None else Conversation.read(stored).state

    async def begin(self, key: str, state: State) -> None:
        await self._store.swap(key, None, Conversation(state=state).model_dump_json())

    async def forget(self, key: str) -> None:
        async with self._locks.setdefault(key, asyncio.Lock()):
            await self._store.delete(key)

    async def take_turn(self, key: str, scope: Scope | None, message_id: str | None, step: Stepper) -> Stepped:
        """The turn is in the store when this returns. If it raises, nothing has changed."""
        message = None if message_id is None else digest(message_id)
        async with self._locks.setdefault(key, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                stored, conversation = await self._when_idle(key)
                state = within(scope, conversation.state)
                if message in conversation.replies:
                    return Stepped(state, conversation.replies[message])
                stepped = await step(state)
                written = conversation.after(stepped, message).model_dump_json()
                if not await self._store.swap(key, stored, written):
                    continue
                if stepped.effect:  # only now, when no retry or rival can reach it again
                    stepped = await stepped.effect.run()
                    await self._record(key, written, conversation.after(stepped, message))
                return stepped
        raise UnavailableError("Other replicas kept changing the conversation. Send the message again.")

    async def _when_idle(self, key: str) -> tuple[str | None, Conversation]:
        while True:
            stored = await self._store.load(key)
            if (conversation := Conversation.read(stored)).busy_until <= time():
                return stored, conversation
            await asyncio.sleep(_POLL_SECONDS)

    async def _record(self, key: str, written: str, outcome: Conversation) -> None:
        try:
            await self._store.swap(key, written, outcome.model_dump_json())
        except UnavailableError as error:  # the effect has happened, so the user must still hear of it
            logger.warning("An action's outcome was not stored: %s", error)
