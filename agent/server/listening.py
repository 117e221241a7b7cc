"""Runs the app on a socket of its own."""

import asyncio
import gc
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import uvicorn
from fastapi import FastAPI
from starlette.middleware.trustedhost import TrustedHostMiddleware

from felicity.kb.errors import UsageError

_DRAIN_SECONDS = 30


def bound(host: str, port: int) -> socket.socket:
    """It does not listen yet."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address[0], port))
    except (OSError, OverflowError, UnicodeError) as error:
        raise UsageError(f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port.") from error
    return listener


def serve(app: FastAPI, listener: socket.socket, hosts: Sequence[str], workers: int = 1) -> None:
    """Until a signal comes, and running turns have finished. This process is one of the workers.

    It answers only to the names in `hosts`. Else any web page could point its own name at an unguarded local server.
    """
    guarded = TrustedHostMiddleware(app, hosts, www_redirect=False)
    # Access logs would hold conversation ids.
    config = uvicorn.Config(
        guarded, lifespan="off", access_log=False, log_level="warning", timeout_graceful_shutdown=_DRAIN_SECONDS
    )
    server = uvicorn.Server(config)

    async def run(started: Callable[[], None]) -> None:
        async with app.router.lifespan_context(app):  # here, so that a mistake in it is one line and no traceback
            gc.freeze()  # or each full collection walks every module and table while a turn waits
            # Uvicorn raises the signal again once it has drained, which would end the process before the agent closes.
            signal.signal(signal.SIGTERM, server.handle_exit)
            listener.listen(config.backlog)
            started()
            await server.serve([listener])

    def work(started: Callable[[], None]) -> None:
        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(run(started))

    with _forked(workers - 1, lambda: work(_end_with_parent)) as release:
        work(partial(_announce, listener, release))


def _announce(listener: socket.socket, release: Callable[[], None]) -> None:
    release()
    host, port = listener.getsockname()[:2]
    print(f"Serving at http://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr, flush=True)


def _end_with_parent() -> None:
    """Even if that was killed. An orphan would keep the port."""
    loop, parent = asyncio.get_running_loop(), multiprocessing.parent_process()
    if parent:
        loop.add_reader(parent.sentinel, signal.raise_signal, signal.SIGTERM)


@contextmanager
def _forked(count: int, work: Callable[[], None]) -> Iterator[Callable[[], None]]:
    """The others wait to be released, so that the first alone creates files, fills caches and reports mistakes."""
    released, release = multiprocessing.Pipe(duplex=False)

    def wait_and_work() -> None:
        release.close()
        with suppress(KeyboardInterrupt):
            released.poll(None)  # until the first closes its end too
            work()

    if count and "fork" not in multiprocessing.get_all_start_methods():
        raise UsageError("This system cannot fork workers. Leave --workers out, and run several servers.")
    others = [multiprocessing.get_context("fork").Process(target=wait_and_work) for _ in range(count)]
    for other in others:
        other.start()
    try:
        yield release.close
    finally:
        for other in others:
            other.terminate()
        for other in others:
            other.join()
