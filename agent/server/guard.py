"""Refuses a request before any work is spent on it."""

import asyncio
import secrets
from dataclasses import dataclass, field

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from felicity.agent.server.problems import problem
from felicity.agent.server.service import Limits

_UPLOAD_SECONDS = 10


@dataclass
class Guard:
    """ASGI middleware. It covers every route but those in `open_paths`, so a new one is guarded by default."""

    app: ASGIApp
    token: str | None = field(repr=False)
    limits: Limits
    open_paths: frozenset[str]
    _under_way: int = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        if scope["type"] != "http" or (scope["method"] in ("GET", "HEAD") and path in self.open_paths):
            return await self.app(scope, receive, send)
        request = Request(scope, receive)
        try:
            self._check_token(request)
            unread: list[Message] = [{"type": "http.request", "body": await self._body(request)}]
            if self._under_way >= self.limits.queued:
                raise HTTPException(429, "The server is busy. Try again in a moment.", {"Retry-After": "1"})
        except HTTPException as refusal:
            return await problem(refusal.status_code, refusal.detail, refusal.headers)(scope, receive, send)
        except ClientDisconnect:
            return None

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        self._under_way += 1
        try:
            return await self.app(scope, replay, send)
        finally:
            self._under_way -= 1

    def _check_token(self, request: Request) -> None:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if self.token and not (
            scheme.lower() == "bearer" and secrets.compare_digest(given.encode("latin-1"), self.token.encode())
        ):
            message = "The token is missing or wrong. Send `Authorization: Bearer TOKEN`."
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    async def _body(self, request: Request) -> bytes:
        """Read before the request takes a place in the queue, so that slow senders cannot fill it."""
        too_large = HTTPException(413, f"The body is over {self.limits.body_bytes:,} bytes. Send less.")
        declared, body = request.headers.get("content-length", ""), bytearray()
        if declared.isdecimal() and float(declared) > self.limits.body_bytes:
            raise too_large
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > self.limits.body_bytes:
                        raise too_large
        except TimeoutError:
            raise HTTPException(408, f"The body took over {_UPLOAD_SECONDS} s to arrive. Send it again.") from None
        return bytes(body)
