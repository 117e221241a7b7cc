"""The way in for callers without an event loop of their own, such as Flask, Django or a notebook."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, Self, TypeVar

from felicity.agent.agent import Agent

_P = ParamSpec("_P")
_T = TypeVar("_T")


def _waited_for(
    method: Callable[Concatenate[Agent, _P], Awaitable[_T]],
) -> Callable[Concatenate["BlockingAgent", _P], _T]:
    def call(self: "BlockingAgent", /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        return self.run(lambda: method(self.agent, *args, **kwargs))

    return call


class BlockingAgent:
    """Runs an agent on a thread of its own, which any number of threads may share.

    The thread starts with the first call, so a server may make this before it forks its workers.
    """

    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        self._running: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None
        self._starting = threading.Lock()

    respond = _waited_for(Agent.respond)
    forget = _waited_for(Agent.forget)

    def run(self, work: Callable[[], Awaitable[_T]]) -> _T:
        """Wait for any other coroutine of the agent, such as `lambda: agent.kb.add(table, rows)`."""

        async def awaited() -> _T:
            return await work()

        with self._starting:
            if self._running is None:
                loop = asyncio.new_event_loop()
                self._running = loop, threading.Thread(target=loop.run_forever, name="felicity", daemon=True)
                self._running[1].start()
            pending = asyncio.run_coroutine_threadsafe(awaited(), self._running[0])
        return pending.result()

    def close(self) -> None:
        if running := self._running:
            self.run(self.agent.close)
            (loop, thread), self._running = running, None
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    def __enter__(self) -> Self:
        try:
            self.run(self.agent.open)
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
