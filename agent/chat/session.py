"""One user's conversation, and the slash commands that steer it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from uuid import uuid4

from pydantic import ValidationError

from felicity.agent.agent import Agent
from felicity.agent.chat.screens import Screen
from felicity.agent.reply import Reply
from felicity.components.interlocutor import Interlocutor
from felicity.kb.errors import UsageError, suggest
from felicity.kb.schema import Scope

COMMANDS = {
    "/trace": "Show every stage of the last turn and of later ones. Again to stop.",
    "/age": "Word the replies for an age, such as /age 72. Alone, for none.",
    "/gender": "Word the replies for a gender, such as /gender female. Alone, for none.",
    "/reset": "Forget the conversation so far.",
    "/help": "List these commands.",
    "/quit": "Leave, as Ctrl-C and Ctrl-D do.",
}


def listener(age: str | int | None, gender: str | None) -> Interlocutor:
    try:
        return Interlocutor.model_validate({"age": age, "gender": gender})
    except ValidationError:
        raise UsageError(f"{age!r:.40} is not an age. Give years, or child, young, middle-aged or elderly.") from None


@dataclass
class Session:
    agent: Agent
    screen: Screen
    interlocutor: Interlocutor
    scope: Scope
    _conversation: str = field(default_factory=lambda: f"chat-{uuid4()}")  # terminals may share a store
    _tracing: bool = False
    _last: Reply | None = None

    async def ask(self, text: str) -> Reply:
        self._last = await self.agent.respond(
            text, conversation=self._conversation, interlocutor=self.interlocutor, scope=self.scope
        )
        return self._last

    async def hear(self, line: str) -> None:
        """Answer an utterance or obey a command. Raises EOFError for /quit."""
        try:
            if line.startswith("/"):
                name, _, argument = line.partition(" ")
                await self._command(name.lower())(argument.strip() or None)
            else:
                self.screen.reply(await self.ask(line))
                self._show_trace()
        except UsageError as error:
            self.screen.note(str(error))

    def _command(self, name: str) -> Callable[[str | None], Awaitable[None]]:
        if name not in COMMANDS:
            raise UsageError(f"There is no command {name:.40}. {suggest(name[:40], COMMANDS)}")
        command: Callable[[str | None], Awaitable[None]] = getattr(self, name.replace("/", "_"))
        return command

    def _show_trace(self) -> None:
        if self._tracing and self._last:
            self.screen.trace(self._last.trace)

    async def _trace(self, _: str | None) -> None:
        self._tracing = not self._tracing
        self._show_trace()
        self.screen.note(f"Tracing is {'on' if self._tracing else 'off'}.")

    async def _age(self, age: str | None) -> None:
        self.interlocutor = listener(age, self.interlocutor.gender)
        self.screen.note(f"Age: {age or 'not set'}.")

    async def _gender(self, gender: str | None) -> None:
        self.interlocutor = listener(self.interlocutor.age, gender)
        self.screen.note(f"Gender: {gender or 'not set':.40}.")

    async def _reset(self, _: str | None) -> None:
        await self.agent.forget(self._conversation)
        self._last = None
        self.screen.note("The conversation starts afresh.")

    async def _help(self, _: str | None) -> None:
        for name, purpose in COMMANDS.items():
            self.screen.note(f"{name:<9}{purpose}")

    async def _quit(self, _: str | None) -> None:
        raise EOFError
