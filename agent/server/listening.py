"""Runs the app on a socket of its own."""

import asyncio
import signal
import socket
import sys
from collections.abc import Sequence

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


def serve(app: FastAPI, listener: socket.socket, hosts: Sequence[str]) -> None:
    """Until a signal comes, and running turns have finished.

    It answers only to the names in `hosts`. Else any web page could point its own name at an unguarded local server.
    """
    guarded = TrustedHostMiddleware(app, hosts, www_redirect=False)
    # Access logs would hold conversation ids.
    config = uvicorn.Config(
        guarded, lifespan="off", access_log=False, log_level="warning", timeout_graceful_shutdown=_DRAIN_SECONDS
    )
    server = uvicorn.Server(config)

    async def run() -> None:
        async with app.router.lifespan_context(app):  # here, so that a mistake in it is one line and no traceback
            # Uvicorn raises the signal again once it has drained, which would end the process before the agent closes.
            signal.signal(signal.SIGTERM, server.handle_exit)
            listener.listen(config.backlog)
            host, port = listener.getsockname()[:2]
            print(f"Serving at http://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr, flush=True)
            await server.serve([listener])

    asyncio.run(run())
