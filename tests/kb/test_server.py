"""Indexing, failures and round trips, on an index that Felicity made."""

import asyncio
import json

import pytest

from felicity.kb.errors import UnavailableError, UsageError
from felicity.kb.query import Query, Range, Reads, Within
from felicity.kb.settings import TableSettings

web = pytest.importorskip("aiohttp.web")

BOATS = [{"name": "Heron", "berths": 4, "owner": "ann"}, {"name": "Otter", "berths": 2, "owner": "bob"}]


def boats(rows=BOATS, **settings):
    return {"boats": TableSettings(source=rows, **settings)}


def failing(status, kind, times=1000):
    left = iter(range(times))

    async def fault(request):
        if next(left, None) is not None:
            return web.json_response({"error": {"type": kind, "reason": "secret"}}, status=status)
        return None

    return fault


async def names(kb, **options):
    [result] = await kb.search([Query("boats", limit=10, **options)])
    return [row.cells["name"] for row in result.rows]


async def indexes(client, prefix):
    return set((await client.indices.get(index=f"{prefix}*")).body)


async def test_a_turn_is_two_round_trips_and_its_trace_is_the_dsl(remote, proxy):
    kb = await remote(boats([{"name": f"Boat {n}", "berths": n} for n in range(10_050)]))
    await kb.lookup([], {})
    proxy.requests.clear()
    await kb.lookup(["baot", "10001"], {})
    some, every = await kb.search([Query("boats", where=(Within("berths", (Range(2.5),)),)), Query("boats")])
    assert [request.path for request in proxy.requests] == ["/_msearch"] * 2
    assert (some.total, every.total) == (10_047, 10_050)
    assert list(json.loads(some.sent)["query"]["range"].values()) == [{"gte": 2.5}]
    with pytest.raises(UsageError, match="10,000"):
        await kb.search([Query("boats", offset=9999, limit=3)])


async def test_chats_go_on_through_a_new_load_with_other_columns(remote, client, prefix):
    kb = await remote(boats())
    await client.indices.create(index=f"{prefix}boats-0-theirs")
    seen, loading = [], asyncio.create_task(remote(boats([{"colour": "red", "name": "Swift"}])))
    while not loading.done():
        await kb.lookup(["heron"], {})
        seen.append(await names(kb))
        await asyncio.sleep(0.02)
    await loading
    assert all(found in (["Heron", "Otter"], ["Swift"]) for found in seen)
    assert "colour" in (await kb.lookup([], {}))[0].profile.table.by_name
    assert await names(kb, where=(Reads("colour", ("red",)),)) == ["Swift"]
    left = await indexes(client, prefix)
    assert len(left) == 2
    assert f"{prefix}boats-0-theirs" in left


async def test_a_failed_or_killed_load_leaves_the_old_rows_serving(remote, proxy, client, prefix):
    kb = await remote(boats())
    before = await indexes(client, prefix)

    async def refuse_one_row(request):
        item = {"index": {"status": 400, "error": {"type": "mapper_parsing_exception"}}}
        return web.json_response({"errors": True, "items": [item]}) if request.path == "/_bulk" else None

    async def go_down(request):  # so that the load cannot even clean up
        return web.Response(status=503) if request.path == "/_bulk" or request.method == "DELETE" else None

    for fault, cause, orphans in (refuse_one_row, "1 of 1 rows", 0), (go_down, "503", 1):
        proxy.fault = fault
        with pytest.raises(UnavailableError, match=cause):
            await remote(boats([{"name": "Swift"}]))
        assert await names(kb) == ["Heron", "Otter"]
        assert len(await indexes(client, prefix) - before) == orphans
    proxy.fault = None
    await kb.index("boats")
    assert len(await indexes(client, prefix)) == 1


async def test_rows_that_get_a_429_are_sent_again(remote, proxy):
    async def busy_once(request):
        if request.path != "/_bulk":
            return None
        proxy.fault = None
        return web.json_response({"errors": True, "items": [{"index": {"status": 429}}] * len(BOATS)})

    proxy.fault = busy_once
    assert await names(await remote(boats())) == ["Heron", "Otter"]


