"""Rasa's REST channel, so that its widgets work."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from felicity.agent.server.markdown import inert
from felicity.agent.server.native import Id, Utterance
from felicity.agent.server.service import Caller

router = APIRouter(tags=["rasa"])


class RasaMessage(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: Id
    message: Utterance


class RasaButton(BaseModel):
    title: str
    payload: str


class RasaReply(BaseModel):
    recipient_id: str
    text: str
    buttons: list[RasaButton] | None = None


@router.post("/webhooks/rest/webhook", response_model_exclude_none=True)
async def webhook(message: RasaMessage, caller: Caller) -> list[RasaReply]:
    reply = await caller.respond(message.message, message.sender)
    buttons = [RasaButton(title=inert(choice), payload=choice) for choice in reply.choices]
    return [RasaReply(recipient_id=message.sender, text=inert(reply.text), buttons=buttons or None)]
