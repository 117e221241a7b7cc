import os
import secrets
from contextlib import AsyncExitStack

import pytest

from felicity.kb.sqlite import SqliteKnowledgeBase

pytest.register_assert_rewrite("felicity.kb.contract")


@pytest.fixture
async def closing():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def embedded(closing, tmp_path):
    """Opens the SQLite back end on some tables."""

    async def make(tables):
        kb = SqliteKnowledgeBase(tables, cache=tmp_path / "cache")
        closing.push_async_callback(kb.close)
        await kb.open()
        return kb

    return make


@pytest.fixture
async def proxy(closing):
    if not (upstream := os.environ.get("FELICITY_TEST_SERVER")):
        refuse = pytest.fail if os.environ.get("FELICITY_REQUIRE_SERVER") else pytest.skip
        refuse("Set FELICITY_TEST_SERVER to the URL of a search server, such as .ci/start-search-server prints.")
    from aiohttp.test_utils import TestServer

    from .proxy import Proxy

    proxy = Proxy(upstream)
    proxy.url = str((await closing.enter_async_context(TestServer(proxy.app))).make_url(""))
    return proxy


@pytest.fixture
def prefix():
    return f"felicity-test-{secrets.token_hex(4)}-"


@pytest.fixture
async def client(proxy, prefix, closing):
    """The test's own client. Afterwards it deletes the indexes under the test's prefix."""
    from elasticsearch import AsyncElasticsearch

    client = await closing.enter_async_context(AsyncElasticsearch(proxy.url, request_timeout=60))
    yield client
    proxy.fault = None
    for name in (await client.indices.get(index=f"{prefix}*")).body:
        await client.indices.delete(index=name)


@pytest.fixture
def remote(proxy, client, prefix, closing):
    """Opens the Elasticsearch back end on some tables, having indexed those that have a source."""
    from felicity.kb.elasticsearch import ElasticsearchKnowledgeBase

    async def make(tables, load=True, **options):
        kb = ElasticsearchKnowledgeBase(tables, **{"url": proxy.url, "prefix": prefix, "timeout": 60, **options})
        closing.push_async_callback(kb.close)
        for name, settings in tables.items():
            if load and settings.source is not None:
                await kb.index(name)
        await kb.open()
        return kb

    return make
