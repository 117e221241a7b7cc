"""Plays a suite's conversations."""

from dataclasses import dataclass
from uuid import uuid4

from felicity.agent.agent import Agent
from felicity.agent.reply import Reply
from felicity.agent.suites.judging import faults
from felicity.agent.suites.script import Suite
from felicity.agent.suites.truth import Truth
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
    truth = await Truth.read(agent.kb, suite)
    outcomes = []
    for number, conversation in enumerate(suite.conversations, 1):
        name = uuid4().hex
        earlier: list[Reply] = []
        for place, turn in enumerate(conversation, 1):
            try:
                reply = await agent.respond(turn.user, conversation=name, scope=suite.scope)
                found = tuple(faults(turn, reply, earlier, truth))
            except UsageError as error:
                raise UsageError(f"Conversation {number}, turn {place}: {error}") from error
            outcomes.append(Outcome(truth.table.name, number, place, turn.kind, turn.user, reply, found))
            earlier.append(reply)
        await agent.forget(name)
    return outcomes
