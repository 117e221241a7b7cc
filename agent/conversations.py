"""Keeps each conversation's state, and makes its turns take turns."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from felicity.agent.reply import Reply
from felicity.components.state import State

REMEMBERED_REPLIES = 8


@dataclass
class Conversation:
    state: State = field(default_factory=State)
    replies: dict[str, Reply] = field(default_factory=dict)  # by message id, oldest first

    def remember(self, message_id: str, reply: Reply) -> None:
        self.replies = dict([*self.replies.items(), (message_id, reply)][-REMEMBERED_REPLIES:])


class Conversations:
    """In memory. Past `limit`, the conversation that has been quiet longest is forgotten."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._kept: OrderedDict[str, Conversation] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, name: str) -> AsyncIterator[Conversation]:
        """A copy of the conversation, which takes its place only if the turn ends without an exception."""
        async with self._locks.setdefault(name, asyncio.Lock()):
            kept = self._kept.get(name) or Conversation()
            conversation = Conversation(kept.state, kept.replies)
            yield conversation
            self._kept[name] = conversation
            self._kept.move_to_end(name)
            if len(self._kept) > self._limit:
                self._kept.popitem(last=False)