async def test_it_never_loads_over_an_index_that_it_did_not_make(remote, client, prefix):
    await client.index(index=f"{prefix}boats", document={"name": "Theirs"})
    with pytest.raises(UsageError, match="did not make"):
        await remote(boats())
    assert await indexes(client, prefix) == {f"{prefix}boats"}


async def test_it_starts_from_the_index_alone_and_keeps_its_guards(remote, prefix, tmp_path):
    with pytest.raises(UsageError, match="felicity index"):
        await remote(boats(), load=False)
    guards = {"scope": "owner", "columns": {"berths": {"hidden": True}}}
    await remote(boats(**guards))
    for settings in TableSettings(source=tmp_path / "gone.csv", **guards), TableSettings(index=f"{prefix}boats"):
        kb = await remote({"boats": settings}, load=False)
        [evidence] = await kb.lookup([], {"owner": "ann"})
        assert (evidence.profile.size, list(evidence.profile.table.by_name)) == (1, ["name", "owner"])
        with pytest.raises(UsageError, match="scoped"):
            await names(kb)
    with pytest.raises(UsageError, match="has changed"):
        await remote(boats(where={"berths": 2}, **guards), load=False)


async def test_a_newer_format_is_refused(remote, client, prefix):
    await remote(boats())
    await client.indices.put_mapping(index=f"{prefix}boats", meta={"felicity": {"format": 99}})
    with pytest.raises(UsageError, match="another version"):
        await remote(boats(), load=False)


async def test_another_process_sees_an_edit_unless_it_allows_staleness(remote):
    writer = await remote(boats())
    readers = await remote(boats(), load=False), await remote(boats(), load=False, staleness=600)
    for kb in readers:
        await kb.lookup([], {})
    await writer.update("boats", {"name": "Otter"}, {"berths": 9})
    assert [(await kb.lookup([], {}))[0].profile.spreads["berths"].high for kb in readers] == [9, 4]


async def test_failures_are_one_line_with_the_cause(remote, proxy):
    kb = await remote(boats())

    def answering(**changes):
        async def fault(request):
            if request.path != "/_msearch":
                return None
            body = json.loads((await proxy.forward(request)).body)
            return web.json_response({"responses": [response | changes for response in body["responses"]]})

        return fault

    for fault, cause in [
        (failing(503, "cluster_block_exception"), "503"),
        (failing(429, "rejected"), "overloaded"),
        (failing(401, "security_exception"), "api_key"),
        (failing(400, "media_type_header_exception"), "pip install"),
        (answering(timed_out=True), "partial"),
        (answering(_shards={"total": 2, "successful": 1}), "partial"),
        (answering(error={"type": "too_many_clauses", "reason": "secret"}), "too_many_clauses"),
    ]:
        proxy.fault = fault
        with pytest.raises(UnavailableError, match=cause) as failure:
            await names(kb)
        assert not {"\n", "secret"} & {*str(failure.value), *str(failure.value).split()}
    proxy.fault = failing(503, "briefly", times=1)
    assert await names(kb) == ["Heron", "Otter"]


async def test_a_silent_or_foreign_server_is_explained(remote, proxy):
    async def silent(request):
        await asyncio.sleep(0.5)

    for fault, vouches, options, cause in [
        (silent, True, {"timeout": 0.05}, "in time"),
        (None, False, {"prefix": "*"}, "not Elasticsearch"),
        (None, True, {"url": proxy.url.replace("http", "https")}, "certificate"),
    ]:
        proxy.fault, proxy.vouches = fault, vouches
        with pytest.raises(UnavailableError, match=cause):
            await remote(boats(), load=False, **options)


async def test_credentials_are_sent(remote, proxy):
    for options, header in ({"api_key": "k3y"}, "ApiKey k3y"), ({"username": "u", "password": "p"}, "Basic dTpw"):
        with pytest.raises(UsageError, match="no index"):
            await remote(boats(), load=False, **options)
        assert proxy.requests[-1].headers["Authorization"] == header
    with pytest.raises(UsageError, match="both username and password"):
        await remote(boats(), username="u")
