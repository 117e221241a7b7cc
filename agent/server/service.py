"""What the routes share: the agent, the host's settings, and who may see which rows."""

import inspect
import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from felicity.agent.agent import Agent
from felicity.agent.reply import Reply
from felicity.agent.server.transcripts import Transcripts
from felicity.components.interlocutor import Interlocutor
from felicity.kb.errors import UsageError
from felicity.kb.schema import Scope

ScopeOf: TypeAlias = Callable[[Request], Scope | Awaitable[Scope | None] | None]
"""The host's function from a request to the rows that its caller may see. None refuses the caller."""


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 256 * 1024
    messages: int = 100  # in a resent history, all of which may be understood again
    queued: int = 256  # requests under way at once

    def __post_init__(self) -> None:
        if min(self.body_bytes, self.messages, self.queued) < 1:
            raise UsageError("A limit is below 1, so no request could pass. Raise it.")


@dataclass(frozen=True)
class Service:
    agent: Agent
    public: bool
    scope_of: ScopeOf | None
    limits: Limits
    transcripts: Transcripts | None


@dataclass(frozen=True)
class _Caller:
    service: Service
    host_scope: Scope | None

    def scope(self, chosen: Scope | None = None) -> Scope:
        if chosen and (self.service.public or self.host_scope is not None):
            raise HTTPException(403, "This server sets the scope itself. Leave `scope` out.")
        return chosen or self.host_scope or {}

    def name(self, conversation: str) -> str:
        """No id reaches a conversation of another scope or, from the public, one that the host began elsewhere."""
        if self.service.public or self.host_scope is not None:
            return json.dumps([self.service.public, self.scope(), conversation], sort_keys=True)
        return conversation

    async def respond(
        self,
        text: str,
        conversation: str,
        *,
        interlocutor: Interlocutor | None = None,
        scope: Scope | None = None,
        message_id: str | None = None,
        location: tuple[float, float] | None = None,
    ) -> Reply:
        name, scope = self.name(conversation), self.scope(scope)
        reply = await self.service.agent.respond(
            text, conversation=name, interlocutor=interlocutor, scope=scope, message_id=message_id, location=location
        )
        if self.service.transcripts:
            await self.service.transcripts.add(name, scope, message_id, text, reply)
        return reply.model_copy(update={"trace": []}) if self.service.public else reply


async def _identify(request: Request) -> _Caller:
    service: Service = request.app.state.service
    if service.scope_of is None:
        return _Caller(service, None)
    found = await run_in_threadpool(service.scope_of, request)
    scope = await found if inspect.isawaitable(found) else found
    if not isinstance(scope, Mapping):
        raise HTTPException(403, "This server does not know who is calling. Sign in first.")
    return _Caller(service, {column: str(value) for column, value in scope.items()})


Caller: TypeAlias = Annotated[_Caller, Depends(_identify)]
