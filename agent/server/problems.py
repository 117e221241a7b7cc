"""Every refusal has one shape, which is also the one that OpenAI's clients read."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from felicity.kb.errors import UnavailableError, UsageError


class Cause(BaseModel):
    message: str
    type: str


class Problem(BaseModel):
    error: Cause


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem} for status in (400, 401, 403, 404, 413, 422, 429, 503)
}


def problem(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    cause = Cause(message=message.encode(errors="replace").decode(), type=HTTPStatus(status).name.lower())
    return JSONResponse(Problem(error=cause).model_dump(), status, headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> JSONResponse:
        return problem(error.status_code, str(error.detail), error.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if isinstance(first.get("input"), bytes):
            return problem(422, "The body is not marked as JSON. Send `Content-Type: application/json`.")
        return problem(422, f"{'.'.join(map(str, first['loc'])):.100}: {first['msg']}.")

    @app.exception_handler(UsageError)
    async def misused(_: Request, error: UsageError) -> JSONResponse:
        return problem(422, str(error))

    @app.exception_handler(UnavailableError)
    async def unavailable(request: Request, error: UnavailableError) -> JSONResponse:
        return problem(503, "Try again in a moment." if request.app.state.service.public else str(error))
