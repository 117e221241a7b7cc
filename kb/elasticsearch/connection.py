"""The official client, with each failure turned into one line that names the cause."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version

from felicity.kb.elasticsearch.clauses import Json
from felicity.kb.errors import UnavailableError, UsageError

try:
    import aiohttp  # noqa: F401  (the async client needs it, but says so only later)
    import elasticsearch
    from elasticsearch.helpers import async_bulk
except ImportError:
    raise UsageError("Elasticsearch needs its client. Run: pip install 'elasticsearch[async]>=8.19,<10'") from None

_SLOW_SECONDS = 300  # for work that reads or writes a whole index

_log = logging.getLogger(__name__)


class SearchFailedError(UnavailableError):
    """The server is up, but did not answer a search in full."""


class Connection:
    def __init__(self, url: str | Sequence[str], timeout: float, options: Json) -> None:
        hosts = [url] if isinstance(url, str) else list(url)
        given = {name: value for name, value in options.items() if value is not None}
        try:
            self.client = elasticsearch.AsyncElasticsearch([*hosts], request_timeout=timeout, max_retries=2, **given)
        except (ValueError, OSError) as error:
            raise UsageError(f"kb: {error}") from None
        self.patient = self.client.options(request_timeout=max(timeout, _SLOW_SECONDS))

    async def mappings(self, name: str) -> dict[str, Json]:
        """The mapping of each index behind a name; none if there is no such name."""
        with explained():
            try:
                found = await self.client.indices.get_mapping(index=name)
            except elasticsearch.NotFoundError:
                return {}
        return {member: entry["mappings"] for member, entry in found.body.items()}

    async def search(self, searches: Sequence[tuple[str, Json]], *, slow: bool = False) -> list[Json]:
        """Several searches in one round trip. A partial answer would give wrong counts, so it is a failure."""
        if not searches:
            return []
        lines = [line for target, body in searches for line in ({"index": target}, body)]
        with explained():
            responses: list[Json] = (await (self.patient if slow else self.client).msearch(searches=lines))["responses"]
        for response in responses:
            if "error" in response:
                raise SearchFailedError(
                    f"Elasticsearch refused a search ({_cause(response)}). Log at DEBUG for details."
                )
            if response["timed_out"] or response["_shards"]["successful"] < response["_shards"]["total"]:
                raise SearchFailedError("Elasticsearch gave a partial answer. Check the health of the cluster.")
        return responses

    async def write(self, actions: Sequence[Json], *, require_alias: bool = False) -> None:
        """The helper retries a document that got a 429 only if it is told not to raise."""
        with explained():
            _, failures = await async_bulk(
                self.patient,
                actions,
                chunk_size=2000,
                max_chunk_bytes=10 << 20,
                raise_on_error=False,
                max_retries=6,
                initial_backoff=0.25,
                require_alias=require_alias,
            )
        if isinstance(failures, list) and failures:
            [first] = failures[0].values()
            raise UnavailableError(
                f"Elasticsearch refused {len(failures):,} of {len(actions):,} rows ({_cause(first)}). Try again."
            )


def _cause(body: object) -> str:
    """Only the type of an error, since its reason may quote a hidden column or another scope's cell."""
    _log.debug("Elasticsearch reported: %s", body)
    error = body.get("error") if isinstance(body, dict) else None
    return str((error.get("root_cause") or [error])[0].get("type")) if isinstance(error, dict) else "no reason given"


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except elasticsearch.UnsupportedProductError as error:
        raise UnavailableError(
            "The server at kb.url is not Elasticsearch, so the official client refuses it."
        ) from error
    except elasticsearch.ApiError as error:
        raise UnavailableError(_explain(error.meta.status, _cause(error.body))) from error
    except elasticsearch.ConnectionTimeout as error:
        raise UnavailableError("Elasticsearch did not answer in time. Check its load, or raise kb.timeout.") from error
    except elasticsearch.SSLError as error:
        raise UnavailableError(
            "Cannot verify Elasticsearch's certificate. Set kb.ca_certs to its CA's file."
        ) from error
    except elasticsearch.TransportError as error:
        raise UnavailableError("Cannot reach Elasticsearch. Check kb.url, and that the server is running.") from error


def _explain(status: int, cause: str) -> str:
    if cause == "media_type_header_exception":
        return (
            f"The server is too old for version {version('elasticsearch')} of the client. "
            "For Elasticsearch 8, run: pip install 'elasticsearch[async]>=8.19,<9'"
        )
    remedies = {
        401: "Check kb.api_key, or kb.username and kb.password.",
        403: "Give this user the privileges that docs/elasticsearch.md lists.",
        429: "It is overloaded, so try again later.",
    }
    return f"Elasticsearch answered {status} ({cause}). {remedies.get(status, 'See its log.')}"
