"""OpenAI's chat protocol, so that existing front ends work. They resend the history and name no conversation."""

import json
import time
import uuid
from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from felicity.agent.server.markdown import inert
from felicity.agent.server.service import Caller

router = APIRouter(prefix="/v1", tags=["openai"])
MODEL = "felicity"
_NO_TOKENS = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}


class ContentPart(BaseModel):
    text: str | None = None  # an image has none


class ChatMessage(BaseModel):
    role: str
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return " ".join(part.text for part in self.content if part.text)
        return self.content or ""


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class ChatRequest(BaseModel):
    messages: list[ChatMessage]
    stream: bool | None = None
    stream_options: StreamOptions | None = None


def _exchanges(messages: Sequence[ChatMessage]) -> list[tuple[str, str]]:
    """Each user message, with the answer to it. The last has none yet."""
    spoken = [message for message in messages if message.role in ("user", "assistant")]
    if not spoken or spoken[-1].role != "user":
        raise HTTPException(400, "The messages do not end with the user's. Add one with the role `user`.")
    return [
        (message.text, following.text if following and following.role == "assistant" else "")
        for message, following in zip(spoken, [*spoken[1:], None], strict=True)
        if message.role == "user"
    ]


def _stream(head: dict[str, Any], text: str, with_usage: bool) -> Response:
    """The reply is whole before its first word is known to be sound, so it goes as one delta."""
    chunks: list[dict[str, Any]] = [
        {"choices": [{"index": 0, "delta": {"role": "assistant", "content": text}, "finish_reason": None}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]},
    ]
    chunks += [{"choices": [], "usage": _NO_TOKENS}] * with_usage
    events = [*(json.dumps(head | chunk | {"object": "chat.completion.chunk"}) for chunk in chunks), "[DONE]"]
    return Response("".join(f"data: {event}\n\n" for event in events), media_type="text/event-stream")


@router.get("/models")
async def models() -> dict[str, Any]:
    return {"object": "list", "data": [await model()]}


@router.get(f"/models/{MODEL}")
async def model() -> dict[str, Any]:
    return {"id": MODEL, "object": "model", "created": 0, "owned_by": MODEL}


@router.post("/chat/completions", responses={200: {"content": {"text/event-stream": {}}}})
async def complete(chat: ChatRequest, caller: Caller) -> Response:
    """System messages and unknown fields, `model` among them, are ignored."""
    service = caller.service
    if len(chat.messages) > service.limits.messages:
        raise HTTPException(413, f"The history is over {service.limits.messages:,} messages. Start a new chat.")
    *history, (text, _) = _exchanges(chat.messages)
    reply = await service.agent.respond_after(history, text, scope=caller.scope())
    content = inert(reply.text)
    if service.transcripts:
        await service.transcripts.extend(history, caller.scope(), (text, content))
    head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": MODEL}
    if chat.stream:
        return _stream(head, content, bool(chat.stream_options and chat.stream_options.include_usage))
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": "stop"}
    return JSONResponse(head | {"object": "chat.completion", "choices": [choice], "usage": _NO_TOKENS})
