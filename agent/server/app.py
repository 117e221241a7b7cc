"""Puts the routes and their guards together as an ASGI app."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from os import PathLike
from pathlib import Path

from fastapi import Depends, FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer

from felicity.agent.agent import Agent
from felicity.agent.server import completions, native, rasa
from felicity.agent.server.guard import Guard
from felicity.agent.server.problems import DOCUMENTED, Problem, explain_errors, problem
from felicity.agent.server.service import Limits, ScopeOf, Service
from felicity.agent.server.transcripts import Transcripts
from felicity.kb.errors import UnavailableError, UsageError

_PAGE = Path(__file__).with_name("page")
_PAGE_FILES = {"/": "index.html", **{f"/{name}": name for name in ("chat.css", "chat.js", "inspector.js", "dom.js")}}
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def _page_file(name: str) -> Callable[[], Awaitable[Response]]:
    async def send() -> Response:
        return FileResponse(_PAGE / name, headers=_PAGE_HEADERS)

    return send


async def _refuse_scoped_tables(agent: Agent) -> None:
    try:
        await agent.kb.lookup((), {})
    except UsageError as error:
        raise UsageError(
            f"{str(error).partition('. ')[0]}, and some callers cannot give a scope. Map requests to one with "
            "--scope-from (scope=), or serve trusted callers alone with --native-only (native_only=True)."
        ) from error


def _add_probes(app: FastAPI, agent: Agent) -> None:
    @app.get("/healthz", tags=["probes"])
    async def health() -> dict[str, str]:
        """The process is alive."""
        return {"status": "alive"}

    @app.get("/readyz", tags=["probes"], responses={503: {"model": Problem}}, response_model=dict[str, str])
    async def readiness() -> Response | dict[str, str]:
        """The models are loaded, and the store and the knowledge base answer."""
        try:
            await agent.remembers("readiness")
            with suppress(UsageError):  # a scoped table cannot be asked without a scope
                await agent.kb.lookup(["readiness"], {})
        except UnavailableError:
            return problem(503, "The store or the knowledge base does not answer.")
        return {"status": "ready"}


def create_app(
    agent: Agent,
    *,
    token: str | None = None,
    public: bool = False,
    scope: ScopeOf | None = None,
    native_only: bool = False,
    cors: Sequence[str] = (),
    limits: Limits | None = None,
    transcripts: str | PathLike[str] | None = None,
) -> FastAPI:
    """The app's lifespan opens and closes the agent. See docs/serving.md for the options."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with agent:
            if scope is None and (public or not native_only):
                await _refuse_scoped_tables(agent)
            yield

    if token is not None and not token.strip():
        raise UsageError("The token is empty, and so would guard nothing. Give a long random one.")
    service = Service(agent, public, scope, limits or Limits(), Transcripts(Path(transcripts)) if transcripts else None)
    # Swagger UI and ReDoc would load their scripts from a CDN.
    app = FastAPI(title="Felicity", version=version("felicity"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.service = service
    explain_errors(app)
    _add_probes(app, agent)
    routers = [native.router]
    if not native_only:
        routers += [completions.router] if public else [completions.router, rasa.router]
        for path, name in _PAGE_FILES.items():
            app.get(path, include_in_schema=False)(_page_file(name))
    described = [Depends(HTTPBearer(auto_error=False))] if token else []  # for the spec; the guard enforces it
    for router in routers:
        app.include_router(router, responses=DOCUMENTED, dependencies=described)
    open_paths = frozenset({*_PAGE_FILES, "/healthz", "/readyz", "/openapi.json"})
    app.add_middleware(Guard, token=token, limits=service.limits, open_paths=open_paths)
    if cors:
        app.add_middleware(CORSMiddleware, allow_origins=list(cors), allow_methods=["*"], allow_headers=["*"])
    return app
