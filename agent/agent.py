"""The agent: five stages around a knowledge base."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack, nullcontext, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import accumulate
from os import PathLike
from pathlib import Path
from typing import Any, Self

from felicity.agent.actions import Action
from felicity.agent.actions.calling import Call
from felicity.agent.actions.clerk import Clerk, Settled
from felicity.agent.actions.references import overheard, reference_in, with_reference
from felicity.agent.config import Config, load_config
from felicity.agent.conversations import Conversations, Effect, Stepped, digest, within
from felicity.agent.plugins import StageChoice, make_stage
from felicity.agent.reply import Citation, Reply, make_reply
from felicity.agent.stores import ConversationStore
from felicity.agent.stores.memory import MemoryStore
from felicity.agent.tracing import Trace
from felicity.agent.voice import Voice
from felicity.components.facts import Act, Brief, Move
from felicity.components.interlocutor import Interlocutor
from felicity.components.mapper.phrases import SET_PHRASES
from felicity.components.messages import Detection
from felicity.components.protocols import (
    Anticipates,
    Closes,
    Opens,
    QueryBuilder,
    SlotDetector,
    SlotFiller,
    SlotMapper,
    SpanTagger,
    StyleAdapter,
    Turn,
)
from felicity.components.state import State
from felicity.components.style.listener import self_description
from felicity.kb.errors import UnavailableError, UsageError
from felicity.kb.protocol import Evidence, KnowledgeBase
from felicity.kb.query import Point
from felicity.kb.schema import Scope
from felicity.kb.settings import TableSettings
from felicity.kb.text import words

logger = logging.getLogger(__name__)

MAX_UTTERANCE = 1000  # characters
_REPLAY_SECONDS = 600


def _text(text: str) -> str:
    return text.encode(errors="replace").decode()  # a lone surrogate is no text


def checked_utterance(text: str) -> str:
    if not isinstance(text, str):
        raise UsageError(f"The utterance is of type {type(text).__name__}. Pass a string.")
    if len(text) > MAX_UTTERANCE:
        raise UsageError(f"The utterance has {len(text):,} characters. Shorten it to {MAX_UTTERANCE:,} or fewer.")
    if not text.strip():
        raise UsageError("The utterance is empty. Type a question about the table.")
    return _text(text)


def _key(conversation: str) -> str:
    if not isinstance(conversation, str) or not conversation:
        raise UsageError("The conversation has no name. Pass a string that is this user's own, such as their id.")
    return digest(conversation)


def _listener(text: str, state: State, given: Interlocutor | None) -> tuple[State, Interlocutor]:
    """The host's word counts before the user's own."""
    state = state.model_copy(update=self_description(text).model_dump(exclude_none=True))
    known = {"age": state.age, "gender": state.gender} | (given.model_dump(exclude_none=True) if given else {})
    return state, Interlocutor.model_validate(known)


def _values_found(evidence: Sequence[Evidence]) -> dict[str, int]:
    return {found.profile.table.name: len(found.values) for found in evidence}


@dataclass(frozen=True)
class _Message:
    text: str
    conversation: str | None = None
    interlocutor: Interlocutor | None = None
    location: tuple[float, float] | None = None
    trace: Trace = field(default_factory=Trace)


class Agent:
    """Each stage is an object, or what a config would say: a name, `"module:Class"` or `{"type": name, ...}`."""

    def __init__(
        self,
        kb: KnowledgeBase,
        *,
        detector: SlotDetector | SpanTagger | StageChoice = "gat",
        builder: QueryBuilder | StageChoice = "standard",
        mapper: SlotMapper | StageChoice = "gat",
        filler: SlotFiller | StageChoice = "gat",
        style: StyleAdapter | StageChoice = "rsa",
        actions: Sequence[Action] = (),
        store: ConversationStore | StageChoice | None = None,
        responses: Mapping[str, str] | None = None,
        clock: Callable[[], datetime] = datetime.now,
        mapper_timeout: float = 5.0,
        max_conversations: int = 10_000,
    ) -> None:
        self.kb: KnowledgeBase = make_stage("kb", kb)
        self.detector: SlotDetector = make_stage("detector", detector)
        self._anticipating = self.detector.anticipating if isinstance(self.detector, Anticipates) else nullcontext
        self.builder: QueryBuilder = make_stage("builder", builder)
        wording = make_stage("mapper", mapper), make_stage("filler", filler), make_stage("style", style)
        self._voice = Voice(*wording, responses or {}, mapper_timeout)
        self._clerk = Clerk(actions, self.kb)
        self._clock = clock
        self.store: ConversationStore = make_stage("store", store or MemoryStore(limit=max_conversations))
        self._conversations = Conversations(self.store)
        self._replays = Conversations(MemoryStore(expiry=_REPLAY_SECONDS, limit=max_conversations))
        self._opened: AsyncExitStack | None = None
        self._opening = asyncio.Lock()

    @classmethod
    def from_table(cls, source: Any, *, name: str | None = None, **options: Any) -> Self:
        """`source` is a file's path, a list of dicts or a DataFrame. The options are the constructor's."""
        name = name or (Path(source).stem if isinstance(source, str | PathLike) else "table")
        return cls(make_stage("kb", "sqlite", tables={name: TableSettings(source=source)}), **options)

    @classmethod
    def from_config(cls, config: str | PathLike[str] | Config, **options: Any) -> Self:
        """The options are the constructor's, and take the place of the config's."""
        config = config if isinstance(config, Config) else load_config(config)
        return cls(**config.agent_options(skipping=options) | options)

    async def open(self) -> None:
        """Load the tables and the models. The first turn does this if nothing has."""
        async with self._opening, AsyncExitStack() as stack:
            if self._opened is None:
                wording = self._voice.mapper, self._voice.filler, self._voice.style
                for stage in (self.store, self.kb, self.detector, self.builder, *wording, self._clerk):
                    if isinstance(stage, Opens):
                        await stage.open()
                    if isinstance(stage, Closes):
                        stack.push_async_callback(stage.close)
                self._opened = stack.pop_all()

    async def close(self) -> None:
        opened, self._opened = self._opened, None
        if opened:
            await opened.aclose()

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def respond(
        self,
        text: str,
        *,
        conversation: str,
        interlocutor: Interlocutor | None = None,
        scope: Scope | None = None,
        message_id: str | None = None,
        location: tuple[float, float] | None = None,
    ) -> Reply:
        """`location` is the user's latitude and longitude, for "nearest"."""
        key, message = _key(conversation), _Message(checked_utterance(text), conversation, interlocutor, location)
        await self.open()
        try:
            return (await self._conversations.take_turn(key, scope, message_id, partial(self._step, message))).reply
        except UnavailableError as error:
            return self._apology(error, message.trace)

    async def _step(self, message: _Message, state: State) -> Stepped:
        """State and text in, new state and reply out, with no effects of its own."""
        trace = message.trace
        trace.steps.clear()
        state, listener = _listener(message.text, state, message.interlocutor)
        settled, attenuated = await self._understand(message, state)
        drafts = await self._voice.say(settled.briefs, attenuated, state, listener, trace)
        reply = make_reply(settled.briefs, drafts, settled.remark, trace.steps)
        effect = _effect(settled.call, settled.state, message) if settled.call else None
        return Stepped(settled.state.after(settled.move, reply.text), reply, effect)

    async def _understand(self, message: _Message, state: State) -> tuple[Settled, str]:
        text, trace, location = message.text, message.trace, message.location and Point(*message.location)
        with self._anticipating(text):
            evidence = await trace.run("lookup", self.kb.lookup(words(text), state.scope), _values_found)
            turn = Turn(text, state, evidence, self._clock(), state.scope, location)
            detection = await trace.run("detector", self.detector.detect(turn))
        return await self._clerk.settle(turn, detection, partial(self._query, trace), trace), detection.attenuate(text)

    async def _query(self, trace: Trace, turn: Turn, detection: Detection) -> tuple[State, Sequence[Brief]]:
        plan = await trace.run("builder", self.builder.build(turn, detection), lambda plan: plan.queries)
        searching = self.kb.search(plan.queries) if plan.queries else asyncio.sleep(0, ())
        results = await trace.run("kb", searching, lambda found: [{"sent": r.sent, "total": r.total} for r in found])
        return plan.settle(results)

    async def respond_after(
        self,
        history: Sequence[tuple[str, str]],
        text: str,
        *,
        interlocutor: Interlocutor | None = None,
        scope: Scope | None = None,
    ) -> Reply:
        """For protocols that resend a conversation instead of naming it. `history` pairs user text with bot text."""
        message = _Message(checked_utterance(text), interlocutor=interlocutor)
        await self.open()
        try:
            return await self._continue(history, message, within(scope, State()))
        except UnavailableError as error:
            return self._apology(error, message.trace)

    async def absorb(self, text: str, bot_text: str, *, conversation: str, scope: Scope | None = None) -> State:
        """Take in an exchange that was said elsewhere, and return the state after it."""
        key, step = _key(conversation), partial(self._overhear, checked_utterance(text), bot_text)
        await self.open()
        return (await self._conversations.take_turn(key, scope, None, step)).state

    async def remembers(self, conversation: str) -> bool:
        await self.open()
        return await self.store.load(_key(conversation)) is not None

    async def forget(self, conversation: str) -> None:
        await self.open()
        await self._conversations.forget(_key(conversation))

    async def _overhear(self, text: str, bot_text: str, state: State, ours: bool = False) -> Stepped:
        settled, _ = await self._understand(_Message(text), _listener(text, state, None)[0])
        said = Reply(text=_text(bot_text), act=Act.ANSWER)
        return Stepped(overheard(settled.state, said.text).after(settled.move if ours else None, said.text), said)

    async def _continue(self, history: Sequence[tuple[str, str]], message: _Message, blank: State) -> Reply:
        """A confirmation question's state is kept under its reference, and only that state lets a yes run anything."""
        shown = reference_in(history[-1][1]) if history else None
        held = await self._conversations.state(digest("asked", shown, blank.scope)) if shown else None
        stepped = await self._step(message, held or await self._replayed(history, blank))
        if stepped.effect:  # every yes to one reference counts as the same message
            once = self._conversations.take_turn(digest("ran", shown), blank.scope, "yes", lambda _: _given(stepped))
            return (await once).reply
        if reference := stepped.state.errand and stepped.state.errand.reference:
            await self._conversations.begin(digest("asked", reference, blank.scope), stepped.state)
            return with_reference(stepped.reply, reference)
        return stepped.reply

    async def _replayed(self, history: Sequence[tuple[str, str]], state: State) -> State:
        """The state after a history. It goes on from the longest start of it that was replayed lately."""
        keys = list(accumulate(history, digest, initial=digest(state.scope)))
        done = 0
        for length in range(len(history), 0, -1):
            if known := await self._replays.state(keys[length]):
                done, state = length, known
                break
        for text, bot_text in history[done:]:
            with suppress(UsageError):  # what was refused then changed nothing
                state = (await self._overhear(checked_utterance(text), bot_text, state, ours=True)).state
        await self._replays.begin(keys[-1], state)
        return state

    def _apology(self, error: UnavailableError, trace: Trace) -> Reply:
        logger.warning("A turn failed: %s", error)
        trace.note("error", str(error))
        own = self._voice.host_phrase(Move.ERROR)
        citations = [Citation(start=0, end=len(own.text), source="host")] if own else []
        return Reply(
            text=own.text if own else SET_PHRASES[Move.ERROR], act=Act.ERROR, citations=citations, trace=trace.steps
        )


async def _given(stepped: Stepped) -> Stepped:
    return stepped


def _effect(call: Call, state: State, message: _Message) -> Effect:
    async def run() -> Stepped:
        remark = await message.trace.run("call", call.run(message.conversation), lambda remark: remark.act)
        reply = make_reply((), (), remark, message.trace.steps)
        return Stepped(state.model_copy(update={"errand": None}).after(None, reply.text), reply)

    return Effect(run, call.action.timeout)
