"""A proxy that lets the official Elasticsearch client talk to OpenSearch, and that can inject faults.

For benchmarks: python tests/kb/proxy.py http://127.0.0.1:9250 9200
"""

import re
import sys
from collections.abc import AsyncIterator, Awaitable, Callable

from aiohttp import ClientSession, web

Fault = Callable[[web.Request], Awaitable[web.Response | None]]


class Proxy:
    def __init__(self, upstream: str) -> None:
        self.upstream, self.url = upstream.rstrip("/"), ""
        self.requests: list[web.Request] = []
        self.fault: Fault | None = None  # it answers in the server's place, unless it returns None
        self.vouches = True  # the client refuses a server that does not say it is Elasticsearch
        self.app = web.Application(client_max_size=1 << 27)
        self.app.router.add_route("*", "/{path:.*}", self._handle)
        self.app.cleanup_ctx.append(self._connect)

    async def _connect(self, _: web.Application) -> AsyncIterator[None]:
        async with ClientSession() as self.session:
            async with self.session.get(self.upstream) as response:
                self._genuine = "X-Elastic-Product" in response.headers
            yield

    async def _handle(self, request: web.Request) -> web.Response:
        self.requests = [*self.requests[-99:], request]
        response = await self.fault(request) if self.fault else None
        if response is None:
            response = await self.forward(request)
        if self.vouches:
            response.headers["X-Elastic-Product"] = "Elasticsearch"
        return response

    async def forward(self, request: web.Request) -> web.Response:
        body = await request.read()
        headers = {name: request.headers[name] for name in ("Accept", "Content-Type") if name in request.headers}
        if not self._genuine:
            headers = {name: re.sub(r"vnd\.elasticsearch\+|;.*", "", value) for name, value in headers.items()}
        headers["Accept-Encoding"] = "identity"
        async with self.session.request(
            request.method, self.upstream + request.raw_path, data=body or None, headers=headers
        ) as answer:
            return web.Response(body=await answer.read(), status=answer.status, content_type="application/json")


if __name__ == "__main__":
    web.run_app(Proxy(sys.argv[1]).app, host="127.0.0.1", port=int(sys.argv[2]), access_log=None)
