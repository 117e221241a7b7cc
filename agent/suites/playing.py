"""Plays a suite's conversations."""

from dataclasses import dataclass
from uuid import uuid4

from felicity.agent.agent import Agent
from felicity.agent.reply import Reply
from felicity.agent.suites.judging import faults
from felicity.agent.suites.script import Suite
from felicity.agent.suites.truth import Truth
from felicity.components.interlocutor import Interlocutor
from felicity.kb.errors import UsageError


@dataclass(frozen=True)
class Outcome:
    table: str
    conversation: int  # from 1, as is the turn
    turn: int
    kind: str
    user: str
    reply: Reply
    faults: tuple[str, ...]  # none if the reply is right


async def play(agent: Agent, suite: Suite) -> list[Outcome]:
    await agent.open()
    outcomes, truths = [], {}
    for number, conversation in enumerate(suite.scripts, 1):
        name, about = uuid4().hex, (conversation.table, *conversation.scope.items())
        if about not in truths:
            truths[about] = await Truth.read(agent.kb, conversation)
        truth, user = truths[about], Interlocutor(age=conversation.age)
        earlier: list[Reply] = []
        for place, turn in enumerate(conversation.turns, 1):
            try:
                reply = await agent.respond(turn.text, conversation=name, interlocutor=user, scope=conversation.scope)
                found = tuple(faults(turn, reply, earlier, truth))
            except UsageError as error:
                raise UsageError(f"Conversation {number}, turn {place}: {error}") from error
            outcomes.append(Outcome(truth.table.name, number, place, turn.kind, turn.text, reply, found))
            earlier.append(reply)
        await agent.forget(name)
    return outcomes
