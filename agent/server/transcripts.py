"""Writes each conversation as a file that `felicity test` reads."""

import asyncio
import logging
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import yaml

from felicity.agent.conversations import digest
from felicity.agent.documents import FORMAT
from felicity.agent.reply import Reply
from felicity.components.facts import Act
from felicity.kb.errors import UsageError
from felicity.kb.schema import Scope

logger = logging.getLogger(__name__)


def _flow(value: object) -> str:
    """One line of YAML in which every text is quoted, so that none is read as anything else."""
    return yaml.safe_dump(value, default_flow_style=True, default_style='"', allow_unicode=True, width=sys.maxsize)[:-1]


def _opening(scope: Scope) -> str:
    return f"format: {FORMAT}\nscope: {_flow(dict(scope))}\nconversations:\n  -\n"


def _turn(user: str, bot: str, acts: Sequence[Act]) -> str:
    return f"    - {{user: {_flow(user)}, says: {_flow(bot)}, act: [{', '.join(acts)}]}}"


class Transcripts:
    def __init__(self, folder: Path) -> None:
        self._folder, self._writing = folder, asyncio.Lock()
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"Cannot write transcripts in {folder}: {error.strerror}. Choose another.") from error

    async def add(self, conversation: str, scope: Scope, message_id: str | None, text: str, reply: Reply) -> None:
        path, mark = self._path(conversation), f" # {digest(message_id)}\n" if message_id else "\n"

        def append() -> None:
            if not (message_id and path.exists() and mark in path.read_text("utf-8")):  # a repeat is no new turn
                with path.open("a", encoding="utf-8") as file:
                    file.write(_opening(scope) * (file.tell() == 0) + _turn(text, reply.text, [reply.act]) + mark)

        if reply.act is not Act.ERROR:
            await self._write(append)

    async def extend(self, history: Sequence[tuple[str, str]], scope: Scope, exchange: tuple[str, str]) -> None:
        """For a resent history, which tells no acts. The longer file takes the place of the one that it continues."""
        whole = [*history, exchange]

        def rewrite() -> None:
            turns = "".join(f"{_turn(user, bot, list(Act))}\n" for user, bot in whole)
            self._path(scope, whole).write_text(_opening(scope) + turns, "utf-8")
            self._path(scope, history).unlink(missing_ok=True)

        await self._write(rewrite)

    async def delete(self, conversation: str) -> None:
        await self._write(lambda: self._path(conversation).unlink(missing_ok=True))

    def _path(self, *names: object) -> Path:
        return self._folder / f"{digest(*names)}.yaml"

    async def _write(self, job: Callable[[], None]) -> None:
        async with self._writing:
            try:
                await asyncio.to_thread(job)
            except OSError as error:  # the turn has been taken, so its reply must still go out
                logger.warning("A transcript was not written: %s", error.strerror)
