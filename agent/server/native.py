"""Felicity's own protocol."""

import secrets
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, ConfigDict, Field

from felicity.agent.agent import MAX_UTTERANCE
from felicity.agent.reply import Reply
from felicity.agent.samples import sample_questions
from felicity.agent.server.service import Caller
from felicity.components.interlocutor import Interlocutor

router = APIRouter(prefix="/v1", tags=["native"])
Id = Annotated[str, Field(min_length=1, max_length=256)]
Utterance = Annotated[str, Field(min_length=1, max_length=MAX_UTTERANCE)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Utterance
    conversation: Id | None = Field(None, description="Leave it out to begin one. The reply gives its id.")
    interlocutor: Interlocutor | None = None
    scope: dict[str, str] | None = Field(None, description="Only the rows that hold these values exist.")
    message_id: Id | None = Field(None, description="A repeat gets the same reply and changes nothing.")
    location: tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]] | None = None


class Answer(Reply):
    conversation: str


class About(BaseModel):
    tables: dict[str, int] = Field(description="The number of rows in each.")
    samples: list[str] = Field(description="Questions that the tables can answer.")


@router.post("/respond")
async def respond(message: Message, caller: Caller) -> Answer:
    """Take one turn. If a store fails, the reply's act is `error`."""
    service = caller.service
    if service.public and message.conversation and not await service.agent.remembers(caller.name(message.conversation)):
        raise HTTPException(404, "There is no such conversation, or it has expired. Leave `conversation` out.")
    conversation = message.conversation or secrets.token_urlsafe(18)
    reply = await caller.respond(**dict(message.model_copy(update={"conversation": conversation})))
    return Answer(**dict(reply), conversation=conversation)


@router.delete("/conversations/{conversation:path}", status_code=204)
async def forget(conversation: Id, caller: Caller) -> None:
    """Delete a conversation and its transcript."""
    await caller.service.agent.forget(caller.name(conversation))
    if caller.service.transcripts:
        await caller.service.transcripts.delete(caller.name(conversation))


@router.get("/about")
async def about(caller: Caller) -> About:
    """What a chat window shows before the first turn."""
    agent = caller.service.agent
    samples = await sample_questions(agent, caller.scope())
    profiles = [evidence.profile for evidence in await agent.kb.lookup((), caller.scope())]
    return About(tables={profile.table.name: profile.size for profile in profiles}, samples=samples)
