"""`felicity chat`: a conversation at a prompt, through pipes, or as lines of JSON."""

import asyncio
import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from felicity.agent.chat.keyboard import typed_lines
from felicity.agent.chat.screens import Pipe, Terminal
from felicity.agent.chat.session import Session, listener
from felicity.agent.reply import Reply
from felicity.agent.samples import sample_questions
from felicity.agent.targets import load_target
from felicity.components.facts import Act
from felicity.kb.errors import UsageError
from felicity.kb.sqlite.cache import default_folder


@contextmanager
def _ending_at_ctrl_c() -> Iterator[None]:
    """Python's handler would wait for a thread that downloads, and misses a signal that comes as a read begins."""
    before = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _piped_lines() -> Iterator[str]:
    return (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)


async def _print_json(session: Session, line: str) -> None:
    """Even a refused line gets a reply, so that the caller's lines and ours stay in step."""
    try:
        reply = await session.ask(line)
    except UsageError as error:
        reply = Reply(text=str(error), act=Act.ERROR)
    print(json.dumps(reply.model_dump(mode="json")), flush=True)


def run(arguments: Namespace) -> int:
    is_typed = sys.stdin.isatty() and sys.stdout.isatty() and not arguments.json
    interlocutor, agent = listener(arguments.age, arguments.gender), load_target(arguments.target)
    session = Session(agent, Terminal() if is_typed else Pipe(), interlocutor, dict(arguments.scope))
    with _ending_at_ctrl_c(), asyncio.Runner() as loop, suppress(EOFError):
        try:
            loop.run(agent.open())
            questions = loop.run(sample_questions(agent, session.scope))  # refuses a wrong scope before any input
            if is_typed:
                session.screen.note(f"Try {' or '.join(f'“{text}”' for text in questions)}. /help lists commands.")
            lines: Iterable[str] = typed_lines(default_folder() / "history") if is_typed else _piped_lines()
            for line in map(str.strip, lines):
                loop.run(_print_json(session, line) if arguments.json else session.hear(line))
        finally:
            loop.run(agent.close())
    return 0
